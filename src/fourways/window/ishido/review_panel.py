"""The panel of a review: the position, the expected outcome, and the costliest moves."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent, QResizeEvent

from fourways.ishido import Game
from fourways.play.coach import Rating, outcome
from fourways.play.wording import counted, tr
from fourways.window.ishido.panel import Panel
from fourways.window.shared import theme
from fourways.window.shared.chart import Chart, Series
from fourways.window.shared.drawing import LEFT, fill, grown, painting, write
from fourways.window.shared.widgets import Button


class ReviewPanel(Panel):
    def __init__(self, game: Game, names: Sequence[str]) -> None:
        super().__init__(game, names)
        self.chart = Chart()
        self.chart.setParent(self)
        self.chart.setAccessibleName(tr("Chart of the expected outcome"))
        self.slips: list[Button] = []
        self._rated = False

    def show_ratings(
        self,
        game: Game,
        ratings: Sequence[Rating],
        slips: Sequence[Rating],
        go: Callable[[int], None],
    ) -> None:
        line = [(rating.number - 1.0, rating.expected) for rating in ratings]
        if game.stopped:
            line.append((len(ratings), outcome(game)))
        dots = [(slip.number - 1, slip.expected) for slip in slips]
        self.chart.plot(
            [Series(line, theme.ACCENT), Series(dots, theme.ALARM, False)], 0, len(ratings)
        )
        self.chart.picked.connect(go)
        for slip in slips:
            text = tr(
                "{n}. {played}, better {best}",
                n=slip.number,
                played=slip.played,
                best=slip.best.square,
            )
            button = Button(text, partial(go, slip.number - 1), f"−{slip.loss:.2f}")
            button.padding = 9
            button.setFont(theme.font(13))
            button.setAccessibleDescription(tr("lost {loss} four-ways", loss=f"{slip.loss:.2f}"))
            button.setParent(self)
            button.show()
            self.slips.append(button)
        self._rated = True
        self._arrange()

    def show_game(self, game: Game) -> None:
        self.chart.point_at(len(game.moves))
        super().show_game(game)

    def touchstone_rect(self) -> QRectF:
        side = round(64 * self.unit)
        return QRectF(round(20 * self.unit), round(18 * self.unit), side, side)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        game, unit, (top, middle, bottom) = self.game, self.unit, self._cards()
        with painting(self) as painter:
            self.draw_card(painter, top, "")
            rect = self.touchstone_rect()
            fill(painter, grown(rect, 6 * unit), 14 * unit, theme.BAR)
            if game.touchstone:
                self.pictures.paint(painter, rect.topLeft(), rect.width(), game.touchstone)
            text = top.adjusted(rect.right() + 20 * unit, 0, -6, 0)
            scores = " : ".join(f"{score:,}" for score in game.scores)
            size = min(30 * unit, text.width() * 1.6 / len(scores))
            write(
                painter,
                text.translated(0, -13 * unit),
                scores,
                theme.font(size, serif=True),
                align=LEFT,
            )
            four_ways = counted(sum(game.four_ways), "1 four-way", "{n} four-ways")
            small = theme.font(self.text_size(13))
            write(painter, text.translated(0, 20 * unit), four_ways, small, theme.QUIET, LEFT)

            inner = self.draw_card(painter, middle, tr("Expected outcome"))
            key = tr("four-ways, +3 for clearing")
            if game.players == 2:
                key = tr("four-ways ahead: {player}", player=self.names[0])
            write(
                painter,
                QRectF(inner.x(), inner.y() - 4, inner.width(), 16),
                key,
                small,
                theme.QUIET,
            )
            inner = self.draw_card(painter, bottom, tr("Costliest moves"))
            if self._rated and not self.slips:
                write(painter, inner, tr("None worth the name."), small)

    def _cards(self) -> tuple[QRectF, QRectF, QRectF]:
        unit, width = self.unit, self.width()
        top = QRectF(0, 0, width, 100 * unit)
        bottom = QRectF(0, self.height() - 186 * unit, width, 186 * unit)
        middle = QRectF(0, 110 * unit, width, bottom.top() - 120 * unit)
        return top, middle, bottom

    def _arrange(self) -> None:
        unit, (_, middle, bottom) = self.unit, self._cards()
        self.chart.setGeometry(
            middle.adjusted(10 * unit, 32 * unit + 16, -12 * unit, -8 * unit).toRect()
        )
        row = QRectF(10 * unit, bottom.top() + 36 * unit, self.width() - 20 * unit, 42 * unit)
        for at, button in enumerate(self.slips):
            button.setGeometry(row.translated(0, at * 48 * unit).toRect())
        self.update()
