"""Installed from a wheel or a git URL into a new environment, away from the checkout.

The dependencies and the build tool are borrowed from this environment, so nothing is fetched.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import distributions
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.server.hosting import Server

ROOT = Path(__file__).parent.parent
PLAY = """
import os, sys, time
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFontInfo
from fourways.cli import main
from fourways.window.look import Typeface, font
from fourways.window.main_window import MainWindow

assert Path(sys.modules["fourways"].__file__).is_relative_to(sys.prefix)
show = MainWindow.show

def show_and_play(window):
    show(window)
    screen, sound = window.midend.host.screen, Path(os.environ["SDL_DISKAUDIOFILE"])
    window.send(screen.place, screen.session.match.game.legal[0])

    def look():
        heard = sound.exists() and sound.read_bytes()[-4096:].strip(bytes(1))
        if heard and len(screen.session.match.game.moves) == 2 or "could not" in screen.message:
            print(screen.message, not window.windowIcon().isNull())
            print([QFontInfo(font(Typeface(15, serif=serif))).family() for serif in (False, True)])
            window.close()

    QTimer(window, interval=100, timeout=look).start()

MainWindow.show = show_and_play
sys.exit(main(["play", "ishido", "--deal", "7", "--opponent", sys.argv[1]]))
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What a commit of the working tree would hold."""
    copy = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT / "src", copy / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in ("init", "add .", "commit --no-gpg-sign -m copy"):
        run(*git, *step.split(), cwd=copy)
    return copy


# Only the master waits for the compiler, and once shows that it works.
@pytest.mark.parametrize(("source", "opponent"), [("wheel", "Master"), ("git", "Expert")])
def test_the_window_its_typefaces_the_music_and_the_computer_player_work(
    source, opponent, repository, tmp_path
):
    paths = sysconfig.get_paths("venv", {"base": tmp_path / "env", "platbase": tmp_path / "env"})
    scripts, packages = Path(paths["scripts"]), Path(paths["purelib"])
    venv.create(tmp_path / "env", symlinks=sys.platform != "win32")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = scripts / "python"
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"]
    wanted = f"git+{repository.as_uri()}"
    if source == "wheel":
        run(python, "-m", "pip", "wheel", *offline, repository, cwd=tmp_path)
        (wanted,) = tmp_path.glob("*.whl")
    run(python, "-m", "pip", "install", *offline, "--ignore-installed", wanted, cwd=tmp_path)

    assert "Deal: 7" in run(scripts / "fourways", "new", "ishido", "--deal", "7", cwd=tmp_path)
    with Server(python=python) as server:
        assert "fourways play" in urlopen(f"{server.address}?room=x").read().decode()
    assert "There is no site" in server.log
    assert shutil.which("fourways-window", path=scripts)
    sound = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tmp_path / "sound")}
    played = run(python, "-c", PLAY, opponent.lower(), cwd=tmp_path, env=os.environ | sound)
    said, typefaces = played.splitlines()
    assert said.startswith(f"{opponent} · ") and said.endswith("True")
    assert typefaces == "['Source Sans Pro', 'Source Serif Pro']"
    # They were borrowed here, so an ordinary install has them only if it asks for them.
    (installed,) = distributions(name="fourways", path=[str(packages)])
    needed = {each.partition("==")[0] for each in installed.requires if "extra" not in each}
    assert {"font-source-sans-pro", "font-source-serif-pro"} <= needed
    for_servers = " ".join(each for each in installed.requires if "extra == 'server'" in each)
    assert "fastapi" in for_servers and not any("fastapi" in each for each in needed)
