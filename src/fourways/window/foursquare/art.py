"""How a tile is drawn: a base of four triangles, and a digit on each."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPen

from fourways.foursquare import Tile
from fourways.window.shared import theme
from fourways.window.shared.drawing import grown, outline, shadow, write

ROUNDING = 0.07
# Light falls from the top left: white and black mixed into each side, in a tile's order.
_LIGHT = (("white", 0.06), ("white", 0.0), ("black", 0.04), ("black", 0.08))


def face_colour(digit: int, side: int) -> QColor:
    return theme.mixed(theme.DIGITS[digit], *_LIGHT[side])


def draw_tile(painter: QPainter, rect: QRectF, tile: Tile) -> None:
    width, centre = rect.width(), rect.center()
    radius = width * ROUNDING
    shadow(painter, rect, radius, max(1.5, width * 0.028))
    base = QPainterPath()
    base.addRoundedRect(rect, radius, radius)
    painter.fillPath(base, theme.DARK_INK)
    a, b, c, d = rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()
    font = theme.font(max(width * 0.215, min(12, width * 0.32)), bold=True)
    for side, (one, other) in enumerate(((a, b), (a, c), (b, d), (c, d))):
        triangle = QPainterPath()
        triangle.addPolygon([one, other, centre, one])
        painter.fillPath(base.intersected(triangle), face_colour(tile[side], side))
    painter.setPen(QPen(QColor(0, 0, 0, 120), max(0.7, width * 0.008)))
    inner = grown(rect, -radius * 0.33)
    painter.drawLine(inner.topLeft(), inner.bottomRight())
    painter.drawLine(inner.topRight(), inner.bottomLeft())
    _draw_bevel(painter, rect, radius)
    for digit, (x, y) in zip(tile, ((0, -1), (-1, 0), (1, 0), (0, 1)), strict=True):
        at = rect.translated(QPointF(x, y) * width * 0.315)
        write(painter, at, str(digit), font, theme.ink_on(theme.DIGITS[digit]))


def _draw_bevel(painter: QPainter, rect: QRectF, radius: float) -> None:
    light = QLinearGradient(rect.topLeft(), rect.bottomRight())
    light.setStops(
        [
            (0, QColor(255, 255, 255, 130)),
            (0.47, QColor(255, 255, 255, 60)),
            (0.53, QColor(0, 0, 0, 60)),
            (1, QColor(0, 0, 0, 120)),
        ]
    )
    width = max(1, rect.width() * 0.022)
    painter.setPen(QPen(QBrush(light), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(grown(rect, -width / 2), radius - width / 2, radius - width / 2)
    outline(painter, rect, radius, QColor(0, 0, 0, 90), 0.7)
