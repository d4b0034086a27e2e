"""What fills the window: it routes commands and events, and moves between screens."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import (
    QDropEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QMainWindow

from fourways.audio.speaker import Effect, SoundState, Speaker
from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase
from fourways.play.files import load, read_any
from fourways.play.lobby import Lobby
from fourways.play.request import Request
from fourways.play.saving import AnySession
from fourways.play.wording import explain, sound_name, tr
from fourways.search.thinker import Thinker
from fourways.storage.entries import Listing
from fourways.window import places
from fourways.window.credits import credits_requester
from fourways.window.emblem import emblem_icon
from fourways.window.settings import SWITCHES, settings_requester
from fourways.window.shared import theme
from fourways.window.shared.commands import Command, Handlers, build_menu_bar
from fourways.window.shared.file_dialogs import choose_to_open
from fourways.window.shared.requester import Requester, notice
from fourways.window.shared.screen import Screen
from fourways.window.sharing import paste
from fourways.window.stage import ClickRun, Stage
from fourways.window.starting import Starter

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_SOUNDS = {
    Command.MUSIC: SoundState.MUSIC,
    Command.EFFECTS: SoundState.EFFECTS,
    Command.SILENCE: SoundState.SILENCE,
}


class Director(QObject):
    def __init__(
        self, window: QMainWindow, lobby: Lobby, speaker: Speaker, thinker: Thinker
    ) -> None:
        super().__init__(window)
        theme.Look.colour_marks = lobby.settings.colour_marks
        self.window = window
        self.lobby = lobby
        self.speaker = speaker
        self.thinker = thinker
        self.stage = Stage()
        self.commands = build_menu_bar(window, self.run)
        self._starter = Starter(self)
        self._clicks = ClickRun()
        self._resized = QTimer(self, singleShot=True, interval=500)
        self._resized.timeout.connect(self._remember_size)
        window.setCentralWidget(self.stage)
        window.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        window.setAcceptDrops(True)
        window.winId()  # which makes the native window, if it has not been shown
        for watched in (window, window.windowHandle()):
            watched.installEventFilter(self)
        self.stage.changed.connect(self._offer_commands)
        self.stage.first_painted.connect(self._finish_starting, Qt.ConnectionType.QueuedConnection)

    def begin(self, request: Request | None) -> None:
        if request:
            self.play(request)
        if self.stage.current is None:
            self.show_menu()
        self.lobby.tell_notices_to(self._tell)

    def ask(self, requester: Requester) -> None:
        self.stage.ask(requester)

    def run(self, command: Command) -> None:
        if handler := self._handlers().get(command):
            if self.stage.current:
                self.stage.current.interrupt()
            handler()

    def sound(self, effect: Effect) -> None:
        self.speaker.play(effect)

    def play(self, request: Request) -> None:
        self._starter.play(request)

    def show_screen(self, screen: Screen) -> None:
        self.stage.show_screen(screen)

    def show_menu(self) -> None:
        self.show_screen(places.menu(self))

    def show_hall(self, listing: Listing | None = None, fresh: Sequence[str] = ()) -> None:
        self.show_screen(places.hall(self, listing, fresh))

    def show_game(self, session: AnySession) -> None:
        self.show_screen(places.game(self, self.lobby.played_on_elsewhere(session) or session))

    def open_file(self, path: str) -> None:
        name = Path(path).name
        warnings: list[str] = []
        try:
            request = Request.to_open(read_any(load(path), warn=warnings.append))
        except FourwaysError as error:
            self.ask(notice(tr("This file cannot be opened"), f"{name}: {explain(error)}"))
            return
        self.play(request)
        if warnings:
            self.ask(notice(tr("Part of the file was ignored"), "\n".join(warnings[:5])))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (screen := self.stage.current) is None:
            return False
        if watched is not self.window:
            # The native window sees every press before the widget under it does.
            return event.type() in _PRESSES and self._swallows(cast(QMouseEvent, event), screen)
        match event.type():
            case QEvent.Type.DragEnter | QEvent.Type.Drop:
                self._take_file(cast(QDropEvent, event))
            case QEvent.Type.WindowStateChange:
                screen.attend(not self.window.isMinimized())
            case QEvent.Type.ActivationChange if not self.window.isActiveWindow():
                screen.interrupt()
            case QEvent.Type.ActivationChange if screen.session and not self.stage.requester:
                self._catch_up(screen.session)
            case QEvent.Type.Resize:
                self._resized.start()
            case QEvent.Type.Close:
                self._close(screen)
        return False

    def _swallows(self, press: QMouseEvent, screen: Screen) -> bool:
        if self._clicks.strays(press, self.stage.requester or screen):
            return True
        if press.type() == QEvent.Type.MouseButtonPress:
            screen.pressed_at(screen.mapFrom(self.window, press.position().toPoint()))
        return False

    def _take_file(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if files and Command.OPEN in self._handlers():
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, its source may delete it
            event.accept()
            if event.type() == QEvent.Type.Drop:
                self.open_file(files[0])

    def _close(self, screen: Screen) -> None:
        self._resized.stop()
        self._remember_size()
        screen.leave()
        self.speaker.close()
        self.thinker.close()

    def _remember_size(self) -> None:
        window = self.window
        self.lobby.remember(window_maximised=window.isMaximized())
        if not (window.isMaximized() or window.isFullScreen()):
            self.lobby.remember(window_width=window.width(), window_height=window.height())

    def _catch_up(self, session: AnySession) -> None:
        if newer := self.lobby.played_on_elsewhere(session):
            self.show_game(newer)

    def _tell(self, phrase: Phrase) -> None:
        # Later, since it may come in the middle of a move or of building a screen.
        QTimer.singleShot(0, self, lambda: self.ask(notice(tr("Saved games"), tr(phrase))))

    def _handlers(self) -> Handlers:
        handlers: Handlers = {
            Command.QUIT: self.window.close,
            Command.FULL_SCREEN: self._toggle_full_screen,
            Command.SOUND: lambda: self._set_sound(SoundState(self.lobby.settings.sound).next),
            **{command: partial(self._set_sound, state) for command, state in _SOUNDS.items()},
            **{command: partial(self._switch, name) for command, name in SWITCHES.items()},
        }
        screen = self.stage.current
        if screen and not self.stage.requester:
            handlers |= {
                Command.OPEN: partial(choose_to_open, self.window, self.open_file),
                Command.PASTE: partial(paste, self),
                Command.MENU: self.show_menu,
                Command.HALL: self.show_hall,
                Command.STATISTICS: lambda: self.show_screen(places.statistics(self, screen)),
                Command.SETTINGS: lambda: self.ask(settings_requester(self)),
                Command.HELP: lambda: self.run(Command.HOW_TO_PLAY),
                Command.HOW_TO_PLAY: lambda: self.show_screen(places.guide(self, screen)),
                Command.LESSON: lambda: self.show_screen(places.lesson(self, screen)),
                Command.CREDITS: lambda: self.ask(credits_requester()),
            }
            handlers |= screen.handlers()
            if screen.opened_by:
                del handlers[screen.opened_by]
        return handlers

    def _offer_commands(self) -> None:
        screen, requester = self.stage.current, self.stage.requester
        title = requester.title if requester else screen.accessibleName() if screen else ""
        self.window.setWindowTitle(" – ".join(filter(None, (title, tr("Fourways")))))
        handlers, settings = self._handlers(), self.lobby.settings
        for command, action in self.commands.items():
            action.setEnabled(command in handlers)
        ticks = {command: getattr(settings, name) for command, name in SWITCHES.items()}
        ticks |= {command: state == settings.sound for command, state in _SOUNDS.items()}
        for command, ticked in ticks.items():
            self.commands[command].setCheckable(True)
            self.commands[command].setChecked(ticked)

    def _change_settings(self, **changes: object) -> None:
        self.lobby.remember(**changes)
        theme.Look.colour_marks = self.lobby.settings.colour_marks
        self.stage.update()
        if self.stage.current:
            self.stage.current.apply_settings()
        self._offer_commands()

    def _switch(self, name: str) -> None:
        self._change_settings(**{name: not getattr(self.lobby.settings, name)})

    def _finish_starting(self) -> None:
        self.window.setWindowIcon(emblem_icon())
        places.load_ahead(self)
        self.speaker.set_state(SoundState(self.lobby.settings.sound))

    def _set_sound(self, state: SoundState) -> None:
        self._change_settings(sound=state.value)
        self.speaker.set_state(state)
        if self.stage.current:
            self.stage.current.say(tr("Sound: {state}.", state=sound_name(state)))

    def _toggle_full_screen(self) -> None:
        self.window.setWindowState(self.window.windowState() ^ Qt.WindowState.WindowFullScreen)
