"""What makes a try at either game the day's. Each game and date has a saved game of its own."""

from abc import abstractmethod
from dataclasses import replace
from datetime import date
from typing import Any

from fourways.core import dates
from fourways.core.words import Phrase, dotted, tr
from fourways.play.matches.actions import Action, Expose, Restart
from fourways.play.matches.match import AnyMatch
from fourways.play.matches.mode import Mode, Setup
from fourways.play.matches.options import Option, Options
from fourways.play.matches.stored import Stored, expect
from fourways.storage.entries import Entry

DAY = Option(
    "daily",
    lambda text: dates.past_day(text).isoformat(),
    "the day's game; today's by default",
    "[YYYY-MM-DD]",
)
SAME_FOR_ALL = Phrase("the day's game is the same for everyone, and takes no other option")


class OfTheDay(Mode[Any]):
    """It goes before a game's own mode, among a class's bases."""

    @abstractmethod
    def of_the_day(self, day: date) -> Options:
        """With the date as the deal, the same game for everyone. This may never change."""

    def setup(self, **options: Any) -> Setup:
        day = dates.day_of(options.get("deal") or 0) or options.get("daily") or dates.today()
        return super().setup(**options | {"daily": day})

    def spelt_out(self, options: Options) -> Options:
        day = date.fromisoformat(options["daily"])
        return self.of_the_day(day) | {"deal": dates.deal_of(day)}

    def claims(self, setup: Setup) -> Setup | None:
        if (day := dates.day_of(setup.deal or 0)) and day <= dates.latest_day():
            own = self.setup(daily=day)
            return own if self.spelt_out(own.options) == setup.options else None
        return None

    def restored(self, stored: Stored) -> Any:
        match = super().restored({**stored, "options": {}})  # its day may not have come here yet
        expect(dates.day_of(match.deal or 0))
        return match

    def after(self, match: Any, action: Action) -> Any:
        after = match.after(action)
        if isinstance(action, Restart) and match.has_work:  # what follows is practice
            return replace(after.after(Expose()), begun="")
        return after

    def heading(self, match: AnyMatch) -> str:
        day = day_of(match)
        name = tr(self.title) if day == dates.today() else dates.written(day, "yMMMd")
        return dotted(name, remarks(match.first_try, _is_late(match)))

    def restart_warning(self, match: AnyMatch) -> str:
        if match.first_try and match.tree.done and not match.played_out:
            return tr("This try becomes the day's result, and the next is practice.")
        return super().restart_warning(match)

    def entries(self, match: AnyMatch) -> list[Entry]:
        finishes = match.earned and not _is_late(match)
        entries = super().entries(match)
        return [replace(entry, day=match.deal, finishes_day=finishes) for entry in entries]

    def restart_enters(self, match: AnyMatch) -> bool:
        return match.has_work


def day_of(match: AnyMatch) -> date:
    return date.fromisoformat(match.options["daily"])


def remarks(first_try: bool, late: bool) -> str:
    return dotted("" if first_try else tr("practice"), tr("late") if late else "")


def _is_late(match: AnyMatch) -> bool:
    return (match.begun or dates.today().isoformat())[:10] > day_of(match).isoformat()
