"""`fourways play`, and `fourways` alone: open a game or the menu."""

import argparse

from fourways.cli.report import open_file
from fourways.core.errors import FourwaysError
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.window import preflight


def run(arguments: argparse.Namespace) -> int:
    request = _request(arguments)
    if obstacle := preflight.obstacle():
        raise FourwaysError(obstacle)
    from fourways.window.app import run_window

    return run_window(request)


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
