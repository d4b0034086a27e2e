"""The real controls that stand for texts, buttons, choices and fields.

Each has `match`, which makes it agree with its block. It ignores the keys that are not its own,
and those go on to the mid-end.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QWidget

from fourways.core.words import tr
from fourways.screens.page import Button, Choice, Field, Text
from fourways.screens.palette import mixed
from fourways.screens.scene import Align
from fourways.window.keys import ARROWS, key_name
from fourways.window.look import (
    Face,
    Look,
    escaped,
    fill,
    font,
    outline,
    painting,
    text_width,
    wrapped,
    write,
)
from fourways.window.page import metrics

# Drawn, since fonts have these signs thin or not at all.
_TRIANGLES = dict(zip("←→↑↓", ARROWS.values(), strict=True))
_FIELD = """
QLineEdit { background: $window; color: $text; border: 1px solid $line; border-radius: 8px;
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

    def match(self, block: Text, look: Look) -> None:
        self.block, self.look = block, look
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(block.text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        block = self.block
        face, colour, leading = metrics.text_style(block, self.look)
        lines = wrapped(block.text, face, self.width())
        top = (self.height() - leading * len(lines)) // 2
        with painting(self) as painter:
            for at, line in enumerate(lines):
                rect = QRectF(0, top + at * leading, self.width(), leading)
                write(painter, rect, line, face, colour, block.align)


class ButtonView(QPushButton):
    """A button, a switch or a flat entry. Short of room, it drops its note and then shrinks.

    We draw it, since a style sheet can do neither, and makes the first screen slower.
    """

    def __init__(self, parent: QWidget, clicked: Callable[[], object]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must not take it from the board
        self.clicked.connect(lambda: clicked())

    def match(self, block: Button, look: Look) -> None:
        self.block, self.look = block, look
        self.setText(escaped(block.label))
        self.setAccessibleName(block.name)
        self.setAccessibleDescription(block.note)
        self.setToolTip(block.name)
        self.setEnabled(block.enabled)
        self.setCheckable(block.on is not None)
        self.setChecked(bool(block.on))
        self.update()

    def nextCheckState(self) -> None:
        """Only the mid-end ticks a switch."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) not in ("Enter", "Space"):
            event.ignore()
        elif not event.isAutoRepeat():  # a held key would answer a question that nobody has read
            self.click()

    def lettering(self) -> tuple[QRectF, Face, Sequence[str], bool]:
        """Where the label goes, its face and its lines, and whether the note fits too."""
        block, look = self.block, self.look
        before, after = metrics.button_padding(block, look)
        room, face = self.width() - before - after, metrics.button_face(block, look)
        noted = bool(block.note) and metrics.button_width(block, look) <= self.width()
        if text_width(block.label, face) > room:
            spare = after - look.px(4)
            before -= 0 if metrics.is_marked(block) else spare
            room = self.width() - before - after + spare
            face = face.shrunk(block.label, room, look.px(12))
        lines = [block.label] if block.label in _TRIANGLES else wrapped(block.label, face, room)
        return QRectF(before, 0, room, self.height()), face, lines, noted

    def paintEvent(self, event: QPaintEvent) -> None:
        block, colours = self.block, self.look.palette
        ink, quiet = (colours.on_accent,) * 2 if block.primary else (colours.text, colours.quiet)
        if not block.enabled:
            ink = quiet = colours.disabled
        with painting(self) as painter:
            self._draw_ground(painter)
            if block.label in _TRIANGLES:
                self._draw_triangle(painter, ink)
                return
            if marked := metrics.is_marked(block):
                self._draw_mark(painter)
            rect, face, lines, noted = self.lettering()
            align = Align.LEFT if marked or noted else Align.CENTRE
            write(painter, rect, "\n".join(lines), face, ink, align)
            if noted:
                write(painter, rect, block.note, metrics.note_face(self.look), quiet, Align.RIGHT)

    def _draw_ground(self, painter: QPainter) -> None:
        block, colours, rect = self.block, self.look.palette, QRectF(self.rect())
        primary, radius = block.primary and block.enabled, self.look.px(8)
        parent = self.parentWidget()
        lit = block.enabled and (self.underMouse() or (bool(block.swatch) and self.hasFocus()))
        ground = colours.fill if primary else colours.panel
        if self.isDown():
            ground = mixed(ground, "#000000", 0.2)
        elif lit:
            ground = mixed(ground, "#FFFFFF", 0.2) if primary else colours.raised
        if lit or (block.enabled and not block.swatch):
            fill(painter, rect, radius, ground)
        chosen_tab = primary and self.isChecked() and bool(parent and parent.hasFocus())
        if self.hasFocus() or chosen_tab:
            outline(painter, rect, radius, colours.text if primary else colours.accent, 2)
        elif not (primary or block.swatch):
            outline(painter, rect, radius, colours.line if block.enabled else colours.raised, 1)

    def _draw_mark(self, painter: QPainter) -> None:
        block, colours, side = self.block, self.look.palette, self.look.px(16)
        box = QRectF(self.look.px(12), (self.height() - side) // 2, side, side)
        painter.setOpacity(1 if block.enabled else 0.4)
        if block.swatch or block.on:
            fill(painter, box, side / 4, block.swatch or colours.fill)
        outline(painter, box, side / 4, "#6EFFFFFF" if block.swatch else colours.quiet, 1)
        if block.on:
            painter.setPen(QPen(QColor(colours.on_accent), side / 8, c=Qt.PenCapStyle.RoundCap))
            tick = ((0.28, 0.52), (0.44, 0.68), (0.73, 0.34))
            painter.drawPolyline([box.topLeft() + QPointF(x, y) * side for x, y in tick])
        painter.setOpacity(1)

    def _draw_triangle(self, painter: QPainter, ink: str) -> None:
        ahead = QPointF(*_TRIANGLES[self.block.label]) * self.look.px(6)
        aside, centre = QPointF(ahead.y(), ahead.x()) * 1.1, QRectF(self.rect()).center()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(ink))
        back = centre - ahead * 0.7
        painter.drawPolygon([centre + ahead, back + aside, back - aside])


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
        side = self.height()
        rects = [QRect(x, 0, side, side) for x in (0, self.width() - side)]
        if self.block.tabs:
            boxes = metrics.button_boxes(metrics.tab_row(self.block), self.look, self.width(), side)
            rects = [QRect(*box) for box in boxes]
        for view, rect in zip(self._buttons, rects, strict=True):
            view.setGeometry(rect)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if across := ARROWS.get(key_name(event), (0, 0))[0]:
            self._step(across)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        block, look, inset = self.block, self.look, self.height() + self.look.px(6)
        rect, option = (
            QRectF(self.rect()).adjusted(inset, 0, -inset, 0),
            block.options[block.chosen],
        )
        if not block.tabs:
            with painting(self) as painter:
                fill(painter, rect, look.px(8), look.palette.bar)
                if self.hasFocus():
                    outline(painter, rect, look.px(8), look.palette.accent, 2)
                face = Face(look.px(15)).shrunk(option, rect.width() - 8)
                write(painter, rect, option, face, look.palette.text, Align.CENTRE)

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
        self.setFont(font(Face(look.px(15))))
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
