"""Statistics: the games without help beside those with."""

from collections.abc import Callable

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from fourways.core.words import stopwatch
from fourways.play import columns
from fourways.play.progress import RECENT, Progress, progress
from fourways.play.wording import tr
from fourways.storage.entries import HallPage, Listing
from fourways.window.shared import theme
from fourways.window.shared.access import announce
from fourways.window.shared.chart import Chart, Series
from fourways.window.shared.commands import Command, Handlers
from fourways.window.shared.listings import ListingScreen
from fourways.window.shared.screen import Host
from fourways.window.shared.widgets import Card, label

_CHARTED = 200  # the latest games


class ProgressCard(Card):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.chart = Chart()
        self._key = label(size=12, colour=theme.QUIET)
        self._cells = [(label(size=12, colour=theme.QUIET), label(size=20)) for _ in range(6)]
        grid = QGridLayout()
        grid.setSpacing(0)
        for at, (name, value) in enumerate(self._cells):
            row, column = divmod(at, 3)
            value.setContentsMargins(0, 0, 0, 6)
            for line, part in enumerate((name, value)):
                part.setWordWrap(False)
                grid.addWidget(part, 2 * row + line, column)
            grid.setColumnStretch(column, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 12, 12, 10)
        layout.addWidget(label(title, 15, theme.ACCENT))
        layout.addLayout(grid)
        layout.addWidget(self._key)
        layout.addWidget(self.chart, 1)

    def fill(self, games: Progress, timed: bool) -> None:
        for (name, value), (phrase, figure) in zip(self._cells, games.figures, strict=True):
            name.setText(tr(phrase))
            value.setText(figure)
        self.setAccessibleDescription("; ".join(f"{tr(p)}: {n}" for p, n in games.figures) + ".")
        what = tr("Time") if timed else tr("Four-ways")
        key = tr("{what} in each game, and the mean of the last {n}", what=what, n=RECENT)
        self._key.setText(key if games.trend else tr("A chart comes with the first finished game."))
        self.chart.setAccessibleName(self._key.text())
        self.chart.label = stopwatch if timed else "{:,.0f}".format
        dots, line = (
            [*enumerate(ys, 1)][-_CHARTED:] for ys in (games.trend, games.running_average)
        )
        series = [Series(dots, theme.QUIET, joined=False), Series(line, theme.ACCENT)]
        self.chart.plot(series, dots[0][0] if dots else 1, len(games.trend))


class StatisticsScreen(ListingScreen):
    opened_by = Command.STATISTICS

    def __init__(self, host: Host, listing: Listing | None, back: Callable[[], object]) -> None:
        body = QWidget()
        super().__init__(host, [Command.BACK], listing, tr("Statistics"), body)
        self.back = back
        self.cards = [ProgressCard(tr("Without help")), ProgressCard(tr("With help"))]
        row = QHBoxLayout(body)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(12)
        for card in self.cards:
            row.addWidget(card, 1)

    def handlers(self) -> Handlers:
        return {Command.BACK: self.back}

    def way_back(self) -> Callable[[], object]:
        return self.back

    def enter(self) -> None:
        super().enter()
        self.pages.take_focus()

    def show_listing(self, listing: Listing) -> None:
        both = progress(self.host.lobby.storage, listing)
        for card, games in zip(self.cards, both, strict=True):
            card.fill(games, timed=listing.page is HallPage.FOURSQUARE)
        summaries = (f"{c.accessibleName()}. {c.accessibleDescription()}" for c in self.cards)
        announce(self, f"{tr(columns.title(listing))}.", *summaries)
