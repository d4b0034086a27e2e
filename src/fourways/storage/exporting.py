"""An export is a data file, written a batch at a time so that the game need not wait for it."""

import sqlite3
from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from fourways.storage import copying, datafile, formats, schema, unfinished
from fourways.storage.datafile import DataFile
from fourways.storage.disk import as_it_lies, connected
from fourways.storage.formats import NewerError


class Exported(NamedTuple):
    """What an export holds."""

    games: int  # finished ones
    empty: bool  # of games, finished or not, and of progress
    whole: bool  # False if the data file is damaged, and only what could be read is there
    lost: int  # how many finished games that cost, as far as can be told


def export(file: DataFile, path: Path) -> Generator[float, None, Exported]:
    """It yields the share done, and may raise one of `FAULTS`. What is not yet saved is in it."""
    total = games_in(file.path)
    try:
        return (yield from _written(file, path, total, whole=True))
    except datafile.FAULTS as fault:
        if not copying.is_damage(fault):
            raise
    return (yield from _written(file, path, total, whole=False))


def _written(
    file: DataFile, path: Path, total: int, *, whole: bool
) -> Generator[float, None, Exported]:
    path.write_bytes(b"")
    with connected(path.resolve(), "mode=rw") as db:
        db.execute("PRAGMA journal_mode = OFF")  # a file that is cut short is thrown away
        db.execute(f"PRAGMA cache_size = {copying.CACHE}")
        db.execute("BEGIN")
        schema.create(db)
        done = 0
        for games in _copied(file.path, db) if whole else copying.salvage(file.path, db):
            done += games
            if games and done % (10 * copying.BATCH) < games:
                db.execute("COMMIT")  # one sync at the end would stall the window
                db.execute("BEGIN")
            yield min(done / max(total, 1), 1)
        for change in file.waiting:
            change(db)
        games, saves = schema.count(db, "entries"), schema.select(db, "unfinished")
        played = any(unfinished.is_touched(save) for _, save in unfinished.kept_in(saves))
        played = played or bool(schema.count(db, "progress") or schema.count(db, "shelved"))
        db.execute("COMMIT")
    return Exported(games, not (games or played), whole, 0 if whole else max(total - done, 0))


def _copied(source: Path, target: sqlite3.Connection) -> Iterator[int]:
    if not source.exists():
        return
    datafile.check_header(source)
    with connected(source, "mode=rw", datafile.PATIENCE) as db:
        datafile.check_whole(db, source)
        before = formats.format_of(db)
        yield from copying.copy(db, target)
        if formats.format_of(db) != before:  # another copy of the program has migrated it
            raise NewerError


def games_in(path: Path) -> int:
    """The count of finished games, which an index may know even if their pages are destroyed."""
    with suppress(*datafile.FAULTS), as_it_lies(path) as db:
        for count in ("count(*)", "max(rowid)"):
            with suppress(sqlite3.DatabaseError):
                return int(db.execute(f"SELECT {count} FROM entries").fetchone()[0] or 0)
    return 0
