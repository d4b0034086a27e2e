"""What the mid-end asks for and cannot do itself: sound, thinking, the clipboard, files, calls."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from fourways.audio.sounds import Effect
from fourways.audio.speaker import Speaker
from fourways.screens.display import (
    Announce,
    Call,
    Copy,
    FullScreen,
    HangUp,
    Paste,
    Pick,
    Quit,
    Request,
    Think,
)
from fourways.screens.midend import MidEnd
from fourways.search.thinker import Thinker
from fourways.window.scene.access import announce

if TYPE_CHECKING:
    from fourways.window.network import Network


class Services(QObject):
    """Carries out requests, and brings their results back on the window's thread."""

    _heard = Signal(int, object, object)
    _network: "Network | None" = None

    def __init__(self, window: QWidget, midend: MidEnd, send: Callable[..., object]) -> None:
        super().__init__(window)
        self.speaker, self.thinker = Speaker(), Thinker()
        self._window, self._midend, self._send = window, midend, send
        self._heard.connect(self._hear, Qt.ConnectionType.QueuedConnection)

    def carry_out(self, request: Request) -> None:
        window = self._window
        match request:
            case Effect():
                self.speaker.play(request)
            case Announce(text):
                announce(window, text)
            case Copy(text):
                QGuiApplication.clipboard().setText(text)
                self._send(self._midend.copied, text, QGuiApplication.clipboard().text() == text)
            case Paste():
                self._send(self._midend.pasted, QGuiApplication.clipboard().text())
            case Pick():
                self._pick(request)
            case Think(number, job) if job:
                self.thinker.warm()  # or a job that came first would compile, and hold up the rest
                self.thinker.think(job, partial(self._heard.emit, number))
            case Think():
                self.thinker.cancel()
            case Call():
                self._call(request)
            case HangUp(number) if self._network:
                self._network.hang_up(number)
            case FullScreen():
                window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
            case Quit():
                window.close()

    def close(self) -> None:
        self.speaker.close()
        self.thinker.close()
        if self._network:
            self._network.close()

    def _call(self, call: Call) -> None:
        from fourways.window.network import Network  # never, for a player who stays offline

        self._network = self._network or Network(self, partial(self._send, self._midend.answered))
        self._network.call(call)

    def _hear(self, number: int, news: object, value: object) -> None:
        self._send(self._midend.heard, number, news, value)

    def _pick(self, pick: Pick) -> None:
        dialog = QFileDialog(self._window, pick.title)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if pick.filters:
            dialog.setNameFilters(pick.filters)
        if pick.save_as:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(pick.save_as.rpartition(".")[2])
            dialog.selectFile(pick.save_as)
        else:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda path: self._send(self._midend.picked, path))
        dialog.open()
