"""A small line chart."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from fourways.window.shared import theme
from fourways.window.shared.drawing import LEFT, RIGHT, painting, write


class Series(NamedTuple):
    points: Sequence[tuple[float, float]]
    colour: QColor
    joined: bool = True


class Chart(QWidget):
    picked = Signal(int)  # the x that was clicked or dragged to

    def __init__(self) -> None:
        super().__init__()
        self.series: Sequence[Series] = ()
        self.label: Callable[[float], str] = "{:,.0f}".format
        self._span = (0, 1)
        self._cursor: int | None = None
        self._ticks = [0, 1]

    def plot(self, series: Sequence[Series], first: int, last: int) -> None:
        self.series, self._span = series, (first, max(last, first + 1))
        heights = [0.0, *(y for line in series for _, y in line.points)]
        self._ticks = _round_steps(min(heights), max(heights))
        self.update()

    def point_at(self, x: int) -> None:
        self._cursor = x
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        area, (first, last) = self._area(), self._span
        share = (event.position().x() - area.left()) / area.width()
        self.picked.emit(round(first + share * (last - first)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not any(line.points for line in self.series):
            return
        area, font, (first, last) = self._area(), theme.font(11), self._span
        with painting(self) as painter:
            for tick in self._ticks:
                y = self._place(area, first, tick).y()
                painter.fillRect(QRectF(area.left(), round(y), area.width(), 1), theme.RAISED)
                label = QRectF(0, y - 8, area.left() - 6, 16)
                write(painter, label, self.label(tick), font, theme.QUIET, RIGHT)
            foot = QRectF(area.left(), area.bottom() + 3, area.width(), 14)
            write(painter, foot, f"{first:,}", font, theme.QUIET, LEFT)
            write(painter, foot, f"{last:,}", font, theme.QUIET, RIGHT)
            if self._cursor is not None:
                x = self._place(area, self._cursor, 0).x()
                painter.fillRect(QRectF(x - 0.75, area.top(), 1.5, area.height()), theme.TEXT)
            for line in self.series:
                self._draw(painter, area, line)

    def _draw(self, painter: QPainter, area: QRectF, line: Series) -> None:
        points = [self._place(area, x, y) for x, y in line.points]
        width = 2 if line.joined else 7 if len(points) < 60 else 4
        painter.setPen(QPen(line.colour, width, c=Qt.PenCapStyle.RoundCap))
        if line.joined:
            painter.drawPolyline(points)
        else:
            painter.drawPoints(points)

    def _area(self) -> QRectF:
        metrics = QFontMetrics(theme.font(11))
        margin = max(metrics.horizontalAdvance(self.label(tick)) for tick in self._ticks) + 8
        return QRectF(self.rect()).adjusted(margin, 8, -5, -18)

    def _place(self, area: QRectF, x: float, y: float) -> QPointF:
        (first, last), low, high = self._span, self._ticks[0], self._ticks[-1]
        return QPointF(
            area.left() + area.width() * (x - first) / (last - first),
            area.bottom() - area.height() * (y - low) / (high - low),
        )


def _round_steps(low: float, high: float) -> list[int]:
    """A few round whole numbers, evenly spaced, that enclose the range."""
    high = max(high, low + 1)
    power = 10 ** max(0, floor(log10((high - low) / 4)))
    step = next(power * n for n in (1, 2, 5, 10) if power * n * 4 >= high - low)
    return [step * n for n in range(floor(low / step), ceil(high / step) + 1)]
