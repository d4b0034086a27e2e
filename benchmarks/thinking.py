"""Whether the window keeps answering while the computer compiles and thinks.

Linux only, for the memory figures. Run it on a display, or under `xvfb-run`.
"""

import os
import tempfile
import time
from pathlib import Path

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from PySide6.QtWidgets import QApplication

from fourways.audio.speaker import Speaker
from fourways.play import coach
from fourways.play.lobby import Lobby
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.search.thinker import Thinker
from fourways.storage.store import Storage
from fourways.window.director import Director
from fourways.window.main_window import MainWindow
from fourways.window.shared import theme
from fourways.window.shared.commands import Command


def peak_mebibytes(process: str) -> float:
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def follow(name: str, director: Director) -> None:
    """Repaint the whole window again and again until the answer comes."""
    began, longest = time.perf_counter(), 0.0
    while director.stage.current.thinking.busy:
        frame = time.perf_counter()
        time.sleep(0.01)
        director.window.update()
        QApplication.processEvents()
        longest = max(longest, time.perf_counter() - frame - 0.01)
    print(f"{name}: {time.perf_counter() - began:.1f} s; slowest frame {longest * 1000:.0f} ms")


def main() -> None:
    application = QApplication([])
    theme.apply(application)
    lobby = Lobby(Storage())
    director = Director(MainWindow(lobby.settings), lobby, Speaker(), Thinker())
    director.begin(Request(Mode.SINGLE, deal=1))
    director.window.show()
    application.processEvents()
    screen = director.stage.current
    director.run(Command.HINT)
    follow("First best move, with the compile", director)
    screen.thinking.start("", coach.best_line, screen.session.game, 6, then=id)
    follow("Best line", director)
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    peaks = [peak_mebibytes(process) for process in ("self", *children)]
    print(f"Peak memory: {' + '.join(f'{peak:.0f}' for peak in peaks)} = {sum(peaks):.0f} MiB")
    screen.thinking.start("", coach.best_line, screen.session.game, 60, then=id)
    time.sleep(1)
    began = time.perf_counter()
    director.window.close()
    print(f"Closing while it thinks: {(time.perf_counter() - began) * 1000:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["FOURWAYS_HOME"] = os.environ["NUMBA_CACHE_DIR"] = home
        main()
