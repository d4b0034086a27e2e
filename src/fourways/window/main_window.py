"""The one window. It routes commands, and moves between screens."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from fourways.play.ishido import IshidoSession
from fourways.play.lobby import AnySession, Lobby
from fourways.play.request import Request
from fourways.window.foursquare.screen import FourSquareScreen
from fourways.window.ishido.screen import IshidoScreen
from fourways.window.menu import MenuScreen
from fourways.window.shared.commands import Command, Handlers, build_menu_bar
from fourways.window.shared.requester import Choice, Requester
from fourways.window.shared.words import tr
from fourways.window.stage import ClickRun, Stage

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
# The commands that switch a setting on and off.
_SWITCHES = {Command.OUTLINE_DRAG: "outline_drag"}


class MainWindow(QMainWindow):
    def __init__(self, lobby: Lobby) -> None:
        super().__init__()
        self.lobby = lobby
        self.stage = Stage()
        self._clicks = ClickRun()
        self.commands = build_menu_bar(self, self.run)
        self.setCentralWidget(self.stage)
        self.setMinimumSize(800, 520)
        self.resize(1200, 740)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.stage.changed.connect(self._offer_commands)

    def begin(self, request: Request | None) -> None:
        if request:
            self.play(request)
        if self.stage.current is None:
            self.show_menu()

    def ask(self, requester: Requester) -> None:
        self.stage.ask(requester)

    def run(self, command: Command) -> None:
        if handler := self._handlers().get(command):
            if self.stage.current:
                self.stage.current.interrupt()
            handler()

    def beep(self) -> None:
        QApplication.beep()

    def show_menu(self) -> None:
        self.stage.show_screen(MenuScreen(self))

    def play(self, request: Request) -> None:
        lobby = self.lobby
        if session := lobby.resumable(request):
            self._show_game(session)
        elif lobby.would_lose(request):
            text = tr("The game in progress has not been ended, and will be lost.")
            choices = [
                Choice(tr("New game"), partial(self._start, request)),
                Choice(tr("Keep the old one"), key="Esc"),
            ]
            self.ask(Requester(tr("Start a new game?"), text, choices))
        else:
            self._start(request)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The native window sees every press before the widget under it does."""
        if event.type() not in _PRESSES or not (screen := self.stage.current):
            return False
        assert isinstance(event, QMouseEvent)
        if self._clicks.strays(event, self.stage.requester or screen):
            return True
        if event.type() == QEvent.Type.MouseButtonPress:
            screen.pressed_at(screen.mapFrom(self, event.position().toPoint()))
        return False

    def changeEvent(self, event: QEvent) -> None:
        switched_away = event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow()
        if switched_away and self.stage.current:
            self.stage.current.interrupt()

    def _start(self, request: Request) -> None:
        self._show_game(self.lobby.start(request))

    def _show_game(self, session: AnySession) -> None:
        if isinstance(session, IshidoSession):
            self.stage.show_screen(IshidoScreen(self, session))
        else:
            self.stage.show_screen(FourSquareScreen(self, session))

    def _handlers(self) -> Handlers:
        handlers: Handlers = {
            Command.QUIT: self.close,
            Command.FULL_SCREEN: self._toggle_full_screen,
            **{command: partial(self._switch, name) for command, name in _SWITCHES.items()},
        }
        screen = self.stage.current
        if screen and not self.stage.requester:
            if not isinstance(screen, MenuScreen):
                handlers[Command.MENU] = self.show_menu
            handlers |= screen.handlers()
        return handlers

    def _offer_commands(self) -> None:
        screen, requester = self.stage.current, self.stage.requester
        title = requester.title if requester else screen.accessibleName() if screen else ""
        self.setWindowTitle(" – ".join(filter(None, (title, tr("Fourways")))))
        handlers = self._handlers()
        for command, action in self.commands.items():
            action.setEnabled(command in handlers)
        for command, name in _SWITCHES.items():
            self.commands[command].setCheckable(True)
            self.commands[command].setChecked(getattr(self.lobby.settings, name))

    def _switch(self, name: str) -> None:
        self.lobby.remember(**{name: not getattr(self.lobby.settings, name)})
        if self.stage.current:
            self.stage.current.apply_settings()
        self._offer_commands()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
