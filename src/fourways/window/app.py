"""Starting Qt and the window."""

import signal
from contextlib import closing

from PySide6.QtWidgets import QApplication

from fourways.audio.speaker import Speaker
from fourways.play.lobby import Lobby
from fourways.play.request import Request
from fourways.play.thinker import Thinker
from fourways.storage.store import Storage
from fourways.window.main_window import MainWindow
from fourways.window.shared import theme


def run_window(request: Request | None) -> int:
    application = QApplication(["fourways"])
    application.setApplicationName("Fourways")
    application.setDesktopFileName("fourways")
    theme.apply(application)
    # Python's own handler would wait for the next event, and then print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with closing(Storage()) as storage:
        window = MainWindow(Lobby(storage), Speaker(), Thinker())
        window.begin(request)
        window.show()
        return application.exec()
