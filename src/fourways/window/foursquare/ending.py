"""What follows a solved puzzle: the name, the result, and where to go next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect

from fourways.play.foursquare import FourSquareSession
from fourways.play.hall import listing_of
from fourways.play.wording import foursquare as wording
from fourways.play.wording import tr
from fourways.window.shared.commands import Command
from fourways.window.shared.requester import Choice, Requester
from fourways.window.shared.screen import Host
from fourways.window.shared.signing import name_requester


def end_puzzle(host: Host, session: FourSquareSession, beside: Callable[[], QRect]) -> None:
    """The requesters open over `beside`, so that the finished board stays in sight."""
    placings = host.lobby.end(session)
    fresh = [entry.id for entry, _ in placings]
    title, result = wording.verdict(session), wording.result(session)
    choices = [
        Choice(tr("New game"), partial(host.run, Command.NEW_GAME)),
        Choice(tr("Best times"), partial(host.show_hall, listing_of(session), fresh)),
        Choice(tr("Close")),
    ]

    def ask(requester: Requester) -> None:
        requester.beside = beside
        host.ask(requester)

    def show_result() -> None:
        ask(Requester(title, result, choices, width=360))

    if placings:
        ask(name_requester(host.lobby, placings[0], title, result, show_result))
    else:
        show_result()
