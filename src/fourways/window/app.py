"""Starting Qt and the window."""

import builtins
import gc
import signal
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QTimer
from PySide6.QtWidgets import QApplication

from fourways.core.words import asked_for

if TYPE_CHECKING:
    from fourways.screens.display import Platform
    from fourways.screens.midend import MidEnd

_WARM_AFTER_MS = 300


def run_window(open_midend: Callable[["Platform"], "MidEnd"]) -> int:
    """The caller may have turned the collector off, to start sooner. This turns it on again."""
    # PySide's hook reads the source of every module imported, for features that are not used here.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    from fourways.screens.display import Platform
    from fourways.window.main_window import MainWindow

    application = QApplication(["fourways", "-style", "Fusion"])
    application.setApplicationName("Fourways")
    application.setDesktopFileName("fourways")
    # Python's own handler would wait for the next event, and then print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    languages = (*asked_for(), *QLocale.system().uiLanguages())
    window = MainWindow(open_midend(Platform(languages=languages)))
    window.started.connect(
        lambda: QTimer.singleShot(_WARM_AFTER_MS, window, lambda: window.services.thinker.warm())
    )
    window.show()
    gc.freeze()  # or its first pass would go through all that was loaded
    gc.enable()
    return application.exec()
