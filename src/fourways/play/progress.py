"""Statistics of the finished games on one listing."""

from collections.abc import Callable, Sequence
from statistics import fmean, median
from typing import NamedTuple

from fourways.core.words import Phrase, stopwatch
from fourways.storage.entries import HallPage, Listing, Result
from fourways.storage.store import Storage

RECENT = 10  # the games in a running average


class Progress(NamedTuple):
    figures: list[tuple[Phrase, str]]
    trend: list[float]  # each game's four-ways, or each solved puzzle's seconds, oldest first

    @property
    def running_average(self) -> list[float]:
        trend = self.trend
        return [fmean(trend[max(0, end - RECENT) : end]) for end in range(1, len(trend) + 1)]


def progress(storage: Storage, listing: Listing) -> tuple[Progress, Progress]:
    """Of the games without help, and of those with."""
    results = [result for result in storage.results(listing.page) if result.listing == listing]
    sum_up = _foursquare if listing.page is HallPage.FOURSQUARE else _ishido
    return sum_up([r for r in results if not r.helps]), sum_up([r for r in results if r.helps])


def _ishido(results: Sequence[Result]) -> Progress:
    played = [result for result in results if result.ranked]
    four_ways = [float(result.four_ways or 0) for result in played]
    scores = [result.score or 0 for result in played]
    figures = [
        (Phrase("Played"), f"{len(played):,}"),
        (Phrase("Cleared"), _share(sum(r.stones_left == 0 for r in played), len(played))),
        (Phrase("Four-ways a game"), _figure(four_ways, fmean, "{:.1f}".format)),
        (Phrase("Most four-ways"), _figure(four_ways, max)),
        (Phrase("Median score"), _figure(scores, median)),
        (Phrase("Best score"), _figure(scores, max)),
    ]
    return Progress(figures, four_ways)


def _foursquare(results: Sequence[Result]) -> Progress:
    times = [result.seconds or 0 for result in results if result.ranked]
    figures = [
        (Phrase("Played"), f"{len(results):,}"),
        (Phrase("Solved"), f"{len(times):,}"),
        (Phrase("Best time"), _figure(times, min, stopwatch)),
        (Phrase("Median time"), _figure(times, median, stopwatch)),
        (Phrase("Mean of last ten"), _figure(times[-RECENT:], fmean, stopwatch)),
        (Phrase("Time in all"), _figure([r.seconds or 0 for r in results], sum, stopwatch)),
    ]
    return Progress(figures, times)


def _share(some: int, of: int) -> str:
    return f"{some:,} ({some / of:.0%})" if of else "–"


def _figure(
    values: Sequence[float],
    sum_up: Callable[[Sequence[float]], float],
    show: Callable[[float], str] = "{:,.0f}".format,
) -> str:
    return show(sum_up(values)) if values else "–"
