"""Small drawing steps, and the cache that keeps painting quick."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import ceil
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QGradient, QPaintDevice, QPainter, QPen, QPixmap

from fourways.window.shared import theme

Piece = TypeVar("Piece", bound=Hashable)

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    painter = QPainter(device)
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    try:
        yield painter
    finally:
        painter.end()


def blank(size: QSizeF, ratio: float) -> QPixmap:
    pixmap = QPixmap(max(1, ceil(size.width() * ratio)), max(1, ceil(size.height() * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def fill(painter: QPainter, rect: QRectF, radius: float, colour: QColor | QGradient) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QBrush(colour))
    painter.drawRoundedRect(rect, radius, radius)


def outline(painter: QPainter, rect: QRectF, radius: float, colour: QColor, width: float) -> None:
    """A line just inside `rect`."""
    painter.setPen(QPen(colour, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    radius = max(0, radius - width / 2)
    painter.drawRoundedRect(grown(rect, -width / 2), radius, radius)


def halo(painter: QPainter, rect: QRectF, radius: float, colour: QColor, width: float) -> None:
    """An outline with dark edges, which shows on any ground."""
    outline(painter, grown(rect, 1), radius + 1, theme.DARK_INK, width + 2)
    outline(painter, rect, radius, colour, width)


def shadow(painter: QPainter, rect: QRectF, radius: float, depth: float) -> None:
    for step in range(4):
        spread = depth * (0.6 - 0.25 * step)
        layer = grown(rect, spread).translated(depth * 0.3, depth * 0.7)
        fill(painter, layer, radius + spread, QColor(0, 0, 0, 20 + 12 * step))


def draw_tick(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    side = rect.width()
    painter.setPen(QPen(colour, side * 0.13, c=Qt.PenCapStyle.RoundCap))
    corners = ((0.28, 0.52), (0.44, 0.68), (0.73, 0.34))
    painter.drawPolyline([rect.topLeft() + QPointF(x, y) * side for x, y in corners])


def badge(painter: QPainter, square: QRectF, *, tick: bool = False) -> None:
    """A cross or a tick in a square's corner, since a red ring alone is lost on a red stone."""
    side = square.width() * 0.34
    rect = QRectF(square.right() - side, square.top(), side, side)
    fill(painter, rect, side / 2, theme.LIGHT_INK)
    outline(painter, rect, side / 2, theme.GREEN if tick else theme.CLASH, side * 0.12)
    if tick:
        draw_tick(painter, rect, theme.DARK_INK)
    else:
        write(painter, grown(rect, side), "×", theme.font(side * 0.8, bold=True), theme.RED)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    colour: QColor = theme.TEXT,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """One line of plain text, cut short with an ellipsis if it does not fit."""
    painter.setFont(font)
    painter.setPen(colour)
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, ceil(rect.width()))
    painter.drawText(rect, align | Qt.TextFlag.TextDontClip, fitted)


def caption(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float = 12,
    colour: QColor = theme.QUIET,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    write(painter, rect, text.upper(), theme.font(size, spacing=size / 7), colour, align)


class Pictures(Generic[Piece]):
    """Pictures of the pieces in use, for one size, pixel ratio and look: a change empties it."""

    def __init__(self, owner: QObject, draw: Callable[[QPainter, QRectF, Piece], None]) -> None:
        # Python cannot see how large a pixmap is, and would collect these far too late.
        owner.destroyed.connect(self.clear)
        self._draw = draw
        self._made_for: object = None
        self._pixmaps: dict[Piece, QPixmap] = {}

    def __len__(self) -> int:
        return len(self._pixmaps)

    def clear(self) -> None:
        self._pixmaps.clear()

    def paint(self, painter: QPainter, corner: QPointF, side: float, piece: Piece) -> None:
        side, ratio = round(side), painter.device().devicePixelRatioF()
        if self._made_for != (wanted := (side, ratio, theme.Look.colour_marks)):
            self._made_for = wanted
            self.clear()
        margin = side // 10 + 1  # room for the shadow
        if piece not in self._pixmaps:
            self._pixmaps[piece] = blank(QSizeF(side + 2 * margin, side + 2 * margin), ratio)
            with painting(self._pixmaps[piece]) as own:
                self._draw(own, QRectF(margin, margin, side, side), piece)
        # Whole device pixels, or the copy would be blurred and slow.
        x, y = (round((at - margin) * ratio) / ratio for at in (corner.x(), corner.y()))
        painter.drawPixmap(QPointF(x, y), self._pixmaps[piece])


class Backdrop:
    """The part of a widget that never changes, drawn once for each size."""

    def __init__(self, owner: QObject, draw: Callable[[QPainter], None]) -> None:
        owner.destroyed.connect(self.clear)
        self._draw = draw
        self.clear()

    def clear(self) -> None:
        self._made_for: object = None
        self._pixmap = QPixmap()

    def paint(self, painter: QPainter) -> None:
        device = painter.device()
        size, ratio = QSizeF(device.width(), device.height()), device.devicePixelRatioF()
        if self._made_for != (size, ratio):
            self._made_for = (size, ratio)
            self._pixmap = blank(size, ratio)
            with painting(self._pixmap) as own:
                self._draw(own)
        painter.drawPixmap(0, 0, self._pixmap)
