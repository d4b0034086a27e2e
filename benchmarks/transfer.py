"""Export and import of many finished games: the time, the longest wait for input, and memory.

Each runs in a process of its own, through the mid-end, as the window runs it. Set TMPDIR to
measure another disk.
"""

import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import pairwise
from pathlib import Path

from fourways.ishido import Game, write_record
from fourways.screens.kit.commands import Command
from fourways.screens.midend import MidEnd
from fourways.storage.entries import Entry, Listing, entry_id
from fourways.storage.schema import insert
from fourways.storage.store import Storage

SIZES = (10_000, 100_000)


def stock(folder: Path, games: int) -> None:
    """As play leaves it: each game also has its deal's fingerprint, and its ending."""
    chance, storage, game = random.Random(1), Storage(folder), Game.from_deal(1)
    while game.legal:
        game = game.place(chance.choice(game.legal))
    usual = Entry(
        id="",
        listing=Listing("single", game.rules.name),
        mode="single",
        options={"rules": game.rules.name},
        name="Ada",
        helps=0,
        deal=1,
        known_deal=False,
        date="",
        moves=len(game.moves),
        record=write_record(game),
        ranked=True,
        four_ways=1,
        stones_left=game.stones_left,
    )
    for first in range(0, games, 10_000):
        ids = [chance.randbytes(16).hex() for _ in range(10_000)]
        entries = []
        for n, name in enumerate(ids, first):
            date = (datetime(2020, 1, 1, tzinfo=UTC) + timedelta(minutes=20 * n)).isoformat()
            key, score = entry_id(name, 0, b""), chance.randrange(2000)
            entries.append(replace(usual, id=key, score=score, date=date, begun=date))
        storage.add(entries)
        seen, ended = [(each[:24],) for each in ids], [(each, "5f0c21aa:66") for each in ids]
        storage.file.commit(partial(insert, table="seen", rows=seen))
        storage.file.commit(partial(insert, table="ended", rows=ended))


def transfer(command: str, file: str) -> None:
    midend = MidEnd(Storage())
    midend.host.run(Command[command])
    times = [time.perf_counter()]
    midend.picked(file)
    while midend.display().wake_in == 0:
        times.append(time.perf_counter())
        midend.tick()
    times.append(time.perf_counter())
    longest = max(later - earlier for earlier, later in pairwise(times))
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(
        f"  {times[-1] - times[0]:.1f} s; longest wait {longest * 1000:.0f} ms; "
        f"peak memory {memory:.0f} MiB: {midend.host.forms[0].text}"
    )


def main(folder: Path) -> None:
    def child(home: str, *arguments: object) -> None:
        environment = os.environ | {"FOURWAYS_HOME": str(folder / home)}
        command = [sys.executable, __file__, *map(str, arguments)]
        subprocess.run(command, env=environment, check=True)

    for games in SIZES:
        print(f"{games:,} finished games", flush=True)
        child(f"old {games}", "stock", games)
        child(f"old {games}", "EXPORT_ALL", file := folder / "export")
        child(f"new {games}", "IMPORT", file)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["stock", games]:
            stock(Path(os.environ["FOURWAYS_HOME"]), int(games))
        case [command, file]:
            transfer(command, file)
        case _:
            with tempfile.TemporaryDirectory() as scratch:
                main(Path(scratch))
