"""`fourways play`, and `fourways` alone: open a game or the menu."""

import argparse
import gc
from typing import TYPE_CHECKING

from fourways.cli.report import DONE, open_file, remark
from fourways.core.errors import FourwaysError
from fourways.play.friends.invitations import Invitation, invitation_in
from fourways.play.links import read_moves, with_moves
from fourways.play.matches.mode import Setup
from fourways.play.modes import GAMES, setup_for, setup_to_open
from fourways.storage.store import Storage
from fourways.window import preflight

if TYPE_CHECKING:
    from fourways.screens.display import Platform
    from fourways.screens.midend import MidEnd


def run(arguments: argparse.Namespace) -> int:
    invitation = invitation_in(arguments.game or "") if "://" in (arguments.game or "") else None
    setup = None if invitation else _setup(arguments)
    if not arguments.terminal:
        gc.disable()  # loading makes many objects and no garbage
        if (obstacle := preflight.obstacle()) is None:
            return _in_window(invitation or setup)
        gc.enable()
        if not invitation:
            remark(f"fourways: playing in the terminal, because {obstacle}")
    if invitation:
        raise FourwaysError("a room is played in the window or a browser, not in the terminal")
    from fourways.terminal.app import run_terminal

    run_terminal(setup)
    return DONE


def _in_window(setup: Setup | Invitation | None) -> int:
    from fourways.window.app import run_window

    def open_midend(platform: "Platform") -> "MidEnd":
        from fourways.screens.midend import MidEnd

        return MidEnd(Storage(), setup, platform)

    return run_window(open_midend)


def _setup(arguments: argparse.Namespace) -> Setup | None:
    if arguments.game is None:
        return None
    if arguments.game in GAMES:
        setup = setup_for(arguments.game, vars(arguments))
        return with_moves(setup, read_moves(arguments.moves)) if arguments.moves else setup
    try:
        return setup_to_open(open_file(arguments.game, arguments).content)
    except FourwaysError as error:
        raise FourwaysError(f"{arguments.game}: {error}") from None
