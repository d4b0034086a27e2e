"""What a screen is, and what it may ask of the window that holds it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QLayout, QVBoxLayout, QWidget

from fourways.audio.speaker import Effect
from fourways.core.errors import FourwaysError
from fourways.play.hall import listing_of
from fourways.play.lobby import Lobby
from fourways.play.request import Request
from fourways.play.saving import AnySession
from fourways.play.wording import explain, tr
from fourways.search.thinker import Thinker
from fourways.storage.entries import Listing
from fourways.window.shared.commands import Command, Handlers
from fourways.window.shared.file_dialogs import choose_to_save
from fourways.window.shared.footer import Footer
from fourways.window.shared.requester import Requester


class Host(Protocol):
    lobby: Lobby
    thinker: Thinker

    def ask(self, requester: Requester) -> None: ...
    def run(self, command: Command) -> None: ...
    def play(self, request: Request) -> None: ...
    def show_menu(self) -> None: ...
    def show_game(self, session: AnySession) -> None: ...
    def show_hall(self, listing: Listing | None = None, fresh: Sequence[str] = ()) -> None: ...
    def show_screen(self, screen: "Screen") -> None: ...
    def sound(self, effect: Effect) -> None: ...


class Screen(QWidget):
    """What fills the window. It is made when shown, and deleted when left."""

    session: AnySession | None = None  # the game that is being played on it
    opened_by: Command | None = None  # not offered again while it shows

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host = host
        self.back: Callable[[], object] = host.show_menu  # where Esc leads
        self.first_focus: QWidget = self  # a focus proxy would cut Tab's round short

    @property
    def listing(self) -> Listing | None:
        """The page of the hall of fame that it is about."""
        return listing_of(self.session) if self.session else None

    def way_back(self) -> Callable[[], object]:
        """Where How to play, or another screen that is only a visit, returns to."""
        return partial(self.host.show_game, self.session) if self.session else self.host.show_menu

    def handlers(self) -> Handlers:
        """The commands that it answers."""
        return {}

    def enter(self) -> None:
        """It has just been shown."""

    def leave(self) -> None:
        """It is about to be deleted."""

    def attend(self, present: bool) -> None:
        """The window has been minimised, or is back."""

    def say(self, message: str) -> None:
        """Show a passing message, if there is a place for one."""

    def interrupt(self) -> None:
        """A command, a requester or another window has cut into the player's gesture."""

    def pressed_at(self, point: QPoint) -> None:
        """A mouse button went down somewhere in the window."""

    def apply_settings(self) -> None:
        """The settings are new."""

    def escape(self) -> None:
        self.back()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif not event.isAutoRepeat():
            self.escape()


class TableScreen(Screen):
    """A screen with something to play on, over a footer."""

    def __init__(self, host: Host, buttons: Iterable[Command]) -> None:
        super().__init__(host)
        self.footer = Footer(buttons, host.run, host.thinker)
        self.thinking = self.footer.thinking
        self.thinking.stopped.connect(self.say)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(18, 12, 18, 14)
        self.column.setSpacing(0)
        self.column.addWidget(self.footer)

    def leave(self) -> None:
        self.thinking.cancel()

    def apply_settings(self) -> None:
        self.thinking.spins = self.host.lobby.settings.animate

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.thinking.busy:
            self.thinking.give_up()
        else:
            super().keyPressEvent(event)

    def say(self, message: str) -> None:
        self.footer.say(message)

    def refuse(self, error: FourwaysError) -> None:
        self.footer.say(explain(error), alarm=True)
        self.host.sound(Effect.BEEP)

    def attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except FourwaysError as error:
            self.refuse(error)

    def copy(self, line: Callable[[], str]) -> None:
        def to_clipboard() -> None:
            QGuiApplication.clipboard().setText(text := line())
            self.say(tr("Copied: {line}", line=text))

        self.attempt(to_clipboard)

    def stack(self, *parts: QWidget | QLayout | int) -> None:
        """Put widgets, rows and gaps above the footer. The last takes the spare room."""
        for at, part in enumerate(parts):
            if isinstance(part, int):
                self.column.insertSpacing(at, part)
            elif isinstance(part, QLayout):
                self.column.insertLayout(at, part)
            else:
                self.column.insertWidget(at, part, int(at == len(parts) - 1))

    def save_as(self, title: str, name: str, save: Callable[[str], object]) -> None:
        def chosen(path: str) -> None:
            try:
                save(path)
            except FourwaysError as error:
                self.refuse(error)
            else:
                self.say(tr("Saved {name}.", name=Path(path).name))

        choose_to_save(self, title, name, chosen)
