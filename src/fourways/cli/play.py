"""`fourways play`, and `fourways` alone: open a game or the menu."""

import argparse

from fourways.cli.report import DONE, open_file, remark
from fourways.core.errors import FourwaysError
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.window import preflight


def run(arguments: argparse.Namespace) -> int:
    request = _request(arguments)
    if not arguments.terminal:
        if (obstacle := preflight.obstacle()) is None:
            from fourways.window.app import run_window

            return run_window(request)
        remark(f"fourways: playing in the terminal, because {obstacle}")
    from fourways.terminal.app import run_terminal

    run_terminal(request)
    return DONE


def _request(arguments: argparse.Namespace) -> Request | None:
    match arguments.game:
        case None:
            return None
        case "ishido" if arguments.tournament:
            return Request(Mode.TOURNAMENT)
        case "ishido":
            mode = Mode.TWO_PLAYER if arguments.players == 2 else Mode.SINGLE
            mode = Mode.COMPUTER if arguments.opponent else mode
            return Request(mode, arguments.deal, arguments.rules, opponent=arguments.opponent)
        case "foursquare":
            return Request(
                Mode.FOURSQUARE, deal=arguments.deal, size=arguments.size, digits=arguments.digits
            )
    try:
        return Request.to_open(open_file(arguments.game, arguments).content)
    except FourwaysError as error:
        raise FourwaysError(f"{arguments.game}: {error}") from None
