"""The control that stands for a button, in each of its faces."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAccessible, QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAccessibleWidget, QPushButton, QWidget

from fourways.core.words import dotted
from fourways.screens.art.icons import icon
from fourways.screens.page import Button, Face
from fourways.screens.palette import ink_on, mixed
from fourways.screens.scene import Align
from fourways.window.icon import draw_icon
from fourways.window.keys import ARROWS, key_name
from fourways.window.look import Look, escaped, fill, outline, painting, shows_focus, write
from fourways.window.page import metrics

_TRIANGLES = dict(zip(metrics.SIGNS, ARROWS.values(), strict=True))


def write_lines(
    painter: QPainter, words: metrics.Words, room: QRectF, colour: str, align: Align
) -> None:
    """From the top of `room`."""
    for at, line in enumerate(words.lines):
        rect = QRectF(room.x(), room.y() + at * words.leading, room.width(), words.leading)
        write(painter, rect, line, words.face, colour, align)


class ButtonView(QPushButton):
    """We draw it, since a style sheet cannot wrap a label, and makes the first screen slower."""

    def __init__(self, parent: QWidget, clicked: Callable[[], object]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click must not take it from the board
        self.clicked.connect(lambda: clicked())

    def match(self, block: Button, look: Look) -> None:
        self.block, self.look, name = block, look, block.name or block.label
        self.setText(escaped(block.label))
        self.setAccessibleName(name)
        self.setAccessibleDescription(dotted(block.detail, block.note))
        if block.face is Face.ICON or (block.face is Face.TOOL and block.note):
            self.setToolTip(dotted(name, block.note))
        else:
            self.setToolTip(block.name)
        self.setEnabled(block.enabled)
        self.setCheckable(block.on is not None)
        self.setChecked(bool(block.on))
        self.update()

    @property
    def parts(self) -> metrics.Parts:
        return metrics.button_parts(self.block, self.look, self.width())

    def interface(self) -> QAccessibleWidget:
        return _ButtonInterface(self)

    def nextCheckState(self) -> None:
        """Only the mid-end ticks a switch."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) not in ("Enter", "Space"):
            event.ignore()
        elif not event.isAutoRepeat():  # a held key would answer a question that nobody has read
            self.click()

    def inks(self) -> tuple[str, str]:
        """The colour of its label, and of its lesser words."""
        block, colours = self.block, self.look.palette
        if not block.enabled:
            return colours.disabled, colours.disabled
        if block.primary:
            return colours.on_accent, colours.on_accent
        plain = colours.quiet if block.face in (Face.FLAT, Face.TOOL) else colours.text
        return colours.accent if block.current else plain, colours.quiet

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._draw_ground(painter)
            if self.block.label in _TRIANGLES:
                self._draw_triangle(painter)
            elif self.block.face in (Face.TOOL, Face.ICON):
                self._draw_down(painter)
            else:
                self._draw_across(painter)

    def _draw_ground(self, painter: QPainter) -> None:
        block, colours, rect = self.block, self.look.palette, QRectF(self.rect())
        primary, parent = block.primary and block.enabled, self.parentWidget()
        radius = self.look.px(16 if block.face is Face.ENTRY else 12)
        ground = colours.fill if primary else colours.raised
        if self.isDown():
            ground = mixed(ground, "#000000" if primary else colours.line, 0.2)
        elif primary and self.underMouse():
            ground = mixed(ground, "#FFFFFF", 0.2)
        if primary or self.isDown() or (block.enabled and self.underMouse()):
            fill(painter, rect, radius, ground)
        chosen_tab = primary and self.isChecked() and bool(parent and shows_focus(parent))
        if shows_focus(self) or chosen_tab:
            outline(painter, rect, radius, colours.text if primary else colours.accent, 2)
        elif block.face is Face.PLAIN and block.on is None and not primary:
            outline(painter, rect, radius, colours.line if block.enabled else colours.raised, 1)

    def _draw_down(self, painter: QPainter) -> None:
        parts, px = self.parts, self.look.px
        top = px(5) if parts.label.lines else (self.height() - parts.mark) // 2
        self._draw_mark(painter, (self.width() - parts.mark) // 2, top, parts.mark)
        below = QRectF(self.rect()).adjusted(0, top + parts.mark + px(2), 0, 0)
        write_lines(painter, parts.label, below, self.inks()[0], Align.CENTRE)

    def _draw_across(self, painter: QPainter) -> None:
        block, parts, (ink, quiet) = self.block, self.parts, self.inks()
        entry, width, height = block.face is Face.ENTRY, self.width(), self.height()
        centred = not (entry or parts.note.lines or block.on is not None)
        left = (width - parts.indent - parts.label.width) // 2 if centred else parts.margin
        self._draw_mark(painter, left, (height - parts.mark) // 2, parts.mark)
        top = (height - parts.label.height - parts.detail.height) // 2
        room = QRectF(left + parts.indent, top, parts.label.width, height)
        write_lines(painter, parts.label, room, ink, Align.CENTRE if centred else Align.LEFT)
        write_lines(
            painter, parts.detail, room.translated(0, parts.label.height), quiet, Align.LEFT
        )
        end = QRectF(0, (height - parts.note.height) // 2, width - parts.margin, height)
        write_lines(painter, parts.note, end, quiet, Align.RIGHT)
        if entry and not block.note and block.on is None:
            side = self.look.px(16)
            draw_icon(painter, icon("next"), end.right() - side, (height - side) // 2, side, quiet)

    def _draw_mark(self, painter: QPainter, x: int, y: int, side: int) -> None:
        block, colours, box = self.block, self.look.palette, QRectF(x, y, side, side)
        if block.on is None and not block.swatch:
            draw_icon(painter, block.icon, x, y, side, self.inks()[0])
            return
        painter.setOpacity(1 if block.enabled else 0.4)
        if block.on is None:
            picture, ink, inset = block.icon, ink_on(block.swatch), round(side / 5)
            fill(painter, box, side / 4, mixed(block.swatch, "#000000", 0.15))
            fill(painter, box.adjusted(0, 0, 0, -side / 16), side / 4, block.swatch)
        else:
            picture, ink, inset = icon("tick" if block.on else ""), colours.on_accent, 1
            if block.on:
                fill(painter, box, side / 4, colours.fill)
            outline(painter, box, side / 4, colours.accent if block.on else colours.quiet, 1)
        draw_icon(painter, picture, x + inset, y + inset, side - 2 * inset, ink)
        painter.setOpacity(1)

    def _draw_triangle(self, painter: QPainter) -> None:
        ahead = QPointF(*_TRIANGLES[self.block.label]) * self.look.px(6)
        aside, centre = QPointF(ahead.y(), ahead.x()) * 1.1, QRectF(self.rect()).center()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.inks()[0]))
        back = centre - ahead * 0.7
        painter.drawPolygon([centre + ahead, back + aside, back - aside])


class _ButtonInterface(QAccessibleWidget):
    """Qt's own has no way to say that a button is the current tab."""

    def __init__(self, view: ButtonView) -> None:
        super().__init__(view)
        self._view = view

    def role(self) -> QAccessible.Role:
        if self._view.block.on is not None:
            return QAccessible.Role.CheckBox
        return QAccessible.Role.PageTab if self._view.isCheckable() else QAccessible.Role.Button

    def state(self) -> QAccessible.State:
        state, view = super().state(), self._view
        state.checkable, state.checked = view.block.on is not None, bool(view.block.on)
        state.selected = view.block.current or (view.isChecked() and view.block.on is None)
        return state

    def actionNames(self) -> list[str]:
        return [self.pressAction(), *super().actionNames()] if self._view.isEnabled() else []

    def doAction(self, name: str) -> None:
        if name == self.pressAction():
            self._view.click()
        else:
            super().doAction(name)
