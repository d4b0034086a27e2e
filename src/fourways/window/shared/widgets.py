"""Buttons, labels and option arrows in the game's style."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QPushButton, QWidget

from fourways.core import squares
from fourways.core.deals import parse_deal
from fourways.play.wording import tr
from fourways.window.shared import theme
from fourways.window.shared.drawing import (
    CENTRE,
    LEFT,
    RIGHT,
    draw_tick,
    fill,
    outline,
    painting,
    write,
)

T = TypeVar("T")

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
ACT_KEYS = (*ENTER_KEYS, Qt.Key.Key_Space)
ARROWS: dict[int, squares.Direction] = {
    Qt.Key.Key_Up: squares.UP,
    Qt.Key.Key_Left: squares.LEFT,
    Qt.Key.Key_Right: squares.RIGHT,
    Qt.Key.Key_Down: squares.DOWN,
}


def label(text: str = "", size: int = 14, colour: QColor = theme.TEXT, wrap: bool = True) -> QLabel:
    """A label that shows its text as typed, never as markup."""
    result = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setFont(theme.font(size))
    palette = result.palette()
    palette.setColor(QPalette.ColorRole.WindowText, colour)
    result.setPalette(palette)
    return result


def heading(text: str) -> QLabel:
    result = label(text, wrap=False)
    result.setFont(theme.font(23, serif=True))
    result.setMinimumHeight(36)
    return result


class Card(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            fill(painter, QRectF(self.rect()), 12, theme.PANEL)


class DealField(QLineEdit):
    def __init__(self) -> None:
        super().__init__(placeholderText=tr("random"), maxLength=40)

    def deal(self) -> int | None:
        return parse_deal(self.text()) if self.text().strip() else None


class Button(QPushButton):
    """A label, with the key that does the same beside it."""

    def __init__(self, text: str, action: Callable[[], object], key: str = "") -> None:
        super().__init__(text)
        self.key = key
        self.primary = False
        self.shows_key = True
        self.passes_arrows = False  # to a parent that steers by them
        self.padding = 14
        self.alignment = CENTRE
        self.setFont(theme.font(14))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        # A click must not take the keyboard from the board.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: action())

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.text()) + 2 * self.padding + 2
        if self.key and self.shows_key:
            width += QFontMetrics(theme.font(12)).horizontalAdvance(self.key) + self.padding
        return QSize(width, 36)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.passes_arrows and event.key() in ARROWS:
            event.ignore()
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.draw_ground(painter)
            self.draw_face(painter)

    def draw_ground(self, painter: QPainter) -> None:
        rect = QRectF(self.rect())
        ground = theme.ACCENT if self.primary else theme.PANEL
        if self.isDown():
            ground = theme.mixed(ground, "black", 0.2)
        elif self.underMouse() and self.isEnabled():
            ground = theme.mixed(ground, "white", 0.2) if self.primary else theme.RAISED
        fill(painter, rect, 8, ground)
        if self.hasFocus():
            outline(painter, rect, 8, theme.LIGHT_INK if self.primary else theme.ACCENT, 2)
        elif not self.primary:
            outline(painter, rect, 8, theme.LINE, 1)

    def draw_face(self, painter: QPainter) -> None:
        rect = QRectF(self.rect()).adjusted(self.padding, 0, -self.padding, 0)
        ink, quiet = (theme.DARK_INK,) * 2 if self.primary else (theme.TEXT, theme.QUIET)
        if not self.isEnabled():
            ink = quiet = theme.DISABLED
        keyed = bool(self.key) and self.shows_key
        write(painter, rect, self.text(), self.font(), ink, LEFT if keyed else self.alignment)
        if keyed:
            write(painter, rect, self.key, theme.font(12), quiet, RIGHT)


class Switch(Button):
    def __init__(self, text: str, action: Callable[[], object], on: bool) -> None:
        super().__init__(text, action)
        self.setCheckable(True)
        self.setChecked(on)

    def draw_face(self, painter: QPainter) -> None:
        box = QRectF(12, self.height() / 2 - 9, 18, 18)
        outline(painter, box, 4, theme.QUIET, 1.5)
        if self.isChecked():
            fill(painter, box, 4, theme.ACCENT)
            draw_tick(painter, box, theme.DARK_INK)
        write(
            painter, QRectF(self.rect()).adjusted(42, 0, 0, 0), self.text(), self.font(), align=LEFT
        )


class ArrowButton(Button):
    def __init__(
        self, direction: squares.Direction, name: str, action: Callable[[], object], side: int = 36
    ) -> None:
        super().__init__(name, action)
        self._direction = direction
        self.setFixedSize(side, side)
        self.setToolTip(name)

    def draw_face(self, painter: QPainter) -> None:
        size = self.width() * 0.17
        ahead = QPointF(*self._direction) * size
        aside = QPointF(ahead.y(), ahead.x()) * 1.1
        centre = QRectF(self.rect()).center()
        painter.setPen(Qt.PenStyle.NoPen)
        ink = theme.DARK_INK if self.primary else theme.TEXT
        painter.setBrush(ink if self.isEnabled() else theme.LINE)
        back = centre - ahead * 0.7
        painter.drawPolygon([centre + ahead, back + aside, back - aside])


class Tabs(QWidget, Generic[T]):
    """A row of buttons, of which one is chosen."""

    changed = Signal()

    def __init__(self, names: Mapping[T, str], value: T) -> None:
        super().__init__()
        self._buttons = {
            key: Button(name, partial(self.choose, key)) for key, name in names.items()
        }
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for button in self._buttons.values():
            button.setCheckable(True)
            button.passes_arrows = True
            row.addWidget(button)
        row.addStretch()
        self.choose(value)

    def choose(self, value: T) -> None:
        self.mark(value)
        self.changed.emit()

    def mark(self, value: T) -> None:
        self.value = value
        for key, button in self._buttons.items():
            button.primary = key == value
            button.setChecked(button.primary)
        self.update()

    def step(self, by: int) -> None:
        keys = list(self._buttons)
        self.choose(keys[(keys.index(self.value) + by) % len(keys)])

    def take_focus(self) -> None:
        self._buttons[self.value].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if across := ARROWS.get(event.key(), (0, 0))[0]:
            self.step(across)
            self.take_focus()
        else:
            event.ignore()


class Stepper(QWidget, Generic[T]):
    """An option with an arrow on either side. Left and Right work it too."""

    changed = Signal()

    def __init__(self, name: str, options: Sequence[T], value: T, show: Callable[[T], str]) -> None:
        super().__init__()
        self.name = name
        self._options = options
        self._show = show
        self._at = options.index(value)
        self.less = ArrowButton(squares.LEFT, tr("{x}: previous", x=name), lambda: self.step(-1))
        self.more = ArrowButton(squares.RIGHT, tr("{x}: next", x=name), lambda: self.step(1))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.less)
        row.addStretch()
        row.addWidget(self.more)
        for arrow in (self.less, self.more):
            arrow.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        widest = max(QFontMetrics(theme.font(15)).horizontalAdvance(show(o)) for o in options)
        self.setMinimumWidth(widest + 104)
        self.step(0)

    @property
    def value(self) -> T:
        return self._options[self._at]

    def step(self, by: int) -> None:
        self._at = max(0, min(self._at + by, len(self._options) - 1))
        self.less.setEnabled(self._at > 0)
        self.more.setEnabled(self._at < len(self._options) - 1)
        self.setAccessibleName(f"{self.name}: {self._show(self.value)}")
        self.update()
        self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        across, _ = ARROWS.get(event.key(), (0, 0))
        if across:
            self.step(across)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect()).adjusted(42, 0, -42, 0)
        with painting(self) as painter:
            fill(painter, rect, 8, theme.BAR)
            if self.hasFocus():
                outline(painter, rect, 8, theme.ACCENT, 2)
            write(painter, rect, self._show(self.value), theme.font(15))
