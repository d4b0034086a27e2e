"""How a stone is drawn."""

from collections.abc import Callable
from functools import cache
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QPainterPathStroker, QTransform

from fourways.ishido import Stone, Symbol
from fourways.ishido.stones import COLOUR_LETTERS
from fourways.window.shared import theme
from fourways.window.shared.drawing import fill, grown, outline, shadow, write
from fourways.window.shared.theme import faded, mixed

ROUNDING = 0.15


def draw_stone(painter: QPainter, rect: QRectF, stone: Stone, *, plain: bool = False) -> None:
    side, colour = rect.width(), theme.STONES[stone.colour]
    radius = side * ROUNDING
    shadow(painter, rect, radius, side * 0.05)
    bevel = QLinearGradient(rect.topLeft(), rect.bottomRight())
    bevel.setStops(
        [(0, mixed(colour.lighter(125), "white", 0.25)), (0.5, colour), (1, colour.darker(175))]
    )
    fill(painter, rect, radius, bevel)
    outline(painter, rect, radius, faded(colour.darker(260), 0.45), max(0.6, side * 0.012))
    face = grown(rect, -side * 0.07)
    sheen = QLinearGradient(face.topLeft(), face.bottomLeft())
    sheen.setStops([(0, mixed(colour, "white", 0.2)), (0.45, colour), (1, colour.darker(110))])
    fill(painter, face, radius * 0.7, sheen)

    ink = theme.ink_on(colour)
    relief = faded(theme.LIGHT_INK, 0.5) if ink == theme.DARK_INK else faded(theme.BAR, 0.5)
    centre = rect.center()
    scale = side / 100
    if theme.Look.colour_marks and not plain:  # the symbol makes room for the letter
        centre, scale = centre + QPointF(side, -side) * 0.1, scale * 0.82
        corner = QRectF(rect.x(), rect.y() + side * 0.58, side * 0.5, side * 0.34)
        write(
            painter, corner, COLOUR_LETTERS[stone.colour], theme.font(side * 0.32, bold=True), ink
        )
    place = QTransform().translate(centre.x(), centre.y()).scale(scale, scale)
    path = place.map(_symbol(stone.symbol))
    painter.fillPath(path.translated(side * 0.008, side * 0.018), relief)
    painter.fillPath(path, ink)


@cache
def _symbol(symbol: Symbol) -> QPainterPath:
    """Its outline on a stone 100 wide, centred on the origin."""
    shapes: list[Callable[[], QPainterPath]] = [_ring, _moon, _peak, _star, _waves, _flower]
    return shapes[symbol]()


def _disc(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def _polygon(points: list[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(points)
    path.closeSubpath()
    return path


def _ring() -> QPainterPath:
    path = _disc(0, 0, 28)
    path.addPath(_disc(0, 0, 17.5))
    return path


def _moon() -> QPainterPath:
    # Subtracting flattens curves into whole units, so do it at a large scale.
    large = _disc(10, 0, 290).subtracted(_disc(140, -80, 235))
    return QTransform.fromScale(0.1, 0.1).map(large)


def _peak() -> QPainterPath:
    return _polygon([QPointF(0, -28), QPointF(30, 23), QPointF(-30, 23)])


def _star() -> QPainterPath:
    reach = [32, 13.5] * 5
    return _polygon(
        [QPointF(r * sin(n * pi / 5), 2.5 - r * cos(n * pi / 5)) for n, r in enumerate(reach)]
    )


def _waves() -> QPainterPath:
    lines = QPainterPath()
    for y in (-17, 0, 17):
        lines.moveTo(-25, y + 2.5)
        lines.cubicTo(-9, y - 14, 9, y + 14, 25, y - 2.5)
    stroker = QPainterPathStroker()
    stroker.setWidth(8)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setCurveThreshold(0.02)
    return stroker.createStroke(lines)


def _flower() -> QPainterPath:
    petal = QPainterPath(QPointF(0, -2))
    petal.cubicTo(15, -12, 13, -24, 0, -33)
    petal.cubicTo(-13, -24, -15, -12, 0, -2)
    path = QPainterPath()
    for quarter in range(4):
        path.addPath(QTransform().rotate(90 * quarter).map(petal))
    return path
