"""What the window's benchmarks share: a window on an empty data folder, and ways to work it."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fourways.play.modes import GAMES
from fourways.screens.midend import MidEnd
from fourways.storage.store import Storage
from fourways.window.main_window import MainWindow

LEFT = Qt.MouseButton.LeftButton


@contextmanager
def opened(**settings: object) -> Iterator[MainWindow]:
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["FOURWAYS_HOME"] = home
        application = QApplication(["fourways", "-style", "Fusion"])
        midend = MidEnd(Storage())
        midend.host.profile.remember(guided=" ".join(GAMES), **settings)
        window = MainWindow(midend)
        window.show()
        wait(0.2)
        print(f"{application.platformName()}, pixel ratio {window.devicePixelRatio():g}")
        yield window
        window.close()


def settle() -> None:
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def point(window: MainWindow, square: object) -> QPoint:
    board = window.stage.page.views[window.midend.display().focus]
    box = next(spot.box for spot in board.spots if spot.key == str(square))
    return board.mapTo(window, board.pixels(box).center().toPoint())


def click(window: MainWindow, square: object) -> None:
    QTest.mouseClick(window.windowHandle(), LEFT, pos=point(window, square))
    settle()
