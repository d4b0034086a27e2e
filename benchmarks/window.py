"""How long a frame of a drag takes, and what an idle board costs.

Run it on a display, or under `xvfb-run -s "-screen 0 2560x1600x24"`.
"""

import os
import statistics
import tempfile
import time

os.environ["QT_SCALE_FACTOR"] = "2"
os.environ["SDL_AUDIODRIVER"] = "dummy"

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fourways.audio.speaker import Speaker
from fourways.foursquare import Place
from fourways.play.lobby import Lobby
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.search.thinker import Thinker
from fourways.storage.store import Storage
from fourways.window.director import Director
from fourways.window.main_window import MainWindow
from fourways.window.shared import theme

FRAMES, IDLE_SECONDS = 500, 5


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def report(name: str, seconds: list[float]) -> None:
    median, worst = statistics.median(seconds), statistics.quantiles(seconds, n=100)[-1]
    print(f"{name}: median {median * 1000:.2f} ms, 99th percentile {worst * 1000:.2f} ms")


def drag(director: Director) -> None:
    director.play(Request(Mode.FOURSQUARE, deal=1, size=8, digits=10))
    wait(0.3)
    view, handle = director.stage.current.view, director.window.windowHandle()
    start = view.mapTo(director.window, view.trays.tile_rect(Place.parse("sh8")).center().toPoint())
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
    for name, whole in (
        ("Drag frame, 8x8, double ratio", False),
        ("The same, all repainted", True),
    ):
        frames = []
        for frame in range(FRAMES):
            began = time.perf_counter()
            QTest.mouseMove(handle, start - QPoint(20 + 2 * frame, frame * 3 // 4))
            if whole:
                view.update()
            QApplication.processEvents()
            frames.append(time.perf_counter() - began)
        assert view.carried_to is not None
        report(name, frames)
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=QPoint(0, 0))


def idle(director: Director) -> None:
    director.play(Request(Mode.SINGLE, deal=1))
    screen = director.stage.current
    screen.board.chosen.emit(screen.session.game.legal[0], False)
    wait(1)
    began = time.process_time()
    wait(IDLE_SECONDS)
    spent = time.process_time() - began
    print(f"Idle Ishido board: {spent * 1000:.1f} ms of CPU in {IDLE_SECONDS} s")


def main() -> None:
    application = QApplication([])
    theme.apply(application)
    lobby = Lobby(Storage())
    lobby.remember(sound="silence")  # the mixer has a cost of its own
    director = Director(MainWindow(lobby.settings), lobby, Speaker(), Thinker())
    director.begin(None)
    director.window.show()
    print(f"{application.platformName()}, pixel ratio {director.window.devicePixelRatio():g}")
    drag(director)
    idle(director)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["FOURWAYS_HOME"] = home
        main()
