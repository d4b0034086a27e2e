"""How a player is doing: one figure of each recent first try."""

from collections.abc import Callable
from statistics import fmean, median
from typing import NamedTuple

from fourways.core.words import number, percent, stopwatch, tr
from fourways.ishido.rules import RULE_SETS
from fourways.play.modes import MODES
from fourways.play.records import columns
from fourways.storage.entries import Entry, Listing
from fourways.storage.store import Storage

CHARTED = 200  # the latest games
RECENT = 10  # those in a running average
_ALONE = [
    Listing(page, rules)
    for page in {
        mode.page.name
        for mode in MODES.values()
        if mode.page and mode.game == "ishido" and mode.players == 1 and not mode.helps.refused
    }
    for rules in RULE_SETS
]


class Measure(NamedTuple):
    """What can be charted."""

    name: str
    listings: list[Listing]
    of: Callable[[Entry], float | None]
    shown: Callable[[float], str]
    best: Callable[[list[float]], float] = max


class Trend(NamedTuple):
    """A measure's values, oldest first, and whether each game had help."""

    measure: Measure
    values: list[float]
    helped: list[bool]

    @property
    def running_average(self) -> list[float]:
        values = self.values
        return [fmean(values[max(0, end - RECENT) : end]) for end in range(1, len(values) + 1)]

    @property
    def figures(self) -> dict[str, str]:
        values, names = self.values, (tr("Last ten"), tr("Median"), tr("Best"))
        sums = (
            (fmean(values[-RECENT:]), median(values), self.measure.best(values)) if values else ()
        )
        shown = [*map(self.measure.shown, sums)] or ["–"] * len(names)
        return {tr("Games"): number(len(values))} | dict(zip(names, shown, strict=True))


def measures(storage: Storage) -> list[Measure]:
    """Ishido's, and then the times of each kind of puzzle that has been solved."""
    return [
        Measure(
            tr("Four-ways"), _ALONE, lambda it: it.four_ways, lambda n: number(n, int(n % 1 > 0))
        ),
        Measure(
            tr("Accuracy"),
            _ALONE,
            lambda it: it.accuracy and 100 * it.accuracy,
            lambda n: percent(n / 100),
        ),
        Measure(tr("Score"), _ALONE, lambda it: it.score, number),
        *(
            Measure(columns.title(each), [each], lambda it: it.seconds, stopwatch, min)
            for each in columns.listings(storage)
            if each.size
        ),
    ]


def trend(storage: Storage, measure: Measure) -> Trend:
    found = (
        (measure.of(each), bool(each.helps))
        for each in reversed(storage.first_tries(measure.listings, CHARTED))
    )
    known = [(float(value), helped) for value, helped in found if value is not None]
    return Trend(measure, [value for value, _ in known], [helped for _, helped in known])
