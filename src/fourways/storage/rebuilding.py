"""Making a data file: a first one, or one in place of a damaged file.

It is built under another name and then moved, so the real name never holds a half-made file
and an empty one is always damage. The caller holds the folder's lock alone.
"""

import itertools
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fourways.storage import copying, schema
from fourways.storage.disk import beside, connected, sync_folder

_COMPANIONS = ("-journal", "-wal", "-shm")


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
            schema.create(db)
            if salvage:
                sum(copying.salvage(path, db))
                copying.salvage_seats(path, db)
            schema.index(db)
            db.execute("COMMIT")
        yield new
        sync_folder(path.parent)
    finally:
        with suppress(OSError):
            new.unlink()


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
