"""Small pictures in the games' own art. The rules decide whether each gets a tick or a cross."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fourways.foursquare import Tile
from fourways.foursquare.tiles import clashes, square_grid
from fourways.ishido import ISHID_O_MATIC, Square, Stone
from fourways.ishido.board import refusal
from fourways.window.foursquare.art import draw_clash, draw_tile
from fourways.window.ishido.art import ROUNDING, draw_stone
from fourways.window.shared import theme
from fourways.window.shared.drawing import badge, fill, grown, halo, painting

_LARGEST_CELL = 96


class Figure(QWidget):
    """Rows of pieces, divided by slashes. A dot is an empty square."""

    def __init__(self, rows: str) -> None:
        super().__init__()
        self.items = {
            Square(column, row): item
            for row, line in enumerate(rows.split("/"))
            for column, item in enumerate(line.split())
        }
        self._across, self._down = (max(axis) + 1 for axis in zip(*self.items, strict=True))
        self.setMaximumHeight(round(_LARGEST_CELL * (self._down + 0.2)))

    def cell(self, square: Square) -> QRectF:
        side = int(min(self.width() / (self._across + 0.2), self.height() / (self._down + 0.2)))
        x = self.width() // 2 + (square.column - self._across / 2) * side
        y = self.height() + (square.row - self._down - 0.1) * side  # it stands on its caption
        return QRectF(round(x), round(y), side, side)

    def draw(self, painter: QPainter, whole: QRectF, side: float) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        first = self.cell(Square(0, 0))
        whole = grown(first.united(self.cell(max(self.items))), first.width() * 0.08)
        with painting(self) as painter:
            self.draw(painter, whole, first.width())


class Stones(Figure):
    """A star marks the stone that is being tried."""

    def __init__(self, rows: str) -> None:
        super().__init__(rows)
        named = {at: item.strip("*") for at, item in self.items.items() if item != "."}
        self.stones = {at: Stone.parse(name) for at, name in named.items()}
        self.tried = next((at for at, item in self.items.items() if "*" in item), None)

    @property
    def legal(self) -> bool:
        board = dict(self.stones)
        return not (self.tried and refusal(board, board.pop(self.tried), self.tried, ISHID_O_MATIC))

    def draw(self, painter: QPainter, whole: QRectF, side: float) -> None:
        fill(painter, whole, side * 0.15, theme.FRAME)
        for square in self.items:
            fill(painter, grown(self.cell(square), -1), side * 0.06, theme.SQUARE)
        for square, stone in self.stones.items():
            draw_stone(painter, grown(self.cell(square), -side * 0.05), stone)
        if self.tried:
            rect, colour = self.cell(self.tried), theme.LIGHT_INK if self.legal else theme.CLASH
            halo(painter, rect, side * ROUNDING, colour, max(2.5, side * 0.05))
            badge(painter, rect, tick=self.legal)


class Tiles(Figure):
    """A corner of the board, two squares by two."""

    def __init__(self, rows: str) -> None:
        super().__init__(rows)
        self.tiles = [None if item == "." else Tile.parse(item) for item in self.items.values()]

    @property
    def legal(self) -> bool:
        return not clashes(self.tiles, 2)

    def draw(self, painter: QPainter, whole: QRectF, side: float) -> None:
        fill(painter, whole, side * 0.1, theme.BOARD)
        for square, tile in zip(square_grid(2).squares, self.tiles, strict=True):
            rect = grown(self.cell(square), -1.5)
            fill(painter, rect, side * 0.07, theme.BOARD.darker(116))
            if tile:
                draw_tile(painter, rect, tile)
        for first, second in clashes(self.tiles, 2):
            draw_clash(painter, self.cell(first), self.cell(second))
