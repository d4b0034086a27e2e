"""The wait for the first advice, when it is asked for before, during and after warming."""

import os
import tempfile
import time
from contextlib import closing
from functools import partial

from fourways.ishido import Game
from fourways.ishido.view import View
from fourways.search.levels import Level
from fourways.search.thinker import Thinker
from fourways.search.warming import _missing_marker


def wait_for_advice(thinker: Thinker) -> str:
    from fourways.search.ishido import choose

    started = time.perf_counter()
    thinker.answer(partial(choose, View.of(Game.from_deal(7)), Level.MASTER))
    return f"{time.perf_counter() - started:.1f} s"


def main() -> None:
    for head_start in (None, 2, 12):
        with tempfile.TemporaryDirectory() as cache, closing(Thinker()) as thinker:
            os.environ["NUMBA_CACHE_DIR"] = cache
            if head_start:
                thinker.warm()
                time.sleep(head_start)
            print(f"after {head_start or 0} s of warming:", wait_for_advice(thinker))
    with tempfile.TemporaryDirectory() as cache, closing(Thinker()) as thinker:
        os.environ["NUMBA_CACHE_DIR"] = cache
        started = time.perf_counter()
        thinker.warm()
        while _missing_marker():
            time.sleep(0.2)
        print(f"warming takes {time.perf_counter() - started:.0f} s")
        print("after that:", wait_for_advice(thinker))
        started = time.perf_counter()
        Thinker().warm()
        print(f"warm() at a later launch: {1000 * (time.perf_counter() - started):.1f} ms")


if __name__ == "__main__":
    main()
