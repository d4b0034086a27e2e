"""Where the board and the store are on screen, and how they are drawn empty."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from fourways.foursquare import Place, Square
from fourways.foursquare.tiles import square_grid
from fourways.play.wording import tr
from fourways.window.foursquare.art import ROUNDING
from fourways.window.shared import theme
from fourways.window.shared.drawing import LEFT, RIGHT, caption, fill, grown, write

HEADER = 40


class Trays:
    """The largest pair of grids that fits in `room`, under a header."""

    def __init__(self, room: QSize, size: int) -> None:
        self.grid = square_grid(size)
        gap = max(14, room.width() // 34)
        most = max(80, min((room.width() - gap) // 2, room.height() - HEADER))
        self._border = max(12, most // 34)
        self.cell = (most - 2 * self._border) // size
        side = self.cell * size + 2 * self._border
        x = (room.width() - 2 * side - gap) // 2
        y = HEADER + (room.height() - HEADER - side) // 2
        self.board = QRectF(x, y, side, side)
        self.store = self.board.translated(side + gap, 0)
        self.header = QRectF(x, y - HEADER, 2 * side + gap, HEADER - 6)
        self._inset = max(1, round(self.cell * 0.018))
        self.tile_side = self.cell - 2 * self._inset
        self.radius = self.tile_side * ROUNDING

    def tile_rect(self, place: Place) -> QRectF:
        corner = self._origin(place.in_store) + QPointF(*place.square) * self.cell
        return grown(QRectF(corner.x(), corner.y(), self.cell, self.cell), -self._inset)

    def place_at(self, point: QPointF) -> Place | None:
        for in_store in (False, True):
            offset = point - self._origin(in_store)
            square = Square(int(offset.x() // self.cell), int(offset.y() // self.cell))
            if square in self.grid:
                return Place(square, in_store)
        return None

    def draw(self, painter: QPainter) -> None:
        trays = ((self.board, theme.BOARD, 116), (self.store, theme.STORE, 108))
        for in_store, (rect, colour, depth) in enumerate(trays):
            fill(painter, rect, 12, colour)
            for square in self.grid.squares:
                hollow = grown(self.tile_rect(Place(square, bool(in_store))), -0.5)
                fill(painter, hollow, self.radius, colour.darker(depth + 8))
                fill(painter, hollow.adjusted(1, 1.5, 0, 0), self.radius, colour.darker(depth))
            self._draw_names(painter, rect, bool(in_store))
        header = self.header.adjusted(10, 0, -10, 0)
        caption(painter, header, tr("Board"), align=LEFT)
        caption(painter, header, tr("Store"), align=RIGHT)

    def _draw_names(self, painter: QPainter, tray: QRectF, in_store: bool) -> None:
        font, edge = theme.font(max(10, self._border * 0.68)), self._border + self._inset
        for n in range(self.grid.columns):
            name, at = str(Square(n, n)), self.tile_rect(Place(Square(n, n), in_store))
            write(painter, QRectF(at.x(), tray.y(), at.width(), edge), name[0], font, theme.BAR)
            write(painter, QRectF(tray.x(), at.y(), edge, at.height()), name[1], font, theme.BAR)

    def _origin(self, in_store: bool) -> QPointF:
        tray = self.store if in_store else self.board
        return tray.topLeft() + QPointF(self._border, self._border)
