"""What a screen is, and what it may ask of the window that holds it."""

from collections.abc import Iterable
from typing import Protocol

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from fourways.core.errors import FourwaysError
from fourways.play.lobby import Lobby
from fourways.play.request import Request
from fourways.window.shared.commands import Command, Handlers
from fourways.window.shared.footer import Footer
from fourways.window.shared.requester import Requester
from fourways.window.shared.words import explain


class Host(Protocol):
    lobby: Lobby

    def ask(self, requester: Requester) -> None: ...
    def run(self, command: Command) -> None: ...
    def play(self, request: Request) -> None: ...
    def show_menu(self) -> None: ...
    def beep(self) -> None: ...


class Screen(QWidget):
    """What fills the window. It is made when shown, and deleted when left."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host = host

    def handlers(self) -> Handlers:
        """The commands that it answers."""
        return {}

    def enter(self) -> None:
        """It has just been shown."""

    def leave(self) -> None:
        """It is about to be deleted."""

    def interrupt(self) -> None:
        """A command, a requester or another window has cut into the player's gesture."""

    def pressed_at(self, point: QPoint) -> None:
        """A mouse button went down somewhere in the window."""

    def apply_settings(self) -> None:
        """The settings are new."""

    def escape(self) -> None:
        self.host.show_menu()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif not event.isAutoRepeat():
            self.escape()


class TableScreen(Screen):
    """A screen with something to play on, over a footer."""

    def __init__(self, host: Host, buttons: Iterable[Command]) -> None:
        super().__init__(host)
        self.footer = Footer(buttons, host.run)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(18, 12, 18, 14)
        self.column.setSpacing(0)
        self.column.addWidget(self.footer)

    def say(self, message: str) -> None:
        self.footer.say(message)

    def refuse(self, error: FourwaysError) -> None:
        self.footer.say(explain(error), alarm=True)
        self.host.beep()
