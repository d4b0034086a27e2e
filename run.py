#!/usr/bin/env python3
"""Runs Fourways from a checkout, first installing whatever it needs.

    python3 run.py [arguments]                runs `fourways`
    python3 run.py web                        plays it in a browser
    python3 run.py site [FOLDER]              builds the site, by default in build/site
    python3 run.py serve [arguments]          holds rooms for friends, and serves the site
    python3 run.py test [pytest arguments]    runs every check

Standard output and standard input belong to the game: this script speaks on standard error.
It must parse on Python 3.6, so that it can say that 3.6 is too old.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Fourways needs Python 3.11 or later, but this is Python {sys.version.split()[0]}. "
        "Install a newer one and start run.py with that."
    )

import contextlib
import os
import shlex
import shutil
import signal
import time
import zlib
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent
sys.path.insert(0, str(ROOT / "src"))

from fourways.window import preflight  # noqa: E402

VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = SCRIPTS / ("python.exe" if sys.platform == "win32" else "python")
# Three lines: where the environment was made, from which pyproject.toml, and with which extra.
# It is empty while an install is under way, and so after one that was cut short.
STAMP = VENV / "fourways.stamp"
OURS = VENV / "fourways.made"  # only an environment that holds this is ever deleted
LOCK = ROOT / ".venv.lock"
# Wheels only: building Numba or pygame would fail slowly, and obscurely.
PIP = [
    str(PYTHON),
    "-I",
    "-m",
    "pip",
    "--disable-pip-version-check",
    "install",
    "--only-binary=:all:",
]
EXTRAS = ["", "[site]", "[server,site]", "[test]"]  # each holds those before it
FONT_FOLDERS = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]


class SetupError(Exception):
    """Something that the user must mend; the message says what."""


def say(message: str) -> None:
    print(f"run.py: {message}", file=sys.stderr, flush=True)


def call(command: list[str], *, aside: bool = True, cwd: Path | None = None) -> int:
    """Runs a command; with `aside`, away from standard input and standard output."""
    import subprocess  # Slow to import, and an ordinary start does without it.

    streams = (subprocess.DEVNULL, 2) if aside else (None, None)
    # Open files are passed on so that a pip which outlives this script still holds the lock.
    child = subprocess.Popen(command, stdin=streams[0], stdout=streams[1], cwd=cwd, close_fds=False)
    try:
        return child.wait()
    except BaseException as stop:
        if isinstance(stop, KeyboardInterrupt):
            # Ctrl+C reached the command too; pytest needs a moment to tidy up and report.
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.wait(timeout=5)
        child.terminate()
        child.wait()
        raise


def succeeds(command: list[str]) -> bool:
    """Runs a command in silence."""
    import subprocess

    try:
        return not subprocess.run(command, input=b"", capture_output=True).returncode
    except OSError:
        return False


# The virtual environment


def pyside_folder() -> Path | None:
    site = "Lib/site-packages" if sys.platform == "win32" else "lib/python*/site-packages"
    return next(VENV.glob(f"{site}/PySide6"), None)


def stamp_for(extra: str) -> list[str]:
    # An environment dies when the checkout moves or the interpreter behind it is replaced.
    place = f"{str(ROOT)!a} {str(PYTHON.resolve())!a}"
    return [place, str(zlib.crc32((ROOT / "pyproject.toml").read_bytes())), extra]


def read_stamp() -> list[str]:
    try:
        return STAMP.read_text(errors="replace").split("\n")
    except FileNotFoundError:
        return []


def looks_whole() -> bool:
    game = PYTHON.with_stem("fourways")
    parts = (PYTHON, game, VENV / "pyvenv.cfg")
    return all(part.exists() for part in parts) and pyside_folder() is not None


def is_installed(extra: str) -> bool:
    return read_stamp() in map(stamp_for, EXTRAS[EXTRAS.index(extra) :]) and looks_whole()


@contextlib.contextmanager
def install_lock() -> Iterator[None]:
    """Makes the two halves of `run.py new ishido | run.py check -` install one at a time."""
    with LOCK.open("a") as lock:
        if not try_lock(lock.fileno()):
            say("waiting for another run.py to finish installing")
            while not try_lock(lock.fileno()):
                time.sleep(0.2)
        yield


def try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            os.set_inheritable(descriptor, True)
    except OSError as error:
        # Any other error means a file system without locks, where waiting would never end.
        return not isinstance(error, BlockingIOError | PermissionError)
    return True


def venv_works() -> bool:
    probe = "import sys; assert sys.version_info >= (3, 11) and sys.prefix != sys.base_prefix"
    return succeeds([str(PYTHON), "-I", "-c", probe])


def prepare_venv() -> None:
    """Leaves a .venv that pip can bring up to date. Somebody else's is only ever added to."""
    import venv

    sound = read_stamp()[:1] == stamp_for("")[:1] and looks_whole() and venv_works()
    if OURS.exists() and not VENV.is_symlink() and not sound:
        say("removing .venv: it is unfinished, broken or moved")
        shutil.rmtree(VENV)
    VENV.mkdir(exist_ok=True)
    if not any(VENV.iterdir()):
        say("making .venv")
        OURS.touch()
        venv.create(VENV, symlinks=sys.platform != "win32")
    elif not venv_works():
        raise SetupError(
            ".venv is not a working environment of Python 3.11 or later, and is not run.py's to "
            "delete; move it away and run this again"
        )
    python = [str(PYTHON), "-I"]
    if succeeds([*python, "-c", "import pip"]):
        return
    if not succeeds([*python, "-c", "import ensurepip"]):
        provide([f"python3.{sys.version_info.minor}-venv"], "Python lacks its ensurepip module")
    if call([*python, "-m", "ensurepip", "--default-pip"]):
        raise SetupError("could not put pip into .venv; the cause is above")


