"""The board and its panel, side by side at any size."""

from PySide6.QtCore import QPointF, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from fourways.window.ishido.frame import ACROSS, DOWN, Frame

PANEL, _GAP = 3.55, 0.24  # in squares


class Table(QWidget):
    def __init__(self, board: QWidget, panel: QWidget, panel_width: float = PANEL) -> None:
        super().__init__()
        self._board, self._panel, self._panel_width = board, panel, panel_width
        board.setParent(self)
        panel.setParent(self)

    def on_board(self, point_on_panel: QPointF) -> QPointF:
        return point_on_panel + QPointF(self._panel.pos() - self._board.pos())

    def resizeEvent(self, event: QResizeEvent) -> None:
        cell = min(self.width() / (ACROSS + _GAP + self._panel_width), self.height() / DOWN)
        board = Frame(QSize(int(cell * ACROSS), int(cell * DOWN))).rect.size().toSize()
        board += QSize(1, 1)  # so that rounding never costs the board a size
        gap = round(cell * _GAP)
        panel = min(self.width() - board.width() - gap, round(cell * self._panel_width * 1.2))
        x, y = (
            (self.width() - board.width() - gap - panel) // 2,
            (self.height() - board.height()) // 2,
        )
        self._board.setGeometry(QRect(x, max(0, y), board.width(), board.height()))
        self._panel.setGeometry(x + board.width() + gap, max(0, y), panel, board.height() - 1)
