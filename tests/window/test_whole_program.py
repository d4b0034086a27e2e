"""The program in a process of its own: starting, fitting the screen and quitting."""

import json
import os
import subprocess
import sys
from contextlib import closing

import pytest

from fourways.audio.sounds import SoundState
from fourways.play.modes.computer import COMPUTER
from fourways.play.profile import Profile
from fourways.storage.store import Storage

PROGRAM = """
import os, sys
from PySide6.QtCore import QTimer
from fourways.cli import main
from fourways.search.thinker import Thinker
from fourways.window.main_window import MainWindow

def show(window, show=MainWindow.show):
    host, quit = window.midend.host, lambda: window.act("QUIT")
    def started():
        assert not {{"numba", "numpy", "pygame"}} & sys.modules.keys()
        {}
    window.started.connect(started)
    show(window)

sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))
MainWindow.show, Thinker.warm = show, lambda thinker: None
sys.exit(main(sys.argv[1:]))
"""


def run(action, *arguments, cwd=None, **environment):
    """The thinker shares standard error, so this returns only when that has ended too."""
    command = [sys.executable, "-c", PROGRAM.format(action), *arguments]
    environment = os.environ | environment
    done = subprocess.run(command, env=environment, cwd=cwd, capture_output=True, timeout=60)
    complaints = [line for line in done.stderr.splitlines() if b"propagateSizeHints" not in line]
    assert (done.returncode, complaints) == (0, [])
    return done.stdout


@pytest.mark.parametrize("state", SoundState)
def test_with_no_sound_device_it_starts_and_quits_in_silence(state, tmp_path):
    with closing(Storage()) as storage:
        Profile(storage).remember(sound=state.value)
    (tmp_path / "alsa.conf").touch()
    no_device = {"SDL_AUDIODRIVER": "alsa", "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    run("QTimer.singleShot(700, quit)", **no_device)


def test_quitting_ends_ten_minutes_of_thinking_and_keeps_the_game():
    action = """from functools import partial
        from fourways.play.coach import best_line
        host.screen.session.place(host.screen.match.game.legal[0])
        work = partial(best_line, host.screen.match.game, 600)
        window.services.thinker.think(work, lambda *_: None)
        QTimer.singleShot(1500, quit)"""
    run(action, "play", "ishido", "--opponent", "master")
    with closing(Storage()) as storage:
        assert Profile(storage).saves.unfinished(COMPUTER.name).match.computers_turn


@pytest.mark.parametrize(
    ("width", "height", "scale"), [(1024, 600, 1), (1366, 768, 1), (1366, 768, 1.5)]
)
def test_it_fits_a_small_screen_with_every_button_in_reach(width, height, scale, tmp_path):
    screen = {"name": "small", "width": width, "height": height, "logicalDpi": 96}
    (tmp_path / "screen.json").write_text(json.dumps({"screens": [screen]}))
    action = """for opens in ("original", "HOME", "single", "HOME"):
            assert not window.stage.scroll_bar.maximum()
            if opens not in ("HOME", *window.stage.page.views):
                window.act("tab play")  # a low window has no room for it beside Today
                assert not window.stage.scroll_bar.maximum()
            before = host.screen
            window.act(opens)
            assert host.screen is not before
        print(window.width(), window.height())
        QTimer.singleShot(0, quit)"""
    small = {"QT_QPA_PLATFORM": "offscreen:configfile=screen.json", "QT_SCALE_FACTOR": str(scale)}
    shown_width, shown_height = map(int, run(action, cwd=tmp_path, **small).split())
    assert shown_width * scale <= width and (shown_height + 30) * scale <= height
