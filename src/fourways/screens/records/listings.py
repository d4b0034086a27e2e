"""Choosing a page of stored games, for the hall of fame."""

from collections.abc import Callable, Sequence
from typing import Any

from fourways.core.words import tr
from fourways.foursquare.puzzle import DIGITS, SIZES
from fourways.ishido.rules import ISHID_O_MATIC, RULE_SETS, rules_label
from fourways.play.foursquare import wording
from fourways.play.ishido.tournament import current_listing
from fourways.play.records.columns import PAGE_NAMES
from fourways.screens.kit.commands import ARROWS, Command, Handlers
from fourways.screens.kit.host import Host, Shape
from fourways.screens.kit.screen import Screen
from fourways.screens.page import Block, Choice, Style, Text, column, row
from fourways.storage.entries import HallPage, Listing


class ListingScreen(Screen):
    """It opens on the listing of the game last played."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        settings, last = self.profile.settings, host.listing or Listing(HallPage.SINGLE)
        # A file may hold a puzzle that New game does not offer.
        puzzles = [each for each in (last, *self.profile.storage.listings()) if each.size]
        self._sizes = sorted({*SIZES, *(each.size or 0 for each in puzzles)})
        self._digits = sorted({*DIGITS, *(each.digits or 0 for each in puzzles)})
        # Open on a puzzle with something to show, if the remembered one has nothing.
        usual = Listing(
            HallPage.FOURSQUARE, size=settings.size, digits=settings.digits, grade=settings.kind
        )
        puzzle = puzzles[0] if puzzles and (last.size or usual not in puzzles) else usual
        self._chosen = puzzle._replace(page=last.page, rules=last.rules or settings.rules)

    @property
    def listing(self) -> Listing:
        chosen = self._chosen
        if chosen.page is HallPage.FOURSQUARE:
            return chosen._replace(rules=None)
        if chosen.page is HallPage.TOURNAMENT:
            return current_listing(self.profile.storage)
        daily = chosen.page is HallPage.DAILY
        return Listing(chosen.page, ISHID_O_MATIC.name if daily else chosen.rules)

    def handlers(self) -> Handlers:
        return {Command.BACK: self.host.back}

    def arrive(self) -> None:
        self.refresh()

    def turn(self, **changes: Any) -> None:
        self._chosen = self._chosen._replace(**changes)
        self.refresh()

    def key(self, name: str, repeat: bool) -> bool:
        if across := ARROWS.get(name, (0, 0))[0]:
            pages = list(PAGE_NAMES)
            self.turn(page=pages[(pages.index(self._chosen.page) + across) % len(pages)])
        return bool(across)

    def head(self) -> Block:
        shape, page, dividers = self.host.shape, self._chosen.page, []
        pages = self._choice("page", tr("Game"), [*PAGE_NAMES], lambda page: tr(PAGE_NAMES[page]))
        if page is HallPage.FOURSQUARE:
            dividers.append(self._choice("size", tr("Size"), self._sizes, "{0}×{0}".format))
            dividers.append(self._choice("digits", tr("Digits"), self._digits, wording.digits))
            kinds = wording.KINDS
            dividers.append(self._choice("grade", tr("Kind"), [*kinds], lambda it: tr(kinds[it])))
        elif page not in (HallPage.TOURNAMENT, HallPage.DAILY):
            dividers.append(self._choice("rules", tr("Rules"), [*RULE_SETS], rules_label))
        if shape is Shape.LOW:
            return column(row(pages, *dividers[:1]), row(*dividers[1:]) if dividers[1:] else None)
        title = Text(self.title, Style.TITLE)
        if shape is Shape.UPRIGHT:
            return column(title, pages, row(*dividers[:2]) if dividers else None, *dividers[2:])
        return column(row(title, *dividers, shares=(1, 0, 0, 0)[: 1 + len(dividers)]), pages)

    def _choice(
        self, key: str, label: str, among: Sequence[Any], name: Callable[..., str]
    ) -> Choice:
        def choose(at: int) -> None:
            self.turn(**{key: among[at]})

        chosen = among.index(getattr(self._chosen, key))
        tabs = key == "page" and self.host.shape is Shape.WIDE
        return Choice(key, label, tuple(map(name, among)), chosen, choose, tabs)
