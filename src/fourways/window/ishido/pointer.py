"""The mouse pointer that shows whose turn it is."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QCursor, QPen

from fourways.window.shared import theme
from fourways.window.shared.drawing import blank, painting, write

_ARROW = ((2, 2), (2, 24), (8, 18), (19, 17))


def turn_pointer(player: int, ratio: float) -> QCursor:
    pixmap = blank(QSizeF(32, 32), ratio)
    with painting(pixmap) as painter:
        painter.setPen(QPen(theme.BAR, 1.5))
        painter.setBrush(theme.PLAYERS[player])
        painter.drawPolygon([QPointF(*point) for point in _ARROW])
        badge = QRectF(12, 12, 19, 19)
        painter.drawEllipse(badge)
        write(painter, badge, str(player + 1), theme.font(13, bold=True), theme.BAR)
    return QCursor(pixmap, 2, 2)
