"""The day's two games: their results, and the streak. All is worked out from the stored games."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

from fourways.core import dates
from fourways.core.words import counted, stopwatch, tr
from fourways.play.ishido import wording
from fourways.play.matches import of_the_day
from fourways.storage.entries import Entry
from fourways.storage.store import Storage

_A_DAY = timedelta(1)


class Streak(NamedTuple):
    """Days in a row, up to today or yesterday; the most there have been; and the finished days."""

    now: int
    best: int
    days: Collection[date]

    @property
    def words(self) -> str:
        return counted(self.now, "{n} day in a row", "{n} days in a row") if self.now else ""


class DayResult(NamedTuple):
    """A day's tries at one game. The first is its result."""

    tries: list[Entry]

    @property
    def words(self) -> str:
        first, *later = self.tries
        if first.score is None and not first.ranked and any(each.ranked for each in later):
            return tr("solved on a later try")
        return summary(first)

    @property
    def finished(self) -> bool:
        return any(each.finishes_day for each in self.tries)


def streak(storage: Storage) -> Streak:
    days = set(filter(None, map(dates.day_of, storage.finished_days())))
    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = 1 + runs.get(day - _A_DAY, 0)
    today = dates.today()
    last = today - _A_DAY
    while last + _A_DAY in days and last < dates.latest_day():
        last += _A_DAY
    now = runs.get(last) or runs.get(dates.latest_day(), 0)
    return Streak(now, max(runs.values(), default=0), days)


def results(storage: Storage, first: date, last: date) -> dict[tuple[date, str], DayResult]:
    """By the day, and the name of the mode."""
    found: dict[tuple[date, str], DayResult] = {}
    for entry in storage.of_days(dates.deal_of(first), dates.deal_of(last)):
        if day := dates.day_of(entry.day or 0):
            found.setdefault((day, entry.mode), DayResult([])).tries.append(entry)
    return found


def summary(entry: Entry) -> str:
    if entry.score is not None:
        return tr(wording.points(entry.score))
    return stopwatch(entry.seconds or 0) if entry.ranked else tr("not solved")


def remarks(entry: Entry) -> str:
    return of_the_day.remarks(entry.first_try, entry.late) if entry.day else ""
