"""Statistics: the games without help beside those with."""

from fourways.core.words import number, spaced, stopwatch, tr
from fourways.play import columns
from fourways.play.statistics import Statistics, statistics_of
from fourways.screens.chart import Chart, Series
from fourways.screens.commands import Command
from fourways.screens.host import Shape
from fourways.screens.listings import ListingScreen
from fourways.screens.page import Group, Style, Text, column, row
from fourways.storage.entries import HallPage

_CHARTED = 200  # the latest games


class StatisticsScreen(ListingScreen):
    """Figures and a chart, over all the finished games of a listing."""

    opened_by = Command.STATISTICS
    focus = "page"

    @property
    def title(self) -> str:
        return tr("Statistics")

    def refresh(self) -> None:
        listing, names = self.listing, (tr("Without help"), tr("With help"))
        self._timed = listing.page is HallPage.FOURSQUARE
        self.halves = dict(zip(names, statistics_of(self.profile.storage, listing), strict=True))
        summaries = (
            f"{name}. {'; '.join(map(': '.join, games.figures))}."
            for name, games in self.halves.items()
        )
        self.say("", spaced(f"{columns.title(listing)}.", *summaries))

    def page(self) -> Group:
        cards = [self._card(name, games) for name, games in self.halves.items()]
        body = column(*cards) if self.host.shape is Shape.UPRIGHT else row(*cards)
        return self.framed(column(self.head(), body), [Command.BACK])

    def _card(self, name: str, games: Statistics) -> Group:
        cells = [column(Text(a, Style.QUIET), Text(b, Style.FIGURE)) for a, b in games.figures]
        figures = Text(name, Style.ACCENT), row(*cells[:3]), row(*cells[3:])
        if not games.trend:
            key = tr("A chart comes with the first finished game.")
            return column(*figures, Text(key, Style.QUIET), card=True)
        key = tr("Four-ways in each game, and the mean of the last ten")
        if self._timed:
            key = tr("The time of each game, and the mean of the last ten")
        host = self.host
        dots, line = (
            [*enumerate(ys, 1)][-_CHARTED:] for ys in (games.trend, games.running_average)
        )
        series = [Series(dots, host.palette.quiet, joined=False), Series(line, host.palette.accent)]
        width = host.width / (1 if host.shape is Shape.UPRIGHT else 2) - 60
        height = max(90, host.height - 480) if host.shape is Shape.WIDE else 110
        label = stopwatch if self._timed else number
        chart = Chart(width, height, series, dots[0][0], len(games.trend), label)
        return column(
            *figures, Text(key, Style.QUIET), chart.scene(name, key, host.palette), card=True
        )
