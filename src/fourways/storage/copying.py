"""Reading a whole file a batch at a time: for an export, an import, and a damaged file."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from fourways.storage import formats, merging, schema
from fourways.storage.disk import as_it_lies
from fourways.storage.rows import DamagedError, Row

BATCH = 500  # finished games; other rows are far smaller
CACHE = -8000  # KiB for whoever writes them, as SQLite counts it
_SINGLE_STEPS = 5_000
_LAST_ROW = 2**31


def is_damage(fault: BaseException) -> bool:
    return (
        isinstance(fault, DamagedError | UnicodeDecodeError)
        or code_of(fault) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or str(fault) == "unsupported file format"
    )


def code_of(fault: BaseException) -> int:
    return int(getattr(fault, "sqlite_errorcode", 0)) & 0xFF


def batches(db: sqlite3.Connection, table: str) -> Iterator[list[Row]]:
    """Oldest first. No lock is held between two of them."""
    size, after = BATCH if table == "entries" else 5 * BATCH, -1
    rest = f"WHERE rowid > ? ORDER BY rowid LIMIT {size}"
    while last := db.execute(f"SELECT rowid FROM {table} {rest}", [after]).fetchall()[-1:]:
        (until,) = last[0]
        if until <= after:
            raise DamagedError("the order of the rows")
        yield schema.select(
            db, table, "WHERE rowid > ? AND rowid <= ? ORDER BY rowid", after, until
        )
        after = until


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> Iterator[int]:
    """Every row, or an error. It yields how many finished games each batch held."""
    for table in schema.COLUMNS:
        for rows in batches(source, table):
            schema.insert(target, table, rows)
            yield len(rows) if table == "entries" else 0


def salvage(path: Path, target: sqlite3.Connection) -> Iterator[int]:
    """As `copy`, of whatever can be read."""
    with as_it_lies(path) as source:
        try:
            formats.present(source)
        except (DamagedError, sqlite3.DatabaseError, UnicodeDecodeError):
            return
        for table in schema.COLUMNS:
            for rows in _readable(source, table):
                schema.insert(target, table, rows)
                yield len(rows) if table == "entries" else 0
    merging.settle_all(target)


def salvage_seats(path: Path, target: sqlite3.Connection) -> None:
    """Only for the file that takes a damaged one's place: no export may hold a token."""
    with as_it_lies(path) as source, suppress(sqlite3.DatabaseError, UnicodeDecodeError):
        seats = source.execute("SELECT room, seat FROM seats ORDER BY rowid")
        target.executemany("INSERT OR IGNORE INTO seats VALUES (?, ?)", seats)


def _readable(db: sqlite3.Connection, table: str) -> Iterator[list[Row]]:
    """Where a batch fails, rows are fetched one by one, to find those beyond a bad page."""
    number, misses = 0, 0
    while number < _LAST_ROW:
        rows: list[Row] = []
        try:
            beyond = f"SELECT rowid FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
            if (found := db.execute(beyond, [number]).fetchone()) is None:
                return
            # A damaged row can claim any number, and must not make us skip the good ones.
            if number < found[0] < number + _SINGLE_STEPS:
                number = found[0]
            if number % BATCH == 0:
                with suppress(sqlite3.DatabaseError, DamagedError):
                    among = "WHERE rowid BETWEEN ? AND ? ORDER BY rowid"
                    rows = schema.select(db, table, among, number, number + BATCH - 1)
            if len(rows) != BATCH:
                rows = schema.select(db, table, "WHERE rowid = ?", number)[:1]
        except (sqlite3.DatabaseError, DamagedError, UnicodeDecodeError) as error:
            if code_of(error) in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_NOTADB):
                return  # there is no such table
            rows = []
        misses = 0 if rows else misses + 1
        yield rows
        # The last row's number may be lost too, so a long gap is crossed in growing strides.
        number += len(rows) or (1 if misses < _SINGLE_STEPS else 1 + number // 100)