def install(extra: str) -> None:
    """Brings .venv up to date with pyproject.toml. `extra` is one of `EXTRAS`."""
    if is_installed(extra):
        return
    with install_lock():
        if is_installed(extra):
            return
        prepare_venv()
        before = read_stamp()
        STAMP.write_text("")
        stamp = stamp_for(extra)
        say(f"installing Fourways{extra and f' and its {extra[1:-1]} tools'} into .venv")
        status = call([*PIP, "--editable", f".{extra}"], cwd=ROOT)
        if status == 0:
            import compileall

            compileall.compile_dir(ROOT / "src", quiet=2)  # pip does not, for an editable install
            STAMP.write_text("\n".join(stamp))
            return
        if status > 0:
            # When pip gives up by itself, as it does offline, what worked before still works.
            STAMP.write_text("\n".join(before))
        raise SetupError("pip failed; mend the cause above and run this again")


# System packages


def has_font() -> bool:
    for folder in FONT_FOLDERS:
        for _, _, names in os.walk(os.path.expanduser(folder)):  # noqa: PTH111
            if any(name.lower().endswith((".ttf", ".otf", ".ttc")) for name in names):
                return True
    # Some systems keep their fonts where only fontconfig knows.
    return succeeds(["sh", "-c", "fc-list | grep -q ."])


def has_japanese_font() -> bool:
    return succeeds(["sh", "-c", "fc-list :lang=ja | grep -q ."])


def postgresql_folder() -> Path | None:
    """That of its server's programs, which Debian keeps off the path."""
    found = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), shutil.which("initdb")]
    return next((Path(each).parent for each in found if each), None)


def system_needs(*, testing: bool) -> list[str]:
    """What this machine lacks for the tests, or else for a window on the present display."""
    pyside = pyside_folder() or VENV
    if testing:
        needs = preflight.missing_libraries(pyside, "xcb")
        programs = ["Xvfb", "xdotool", "git", "WebKitWebDriver"]
        programs += [] if shutil.which("google-chrome") else ["chromium"]
        needs += [program for program in programs if not shutil.which(program)]
        needs += [] if postgresql_folder() else ["PostgreSQL"]
        needs += [] if has_japanese_font() else ["Japanese font"]  # to find clipped text
    elif preflight.has_display():
        # Qt falls back from one platform to the next, so one that loads is enough.
        lacks = [
            preflight.missing_libraries(pyside, platform) for platform in preflight.platforms()
        ]
        needs = sorted(set().union(*lacks)) if all(lacks) else []
    else:
        return []
    return [*needs] if has_font() else [*needs, "font"]


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def user_agrees(command: str) -> bool:
    if not (shutil.which("sudo") and os.isatty(0) and os.isatty(2)):
        return False
    print(f"Run `{command}` now? [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")


