"""Puts the site together."""

import hashlib
import html
import json
import re
import shutil
from pathlib import Path

from fourways.core.words import languages
from fourways.screens.home.loading import words
from fourways.screens.palette import DARK
from scripts.site import PACKAGE, BuildError, archives, fonts, pages, tools
from scripts.site.licences import licences
from scripts.site.recordings import SIZES, recordings

_STATIC = PACKAGE / "web" / "static"
_AT_THE_TOP = ("index.html", "first.js", "sw.js")
_OF_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_WATCHED = ("pyodide/pyodide.asm.wasm", "library.bin", "game.bin")
_VERSION = re.compile("v[0-9a-f]{12}")


def build(folder: Path, server: str = "") -> None:
    """Only the site's own files are replaced, and index.html last."""
    index = folder / "index.html"
    if index.exists() and 'data-name="Fourways"' not in index.read_text("utf-8", "replace"):
        raise BuildError(f"{index} is not Fourways's; name another folder")
    files = _versioned()
    version = "v" + hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    top = {name: files.pop(name) for name in _AT_THE_TOP}
    files = {f"{version}/{name}": data for name, data in files.items()}
    files["manifest.webmanifest"] = pages.manifest(version)
    files["licences.txt"] = licences()
    kept = (name for name in files if "/recordings/first-" not in name)
    files["sw.js"] = _filled(top["sw.js"], version=version, files=" ".join(kept))
    files["index.html"] = _index(top["index.html"], top["first.js"], version, [*files], server)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for old in folder.iterdir():
        if _VERSION.fullmatch(old.name) and old.name != version:
            shutil.rmtree(old)


def _versioned() -> archives.Files:
    files = archives.files_in(_STATIC)
    del files["types.d.ts"]
    files |= {f"pyodide/{name}": (tools.pyodide() / name).read_bytes() for name in _OF_PYODIDE}
    files |= {f"icon-{side}.png": pages.icon(side) for side in pages.ICONS}
    files |= pages.effect_files() | recordings() | fonts.font_files() | archives.archives()
    size = sum(len(files[name]) for name in _WATCHED)
    # Its list of packages is left out, since the site fetches none.
    lock = json.loads((tools.pyodide() / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return files | {
        "python/python.js": _filled(
            files["python/python.js"], bytes=str(size), lock=json.dumps(lock)
        ),
        "screen/recording.js": _filled(
            files["screen/recording.js"], languages=" ".join(languages()), layouts=";".join(SIZES)
        ),
    }


def _index(template: bytes, first: bytes, version: str, names: list[str], server: str) -> bytes:
    modules = (name for name in names if re.search(r"/(?!worker)\w+\.js$", name))
    preloads = [f'<link rel="modulepreload" href="{name}" />' for name in modules]
    preloads += [
        f'<link rel="preload" href="{name}" as="font" crossorigin />'
        for name in names
        if name.endswith(".woff2")
    ]
    return _filled(
        template,
        version=version,
        server=html.escape(server),
        window=DARK.window,
        palette=" ".join(f"--{name}: {colour};" for name, colour in DARK._asdict().items()),
        first=_filled(first, version=version, failures=pages.failures_by_language()).decode(),
        preloads="".join(preloads),
        **{key: html.escape(text) for key, text in words().items()},
    )


def _filled(template: bytes, **values: str) -> bytes:
    return re.sub(r"{{(\w+)}}", lambda found: values[found[1]], template.decode()).encode()
