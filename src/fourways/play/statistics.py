"""Statistics of the finished games on one listing."""

from collections.abc import Callable, Sequence
from statistics import fmean, median
from typing import NamedTuple

from fourways.core.words import number, stopwatch, tr
from fourways.storage.entries import HallPage, Listing, Result
from fourways.storage.store import Storage

RECENT = 10  # the games in a running average


class Statistics(NamedTuple):
    """What a set of games adds up to."""

    figures: list[tuple[str, str]]
    trend: list[float]  # each game's four-ways, or each solved puzzle's seconds, oldest first

    @property
    def running_average(self) -> list[float]:
        trend = self.trend
        return [fmean(trend[max(0, end - RECENT) : end]) for end in range(1, len(trend) + 1)]


def statistics_of(storage: Storage, listing: Listing) -> tuple[Statistics, Statistics]:
    """Of the games without help, and of those with."""
    results = [result for result in storage.results(listing.page) if result.listing == listing]
    sum_up = _foursquare if listing.page is HallPage.FOURSQUARE else _ishido
    return sum_up([r for r in results if not r.helps]), sum_up([r for r in results if r.helps])


def _ishido(results: Sequence[Result]) -> Statistics:
    played = [result for result in results if result.ranked]
    four_ways = [float(result.four_ways or 0) for result in played]
    scores = [result.score or 0 for result in played]
    figures = [
        (tr("Played"), number(len(played))),
        (tr("Cleared"), _share(sum(r.stones_left == 0 for r in played), len(played))),
        (tr("Four-ways a game"), _figure(four_ways, fmean, lambda mean: number(mean, 1))),
        (tr("Most four-ways"), _figure(four_ways, max)),
        (tr("Median score"), _figure(scores, median)),
        (tr("Best score"), _figure(scores, max)),
    ]
    return Statistics(figures, four_ways)


def _foursquare(results: Sequence[Result]) -> Statistics:
    times = [result.seconds or 0 for result in results if result.ranked]
    figures = [
        (tr("Played"), number(len(results))),
        (tr("Solved"), number(len(times))),
        (tr("Best time"), _figure(times, min, stopwatch)),
        (tr("Median time"), _figure(times, median, stopwatch)),
        (tr("Mean of last ten"), _figure(times[-RECENT:], fmean, stopwatch)),
        (tr("Time in all"), _figure([r.seconds or 0 for r in results], sum, stopwatch)),
    ]
    return Statistics(figures, times)


def _share(some: int, of: int) -> str:
    return f"{number(some)} ({some / of:.0%})" if of else "–"


def _figure(
    values: Sequence[float],
    sum_up: Callable[[Sequence[float]], float],
    show: Callable[[float], str] = number,
) -> str:
    return show(sum_up(values)) if values else "–"
