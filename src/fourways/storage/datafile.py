"""Transactions on the data file, and what is done about each fault."""

import os
import re
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from fourways.core.words import Phrase
from fourways.storage import rebuilding, schema
from fourways.storage.disk import as_it_lies, beside, connected, folder_lock
from fourways.storage.schema import DamagedError, NewerError

FILE_NAME = "fourways.sqlite"
PATIENCE = 2.0  # seconds to wait for another program's lock
_SHORT_PATIENCE = 0.01  # once that has run out, so that moves don't each wait again

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

# The bytes that every SQLite file starts with: its name, page size, journal mode and constants.
_HEADER = re.compile(rb"SQLite format 3\x00..[\x01\x02]{2}.\x40\x20\x20", re.DOTALL)
_FAULTS = (OSError, sqlite3.Error, DamagedError, NewerError, UnicodeError, MemoryError)


class DataFile:
    """The file on disk, which each transaction opens afresh.

    That costs little beside a sync, and it notices a file that was replaced, upgraded,
    damaged or made writable since the last one.
    """

    def __init__(self, folder: Path | None, read_only: bool, tell: Callable[[Phrase], None]):
        self.path = _locate(folder)
        self._read_only = read_only
        self._tell = tell
        self._told: set[str] = set()
        self._patience = PATIENCE
        self._next_repair = 0.0
        self.is_newer = False
        self._identity: tuple[int, int] | None = None
        self.read(lambda db: None, None)

    def read(self, work: Work[T], otherwise: T) -> T:
        try:
            return self._attempt(work, writing=False)
        except _FAULTS as fault:
            if self._read_only and isinstance(fault, FileNotFoundError):
                return otherwise
            if _code(fault) == sqlite3.SQLITE_READONLY_ROLLBACK:
                with suppress(*_FAULTS):
                    return self._read_rolled_back(work)
            self._report(fault)
            if not isinstance(fault, NewerError):
                with suppress(*_FAULTS), as_it_lies(self.path) as db:
                    return work(db)
            return otherwise

    def write(self, work: Work[T], *, last_chance: bool = False) -> T | None:
        """The work's result, if it is now on the disk."""
        if self._read_only:
            return None
        if last_chance:
            self._patience, self._next_repair = PATIENCE, 0.0
        try:
            result = self._attempt(work, writing=True)
        except _FAULTS as fault:
            self._report(fault)
            return None
        self._patience = PATIENCE
        return result

    def _attempt(self, work: Work[T], *, writing: bool) -> T:
        try:
            return self._transact(work, writing)
        except _FAULTS as fault:
            if self._read_only:
                raise
            if isinstance(fault, FileNotFoundError):
                self._create()
            elif _is_damage(fault) and time.monotonic() >= self._next_repair:
                self._repair()
            else:
                raise
        return self._transact(work, writing)

    def _transact(self, work: Work[T], writing: bool) -> T:
        with folder_lock(self.path.parent, self._patience):
            self._identity = _identity(self.path)
            _refuse_newer(self.path)
            how = "mode=ro" if self._read_only else "mode=rw"
            with connected(self.path, how, self._patience) as db:
                # A commit is the journal's deletion. FULL leaves that unsynced; EXTRA syncs it.
                db.execute("PRAGMA synchronous = EXTRA")
                db.execute("PRAGMA fullfsync = ON")  # macOS
                db.execute("PRAGMA cell_size_check = ON")
                db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                version = self._checked_format(db)
                schema.check_tables(db)
                if version < schema.current_format():
                    return self._on_older(db, work)
                result = work(db)
                db.execute("COMMIT")
                return result

    def _checked_format(self, db: sqlite3.Connection) -> int:
        version = schema.format_of(db)
        if version > schema.current_format():
            raise NewerError
        if version < 1:
            raise DamagedError("an empty or foreign database")
        # SQLite fills a last page that was cut short with zeros, and says nothing.
        if self.path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
            raise DamagedError("a part of a page")
        return version

    def _on_older(self, db: sqlite3.Connection, work: Work[T]) -> T:
        db.execute("ROLLBACK")
        if self._read_only:
            memory = sqlite3.connect(":memory:", isolation_level=None)
            memory.text_factory = db.text_factory
            db.backup(db := memory)
        try:
            db.execute("BEGIN IMMEDIATE")
            schema.migrate(db)
            result = work(db)
            db.execute("COMMIT")
            return result
        finally:
            db.close()

    def _read_rolled_back(self, work: Work[T]) -> T:
        """A killed writer left a journal that we may not play back here, so use a copy."""
        import shutil
        import tempfile

        with tempfile.TemporaryDirectory() as scratch:
            copy = Path(scratch, FILE_NAME)
            for ending in ("-journal", ""):
                shutil.copyfile(beside(self.path, ending), beside(copy, ending))
            with connected(copy, "mode=rw") as db:
                schema.migrate(db)
                return work(db)

    def _create(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with folder_lock(self.path.parent, self._patience, alone=True):
            if not self.path.exists():
                rebuilding.create(self.path)

    def _repair(self) -> None:
        with folder_lock(self.path.parent, self._patience, alone=True):
            if _identity(self.path) != self._identity:
                return  # another copy of the program got here first
            started = time.monotonic()
            try:
                aside = rebuilding.set_aside(self.path)
            except _FAULTS:
                # Salvaging a large file is slow: don't try it in vain at every move.
                if (spent := time.monotonic() - started) > 0.05:
                    self._next_repair = time.monotonic() + 50 * spent
                raise
        self._tell(
            Phrase(
                "The data file was damaged. What could be read has been kept, "
                "and the damaged file is set aside as {file}.",
                file=_shown(aside),
            )
        )

    def _report(self, fault: BaseException) -> None:
        self.is_newer = isinstance(fault, NewerError)
        if _is_busy(fault):
            self._patience = _SHORT_PATIENCE
        if isinstance(fault, NewerError) and self._read_only:
            notice = Phrase("{file} is from a newer release of Fourways, so it can't be read.")
        elif isinstance(fault, NewerError):
            notice = Phrase(
                "{file} is from a newer release of Fourways and is left untouched. "
                "You can play, but nothing is being saved."
            )
        elif self._read_only:
            notice = Phrase("{file} can't be read properly ({cause}), so scores may be missing.")
        else:
            notice = Phrase(
                "You can play, but nothing is being saved: can't write {file} ({cause})."
            )
        if notice.template not in self._told:
            self._told.add(notice.template)
            notice.values = {"file": _shown(self.path), "cause": _cause(fault)}
            self._tell(notice)


def _locate(folder: Path | None) -> Path:
    if folder is None and (named := os.environ.get("FOURWAYS_HOME")):
        folder = Path(named)
    if folder is None:
        import platformdirs

        folder = platformdirs.user_data_path("fourways", appauthor=False)
    path = folder / FILE_NAME
    with suppress(OSError, RuntimeError):
        path = path.expanduser()
    with suppress(OSError, RuntimeError):
        path = path.resolve()  # a file that is a link is replaced where it really lies
    return path


def _identity(path: Path) -> tuple[int, int]:
    if not path.is_absolute():
        raise OSError(Phrase("no such folder"))
    status = path.stat()
    return status.st_dev, status.st_ino


def _refuse_newer(path: Path) -> None:
    """Look before SQLite does: merely opening a file can play its journal into it."""
    with path.open("rb") as file:
        header = file.read(100)
    if not _HEADER.match(header):
        raise DamagedError("not a database")
    version = int.from_bytes(header[60:64], "big", signed=True)
    if version <= schema.current_format() and beside(path, "-wal").exists():
        with connected(path, "mode=ro") as db:
            version = schema.format_of(db)
    if version > schema.current_format():
        raise NewerError


def _code(fault: BaseException) -> int:
    return int(getattr(fault, "sqlite_errorcode", 0))


def _is_busy(fault: BaseException) -> bool:
    return isinstance(fault, BlockingIOError) or _code(fault) & 0xFF == sqlite3.SQLITE_BUSY


def _is_damage(fault: BaseException) -> bool:
    return (
        isinstance(fault, DamagedError | UnicodeDecodeError)
        or _code(fault) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or str(fault) == "unsupported file format"
    )


def _cause(fault: BaseException) -> Phrase | str:
    if _is_damage(fault):
        return Phrase("it is damaged")
    if _is_busy(fault):
        return Phrase("another program is using it")
    if fault.args and isinstance(fault.args[0], Phrase):
        return fault.args[0]
    return getattr(fault, "strerror", None) or str(fault)


def _shown(path: Path) -> str:
    return os.fsencode(path).decode(errors="replace")
