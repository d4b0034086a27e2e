"""How long after the last stone the result is whole: python -m benchmarks.result.

Rung 3 plays deal 1, a move a second, in the window and then in Chromium. Run it on a display, after
`run.py site`, with the engine compiled.
"""

import time

from benchmarks.driving import click, opened, wait
from fourways.ishido import Game
from fourways.play import coach
from fourways.play.modes.single import SINGLE
from fourways.search.watch import Watch
from scripts.site import ROOT
from tests.web.visitor import Visitor, chromium, device, hosted

PACE = 1.0
MOVES = coach.autoplay(Game.from_deal(1), 3, Watch()).moves


def in_the_window() -> float:
    with opened() as window:
        host = window.midend.host
        window.send(host.play, SINGLE.setup(deal=1))
        for square in MOVES:
            wait(PACE)
            click(window, square)
        began = time.perf_counter()
        window.act("END_GAME")
        while next(host.screen.chores(), None):
            wait(0.02)
        return time.perf_counter() - began


def in_the_browser() -> float:
    with hosted(ROOT / "build/site") as address, chromium() as browser, device(browser) as context:
        player = Visitor(context, address, "?play=ishido&deal=1")
        player.skip_guide()
        for square in MOVES:
            time.sleep(PACE)
            player.tap(str(square))
        began = time.perf_counter()
        player.choose("End game", hurried=True)
        player.sees("the master's")
        player.page.get_by_text("…", exact=True).last.wait_for(state="detached")  # its figure
        return time.perf_counter() - began


if __name__ == "__main__":
    print(f"{len(MOVES)} moves; window {in_the_window():.2f} s; browser {in_the_browser():.2f} s")
