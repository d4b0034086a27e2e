"""Making a data file: a first one, or one in place of a damaged file.

It is built under another name and then moved, so the real name never holds a half-made file
and an empty one is always damage. The caller holds the folder's lock alone.
"""

import itertools
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from fourways.storage import schema
from fourways.storage.disk import as_it_lies, beside, connected, sync_folder
from fourways.storage.merging import merge
from fourways.storage.schema import DamagedError, Row

_COMPANIONS = ("-journal", "-wal", "-shm")
_UNREADABLE = (sqlite3.Error, DamagedError, UnicodeDecodeError, MemoryError)
_SINGLE_STEPS = 5_000
_LAST_ROW = 2**31


def create(path: Path) -> None:
    with _built(path, salvage=False) as new:
        _move_companions(path, _free_name(path))
        new.rename(path)


def set_aside(path: Path) -> Path:
    """Keep the damaged file under a new name, and put what can be read of it in its place."""
    with _built(path, salvage=True) as new:
        aside = _free_name(path)
        try:
            os.link(path, aside)  # with two names, a kill here still leaves a data file
        except OSError:
            path.rename(aside)
        _move_companions(path, aside)
        try:
            new.replace(path)
        except OSError:
            if path.exists():
                aside.unlink()  # only the second name
            raise
    return aside


@contextmanager
def _built(path: Path, *, salvage: bool) -> Iterator[Path]:
    new = beside(path, ".new")
    new.unlink(missing_ok=True)
    try:
        with connected(new, "mode=rwc") as db:
            db.execute("PRAGMA journal_mode = MEMORY")
            db.execute("PRAGMA synchronous = FULL")
            db.execute("BEGIN")
            schema.migrate(db)
            if salvage:
                with as_it_lies(path) as damaged:
                    merge(db, partial(_readable_rows, damaged))
            db.execute("COMMIT")
        yield new
        sync_folder(path.parent)
    finally:
        with suppress(OSError):
            new.unlink()


def _readable_rows(db: sqlite3.Connection, table: str) -> Iterator[Row]:
    """Rows are fetched one by one, so that those beyond a bad page are found too."""
    number, misses = 1, 0
    while number < _LAST_ROW:
        try:
            found = db.execute(
                f"SELECT rowid FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1", [number]
            ).fetchone()
            if found is None:
                return
            # A damaged row can claim any number, and must not make us skip the good ones.
            if number < found[0] < number + _SINGLE_STEPS:
                number = found[0]
            (row,) = schema.select(db, table, "WHERE rowid = ?", number)
            if table == "entries":
                schema.entry_from(row)
        except (*_UNREADABLE, ValueError) as error:
            code = getattr(error, "sqlite_errorcode", None)
            if code in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_NOTADB):
                return  # there is no such table
            misses += 1
        else:
            misses = 0
            yield row
        # The last row's number may be lost too, so a long gap is crossed in growing strides.
        number += 1 if misses < _SINGLE_STEPS else 1 + number // 100


def _free_name(path: Path) -> Path:
    stem = f"{path.stem}-damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (
        path.with_name(f"{stem}{f'-{count}' if count > 1 else ''}{path.suffix}")
        for count in itertools.count(1)
    )
    return next(
        name
        for name in names
        if not any(os.path.lexists(beside(name, ending)) for ending in ("", *_COMPANIONS))
    )


def _move_companions(path: Path, aside: Path) -> None:
    """SQLite would play an old file's journal into the new file."""
    for ending in _COMPANIONS:
        with suppress(FileNotFoundError):
            beside(path, ending).rename(beside(aside, ending))
