"""Launch to first paint and to the whole first screen, beside an empty PySide6 window.

Run it on a display, or under `xvfb-run`.
"""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time

import fourways

# A program writes a line when a paint is over, which is when the event loop next comes round.
REPORT = """
import os
def reporting(paint):
    def paintEvent(self, event):
        from PySide6.QtCore import QTimer
        QTimer.singleShot(0, lambda: (os.write(1, b"whole\\n"), os._exit(0)))
        paint(self, event)
    return paintEvent
"""
EMPTY = """
from PySide6.QtWidgets import QApplication, QWidget
class Window(QWidget):
    paintEvent = reporting(QWidget.paintEvent)
application = QApplication([])
window = Window()
window.resize(1200, 740)
window.show()
application.exec()
"""
# Each hook goes in at the moment when the game itself would load that part.
GAME = """
from fourways.cli import main
from fourways.window import preflight
def obstacle(check=preflight.obstacle):
    assert check() is None
    from fourways.window.main_window import MainWindow
    def appear(window, wait=MainWindow.appear):
        wait(window)
        os.write(1, b"painted\\n")
        from fourways.window.stage import Stage
        Stage.paintEvent = reporting(Stage.paintEvent)
    MainWindow.appear = appear
preflight.obstacle = obstacle
main({})
"""
PROGRAMS = {
    "an empty window": EMPTY,
    "`fourways`": GAME.format([]),
    "`fourways play ishido`": GAME.format(["play", "ishido"]),
    "`fourways play foursquare`": GAME.format(["play", "foursquare"]),
}


def launch(program: str) -> tuple[float, float]:
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", REPORT + program], stdout=subprocess.PIPE) as run:
        times = {line.strip(): time.perf_counter() - began for line in run.stdout}
    return min(times.values()), times[b"whole"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=21)
    runs = parser.parse_args().runs
    compileall.compile_dir(fourways.__path__[0], quiet=1)  # as installing does
    # In turn, so that noise meets each alike. The first round only fills the caches.
    rounds = [[*map(launch, PROGRAMS.values())] for _ in range(runs + 1)][1:]
    medians = [
        [statistics.median(times) for times in zip(*launches, strict=True)]
        for launches in zip(*rounds, strict=True)
    ]
    print("| Launch | The window is painted | Its first screen is whole |\n| --- | --- | --- |")
    for name, pair in zip(PROGRAMS, medians, strict=True):
        cells = (f"{taken * 1000:.0f} ms ({taken / medians[0][0]:.2f}×)" for taken in pair)
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"FOURWAYS_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        main()
