"""How fast a full hall of fame and History open, and the memory over 200 games with music.

Linux only, for the memory figures. Run it on a display, or under `xvfb-run`.
"""

import random
import statistics
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

from driving import click, opened, settle, wait

from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.screens.kit.commands import Command
from fourways.window.main_window import MainWindow

ENTRIES, GAMES = 100_000, 200


def mebibytes(key: str) -> float:
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    return int(status[key].split()[0]) / 1024


def play(window: MainWindow, deal: int) -> None:
    midend, host = window.midend, window.midend.host
    window.send(host.play, (SINGLE if deal % 2 else FOURSQUARE).setup(deal=deal, size=4))
    session = host.screen.session
    if deal % 2:
        while session.match.game.legal:
            click(window, session.match.game.legal[0])
        window.act("END_GAME")
        settle()
    else:
        for square, tile in zip(
            session.match.puzzle.grid.squares, session.match.puzzle.made_from, strict=True
        ):
            position = session.match.position
            click(window, next(p for p in position.places() if p.in_store and position[p] == tile))
            click(window, square)
    while host.forms:
        settle()
        window.send(midend.key, "Escape")
    assert session.ended
    window.send(host.show_home)
    settle()


def hall(window: MainWindow) -> None:
    host, dice = window.midend.host, random.Random(1)
    play(window, 1)
    (entry,) = host.profile.storage.best(host.listing)
    entries = [replace(entry, id=str(n), score=dice.randrange(9000)) for n in range(ENTRIES)]
    host.profile.storage.finish(SINGLE.name, "", entries)
    wait(3)  # as a player looks at the menu
    for command in (Command.HALL, Command.HISTORY, Command.CHARTS, Command.CALENDAR):
        times = []
        for _ in range(20):
            window.send(host.show_home)
            settle()
            began = time.perf_counter()
            window.act(command.name)
            settle()
            times.append((time.perf_counter() - began) * 1000)
        print(
            f"{command.label} with {ENTRIES:,} games, built and painted: "
            f"first {times[0]:.0f} ms, median {statistics.median(times):.0f} ms"
        )


def memory(window: MainWindow) -> None:
    wait(8)
    print(f"Menu, with music: {mebibytes('VmRSS'):.1f} MiB")
    for deal in range(1, GAMES + 1):
        play(window, deal)
        if deal in (20, GAMES // 2, GAMES):
            print(f"After {deal} games: {mebibytes('VmRSS'):.1f} MiB")
    print(f"Peak: {mebibytes('VmHWM'):.1f} MiB")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        with opened() as window:
            {"hall": hall, "memory": memory}[sys.argv[1]](window)
    else:
        for part in ("hall", "memory"):  # a process each, so that one's memory is not the other's
            subprocess.run([sys.executable, __file__, part], check=True)
