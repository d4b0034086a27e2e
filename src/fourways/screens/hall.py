"""The hall of fame."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from fourways.core.words import dotted, tr
from fourways.play import columns
from fourways.play.hall import Placing, play_again, recorded_game
from fourways.play.sharing import line_for_entry
from fourways.screens.commands import Command, Handlers
from fourways.screens.host import Host, Shape
from fourways.screens.ishido.replay import ReplayScreen
from fourways.screens.ishido.review import ReviewScreen
from fourways.screens.listings import ListingScreen
from fourways.screens.page import Actions, Button, Group, Table, column
from fourways.screens.scene import Align
from fourways.storage.entries import Entry, HallPage, Listing

_ON_AN_ENTRY = (Command.REPLAY, Command.REVIEW, Command.PLAY_AGAIN, Command.COPY)


class HallScreen(ListingScreen):
    """The best ten of a listing, and what can be done with one of them."""

    opened_by = Command.HALL
    _ancient = _unhelped = False

    def __init__(
        self, host: Host, placings: Sequence[Placing] = (), listing: Listing | None = None
    ) -> None:
        host.listing = listing or host.listing
        super().__init__(host)
        self.entries: list[Entry] = []
        self.chosen = placings[0].rank - 1 if placings else 0
        self._fresh = {entry.id for entry, _ in placings}
        self.focus = Command.MENU.name if placings else "scores"  # Enter goes on from the name

    @property
    def title(self) -> str:
        return tr("Hall of fame")

    def handlers(self) -> Handlers:
        actions: list[Callable[[Entry], object]] = [
            partial(self._open, ReplayScreen),
            partial(self._open, ReviewScreen),
            lambda entry: self.host.play(play_again(entry)),
            lambda entry: self.copy(line_for_entry(entry)),
        ]
        return super().handlers() | {
            command: partial(self._with_entry, action)
            for command, action in zip(_ON_AN_ENTRY, actions, strict=True)
        }

    def idle(self) -> Collection[Command]:
        if not self.entries or (page := self.entries[0].listing.page) is HallPage.TOURNAMENT:
            return _ON_AN_ENTRY
        idle = [Command.COPY] * (self.entries[self.chosen].deal is None)
        return idle + [Command.REPLAY, Command.REVIEW] * (page is HallPage.FOURSQUARE)

    def turn(self, **changes: Any) -> None:
        self.chosen = 0
        super().turn(**changes)

    def refresh(self) -> None:
        self._shown = self.listing
        self.entries = self.profile.storage.best(
            self._shown, ancient=self._ancient and not self._shown.size, unhelped=self._unhelped
        )
        self.chosen = min(self.chosen, max(0, len(self.entries) - 1))
        ancient = tr("The fewest stones left first, then the most four-ways.") * (
            self._ancient and not self._shown.size
        )
        self.say(ancient if self.entries else tr("No game has earned a place here yet."))

    def page(self) -> Group:
        headings = columns.headings(self._shown.page)
        rows = [columns.cells(rank, entry) for rank, entry in enumerate(self.entries, 1)]
        aligns = [Align.RIGHT, Align.LEFT, *[Align.RIGHT] * (len(headings) - 3), Align.LEFT]
        # A phone has room for four columns. The chosen row's others are said below.
        kept, status = len(headings) if self.host.shape is Shape.WIDE else 4, ""
        if rows:
            rest = zip(headings[kept:], rows[self.chosen][kept:], strict=True)
            status = dotted(*(f"{heading}: {cell}" for heading, cell in rest if cell))
        table = Table(
            "scores",
            columns.title(self._shown),
            tuple(headings[:kept]),
            tuple(aligns[:kept]),
            tuple(tuple(cells[:kept]) for cells in rows),
            self.chosen,
            tuple(at for at, entry in enumerate(self.entries) if entry.id in self._fresh),
            partial(setattr, self, "chosen"),
            partial(self.host.run, Command.REPLAY),
        )
        buttons = [*_ON_AN_ENTRY, Command.STATISTICS, self.host.way_out]
        few = [Command.REPLAY, Command.PLAY_AGAIN, Command.STATISTICS]
        return self.framed(column(self.head(), table, self._switches()), buttons, few, note=status)

    def _switches(self) -> Actions:
        def flip(name: str) -> None:
            setattr(self, name, not getattr(self, name))
            self.turn()

        labels = {"_unhelped": tr("Without help")}
        labels |= {} if self._shown.size else {"_ancient": tr("Ancient ranking")}
        return Actions(
            tuple(
                Button(name, label, partial(flip, name), on=getattr(self, name))
                for name, label in labels.items()
            )
        )

    def _with_entry(self, action: Callable[[Entry], object]) -> None:
        if self.entries:
            action(self.entries[self.chosen])

    def _open(self, screen: type[ReplayScreen], entry: Entry) -> None:
        if entry.listing.page is not HallPage.FOURSQUARE:
            self.host.visit(screen(self.host, recorded_game(entry), entry.opponent))
