"""The game's emblem: a four-way."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from fourways.ishido import Stone
from fourways.window.ishido.art import draw_stone
from fourways.window.shared.drawing import grown

_STONES = {(1, 0): "4B", (0, 1): "5R", (1, 1): "4R", (2, 1): "4Y", (1, 2): "2R"}


def draw_emblem(painter: QPainter, rect: QRectF) -> None:
    cell = rect.width() / 3
    for (column, row), name in _STONES.items():
        square = QRectF(rect.x() + column * cell, rect.y() + row * cell, cell, cell)
        draw_stone(painter, grown(square, -cell * 0.03), Stone.parse(name))
