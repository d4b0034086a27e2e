"""The hall of fame, which High scores opens."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from fourways.core.words import Phrase, dotted, tr
from fourways.play.modes import MODES, PAGES
from fourways.play.records import columns
from fourways.play.records.hall import Placing
from fourways.screens.kit.commands import Command
from fourways.screens.kit.host import Host, Shape
from fourways.screens.kit.lists import nothing_yet
from fourways.screens.page import Actions, Button, Group, Table, column
from fourways.screens.records.entries import EntriesScreen
from fourways.screens.records.listings import ListingScreen
from fourways.screens.scene import Align
from fourways.storage.entries import Listing

_EMPTY = Phrase("No game has earned a place here yet. The best ten will.")


class HallScreen(EntriesScreen, ListingScreen):
    """The best ten of a listing."""

    opened_by = Command.HALL
    ancient = unhelped = False

    def __init__(
        self, host: Host, placings: Sequence[Placing] = (), listing: Listing | None = None
    ) -> None:
        host.listing = listing or host.listing
        super().__init__(host)
        self.entries = []
        self.chosen = placings[0].rank - 1 if placings else 0
        self._fresh = {entry.id for entry, _ in placings}
        self.focus = Command.BACK.name if placings else "scores"

    @property
    def title(self) -> str:
        return tr("High scores")

    def turn(self, **changes: Any) -> None:
        self.chosen = 0
        super().turn(**changes)

    def refresh(self) -> None:
        self._shown = self.listing
        ancient = self.ancient and not self._shown.size
        self.entries = self.profile.storage.best(
            self._shown, ancient=ancient, unhelped=self.unhelped
        )
        self._rows = [columns.cells(rank, entry) for rank, entry in enumerate(self.entries, 1)]
        self.chosen = min(self.chosen, max(0, len(self.entries) - 1))
        self.focus = self.focus if self.entries else "page"
        order = tr("The fewest stones left first, then the most four-ways.") if ancient else ""
        self.say(order if self.entries else "", "" if self.entries else tr(_EMPTY))

    def page(self) -> Group:
        headings, rows, wide = (
            columns.headings(self._shown),
            self._rows,
            self.host.shape is Shape.WIDE,
        )
        aligns = [Align.RIGHT, Align.LEFT, *[Align.RIGHT] * (len(headings) - 3), Align.LEFT]
        # There is room for only so many columns. The chosen row's others are said below.
        kept = len(headings) if self.host.width > 1100 else len(headings) - 3 if wide else 4
        rest = zip(headings[kept:], rows[self.chosen][kept:] if rows else (), strict=False)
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
        note = dotted(*(f"{heading}: {cell}" for heading, cell in rest if cell))
        if not (rows or self.unhelped):
            mode = next(each for each in MODES.values() if each.page is PAGES[self._shown.page])
            empty = nothing_yet(self.host, tr(_EMPTY), mode.setup(**self._shown._asdict()))
            return self.framed(column(self.head(), empty), [])
        tools = self.allowed(Command.RESULT, Command.REPLAY, Command.REVIEW)
        return self.framed(column(self.head(), table, self._switches()), tools, note=note)

    def _switches(self) -> Actions:
        def flip(name: str) -> None:
            setattr(self, name, not getattr(self, name))
            self.turn()

        labels = {"unhelped": tr("Without help")}
        labels |= {} if self._shown.size else {"ancient": tr("Ancient ranking")}
        return Actions(
            tuple(
                Button(name, label, partial(flip, name), on=getattr(self, name))
                for name, label in labels.items()
            )
        )
