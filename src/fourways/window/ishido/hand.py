"""The board that a player points at and types on."""

import time

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from fourways.core.errors import FourwaysError
from fourways.ishido import Game, Square
from fourways.ishido.rules import GRID
from fourways.play.wording import tr
from fourways.window.ishido.board import BoardPicture
from fourways.window.shared import theme
from fourways.window.shared.drawing import outline
from fourways.window.shared.widgets import ACT_KEYS, ARROWS

_NAMED = {str(square): square for square in GRID.squares}


class BoardView(BoardPicture):
    chosen = Signal(object, bool)  # a square, and whether the pointer chose it
    asked = Signal(object)  # a square
    said = Signal(str)  # about a square that is being typed
    mistyped = Signal(object)  # an error

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.pointed: Square | None = None
        self.cursor_square = Square(5, 3)
        self.shows_cursor = False
        self.typed = ""
        self._last_press: tuple[Square | None, float] = (None, 0.0)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def stop_typing(self) -> None:
        if self.typed:
            self._type("")

    def dismiss_notice(self) -> None:
        self.marks.notice, self.marks.asked = "", None
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        square = self.frame.square_at(event.position())
        if square != self.pointed:
            self.pointed, self.shows_cursor = square, self.shows_cursor and self.typed != ""
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed = None
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        square = self.frame.square_at(event.position())
        if square is None or event.buttons() != Qt.MouseButton.LeftButton:
            return
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            if event.type() != QEvent.Type.MouseButtonDblClick:
                self.asked.emit(square)
            return
        last, when = self._last_press
        self._last_press = (square, time.monotonic())
        recent = time.monotonic() - when < QApplication.doubleClickInterval() / 1000
        if recent and square == last and square in self.game.moves[-2:]:
            return  # the rest of a double or triple click
        self.stop_typing()
        self.cursor_square, self.shows_cursor = square, False
        self.chosen.emit(square, True)

    def focusInEvent(self, event: QFocusEvent) -> None:
        tabs = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self.shows_cursor |= event.reason() in tabs
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, character = event.key(), event.text().lower()
        self.dismiss_notice()
        if key in ARROWS:
            self.stop_typing()
            ahead = self.cursor_square.step(ARROWS[key])
            self.move_cursor(ahead if ahead in GRID else self.cursor_square)
        elif key in ACT_KEYS:
            if not event.isAutoRepeat():
                self._confirm()
        elif character.isalpha():
            self._type(character)
        elif character.isdigit():
            self._type((self.typed + character)[:4])
        elif key == Qt.Key.Key_Backspace and self.typed:
            self._type(self.typed[:-1])
        elif key == Qt.Key.Key_Escape and self.typed:
            self._type("")
        else:
            event.ignore()

    def takes_over(self, event: QKeyEvent) -> bool:
        """Take the focus and the key, if a square is being typed at a button."""
        if typed := event.text().isalnum() and not self.hasFocus():
            self.setFocus()
            self.keyPressEvent(event)
        return typed

    def move_cursor(self, square: Square) -> None:
        self.cursor_square, self.shows_cursor = square, True
        self.report_cursor()
        self.update()

    def cursor_number(self) -> int:
        return GRID.index(self.cursor_square)

    def draw_under_stones(self, painter: QPainter) -> None:
        square = self.cursor_square if self.shows_cursor else self.pointed
        stone = self.game.touchstone
        if square and stone and square not in self.game.board and self.isEnabled():
            # Fainter over a mark, whose points must stay readable.
            painter.setOpacity(0.25 if square in self.marks.points else 0.45)
            self.draw_stone_at(painter, self.frame.stone_rect(square).topLeft(), stone)
            painter.setOpacity(1)

    def draw_over_stones(self, painter: QPainter) -> None:
        if self.shows_cursor and self.hasFocus():
            self.ring(painter, self.cursor_square, theme.LIGHT_INK)
        if self.hasFocus():
            outline(painter, self.frame.rect, self.frame.cell * 0.2, theme.FOCUS, 1.5)

    def _type(self, typed: str) -> None:
        self.typed, self.shows_cursor = typed, False
        if square := _NAMED.get(typed) or _NAMED.get(typed + str(self.cursor_square.row + 1)):
            self.move_cursor(square)
        self.update()
        self.said.emit(_typing(typed))

    def _confirm(self) -> None:
        """Enter or Space plays only a square that the player can see is meant."""
        typed, shown = self.typed, self.shows_cursor
        self.stop_typing()
        if typed and typed not in _NAMED:
            self.mistyped.emit(FourwaysError(tr("{x} is not a square from a1 to l8.", x=typed)))
            return
        self.move_cursor(self.cursor_square)
        if shown:
            self.chosen.emit(self.cursor_square, False)


def _typing(typed: str) -> str:
    if typed.isalpha():
        return tr("{typed}_  Now type the row, 1 to 8.", typed=typed)
    return tr("{typed}  Enter places the stone.", typed=typed) if typed else ""
