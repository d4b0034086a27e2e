"""How soon a move tried in a review is shown, and rated: python -m benchmarks.review.

Rung 3 has played deal 1. Every fifth move is tried otherwise. Run it on a display, with the engine
compiled.
"""

import time
from statistics import median

from benchmarks.driving import click, opened, wait
from fourways.ishido import Game
from fourways.play import coach
from fourways.screens.ishido.review import ReviewScreen
from fourways.search.watch import Watch


def main() -> None:
    game, shown, rated = coach.autoplay(Game.from_deal(1), 3, Watch()), [], []
    with opened() as window:
        host = window.midend.host
        host.visit(screen := ReviewScreen(host, game))
        window.send(window.midend.tick)
        while next(screen.chores(), None):
            wait(0.02)
        for done in range(0, len(game.moves), 5):
            window.send(screen.go, 0)
            window.send(screen.go, done)
            window.send(window.midend.tick)
            if others := [at for at in screen.view.legal if at != game.moves[done]]:
                began = time.perf_counter()
                click(window, others[0])
                shown.append(time.perf_counter() - began)
                while not screen.study.rating_of(screen.tree.now):
                    wait(0.005)
                rated.append(time.perf_counter() - began)
    for name, times in (("shown", shown), ("rated", rated)):
        print(f"{name}: median {median(times):.3f} s, longest {max(times):.3f} s of {len(times)}")


if __name__ == "__main__":
    main()