def provide(needs: list[str], reason: str) -> bool:
    """Installs system packages if it may, and otherwise says how to. True if it did."""
    say(reason)
    command = preflight.install_command(needs)
    if command is None:
        say("install what is missing with this system's package manager")
        return False
    sudo = [] if is_root() else ["sudo"]
    by_hand = shlex.join([*sudo, *command])
    if command[0] == "apt-get":
        if is_root() or user_agrees(by_hand):
            say(f"running {by_hand}")
            apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
            apt += ["-o", "DPkg::Lock::Timeout=120"]
            # A fresh machine has no package lists. One bad source fails the update, yet the
            # others may hold all that is needed.
            call([*apt, "update"])
            if call([*apt, "-y", "--no-install-recommends", *command[1:]]) == 0:
                return True
        by_hand = f"{shlex.join([*sudo, 'apt-get', 'update'])} && {by_hand}"
    say(f"to install what is missing, run: {by_hand}")
    return False


def prepare_system(*, testing: bool) -> bool:
    needs = system_needs(testing=testing) if sys.platform == "linux" else []
    return not needs or provide(needs, f"this machine lacks: {', '.join(needs)}")


# The commands


def opens_window(arguments: list[str]) -> bool:
    if {"-h", "--help", "--version", "--terminal"} & set(arguments):
        return False
    return arguments[:1] in ([], ["play"])


def play(arguments: list[str]) -> int:
    install("")
    if opens_window(arguments):
        # Go on even if something is still missing: the game names the cause itself.
        prepare_system(testing=False)
    return become("fourways", arguments)


def site(arguments: list[str]) -> int:
    install("[site]")
    os.environ["PYTHONPATH"] = str(ROOT)
    return become("scripts.site", arguments)


def serve(arguments: list[str]) -> int:
    install("[server,site]")
    if not any(each.startswith(("--site", "--help")) or each == "-h" for each in arguments):
        # If it cannot be built, the cause has been said, and the window can still join.
        built = call([str(PYTHON), "-m", "scripts.site", "served"], cwd=ROOT) == 0
        arguments = ["--site", str(ROOT / "build" / "served"), *arguments] if built else arguments
    return become("fourways", ["serve", *arguments])


def become(module: str, arguments: list[str]) -> int:
    # -P keeps a stray random.py in the caller's folder from being imported.
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    try:
        if sys.platform != "win32":
            os.execv(PYTHON, command)
        # Windows has no real exec. Its console sends Ctrl+C to the game as well.
        signal.signal(signal.SIGINT, lambda *_: None)
        return call(command, aside=False)
    except OSError as error:
        STAMP.write_text("")
        raise SetupError(f".venv is broken ({error}); run this again to mend it") from error


def test(arguments: list[str]) -> int:
    install("[test]")
    if not prepare_system(testing=True):
        raise SetupError("the tests cannot run until that is installed")
    os.environ["PATH"] = os.pathsep.join([str(SCRIPTS), *os.get_exec_path()])
    module = [str(PYTHON), "-m"]
    checks = {
        "ruff check": [*module, "ruff", "check"],
        "ruff format": [*module, "ruff", "format", "--check"],
        "mypy": [*module, "mypy"],
        "lint-imports": [str(PYTHON.with_stem("lint-imports"))],
        "eslint, prettier and tsc": [*module, "scripts.site", "check"],
        "pytest": [*module, "pytest", "--numprocesses=2", "--dist=loadgroup", *arguments],
    }
    failed = []
    for name, command in checks.items():
        say(name)
        if call(command, aside=False, cwd=ROOT):
            failed.append(name)
    say(f"failed: {', '.join(failed)}" if failed else "every check passed")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    try:
        if arguments[:1] in (["site"], ["web"]):
            return site(arguments)
        if arguments[:1] == ["serve"]:
            return serve(arguments[1:])
        return test(arguments[1:]) if arguments[:1] == ["test"] else play(arguments)
    except (SetupError, OSError) as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT


if __name__ == "__main__":
    # Unwinding stops the command that is running; the default action would orphan it.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    sys.exit(main(sys.argv[1:]))
