"""The installed command, on a real X server, under a real pointer."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from fourways.foursquare import read_puzzle
from fourways.play.modes import setup_to_open
from tests.rules.examples import SOLVED
from tests.xvfb import xvfb

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb and xdotool")


@pytest.fixture
def display():
    with xvfb() as name:
        yield {**os.environ, "DISPLAY": name, "QT_QPA_PLATFORM": "xcb"}


def test_a_puzzle_is_won_with_real_drags_and_clicks(display, launch, tmp_path):
    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=display, text=True, timeout=60).strip()

    # A twin of the window, off screen, says where the squares are.
    twin = launch(setup_to_open(read_puzzle(SOLVED)))
    file = tmp_path / "puzzle.foursquare"
    file.write_text(SOLVED)
    command = [shutil.which("fourways", path=Path(sys.executable).parent), "play", file]
    with subprocess.Popen(command, env=display, stderr=subprocess.PIPE) as game:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "Fourways").split()[0]
            xdotool("windowfocus", "--sync", window)

            def to(name):
                return ["mousemove", "--window", window, *twin.point(name).toTuple()]

            for square in ("a1", "b1", "c1", "a2", "b2", "c2"):
                xdotool(*to("s" + square), "mousedown", 1, *to("sc3"), *to(square), "mouseup", 1)
            for square in ("a3", "b3", "c3"):
                xdotool(*to("s" + square), "click", 1, *to(square), "click", 1)
            deadline = time.monotonic() + 30
            while "Solved" not in xdotool("getwindowname", window):
                assert time.monotonic() < deadline, "the puzzle was not won"
            xdotool("key", "ctrl+q")
            assert game.wait(30) == 0
            assert b"Traceback" not in game.stderr.read()
        finally:
            game.kill()
