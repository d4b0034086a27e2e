"""Choosing a page of stored games, for the hall of fame and the statistics."""

from collections.abc import Iterable

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from fourways.foursquare.puzzle import DIGITS, SIZES
from fourways.ishido.rules import RULE_SETS
from fourways.play import columns
from fourways.play.wording import counted, tr
from fourways.storage.entries import HallPage, Listing
from fourways.window.shared.commands import Command
from fourways.window.shared.screen import Host, TableScreen
from fourways.window.shared.widgets import ARROWS, Stepper, Tabs, heading


class ListingScreen(TableScreen):
    def __init__(
        self,
        host: Host,
        buttons: Iterable[Command],
        listing: Listing | None,
        title: str,
        body: QWidget,
    ) -> None:
        super().__init__(host, buttons)
        settings = host.lobby.settings
        listing = listing or Listing(HallPage.SINGLE)
        self.setAccessibleName(title)
        self.pages = Tabs(
            {page: tr(name) for page, name in columns.PAGE_NAMES.items()}, listing.page
        )
        self.rules = Stepper(tr("Rules"), list(RULE_SETS), listing.rules or settings.rules, str)
        # A file may hold a puzzle that New game does not offer.
        others = [*host.lobby.storage.listings(), listing]
        sizes = sorted({*SIZES, *(other.size for other in others if other.size)})
        digits = sorted({*DIGITS, *(other.digits for other in others if other.digits)})
        # Open on a page with something on it, if the remembered one has nothing.
        usual = Listing(HallPage.FOURSQUARE, size=settings.size, digits=settings.digits)
        puzzles = [other for other in others if other.size]
        shown = (
            listing if listing.size else puzzles[0] if puzzles and usual not in puzzles else usual
        )
        self.sizes = Stepper(tr("Size"), sizes, shown.size or settings.size, lambda n: f"{n}×{n}")
        self.digits = Stepper(
            tr("Digits"),
            digits,
            shown.digits or settings.digits,
            lambda n: counted(n, "1 digit", "{n} digits"),
        )
        top = QHBoxLayout()
        top.setSpacing(14)
        top.addWidget(heading(title), 1)
        for stepper in (self.rules, self.sizes, self.digits):
            top.addWidget(stepper)
            stepper.changed.connect(self._turn)
        self.pages.changed.connect(self._turn)
        self.stack(top, 8, self.pages, 8, body)

    @property
    def listing(self) -> Listing:
        page = self.pages.value
        if page is HallPage.FOURSQUARE:
            return Listing(page, size=self.sizes.value, digits=self.digits.value)
        if page is HallPage.TOURNAMENT:
            return self.host.lobby.tournament_listing()
        return Listing(page, self.rules.value)

    def show_listing(self, listing: Listing) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        self._turn()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if across := ARROWS.get(event.key(), (0, 0))[0]:
            self.pages.step(across)
        else:
            super().keyPressEvent(event)

    def _turn(self) -> None:
        page = self.pages.value
        self.rules.setVisible(page in (HallPage.SINGLE, HallPage.TWO_PLAYER))
        self.sizes.setVisible(page is HallPage.FOURSQUARE)
        self.digits.setVisible(page is HallPage.FOURSQUARE)
        self.show_listing(self.listing)
