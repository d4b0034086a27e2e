"""A map of how hard each setting is."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from fourways.foursquare.difficulty import difficulty
from fourways.foursquare.puzzle import DIGITS, SIZES
from fourways.play.wording import tr
from fourways.window.shared import theme
from fourways.window.shared.drawing import fill, grown, halo, painting, write

_NAMES = ("easy", "fair", "tricky", "hard", "very hard", "fiendish")
_COLOURS = tuple(map(QColor, ("#DDF2E4", "#8FD9B0", "#FFD62B", "#F5A04A", "#B02B34", "#4B1874")))
_MARGIN, _WIDTH, _HEIGHT = 38, 30, 26


def difficulty_name(size: int, digits: int) -> str:
    grade = difficulty(size, digits)
    return tr("{n} of {most}: {name}", n=grade, most=len(_NAMES), name=tr(_NAMES[grade - 1]))


class DifficultyMap(QWidget):
    picked = Signal(int, int)  # a size and a number of digits

    def __init__(self) -> None:
        super().__init__()
        self._chosen = (SIZES[0], DIGITS[0])
        self.setFixedSize(_MARGIN + _WIDTH * len(DIGITS) + 3, _HEIGHT * (len(SIZES) + 1) + 3)
        self.setAccessibleName(tr("Difficulty by size and digits"))

    def point_at(self, size: int, digits: int) -> None:
        self._chosen = (size, digits)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for size in SIZES:
            for digits in DIGITS:
                if _cell(size, digits).contains(event.position()):
                    self.picked.emit(size, digits)

    def paintEvent(self, event: QPaintEvent) -> None:
        font = theme.font(12)
        with painting(self) as painter:
            write(painter, QRectF(0, 0, _MARGIN, _HEIGHT), tr("digits"), font, theme.QUIET)
            for digits in DIGITS:
                write(painter, _cell(SIZES[0] - 1, digits), str(digits), font, theme.QUIET)
            for size in SIZES:
                name = QRectF(0, _cell(size, DIGITS[0]).y(), _MARGIN, _HEIGHT)
                write(painter, name, f"{size}×{size}", font, theme.QUIET)
                for digits in DIGITS:
                    grade, cell = difficulty(size, digits), _cell(size, digits)
                    fill(painter, grown(cell, -1.5), 4, colour := _COLOURS[grade - 1])
                    write(painter, cell, str(grade), font, theme.ink_on(colour))
            halo(painter, grown(_cell(*self._chosen), 1), 6, theme.LIGHT_INK, 2.5)


def _cell(size: int, digits: int) -> QRectF:
    column, row = digits - DIGITS[0], size - SIZES[0] + 1
    return QRectF(_MARGIN + column * _WIDTH, row * _HEIGHT, _WIDTH, _HEIGHT)
