"""The day's games. Each game and date has a saved game of its own."""

from dataclasses import replace
from datetime import date
from typing import Any, Self

from fourways.core import dates
from fourways.core.words import Phrase, dotted, tr
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.ishido.session import IshidoSession
from fourways.play.matches.session import Session
from fourways.play.matches.stored import Stored, expect
from fourways.play.setup import Mode, Setup
from fourways.storage.entries import Entry, HallPage


class OfTheDay(Session[Any, Any]):
    """What makes a try at either game the day's."""

    finished = False  # it has been played out, even if Undo has since taken that back

    @property
    def day(self) -> date:
        return dates.day_of(self.deal or 0) or date.min

    @property
    def late(self) -> bool:
        return (self.begun or dates.today().isoformat())[:10] > self.day.isoformat()

    @property
    def setup(self) -> Setup:
        return Setup.of_the_day(self.mode, self.day)

    @property
    def about_the_day(self) -> str:
        name = tr(self.title) if self.day == dates.today() else dates.written(self.day, "yMMMd")
        return dotted(name, tr("practice") * (not self.first_try), tr("late") * self.late)

    @property
    def restart_warning(self) -> str:
        spent = self.first_try and self.history.done and not self.played_out
        return (
            tr("This try becomes the day's result, and the next is practice.")
            if spent
            else super().restart_warning
        )

    def stored(self) -> dict[str, object]:
        return super().stored() | {"finished": self.finished}

    def changed(self) -> None:
        self.finished |= self.earned
        super().changed()
        if self.played_out and self.on_result:
            self.on_result(False)

    def begin_again(self) -> None:
        """The try so far is a result, and what follows is practice."""
        if self.history.moves:
            if self.on_result:
                self.on_result(True)
            self.finished, self.begun = False, ""
            self.known_deal, self.first_try = True, False

    def _dated(self, entry: Entry) -> Entry:
        return replace(entry, day=self.deal, finishes_day=self.finished and not self.late)

    def _restore(self, stored: Stored) -> Self:
        self.finished = stored.take("finished", bool)
        expect(dates.day_of(self.deal or 0))
        return self


class DailySession(OfTheDay, IshidoSession):
    """Ishido, with the date as the deal."""

    mode = Mode.DAILY
    title = Phrase("Today's deal")
    page = HallPage.DAILY
    free_aids = True

    @classmethod
    def restored(cls, stored: Stored) -> Self:
        return super().restored(stored)._restore(stored)

    @property
    def heading(self) -> str:
        return self.about_the_day

    def entries(self) -> list[Entry]:
        return [*map(self._dated, super().entries())]


class DailyPuzzleSession(OfTheDay, FourSquareSession):
    """FourSquare, harder through the week."""

    mode = Mode.DAILY_PUZZLE
    title = Phrase("Today's puzzle")

    @classmethod
    def restored(cls, stored: Stored) -> Self:
        return super().restored(stored)._restore(stored)

    @property
    def origin(self) -> str:
        return self.about_the_day

    def entries(self) -> list[Entry]:
        return [*map(self._dated, super().entries())]
