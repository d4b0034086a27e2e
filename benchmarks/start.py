"""From launch until the first screen is drawn, beside a PySide6 window that paints a gradient.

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

# A program writes a line when its paint is over, which is when the event loop next comes round.
REPORT = """
import os
def report():
    os.write(1, b"whole\\n")
    os._exit(0)
"""
BARE = """
from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import QApplication, QWidget
class Window(QWidget):
    def paintEvent(self, event):
        gradient = QLinearGradient(0, 0, 0, self.height())
        gradient.setColorAt(0, QColor("#242A32"))
        gradient.setColorAt(1, QColor("#14161A"))
        QPainter(self).fillRect(self.rect(), gradient)
        QTimer.singleShot(0, report)
application = QApplication([])
window = Window()
window.resize(1200, 740)
window.show()
application.exec()
"""
# The hook goes in once the game itself has loaded the window.
GAME = """
from fourways.cli import main
from fourways.storage.store import Storage
def opening(storage, open=Storage.__init__):
    from fourways.window.main_window import MainWindow
    def show(window, show=MainWindow.show):
        scenes = lambda: [v for v in window.stage.page.views.values() if hasattr(v, "pixmaps")]
        window.started.connect(lambda: report() if all(v.pixmaps for v in scenes()) else os.abort())
        show(window)
    MainWindow.show = show
    open(storage)
Storage.__init__ = opening
main({})
"""
PROGRAMS = {
    "a bare window": BARE,
    "`fourways`": GAME.format([]),
    "`fourways play ishido`": GAME.format(["play", "ishido"]),
    "`fourways play foursquare`": GAME.format(["play", "foursquare"]),
}


def launch(program: str) -> float:
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", REPORT + program], stdout=subprocess.PIPE) as run:
        assert run.stdout.readline() == b"whole\n"
        return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=21)
    runs = parser.parse_args().runs
    compileall.compile_dir(fourways.__path__[0], quiet=1)  # as installing does
    # In turn, so that noise meets each alike. The first round only fills the caches.
    rounds = [[*map(launch, PROGRAMS.values())] for _ in range(runs + 1)][1:]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    print("| Launch | Its first screen is drawn |\n|---|---|")
    for name, taken in zip(PROGRAMS, medians, strict=True):
        print(f"| {name} | {taken * 1000:.0f} ms ({taken / medians[0]:.2f}×) |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"FOURWAYS_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        main()
