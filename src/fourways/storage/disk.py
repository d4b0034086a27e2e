"""What the data file needs from SQLite and from the file system."""

import os
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote


def uri_of(path: PurePath) -> str:
    """Unlike `as_uri`, this keeps a network share's server in the path, where SQLite wants it."""
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{name}" if name.startswith("/") else f"file:///{name}"


@contextmanager
def connected(path: Path, how: str, patience: float = 0) -> Iterator[sqlite3.Connection]:
    """Closing rolls back whatever was not committed."""
    uri = f"{uri_of(path)}?{how}"
    db = sqlite3.connect(uri, timeout=patience, isolation_level=None, uri=True)
    with closing(db):
        db.execute("PRAGMA cell_size_check = ON")
        yield db


@contextmanager
def as_it_lies(path: Path) -> Iterator[sqlite3.Connection]:
    """Read a file whatever its locks and journal say, and even if its end is missing."""
    with connected(path, "mode=ro&immutable=1") as db:
        db.execute("PRAGMA writable_schema = ON")
        yield db


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


@contextmanager
def folder_lock(folder: Path, patience: float, *, alone: bool = False) -> Iterator[None]:
    """Shared to use the data file, and held alone to create or replace it.

    SQLite's own locks go with a file, so they can't guard a swap of files. Windows needs
    no such lock: it refuses to replace a file that is open.
    """
    if sys.platform == "win32":
        yield
        return
    import fcntl

    deadline = time.monotonic() + patience
    with _opened(folder) as handle:
        while True:
            try:
                fcntl.flock(handle, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
            except BlockingIOError:
                if time.monotonic() >= deadline:
                    raise
                time.sleep(0.002)
                continue
            except OSError:
                pass  # some network folders have no locks, and saving there beats not saving
            break
        yield


def sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut, where the system allows it."""
    with suppress(OSError), _opened(folder) as handle:
        os.fsync(handle)


@contextmanager
def _opened(folder: Path) -> Iterator[int]:
    handle = os.open(folder, os.O_RDONLY)
    try:
        yield handle
    finally:
        os.close(handle)
