"""The whole program, started and quit in a process of its own."""

import os
import subprocess
import sys

import pytest

from fourways.audio.speaker import SoundState
from fourways.play.lobby import Lobby
from fourways.play.session import Mode
from fourways.storage.store import Storage

PROGRAM = """
import sys
from PySide6.QtCore import QTimer
from fourways.cli import main
from fourways.window.director import Director
from fourways.window.shared.commands import Command

begin = Director.begin

def begin_and_quit(director, request):
    begin(director, request)
    screen = director.stage.current
    quit = lambda: director.run(Command.QUIT)
    {}

Director.begin = begin_and_quit
sys.exit(main(sys.argv[1:]))
"""


def run(action, *arguments, **environment):
    """The thinker shares standard error, so this returns only when that has ended too."""
    command = [sys.executable, "-c", PROGRAM.format(action), *arguments]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, timeout=60)
    complaints = [line for line in done.stderr.splitlines() if b"propagateSizeHints" not in line]
    return done.returncode, complaints


@pytest.mark.parametrize("state", SoundState)
def test_with_no_sound_device_it_starts_and_quits_in_silence(state, tmp_path):
    Lobby(Storage()).remember(sound=state.value)
    (tmp_path / "alsa.conf").touch()
    no_device = {"SDL_AUDIODRIVER": "alsa", "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    assert run("QTimer.singleShot(700, quit)", **no_device) == (0, [])


def test_quitting_ends_ten_minutes_of_thinking_and_keeps_the_game():
    action = """from fourways.play.coach import best_line
    screen.session.place(screen.session.game.legal[0])
    screen.thinking.start("", best_line, screen.session.game, 600, then=print)
    QTimer.singleShot(1500, quit)"""
    assert run(action, "play", "ishido", "--opponent", "master") == (0, [])
    assert Lobby(Storage()).unfinished(Mode.COMPUTER).computers_turn
