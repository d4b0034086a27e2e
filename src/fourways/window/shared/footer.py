"""The strip under a screen: a line for messages, the buttons, and what is being played."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetrics, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from fourways.search.thinker import Thinker
from fourways.window.shared import theme
from fourways.window.shared.access import announce
from fourways.window.shared.commands import Command
from fourways.window.shared.drawing import LEFT, RIGHT, painting, write
from fourways.window.shared.thinking import Thinking
from fourways.window.shared.widgets import Button

_LINE, _BUTTON, _GAP = 32, 36, 8
# Padding and whether keys are shown, from roomiest to tightest.
_FITS = ((14, True), (10, True), (8, True), (12, False), (6, False))


class Footer(QWidget):
    def __init__(
        self, commands: Iterable[Command], run: Callable[[Command], None], thinker: Thinker
    ) -> None:
        super().__init__()
        self.message = ""
        self.status = ""
        self._alarm = False
        self.buttons = {
            command: Button(
                command.label.rstrip("…"), partial(run, command), "".join(command.key_names[:1])
            )
            for command in commands
        }
        for command, button in self.buttons.items():
            button.setParent(self)
            if command in (Command.MENU, Command.COPY):
                button.key = ""
        self.thinking = Thinking(thinker, self)
        self.thinking.resize(600, _LINE)
        self.thinking.shown.connect(self.update)
        self.setFixedHeight(_LINE + _BUTTON)

    def say(self, message: str, *, alarm: bool = False, aloud: str = "") -> None:
        """`aloud` tells a screen reader what others can see on the board."""
        self.message, self._alarm = message, alarm
        self.setAccessibleName(message)
        announce(self, message, aloud)
        self.update()

    def describe(self, status: str) -> None:
        self.status = status
        self.setAccessibleDescription(status)
        self.update()

    def relabel(self, command: Command, text: str) -> None:
        if command in self.buttons:
            self.buttons[command].setText(text)
            self.arrange()

    def arrange(self) -> None:
        buttons = self._shown()
        for fit in _FITS:
            for button in buttons:
                button.padding, button.shows_key = fit
            if sum(button.sizeHint().width() + _GAP for button in buttons) <= self.width() + _GAP:
                break
        x = 0
        for button in buttons:
            button.setGeometry(x, _LINE, button.sizeHint().width(), _BUTTON)
            x += button.width() + _GAP
        self.update()

    def _shown(self) -> list[Button]:
        return [button for button in self.buttons.values() if button.isVisibleTo(self)]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        line = QRectF(2, 0, self.width() - 4, _LINE)
        message = "" if self.thinking.busy else self.message
        for size in (14, 13, 12):
            font = theme.font(size)
            if (said := QFontMetrics(font).horizontalAdvance(message)) <= line.width():
                break
        small = theme.font(13)
        needed = QFontMetrics(small).horizontalAdvance(self.status) + 20
        taken = max(button.geometry().right() for button in self._shown())
        with painting(self) as painter:
            write(painter, line, message, font, theme.ALARM if self._alarm else theme.TEXT, LEFT)
            # The status stands beside the buttons if it can, and gives way to a long message.
            if taken + needed <= self.width():
                row = QRectF(0, _LINE, self.width() - 2, _BUTTON)
                write(painter, row, self.status, small, theme.QUIET, RIGHT)
            elif said + needed <= line.width() and not self.thinking.busy:
                write(painter, line, self.status, small, theme.QUIET, RIGHT)
