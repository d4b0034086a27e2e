"""The three archives of Python: its standard library, the game, and the engine.

They hold bytecode, since compiling is half of the time that Pyodide takes to start.
"""

import io
import re
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path

from fourways.core.words import languages
from scripts.site import PACKAGE, WORK, tools

Files = dict[str, bytes]

_UNUSED_LIBRARY = re.compile(
    r"(_pydecimal|_pydatetime|_pyio|_pyrepl|_osx_support|_android_support|_ios_support|bdb|cmd"
    r"|concurrent/(interpreters|futures/(process|interpreter))|dbm|doctest|ftplib|http/server"
    r"|imaplib|logging/(config|handlers)|mailbox|multiprocessing|optparse|pdb|pickletools|poplib"
    r"|pydoc\w*|smtplib|socketserver|unittest|wsgiref|xml|xmlrpc)[./]"
)
_DESKTOP_ONLY = re.compile(
    r"fourways/(window/|server/|terminal/|cli/|web/static/|web/jit|audio/(mixer|speaker)"
    r"|search/(cache|thinker|uncompiled|warming|worker))"
)
_UNUSED_NUMPY = re.compile(
    r"/tests/|/(f2py|testing|include|_pyinstaller|_examples)/|\.(pyi|pxd|a)$"
)


def files_in(folder: Path, within: str = "") -> Files:
    paths = (path for path in sorted((folder / within).rglob("*")) if path.is_file())
    named = ((path.relative_to(folder).as_posix(), path) for path in paths)
    return {
        name: path.read_bytes()
        for name, path in named
        if not re.search(r"__pycache__|\.dist-info/|^bin/", name)
    }


def library() -> Path:
    with zipfile.ZipFile(tools.pyodide() / "python_stdlib.zip") as stock:
        names = [name for name in stock.namelist() if not _UNUSED_LIBRARY.match(name)]
        return _compiled("library", {name: stock.read(name) for name in names}, docstrings=False)


def game() -> Path:
    files = files_in(PACKAGE.parent, PACKAGE.name)
    files["fourways/search/jit.py"] = files["fourways/web/jit.py"]
    files = {name: data for name, data in files.items() if not _DESKTOP_ONLY.match(name)}
    locales = {"root", "en", "en_001", "en_GB", *languages()}  # all of Babel's are 30 MB
    for name, data in files_in(tools.installed("libraries", tools.LIBRARIES)).items():
        if "locale-data/" not in name or Path(name).stem in locales:
            files[name] = data
    return _compiled("game", files)


def engine() -> Path:
    numpy = files_in(tools.installed("numpy", tools.NUMPY))
    files = {name: data for name, data in numpy.items() if not _UNUSED_NUMPY.search(name)}
    sources = [Path(__file__).with_name("kernels.py"), *sorted(PACKAGE.glob("search/**/*.py"))]
    sources += [PACKAGE / "ishido" / name for name in ("rules.py", "stones.py")]
    command = sys.executable, "-m", "scripts.site.kernels"
    kernels = tools.made("kernels", sources, lambda folder: tools.run(*command, folder))
    for name in ("kernels.so", "kernels.json"):
        files[f"fourways/search/{name}"] = (kernels / name).read_bytes()
    return _compiled("engine", files)


def _compiled(name: str, files: Mapping[str, bytes], docstrings: bool = True) -> Path:
    script = Path(__file__).with_name("bytecode.mjs")
    with zipfile.ZipFile(source := io.BytesIO(), "w") as archive:
        for path, data in files.items():
            archive.writestr(zipfile.ZipInfo(path), data)
    (written := WORK / f"{name}.zip").parent.mkdir(parents=True, exist_ok=True)
    written.write_bytes(source.getvalue())

    def make(folder: Path) -> None:
        tools.run("node", script, written, folder / "compiled.zip", 0 if docstrings else 2)

    return (
        tools.made(name, [written, script, tools.pyodide() / "package.json"], make) / "compiled.zip"
    )
