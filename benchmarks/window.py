"""How long a frame of a drag takes, and what an idle board costs.

Run it on a display, or under `xvfb-run -s "-screen 0 2560x1600x24"`.
"""

import os
import statistics
import time

os.environ.setdefault("QT_SCALE_FACTOR", "2")

from driving import LEFT, click, opened, point, wait
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.window.main_window import MainWindow

FRAMES, IDLE_SECONDS = 500, 5


def report(name: str, seconds: list[float]) -> None:
    median, worst = statistics.median(seconds), statistics.quantiles(seconds, n=100)[-1]
    print(f"{name}: median {median * 1000:.2f} ms, 99th percentile {worst * 1000:.2f} ms")


def drag(window: MainWindow) -> None:
    host, handle = window.midend.host, window.windowHandle()
    window.send(host.play, FOURSQUARE.setup(deal=1, size=8, digits=10))
    wait(0.3)
    start = point(window, "sh8")
    QTest.mousePress(handle, LEFT, pos=start)
    for name, whole in (("Drag frame, 8x8", False), ("The same, all repainted", True)):
        frames = []
        for frame in range(FRAMES):
            began = time.perf_counter()
            QTest.mouseMove(handle, start - QPoint(20 + 2 * frame, frame * 3 // 4))
            if whole:
                window.stage.update()
            QApplication.processEvents()
            frames.append(time.perf_counter() - began)
        assert host.screen.carried
        report(name, frames)
    QTest.mouseRelease(handle, LEFT, pos=QPoint(1, 1))


def idle(window: MainWindow) -> None:
    host = window.midend.host
    window.send(host.play, SINGLE.setup(deal=1))
    click(window, host.screen.view.legal[0])
    began, clock = time.process_time(), time.perf_counter()
    while next(host.screen.chores(), None):
        wait(0.1)
    spent, taken = time.process_time() - began, time.perf_counter() - clock
    print(f"While the coach studies a new deal: {spent * 1000:.0f} ms of CPU in {taken:.1f} s")
    wait(1)
    began = time.process_time()
    wait(IDLE_SECONDS)
    spent = time.process_time() - began
    print(f"Idle Ishido board: {spent * 1000:.1f} ms of CPU in {IDLE_SECONDS} s")


if __name__ == "__main__":
    with opened(sound="silence") as window:  # the mixer has a cost of its own
        drag(window)
        idle(window)
