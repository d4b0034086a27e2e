"""A question that opens inside the window, over the screen that asked it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFormLayout, QLabel, QLineEdit, QVBoxLayout, QWidget

from fourways.core.errors import FourwaysError
from fourways.play.wording import explain, tr
from fourways.window.shared import theme
from fourways.window.shared.access import announce
from fourways.window.shared.drawing import CENTRE, LEFT, fill, outline, painting, shadow
from fourways.window.shared.widgets import ARROWS, ENTER_KEYS, Button, heading, label


class Choice(NamedTuple):
    """A button. `check` may raise, to keep the requester open and say what is wrong."""

    label: str
    action: Callable[[], object] | None = None
    key: str = ""
    check: Callable[[], object] | None = None


def cancel() -> Choice:
    return Choice(tr("Cancel"), key="Esc")


def form(*rows: tuple[str, QWidget]) -> QWidget:
    widget = QWidget()
    layout = QFormLayout(widget)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(10)
    layout.setHorizontalSpacing(20)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in rows:
        title = label(name, colour=theme.QUIET, wrap=False)
        if name and not isinstance(field, QLabel):
            title.setMinimumHeight(36)
            field.setAccessibleName(field.accessibleName() or name)
        layout.addRow(title, field)
    return widget


class Requester(QWidget):
    """Enter takes the first choice and Esc the last."""

    closed = Signal()

    def __init__(
        self,
        title: str,
        text: str,
        choices: Sequence[Choice],
        *,
        body: QWidget | None = None,
        stacked: bool = False,
        width: int = 440,
    ) -> None:
        super().__init__()
        self.title, self.text = title, text
        self.choices = choices
        self.aloud = ""  # for a screen reader, what the body shows
        self.closes_on_click = False
        self.beside: Callable[[], QRect] | None = None
        self._width = width
        self._answered = False
        self.card = QWidget(self)
        self.problem = label(colour=theme.ALARM)
        self.buttons = [Button(c.label, partial(self.choose, c), c.key) for c in choices]
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        self._lay_out(body, stacked)

    def choose(self, choice: Choice) -> None:
        if self._answered:
            return
        try:
            if choice.check:
                choice.check()
        except FourwaysError as error:
            self.problem.setText(explain(error))
            self.problem.show()
            announce(self, self.problem.text())
            self._place_card()
            return
        self._answered = True
        self.closed.emit()
        if choice.action:
            choice.action()

    def take_focus(self) -> None:
        announce(self, f"{self.title}\n{self.text}".strip(), self.aloud)
        first = self._focusable()[0]
        first.setFocus()
        if isinstance(first, QLineEdit):
            first.selectAll()

    def focusNextPrevChild(self, forward: bool) -> bool:
        ring = self._focusable()
        focus = self.focusWidget()
        at = ring.index(focus) if focus in ring else -1
        ring[(at + (1 if forward else -1)) % len(ring)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keyed = [c for c in self.choices if c.key and c.key.lower() == event.text().lower()]
        if down := ARROWS.get(event.key(), (0, 0))[1]:
            self.focusNextPrevChild(down > 0)
        elif event.isAutoRepeat():
            pass  # a key held down would answer a question that nobody has read
        elif event.key() == Qt.Key.Key_Escape:
            self.choose(self.choices[-1])
        elif event.key() in ENTER_KEYS:
            self.choose(self.choices[0])
        elif keyed:
            self.choose(keyed[0])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.closes_on_click:
            self.choose(self.choices[-1])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_card()

    def paintEvent(self, event: QPaintEvent) -> None:
        card = QRectF(self.card.geometry())
        with painting(self) as painter:
            if not self.beside:
                painter.fillRect(self.rect(), QColor(10, 12, 15, 165))
            shadow(painter, card, 14, 10)
            fill(painter, card, 14, theme.PANEL)
            outline(painter, card, 14, theme.LINE, 1)

    def _lay_out(self, body: QWidget | None, stacked: bool) -> None:
        column = QVBoxLayout(self.card)
        column.setContentsMargins(24, 20, 24, 22)
        column.setSpacing(14)
        column.addWidget(heading(self.title))
        if self.text:
            column.addWidget(label(self.text))
        if body:
            column.addWidget(body)
        column.addWidget(self.problem)
        self.problem.hide()
        direction = QBoxLayout.Direction
        buttons = QBoxLayout(direction.TopToBottom if stacked else direction.LeftToRight)
        buttons.setSpacing(6 if stacked else 8)
        if not stacked:
            buttons.addStretch()
            self.buttons[0].primary = True
        for button in self.buttons:
            button.setMinimumWidth(max(76, button.sizeHint().width()))
            button.alignment = LEFT if stacked else CENTRE
            buttons.addWidget(button)
        column.addLayout(buttons)

    def _place_card(self) -> None:
        width = min(max(self._width, self.card.minimumSizeHint().width()), self.width() - 16)
        height = max(self.card.heightForWidth(width), 0) or self.card.sizeHint().height()
        card = QRect(0, 0, width, min(height, self.height() - 8))
        card.moveCenter((self.beside() if self.beside else self.rect()).center())
        card.moveRight(min(card.right(), self.width() - 8))
        self.card.setGeometry(card)
        self.update()

    def _focusable(self) -> list[QWidget]:
        return [
            widget
            for widget in self.card.findChildren(QWidget)
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isVisibleTo(self)
        ]


def notice(title: str, text: str) -> Requester:
    return Requester(title, text, [Choice(tr("OK"))], width=480)
