"""How a tile is drawn: a base of four triangles, and a digit on each."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

from fourways.core.squares import Direction
from fourways.foursquare import Tile
from fourways.window.shared import theme
from fourways.window.shared.drawing import fill, grown, outline, shadow, write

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


def draw_pin(painter: QPainter, tile: QRectF) -> None:
    """A brass screw through the middle, where it hides no digit."""
    centre, radius = tile.center(), tile.width() * 0.135
    brass = QRadialGradient(centre - QPointF(radius, radius) * 0.4, radius * 1.6)
    brass.setStops([(0, theme.LIGHT_INK), (0.45, theme.ACCENT), (1, theme.ACCENT.darker(190))])
    painter.setPen(QPen(theme.BAR, max(1, radius * 0.16)))
    painter.setBrush(brass)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(theme.FRAME, radius * 0.24, c=Qt.PenCapStyle.RoundCap))
    slot = QPointF(radius * 0.55, -radius * 0.3)
    painter.drawLine(centre - slot, centre + slot)


def draw_badge(painter: QPainter, tile: QRectF, arrow: Direction | None) -> None:
    """A hint's sign in the middle of a tile: an arrow or, for one to take back, a cross."""
    centre, radius = tile.center(), tile.width() * 0.17
    painter.setPen(QPen(theme.BAR, max(1, radius * 0.12)))
    painter.setBrush(theme.YELLOW if arrow else theme.LIGHT_INK)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(
        QPen(theme.BAR if arrow else theme.RED, radius * 0.25, c=Qt.PenCapStyle.RoundCap)
    )
    ahead = QPointF(*arrow) * radius * 0.55 if arrow else QPointF(radius, radius) * 0.4
    aside = QPointF(-ahead.y(), ahead.x())
    painter.drawLine(centre - ahead, centre + ahead)
    if arrow:
        painter.drawPolyline([centre + aside * 0.9, centre + ahead, centre - aside * 0.9])
    else:
        painter.drawLine(centre - aside, centre + aside)


def draw_clash(painter: QPainter, first: QRectF, second: QRectF) -> None:
    """A bar over the edge that two tiles share."""
    long, thick = first.width() * 0.82, max(6, first.width() * 0.078)
    bar = QRectF(0, 0, *((thick, long) if first.y() == second.y() else (long, thick)))
    bar.moveCenter(first.united(second).center())
    fill(painter, grown(bar, 1.5), thick / 2 + 1.5, theme.LIGHT_INK)
    fill(painter, bar, thick / 2, theme.CLASH)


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
