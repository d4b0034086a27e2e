"""The typefaces, cut down to Latin letters. Any other letter comes from the system's font."""

from importlib.resources import files
from pathlib import Path

from fontTools import subset

from scripts.site import tools

SANS = Path(str(files("font_source_sans_pro") / "files"))
SERIF = Path(str(files("font_source_serif_pro") / "files"))
# Their licence keeps the name Source for the whole fonts. style.css has these names too.
_FACES = {
    "FourwaysSans-Regular": SANS / "SourceSansPro-Regular.ttf",
    "FourwaysSans-Semibold": SANS / "SourceSansPro-Semibold.ttf",
    "FourwaysSerif-Semibold": SERIF / "SourceSerifPro-Semibold.ttf",
}
_LETTERS = "20-7e a0-17f 2009-2026 202f 2039-203a 20ac 2190-2193 2212"
_COPYRIGHT, _NAMES = 0, (1, 4, 6)  # entries of a font's name table


def font_files() -> dict[str, bytes]:
    folder = tools.made("fonts", [Path(__file__), *_FACES.values()], _cut)
    return {f"fonts/{path.name}": path.read_bytes() for path in sorted(folder.iterdir())}


def _cut(folder: Path) -> None:
    options = subset.Options(flavor="woff2", hinting=False, name_IDs=[_COPYRIGHT, *_NAMES])
    options.layout_features += ["tnum", "lnum"]
    for name, source in _FACES.items():
        with subset.load_font(source, options) as font:
            cutter = subset.Subsetter(options)
            cutter.populate(unicodes=subset.parse_unicodes(_LETTERS))
            cutter.subset(font)
            for entry in font["name"].names:
                if entry.nameID in _NAMES:
                    entry.string = name
            subset.save_font(font, folder / f"{name}.woff2", options)
