"""The archives of Python: what Pyodide starts with, what any screen needs, the rest, the engine.

They hold bytecode, since compiling is half of the time that Pyodide takes to start. Each is a tar
file, gzipped as one stream, which python/archives.js unpacks.
"""

import gzip
import io
import json
import pickle
import re
import sys
import tarfile
import zipfile
from pathlib import Path

from fourways.core.words import compiled, languages
from scripts.site import PACKAGE, WORK, tools

Files = dict[str, bytes]

_UNUSED_LIBRARY = re.compile(
    r"(_pydecimal|_pydatetime|_pyio|_pyrepl|_osx_support|_android_support|_ios_support|bdb|cmd"
    r"|concurrent/(interpreters|futures/(process|interpreter))|dbm|doctest|ftplib|http/server"
    r"|imaplib|logging/(config|handlers)|mailbox|multiprocessing|optparse|pdb|pickletools|poplib"
    r"|pydoc\w*|smtplib|socketserver|unittest|wsgiref|xml|xmlrpc)[./]"
)
_DESKTOP_ONLY = re.compile(
    r"fourways/(__main__|window/|server/|terminal/|cli/|web/static/|web/jit|audio/(mixer|speaker)"
    r"|search/(cache|thinker|uncompiled|warming|worker))"
)
_UNUSED_BABEL = re.compile(
    r".*(currenc|unit|zone)|territor(ies|y_languages)|scripts|variants|date_fields|interval_formats"
)
_UNUSED_NUMPY = re.compile(
    r"/tests/|/(f2py|testing|include|_pyinstaller|_examples)/|\.(pyi|pxd|a)$"
)
_CODECS = ("encodings.ascii", "encodings.utf_8_sig")  # imported by name, when first used
_OF_THE_PAGE = re.compile("fourways/(?!search/|audio/)")


def files_in(folder: Path, within: str = "") -> Files:
    paths = (path for path in sorted((folder / within).rglob("*")) if path.is_file())
    named = ((path.relative_to(folder).as_posix(), path) for path in paths)
    return {
        name: path.read_bytes()
        for name, path in named
        if not re.search(r"__pycache__|\.dist-info/|^bin/", name)
    }


def archives() -> Files:
    game = _game()
    files, (at_start, by_screens) = _library() | game, _imported(game)
    library = {name: files.pop(name) for name in [*files] if _module_of(name) in at_start}
    page = {name: files.pop(name) for name in [*files] if _is_for_the_page(name, by_screens)}
    page["rest.json"] = json.dumps([*filter(None, map(_module_of, files))]).encode()
    parts = {"library.bin": library, "game.bin": page, "rest.bin": files, "engine.bin": _engine()}
    return {name: _packed(name, files) for name, files in parts.items()}


def _library() -> Files:
    with zipfile.ZipFile(tools.pyodide() / "python_stdlib.zip") as stock:
        names = [name for name in stock.namelist() if not _UNUSED_LIBRARY.match(name)]
        return _compiled("library", {name: stock.read(name) for name in names if name[-1] != "/"})


def _game() -> Files:
    files = files_in(PACKAGE.parent, PACKAGE.name)
    files["fourways/search/jit.py"] = files["fourways/web/jit.py"]
    files = {name: data for name, data in files.items() if not _DESKTOP_ONLY.match(name)}
    for language in languages()[1:]:
        del files[f"fourways/locales/{language}.po"]
        files[f"fourways/locales/{language}.mo"] = compiled(language)
    locales = {"root", "en", "en_001", "en_GB", *languages()}  # all of Babel's are 30 MB
    libraries = {
        name: _thinned(data) if name.endswith(".dat") else data
        for name, data in files_in(tools.installed("libraries", tools.LIBRARIES)).items()
        if "locale-data/" not in name or Path(name).stem in locales
    }
    return _compiled("game", files) | _compiled("others", libraries)


def _thinned(data: bytes) -> bytes:
    """Babel's tables, with only what it takes to write numbers, dates and our languages' names."""
    tables = {key: it for key, it in pickle.loads(data).items() if not _UNUSED_BABEL.match(key)}
    for key in tables.keys() & {"languages", "likely_subtags"}:
        tables[key] = {code: it for code, it in tables[key].items() if code in languages()}
    return pickle.dumps(tables, protocol=5)


def _engine() -> Files:
    numpy = files_in(tools.installed("numpy", tools.NUMPY))
    files = {name: data for name, data in numpy.items() if not _UNUSED_NUMPY.search(name)}
    sources = [Path(__file__).with_name("kernels.py"), *sorted(PACKAGE.glob("search/**/*.py"))]
    sources += [PACKAGE / "ishido" / name for name in ("rules.py", "stones.py")]
    command = sys.executable, "-m", "scripts.site.kernels"
    kernels = tools.made("kernels", sources, lambda folder: tools.run(*command, folder))
    built = {f"fourways/search/{name}": kernels / name for name in ("kernels.so", "kernels.json")}
    return _compiled("engine", files) | {name: path.read_bytes() for name, path in built.items()}


def _module_of(name: str) -> str:
    module = re.fullmatch(r"(.+?)(/__init__)?\.pyc", name)
    return module[1].replace("/", ".") if module else ""


def _imported(game: Files) -> list[set[str]]:
    """What Pyodide imports as it starts, and what the game's modules do."""
    ours = [_module_of(name) for name in game if _OF_THE_PAGE.match(name) and _module_of(name)]
    ahead = {"ahead.py": Path(__file__).with_name("ahead.py").read_bytes()}
    lines = _by_pyodide("imported", game | ahead, *ours, *_CODECS).read_text().splitlines()
    return [set(line.split()) for line in lines]


def _is_for_the_page(name: str, imported: set[str]) -> bool:
    module = _module_of(name)
    return module in imported if module else bool(_OF_THE_PAGE.match(name) or "babel/" in name)


def _compiled(name: str, files: Files) -> Files:
    with zipfile.ZipFile(_by_pyodide("bytecode", files, name=name)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _by_pyodide(task: str, files: Files, *arguments: str, name: str = "") -> Path:
    """The file that a script makes of these."""
    script, name = Path(__file__).with_name(f"{task}.mjs"), name or task
    (source := WORK / f"{name}.zip").parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(source, "w") as archive:
        for path, data in files.items():
            archive.writestr(zipfile.ZipInfo(path), data)

    def make(folder: Path) -> None:
        tools.run("node", script, source, folder / "result", *arguments)

    version = tools.pyodide() / "package.json"
    return tools.made(name, [source, script, version, *arguments], make) / "result"


def _packed(name: str, files: Files) -> bytes:
    with tarfile.open(None, "w", tar := io.BytesIO(), format=tarfile.USTAR_FORMAT) as archive:
        for path, data in files.items():
            assert len(path) <= 100, f"{path} is too long for a plain header"
            (member := tarfile.TarInfo(path)).size = len(data)
            archive.addfile(member, io.BytesIO(data))

    def make(folder: Path) -> None:
        (folder / name).write_bytes(gzip.compress(tar.getvalue(), mtime=0))

    return (tools.made(f"packed_{Path(name).stem}", [tar.getvalue()], make) / name).read_bytes()
