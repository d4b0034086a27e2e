"""What saving adds to a move, and what reading costs with 100,000 finished games.

The data goes in a temporary folder. Set TMPDIR to measure another disk: a folder in memory
syncs nothing, and flatters every figure.
"""

import random
import statistics
import tempfile
import time
import timeit
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from fourways.foursquare import Place
from fourways.foursquare.moves import Swap
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.ishido.session import IshidoSession
from fourways.play.matches.mode import AnyMode
from fourways.play.matches.session import AnySession
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.play.profile import Profile
from fourways.play.starting import start
from fourways.storage.store import Storage

MOVES, LONGEST_GAME, FINISHED = 1000, 200, 100_000


def next_move(session: AnySession, chance: random.Random) -> Callable[[], object] | None:
    if isinstance(session, IshidoSession):
        legal = session.match.game.legal
        return partial(session.place, chance.choice(legal)) if legal else None
    assert isinstance(session, FourSquareSession)
    if session.match.tree.done == LONGEST_GAME:
        return None
    squares = chance.sample(session.match.puzzle.grid.squares, 2)
    return partial(session.play, Swap(*(Place(square, in_store=True) for square in squares)))


def time_moves(profile: Profile, mode: AnyMode, *, saving: bool) -> list[float]:
    chance, times = random.Random(1), list[float]()
    while len(times) < MOVES:
        session = start(profile, mode.setup(deal=chance.randint(1, 10**6), size=8, digits=10))
        if not saving:
            session.watcher = None
        while move := next_move(session, chance):
            began = time.perf_counter()
            move()
            times.append(time.perf_counter() - began)
    return times


def summary(seconds: list[float]) -> str:
    median, worst = statistics.median(seconds), statistics.quantiles(seconds, n=100)[-1]
    return f"median {median * 1000:.2f} ms, 99th percentile {worst * 1000:.2f} ms"


def compare_moves(profile: Profile) -> None:
    for name, mode in (("Ishido", SINGLE), ("FourSquare 8x8", FOURSQUARE)):
        bare, saved = (time_moves(profile, mode, saving=saving) for saving in (False, True))
        added = [slow - quick for slow, quick in zip(saved, bare, strict=True)]
        print(f"  {name} move, not saved: {summary(bare)}")
        print(f"  {name} move, saved: {summary(saved)}")
        print(f"  {name}, added by saving: {summary(added)}")


def main(folder: Path) -> None:
    profile = Profile(storage := Storage(folder))
    print("A new data file")
    compare_moves(profile)

    chance, session = random.Random(2), start(profile, SINGLE.setup(deal=1))
    while move := next_move(session, chance):
        move()
    (entry,) = session.entries()
    entries = [replace(entry, id=str(n), score=chance.randrange(2000)) for n in range(FINISHED)]
    storage.finish(session.slot, session.version, entries)
    del entries
    size = sum(path.stat().st_size for path in folder.iterdir())
    print(f"With {FINISHED:,} finished games ({size / 2**20:.0f} MiB)")
    compare_moves(profile)
    for name, read in (
        ("Opening", partial(Storage, folder)),
        ("The best ten", partial(storage.best, entry.listing)),
        ("The listings", storage.listings),
        ("A page of History", partial(storage.history, 0, 51)),
    ):
        median = statistics.median(timeit.repeat(read, number=1, repeat=5))
        print(f"  {name}: median {median * 1000:.2f} ms")
    assert not storage.notices, storage.notices


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
