"""Starting Qt and the window."""

import signal
from contextlib import closing

from PySide6.QtWidgets import QApplication

from fourways.play.request import Request
from fourways.play.settings import Settings
from fourways.storage.store import Storage
from fourways.window.main_window import MainWindow
from fourways.window.shared import theme


def run_window(request: Request | None) -> int:
    application = QApplication(["fourways"])
    application.setApplicationName("Fourways")
    application.setDesktopFileName("fourways")
    # Python's own handler would wait for the next event, and then print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with closing(Storage()) as storage:
        window = MainWindow(Settings.from_stored(storage.settings()))
        window.appear()
        if not window.isVisible():
            return 0
        from fourways.audio.speaker import Speaker
        from fourways.play.lobby import Lobby
        from fourways.search.thinker import Thinker
        from fourways.window.director import Director

        theme.apply(application)
        director = Director(window, Lobby(storage), Speaker(), Thinker())
        director.begin(request)
        return application.exec()
