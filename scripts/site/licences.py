"""licences.txt: the terms of everything that the site ships."""

import json
from importlib.metadata import distribution
from pathlib import Path

from scripts.site import ROOT, fonts, tools

# Pyodide's package names its licence but holds no copy, so the text is taken from one that does.
_WITH_THE_MPL = ["pathspec==1.1.1"]
_PYODIDE = """\
Pyodide {version} is under the Mozilla Public License 2.0, which follows. It is shipped unchanged,
but for its standard library, which is compiled and has unused modules left out. Its source is at
{homepage}

It is a build of CPython, under the Python Software Foundation's licence, which stands below under
typing_extensions. It was made with Emscripten and musl (MIT). It holds SQLite (public domain), zlib
(zlib), bzip2 (bzip2), xz (0BSD), zstd and mpdecimal (BSD), and Expat, libffi and HACL* (MIT), whose
notices are with that source."""


def licences() -> bytes:
    pyodide = json.loads((tools.pyodide() / "package.json").read_bytes())
    (mpl,) = _licence_files(tools.installed("mpl", _WITH_THE_MPL)).values()
    numba = next(file for file in distribution("numba").files or () if file.name == "LICENSE")
    parts = {
        "Fourways": (ROOT / "LICENSE").read_text("utf-8"),
        "Pyodide": f"{_PYODIDE.format(**pyodide)}\n\n{mpl}",
        "Numba, which compiled the kernels": numba.read_text("utf-8"),
        "Source Sans Pro, cut down": (fonts.SANS / "LICENSE.txt").read_text("utf-8"),
        "Source Serif Pro, cut down": (fonts.SERIF / "LICENSE.txt").read_text("utf-8"),
        **_licence_files(tools.installed("libraries", tools.LIBRARIES)),
        **_licence_files(tools.installed("numpy", tools.NUMPY)),
    }
    rule = "=" * 79
    return "\n\n".join(f"{rule}\n{name}\n{rule}\n\n{text}" for name, text in parts.items()).encode()


def _licence_files(folder: Path) -> dict[str, str]:
    paths = (path for path in sorted(folder.glob("*.dist-info/licenses/**/*")) if path.is_file())
    return {
        path.relative_to(folder).as_posix().replace(".dist-info/licenses/", ": "): path.read_text(
            "utf-8"
        )
        for path in paths
    }
