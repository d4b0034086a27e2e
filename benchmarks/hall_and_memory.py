"""How fast a full hall of fame opens, and the program's memory over 200 games with music.

Linux only, for the memory figures. Run it on a display, or under `xvfb-run`.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from fourways.audio.speaker import Speaker
from fourways.foursquare import Place, Swap
from fourways.play.hall import entries_for
from fourways.play.lobby import Lobby
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.search.thinker import Thinker
from fourways.storage.store import Storage
from fourways.window.director import Director
from fourways.window.main_window import MainWindow
from fourways.window.shared import theme

ENTRIES, GAMES = 100_000, 200


def settle() -> None:
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def mebibytes(key: str) -> float:
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    return int(status[key].split()[0]) / 1024


def hall(director: Director) -> None:
    lobby, dice = director.lobby, random.Random(1)
    session = lobby.start(Request(Mode.SINGLE, deal=1))
    while session.game.legal:
        session.place(session.game.legal[0])
    (entry,) = entries_for(session, lobby.settings)
    entries = [replace(entry, id=str(n), score=dice.randrange(9000)) for n in range(ENTRIES)]
    lobby.storage.finish(session.mode, session.id, entries)
    wait(3)  # as a player looks at the menu
    times = []
    for _ in range(20):
        director.show_menu()
        settle()
        began = time.perf_counter()
        director.show_hall()
        settle()
        times.append((time.perf_counter() - began) * 1000)
    print(
        f"Hall of fame with {ENTRIES:,} games, built and painted: "
        f"first {times[0]:.0f} ms, median {statistics.median(times):.0f} ms"
    )


def play(director: Director, deal: int) -> None:
    director.play(Request(Mode.SINGLE if deal % 2 else Mode.FOURSQUARE, deal=deal, size=4))
    screen = director.stage.current
    session = screen.session
    if deal % 2:
        while session.game.legal:
            screen.board.chosen.emit(session.game.legal[0], False)
            settle()
        screen.escape()
    else:
        for square, tile in zip(session.puzzle.grid.squares, session.puzzle.made_from, strict=True):
            position = session.position
            source = next(at for at in position.places() if at.in_store and position[at] == tile)
            screen.view.moved.emit(Swap(source, Place(square)))
            settle()
    while requester := director.stage.requester:
        requester.choose(requester.choices[-1])
    director.show_menu()
    settle()


def memory(director: Director) -> None:
    wait(8)
    print(f"Menu, with music: {mebibytes('VmRSS'):.1f} MiB")
    for deal in range(1, GAMES + 1):
        play(director, deal)
        if deal in (20, GAMES // 2, GAMES):
            print(f"After {deal} games: {mebibytes('VmRSS'):.1f} MiB")
    print(f"Peak: {mebibytes('VmHWM'):.1f} MiB")


def main(part: str) -> None:
    application = QApplication([])
    theme.apply(application)
    lobby = Lobby(Storage())
    director = Director(MainWindow(lobby.settings), lobby, Speaker(), Thinker())
    director.show_menu()
    director.window.show()
    {"hall": hall, "memory": memory}[part](director)
    director.window.close()


if __name__ == "__main__":
    if len(sys.argv) > 1:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            os.environ["FOURWAYS_HOME"] = home
            main(sys.argv[1])
    else:
        for part in ("hall", "memory"):  # a process each, so that one's memory is not the other's
            subprocess.run([sys.executable, __file__, part], check=True)
