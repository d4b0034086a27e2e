"""The real controls that stand for texts, choices and fields.

Each has `match`, which makes it agree with its block. It ignores the keys that are not its own,
and those go on to the mid-end.
"""

from functools import partial
from typing import Protocol

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QAccessible, QFocusEvent, QKeyEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QAccessibleWidget, QLabel, QLineEdit, QWidget

from fourways.core.words import tr
from fourways.screens.page import Button, Choice, Field, Style, Text
from fourways.screens.scene import Align
from fourways.window.icon import draw_icon
from fourways.window.keys import ARROWS, key_name
from fourways.window.look import Look, Typeface, fill, font, outline, painting, shows_focus
from fourways.window.page import metrics
from fourways.window.page.button import ButtonView, write_lines

_HEADINGS = Style.TITLE, Style.HEADING, Style.NAME, Style.CAPTION
_FIELD = """
QLineEdit { background: $window; color: $text; border: 1px solid $line; border-radius: 12px;
            padding: 0 10px; placeholder-text-color: $quiet;
            selection-background-color: $accent; selection-color: $window; }
QLineEdit:focus { border: 2px solid $accent; padding: 0 9px; }
"""


class Listener(Protocol):
    """What the controls report to."""

    def act(self, key: str) -> None: ...
    def value(self, key: str, value: int | str) -> None: ...


class TextView(QLabel):
    """A text. We draw it, since QLabel can neither space plain lines nor break a long word."""

    _scrolled = 0  # in pixels, where its group has a height that is too small for it

    def match(self, block: Text, look: Look) -> None:
        self.block, self.look, self._scrolled = block, look, 0
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(block.text)
        self.setAccessibleName(block.text)
        self.update()

    @property
    def words(self) -> metrics.Words:
        return metrics.text_words(self.block, self.look, self.width())

    @property
    def ink(self) -> str:
        colours = self.look.palette
        inks = dict.fromkeys((Style.QUIET, Style.CAPTION), colours.quiet)
        inks |= dict.fromkeys((Style.ACCENT, Style.SCORE), colours.accent)
        return (inks | {Style.ALARM: colours.alarm}).get(self.block.style, colours.text)

    def interface(self) -> QAccessibleWidget:
        return _TextInterface(self)

    def wheelEvent(self, event: QWheelEvent) -> None:
        hidden = max(0, self.words.height - self.height())
        self._scrolled = max(0, min(hidden, self._scrolled - event.angleDelta().y() // 6))
        event.setAccepted(hidden > 0)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        block, words, indent = self.block, self.words, metrics.text_indent(self.block, self.look)
        spare = self.height() - words.height
        top = spare // 2 if spare >= 0 else max(spare, -self._scrolled)
        left = int((self.width() - indent - words.width) * metrics.SHARE_BEFORE[block.align])
        with painting(self) as painter:
            side = self.look.px(20)
            draw_icon(painter, block.icon, left, top + (words.leading - side) // 2, side, self.ink)
            room = QRectF(left + indent, top, words.width, words.height)
            write_lines(painter, words, room, self.ink, block.align)


class _TextInterface(QAccessibleWidget):
    """A text, which a screen reader can jump to if it is a heading."""

    def __init__(self, view: TextView) -> None:
        super().__init__(view)
        self._view = view

    def role(self) -> QAccessible.Role:
        heading = self._view.block.style in _HEADINGS
        return QAccessible.Role.Heading if heading else QAccessible.Role.StaticText


class ChoiceView(QWidget):
    """Tabs, or an option between two arrows. It is one stop for Tab; Left and Right work it."""

    def __init__(self, parent: QWidget, listener: Listener) -> None:
        super().__init__(parent)
        self._listener = listener
        self._buttons: list[ButtonView] = []

    def match(self, block: Choice, look: Look) -> None:
        self.block, self.look = block, look
        self.setAccessibleName(f"{block.label}: {block.options[block.chosen]}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if block.tabs else Qt.FocusPolicy.StrongFocus)
        buttons = metrics.tabs(block) if block.tabs else self._arrows()
        while len(self._buttons) > len(buttons):
            self._buttons.pop().deleteLater()
        for at in range(len(self._buttons), len(buttons)):
            self._buttons.append(ButtonView(self, partial(self._clicked, at)))
            self._buttons[at].setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._buttons[at].show()
        for view, button in zip(self._buttons, buttons, strict=True):
            view.match(button, look)
            view.setCheckable(block.tabs)
            view.setChecked(button.primary)
        self.resizeEvent(None)
        self.update()

    def resizeEvent(self, event: object) -> None:
        side, tall = self.look.px(metrics.CONTROL), self.height()
        rects = [QRect(x, 0, side, tall) for x in (0, self.width() - side)]
        if self.block.tabs:
            boxes = metrics.button_boxes(metrics.tab_row(self.block), self.look, self.width(), tall)
            rects = [QRect(*box) for box in boxes]
        for view, rect in zip(self._buttons, rects, strict=True):
            view.setGeometry(rect)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if across := ARROWS.get(key_name(event), (0, 0))[0]:
            self._step(across)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.block.tabs:
            return
        look, words, inset = self.look, self.words, self.look.px(metrics.ARROW)
        rect = QRectF(self.rect()).adjusted(inset, 0, -inset, 0)
        with painting(self) as painter:
            fill(painter, rect, look.px(12), look.palette.bar)
            if shows_focus(self):
                outline(painter, rect, look.px(12), look.palette.accent, 2)
            rect.moveTop((self.height() - words.height) // 2)
            write_lines(painter, words, rect, look.palette.text, Align.CENTRE)

    @property
    def words(self) -> metrics.Words:
        return metrics.option_words(self.block.options[self.block.chosen], self.look, self.width())

    def _arrows(self) -> list[Button]:
        block = self.block
        back, on = tr("{x}: previous", x=block.label), tr("{x}: next", x=block.label)
        return [
            Button("", "←", enabled=block.chosen > 0, name=back),
            Button("", "→", enabled=block.chosen < len(block.options) - 1, name=on),
        ]

    def _clicked(self, at: int) -> None:
        self._step(at - self.block.chosen if self.block.tabs else 2 * at - 1)

    def _step(self, by: int) -> None:
        block = self.block
        chosen = (block.chosen + by) % len(block.options) if block.tabs else block.chosen + by
        if chosen != block.chosen and chosen in range(len(block.options)):
            self._listener.value(block.key, chosen)


class FieldView(QLineEdit):
    """A line to type in."""

    def __init__(self, parent: QWidget, listener: Listener) -> None:
        super().__init__(parent)
        self._typed = 0
        self.textEdited.connect(lambda text: listener.value(self.block.key, text))

    def match(self, block: Field, look: Look) -> None:
        self.block, self.look = block, look
        self.setAccessibleName(block.label)
        self.setPlaceholderText(block.placeholder)
        self.setFont(font(Typeface(look.px(15))))
        if self.styleSheet() != (style := look.style(_FIELD)):
            self.setStyleSheet(style)
        if self.text() != block.text:
            cursor = self.cursorPosition() if self.hasFocus() else len(block.text)
            self.setText(block.text)
            self.setCursorPosition(cursor)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() not in (
            Qt.FocusReason.ActiveWindowFocusReason,
            Qt.FocusReason.PopupFocusReason,
        ):
            self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() and event.key() != self._typed:
            return  # it was held down before this field had the keyboard
        self._typed = event.key()
        super().keyPressEvent(event)
