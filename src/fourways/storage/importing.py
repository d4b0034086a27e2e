"""An import reads the whole file to see that it is sound, and then joins it a batch at a time.

Each batch is a transaction, so play goes on meanwhile, here or in another copy. One that is
stopped has taken nothing away, and can be run again.
"""

import sqlite3
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase
from fourways.storage import copying, datafile, formats, merging, schema, unfinished
from fourways.storage.datafile import FAULTS, DataFile, cause_of
from fourways.storage.disk import connected
from fourways.storage.entries import Save
from fourways.storage.rows import DamagedError, Row
from fourways.storage.schema import count, insert, select

SIGNATURE = b"SQLite format 3\0"
_CHECKING = 0.2  # the share of the time that goes to the first reading
_AT_ONCE = 2500  # games in a transaction. Fewer rewrite the same pages of an index more often.
_FOREIGN = Phrase("it is not an export of Fourways")


class Imported(NamedTuple):
    """What an import brought."""

    games: int  # finished ones that were not here
    unfinished: unfinished.Joined


def bring_in(file: DataFile, path: Path) -> Generator[float, None, Imported]:
    """It yields the share done. The file may be of this release or of any earlier one."""
    with _opened(path) as source:
        rows, done = sum(count(source, table) for table in schema.COLUMNS), 0
        for table in schema.COLUMNS:
            for batch in copying.batches(source, table):
                done += len(batch)
                yield _CHECKING * done / rows
        if done != rows:
            raise DamagedError("the index and the rows disagree")
        small = {
            table: select(source, table, "ORDER BY rowid")
            for table in ("settings", "tournaments", "unfinished", "shelved")
        }
        _commit(file, partial(_begin, small), begun=False)
        games, new, done = count(source, "entries"), 0, 0
        read: list[Row] = []
        for batch in copying.batches(source, "entries"):
            read += batch
            done += len(batch)
            if len(read) >= _AT_ONCE or done == games:
                new, read = new + _commit(file, partial(_join, read)), []
            yield _CHECKING + (0.95 - _CHECKING) * done / games
        for table in ("seen", "progress", "ended"):
            for batch in copying.batches(source, table):
                _commit(file, partial(insert, table=table, rows=batch))
                yield 0.95
    return Imported(new, _commit(file, partial(_end, small, Save.ending())))


def _begin(small: dict[str, list[Row]], db: sqlite3.Connection) -> None:
    saves = unfinished.kept_in(select(db, "unfinished"))
    played = count(db, "entries") or any(unfinished.is_touched(save) for _, save in saves)
    if not played:  # a new home, which is being restored
        insert(db, "settings", small["settings"])
    merging.join_tournaments(db, small["tournaments"])


def _join(rows: list[Row], db: sqlite3.Connection) -> int:
    db.execute(f"PRAGMA cache_size = {copying.CACHE}")
    return merging.join_entries(db, rows)


def _end(small: dict[str, list[Row]], ending: Save, db: sqlite3.Connection) -> unfinished.Joined:
    merging.settle_all(db)
    in_slots, aside = (unfinished.kept_in(small[table]) for table in ("unfinished", "shelved"))
    return unfinished.join(db, in_slots, aside, ending)


def _commit(file: DataFile, work: datafile.Work[datafile.T], begun: bool = True) -> datafile.T:
    try:
        return file.commit(work)
    except FAULTS as fault:
        reason = Phrase("Nothing was imported: the data file cannot be written ({cause}).")
        if begun:
            reason = Phrase(
                "The import stopped part-way: the data file cannot be written ({cause}). "
                "Nothing is lost, and importing again brings the rest."
            )
        reason.values = {"cause": cause_of(fault)}
        raise FourwaysError(reason) from None


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    """A fault while it is open is the file's, and refuses it."""
    try:
        with path.open("rb") as file:
            if file.read(len(SIGNATURE)) != SIGNATURE:
                raise _refusal(path, _FOREIGN)
        with connected(path.resolve(), "mode=ro", datafile.PATIENCE) as db:
            kinds = dict(db.execute("SELECT name, type FROM sqlite_master"))
            ours = "entries" in kinds and {*kinds.values()} <= {"table", "index"}
            if not ours or formats.format_of(db) < 1:
                raise _refusal(path, _FOREIGN)
            datafile.check_whole(db, path)
            yield db
    except FAULTS as fault:
        raise _refusal(path, cause_of(fault)) from None


def _refusal(path: Path, cause: Phrase | str) -> FourwaysError:
    return FourwaysError(Phrase("{name} was not imported: {cause}.", name=path.name, cause=cause))
