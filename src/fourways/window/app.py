"""Starting Qt and the window."""

import signal
from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from fourways.screens.midend import MidEnd
from fourways.window.main_window import MainWindow

_WARM_AFTER_MS = 300


def run_window(open_midend: Callable[[], MidEnd]) -> int:
    application = QApplication(["fourways", "-style", "Fusion"])
    application.setApplicationName("Fourways")
    application.setDesktopFileName("fourways")
    # Python's own handler would wait for the next event, and then print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow(open_midend())
    warm = window.services.thinker.warm
    window.started.connect(lambda: QTimer.singleShot(_WARM_AFTER_MS, window, warm))
    window.show()
    return application.exec()
