"""Where the board's squares are on screen, and how the empty board is drawn."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QLinearGradient, QPainter

from fourways.ishido import Square
from fourways.ishido.rules import GRID
from fourways.window.shared import theme
from fourways.window.shared.drawing import fill, grown, outline, write

# The frame's width in squares: where the letters and numbers are, and opposite.
_WIDE, _NARROW = 0.38, 0.22
ACROSS, DOWN = GRID.columns + _WIDE + _NARROW, GRID.rows + _WIDE + _NARROW


class Frame:
    """The largest board that fits in `room`, in its middle."""

    def __init__(self, room: QSize) -> None:
        self.cell = cell = max(8, int(min(room.width() / ACROSS, room.height() / DOWN)))
        width, height = int(cell * ACROSS), int(cell * DOWN)
        self.rect = QRectF(
            (room.width() - width) // 2, (room.height() - height) // 2, width, height
        )
        self._origin = self.rect.topLeft() + QPointF(round(cell * _WIDE), round(cell * _WIDE))

    def square_rect(self, square: Square) -> QRectF:
        corner = self._origin + QPointF(*square) * self.cell
        return QRectF(corner.x(), corner.y(), self.cell, self.cell)

    def stone_rect(self, square: Square) -> QRectF:
        return grown(self.square_rect(square), -max(2, round(self.cell * 0.05)))

    def square_at(self, point: QPointF) -> Square | None:
        offset = point - self._origin
        square = Square(int(offset.x() // self.cell), int(offset.y() // self.cell))
        return square if square in GRID else None

    def draw(self, painter: QPainter) -> None:
        cell, rect = self.cell, self.rect
        wood = QLinearGradient(rect.topLeft(), rect.bottomRight())
        wood.setStops([(0, theme.FRAME.lighter(112)), (1, theme.FRAME.darker(108))])
        fill(painter, rect, cell * 0.2, wood)
        outline(painter, rect, cell * 0.2, theme.FRAME.lighter(145), 1)
        font, edge = theme.font(max(10, cell * 0.18)), round(cell * _WIDE)
        for square in GRID.squares:
            at = self.square_rect(square)
            colour = theme.RIM if GRID.on_rim(square) else theme.SQUARE
            shade = QLinearGradient(at.topLeft(), at.bottomRight())
            shade.setStops([(0, colour.darker(103)), (1, colour.lighter(102))])
            fill(painter, grown(at, -1), cell * 0.06, shade)
            letter, number = str(square)[0], str(square)[1]
            if square.row == 0:
                write(painter, QRectF(at.x(), rect.y(), cell, edge), letter, font, theme.SQUARE)
            if square.column == 0:
                write(painter, QRectF(rect.x(), at.y(), edge, cell), number, font, theme.SQUARE)
