"""The screens that the window can show.

The start waits only for the first screen's imports. The others follow in quiet moments.
"""

from collections.abc import Sequence
from functools import partial
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from fourways.play.ishido import IshidoSession
from fourways.play.saving import AnySession
from fourways.storage.entries import Listing
from fourways.window.shared.screen import Host, Screen

_LIKELY = ("menu", "ishido.screen", "foursquare.screen", "ishido.review", "hall")
_APART_MS = 100


def load_ahead(owner: QObject) -> None:
    for turn, name in enumerate(_LIKELY, 1):
        QTimer.singleShot(turn * _APART_MS, owner, partial(import_module, f"{__package__}.{name}"))


def menu(host: Host) -> Screen:
    from fourways.window.menu import MenuScreen

    return MenuScreen(host)


def game(host: Host, session: AnySession) -> Screen:
    if isinstance(session, IshidoSession):
        from fourways.window.ishido.screen import IshidoScreen

        return IshidoScreen(host, session)
    from fourways.window.foursquare.screen import FourSquareScreen

    return FourSquareScreen(host, session)


def hall(host: Host, listing: Listing | None, fresh: Sequence[str]) -> Screen:
    from fourways.window.hall import HallScreen

    return HallScreen(host, listing, fresh)


def statistics(host: Host, over: Screen) -> Screen:
    from fourways.window.statistics import StatisticsScreen

    return StatisticsScreen(host, over.listing, over.way_back())


def guide(host: Host, over: Screen) -> Screen:
    from fourways.window.learning.guide import GuideScreen

    return GuideScreen(host, over.way_back(), bool(over.listing and over.listing.size))


def lesson(host: Host, over: Screen) -> Screen:
    from fourways.window.learning.lesson import LessonScreen

    return LessonScreen(host, over.way_back())
