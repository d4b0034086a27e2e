"""Choosing a page of stored games, for the hall of fame."""

from collections.abc import Callable, Sequence
from typing import Any

from fourways.core.words import tr
from fourways.play.foursquare.mode import PUZZLES
from fourways.play.matches.options import Option
from fourways.play.modes import GAMES, MODES, PAGES
from fourways.screens.kit.commands import ARROWS, Command, Handlers
from fourways.screens.kit.host import Host, Shape
from fourways.screens.kit.screen import Screen
from fourways.screens.page import Block, Choice, column, row
from fourways.storage.entries import Listing

_GAME_OF = {mode.page.name: mode.game for mode in MODES.values() if mode.page}
_PAGES = [name for game in GAMES for name in PAGES if _GAME_OF[name] == game]


class ListingScreen(Screen):
    """It opens on the listing of the game last played."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        settings, last = self.profile.settings, host.listing
        last = last or next((each.listing for each in self.profile.storage.history(0, 1)), None)
        last = last if last and last.page in PAGES else Listing(_PAGES[0])
        self._stored = [last, *self.profile.storage.listings()]
        # Open on a puzzle with something to show, if the remembered one has nothing.
        puzzles = [each for each in self._stored if each.size]
        usual = Listing(
            PUZZLES.name, size=settings.size, digits=settings.digits, grade=settings.kind
        )
        puzzle = puzzles[0] if puzzles and (last.size or usual not in puzzles) else usual
        self._chosen = puzzle._replace(page=last.page, rules=last.rules or settings.rules)

    @property
    def listing(self) -> Listing:
        if (page := PAGES[self._chosen.page]).only:
            return page.only(self.profile.storage)
        return Listing(page.name, **{o.name: getattr(self._chosen, o.name) for o in page.dividers})

    def handlers(self) -> Handlers:
        return {Command.BACK: self.host.back}

    def arrive(self) -> None:
        self.refresh()

    def turn(self, **changes: Any) -> None:
        self._chosen = self._chosen._replace(**changes)
        self.refresh()

    def key(self, name: str, repeat: bool) -> bool:
        if across := ARROWS.get(name, (0, 0))[0]:
            self.turn(page=_PAGES[(_PAGES.index(self._chosen.page) + across) % len(_PAGES)])
        return bool(across)

    def head(self) -> Block:
        shape, dividers = self.host.shape, [*map(self._divider, PAGES[self._chosen.page].dividers)]
        pages = self._choice("page", tr("Game"), _PAGES, lambda name: tr(PAGES[name].title))
        if shape is Shape.LOW:
            return column(row(pages, *dividers[:1]), row(*dividers[1:]) if dividers[1:] else None)
        if shape is Shape.UPRIGHT:
            return column(pages, row(*dividers[:2]) if dividers else None, *dividers[2:])
        return column(pages, row(*dividers, widest=280 * len(dividers)) if dividers else None)

    def _divider(self, option: Option) -> Choice:
        among = [*option.choices(self.profile)]
        # A file may hold a puzzle that New game does not offer.
        others = {getattr(each, option.name) for each in self._stored} - {None, *among}
        among = sorted([*others, *among]) if others else among
        label = tr(option.label) if option.label else option.name
        return self._choice(option.name, label, among, option.note or option.shown)

    def _choice(
        self, key: str, label: str, among: Sequence[Any], name: Callable[..., str]
    ) -> Choice:
        def choose(at: int) -> None:
            self.turn(**{key: among[at]})

        chosen = among.index(getattr(self._chosen, key))
        tabs = key == "page" and self.host.shape is Shape.WIDE
        return Choice(key, label, tuple(map(name, among)), chosen, choose, tabs)
