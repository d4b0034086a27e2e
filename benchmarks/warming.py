"""The waits of a first launch, with an empty cache. Its status is 1 if one is too long."""

import os
import queue
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial

from fourways.foursquare import Puzzle
from fourways.ishido import Game
from fourways.ishido.view import View
from fourways.play import coach
from fourways.play.foursquare import hints
from fourways.search.levels import Level
from fourways.search.thinker import Thinker
from fourways.search.watch import News, Watch

LONGEST = 3  # seconds, for an answer or for word that it must wait for the compiler
GAME, DUEL = Game.from_deal(7), View.of(Game.from_deal(7, players=2))
ADVICE = partial(coach.best_move, View.of(GAME))
MASTER = partial(coach.computer_move, DUEL, Level.MASTER)
SOLVE = partial(hints.solve, Puzzle.from_deal(7, size=5), 60)
JOBS = {
    "Best move": ADVICE,
    "the novice's move": partial(coach.computer_move, DUEL, Level.NOVICE),
    "the expert's move": partial(coach.computer_move, DUEL, Level.EXPERT),
    "rung 7's whole game": partial(coach.autoplay, GAME, 7),
    "the master's move": MASTER,
    "Solve": SOLVE,
}


def first_word(thinker: Thinker, name: str, job: Callable[[Watch], object]) -> float:
    heard: queue.SimpleQueue[tuple[News, object]] = queue.SimpleQueue()
    began = time.perf_counter()
    thinker.think(job, lambda *news: heard.put(news))
    while (news := heard.get())[0] is News.PROGRESS:
        pass
    if isinstance(news[1], Exception):
        raise news[1]
    seconds = time.perf_counter() - began
    print(f"{name}: {'is getting ready' if news[0] is News.WAITING else 'answers'}", end=" ")
    print(f"after {seconds:.2f} s")
    return seconds


def main() -> int:
    waits = []
    for name, job in JOBS.items():  # each as the first job of a launch
        with tempfile.TemporaryDirectory() as cache, closing(Thinker()) as thinker:
            os.environ["NUMBA_CACHE_DIR"] = cache
            thinker.warm()
            waits.append(first_word(thinker, name, job))
    with tempfile.TemporaryDirectory() as cache, closing(Thinker()) as thinker:
        os.environ["NUMBA_CACHE_DIR"] = cache
        began = time.perf_counter()
        thinker.warm()
        thinker.answer(SOLVE)
        print(f"the solver is ready after {time.perf_counter() - began:.0f} s")
        waits.append(first_word(thinker, "Best move, meanwhile", ADVICE))
        thinker.answer(MASTER)
        print(f"the master is ready after {time.perf_counter() - began:.0f} s")
        waits.append(first_word(thinker, "Best move, afterwards", ADVICE))
    return int(max(waits) > LONGEST)


if __name__ == "__main__":
    sys.exit(main())
