"""Bringing one data file's rows into another: for an import, an export, and a damaged file."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from fourways.core.deals import DEALS
from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase
from fourways.storage import schema
from fourways.storage.disk import connected
from fourways.storage.schema import DamagedError, Row, insert, run, select

LARGEST_IMPORT = 500_000_000
Rows = Callable[[str], Iterable[Row]]  # of a table, oldest first

# Two files may know different things of one state of a game. In any order, the same is kept.
_AGREE = """UPDATE entries SET
    name = CASE WHEN (?2 != 'Anonymous', ?2) > (name != 'Anonymous', name) THEN ?2 ELSE name END,
    date = max(date, ?3), accuracy = max(coalesce(accuracy, ?4), coalesce(?4, accuracy)),
    first_try = min(first_try, ?5)
    WHERE id = ?1 AND helps + other_helps = ?6 AND record = ?7 AND (rival IS NULL) = ?8"""
_LATER_TRIES = """UPDATE entries SET first_try = 0
    WHERE day NOT NULL AND day BETWEEN ? AND ? AND first_try AND EXISTS (
    SELECT 1 FROM entries AS other WHERE other.day = entries.day AND other.listing = entries.listing
    AND other.first_try
    AND (julianday(other.begun), other.id) < (julianday(entries.begun), entries.id))"""


def merge(db: sqlite3.Connection, rows: Rows) -> None:
    """Finished games and progress are joined. The rest only fills what is empty."""
    for table in ("settings", "shelved", "seen", "progress"):
        insert(db, table, rows(table))
    for row in rows("entries"):
        insert(db, "entries", [row])
        it = schema.entry_from(row)
        state = it.helps + it.other_helps, it.record, it.rival is None
        run(db, _AGREE, it.id, it.name, it.date, it.accuracy, it.first_try, *state)
    mark_later_tries(db, DEALS[0], DEALS[-1])
    theirs, own = [*rows("tournaments")], select(db, "tournaments", "ORDER BY number")
    if not own:
        insert(db, "tournaments", theirs)
    for row in rows("unfinished"):
        slot, game, state, _ = row
        elsewhere = slot == "tournament" and own and own[-1:] != theirs[-1:]
        if elsewhere or select(db, "seen", "WHERE fingerprint = ?", game):  # it has ended here
            continue
        if state:
            run(db, "DELETE FROM unfinished WHERE mode = ? AND state = ''", slot)
        insert(db, "unfinished", [row])


def mark_later_tries(db: sqlite3.Connection, first: int, last: int) -> None:
    """On these days, if two machines each had a first try, the one begun later is practice."""
    run(db, _LATER_TRIES, first, last)


def rows_of(db: sqlite3.Connection) -> Rows:
    return lambda table: select(db, table, "ORDER BY rowid")


@contextmanager
def imported(path: Path) -> Iterator[Rows]:
    """The rows of a file of this or an earlier release. Unless all is sound, it is refused."""
    try:
        if path.stat().st_size > LARGEST_IMPORT:
            raise _refusal(path, Phrase("it is over 500 MB"))
        with path.open("rb") as file:
            if file.read(16) != b"SQLite format 3\0":
                raise _refusal(path, Phrase("it is not an export of Fourways"))
        with closing(sqlite3.connect("", isolation_level=None)) as copy:
            with connected(path.resolve(), "mode=ro") as original:
                copy.text_factory = original.text_factory
                _check(original, path)
                original.backup(copy)
            schema.migrate(copy)
            tables = {table: select(copy, table, "ORDER BY rowid") for table in schema.TABLES}
            for row in tables["entries"]:
                schema.entry_from(row)
    except OSError as error:
        raise _refusal(path, (error.strerror or str(error)).lower()) from None
    except FourwaysError:
        raise
    except (sqlite3.Error, DamagedError, ValueError, MemoryError):
        raise _refusal(path, Phrase("it is damaged")) from None
    yield tables.__getitem__


def _check(db: sqlite3.Connection, path: Path) -> None:
    kinds = dict(db.execute("SELECT name, type FROM sqlite_master"))
    if schema.format_of(db) < 1 or "entries" not in kinds or {*kinds.values()} - {"table", "index"}:
        raise _refusal(path, Phrase("it is not an export of Fourways"))
    if schema.format_of(db) > schema.current_format():
        raise _refusal(path, Phrase("it is from a newer release of Fourways"))
    schema.check_tables(db)
    partial_page = path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]
    if partial_page or db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise DamagedError


def _refusal(path: Path, cause: Phrase | str) -> FourwaysError:
    return FourwaysError(Phrase("{name} was not imported: {cause}.", name=path.name, cause=cause))
