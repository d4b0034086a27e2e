"""Transactions on the data file, and what is done about each fault."""

import os
import re
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from fourways.core import errors
from fourways.core.words import Phrase
from fourways.storage import copying, formats, rebuilding, schema
from fourways.storage.copying import code_of, is_damage
from fourways.storage.disk import beside, connected, folder_lock
from fourways.storage.formats import NewerError
from fourways.storage.rows import DamagedError

FILE_NAME = "fourways.sqlite"
PATIENCE = 2.0  # seconds to wait for another program's lock
_SHORT_PATIENCE = 0.01  # once that has run out, so that moves don't each wait again

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
Change = Work[Phrase | None]  # it gives what the player must be told once it is written

# The bytes that every SQLite file starts with: its name, page size, journal mode and constants.
_HEADER = re.compile(rb"SQLite format 3\x00..[\x01\x02]{2}.\x40\x20\x20", re.DOTALL)
FAULTS = (OSError, sqlite3.Error, DamagedError, NewerError, UnicodeError, MemoryError)


class _InMemory(sqlite3.Connection):
    """It holds nothing that outlives it, so it may simply be dropped."""

    def __del__(self) -> None:
        with suppress(sqlite3.ProgrammingError):  # dropped on another thread
            self.close()


class DataFile:
    """The file on disk, which each transaction opens afresh.

    That costs little beside a sync, and it notices a file that was replaced, upgraded,
    damaged or made writable since the last one. While it cannot be used, a database in memory
    stands in for it, and the changes wait to be made again in the file.
    """

    def __init__(self, folder: Path | None, read_only: bool, tell: Callable[[Phrase], None]):
        self.path = locate(folder)
        self.waiting: list[Change] = []
        self._stand_in: sqlite3.Connection | None = None
        self._read_only = read_only
        self._tell = tell
        self._told: set[str] = set()
        self._patience = PATIENCE
        self._next_repair = 0.0
        self._identity: tuple[int, int] | None = None
        try:
            self._attempt((lambda db: None) if read_only else schema.index, writing=False)
        except FAULTS as fault:
            self._report(fault)

    def read(self, work: Work[T]) -> T:
        if not self.waiting:
            try:
                result = self._attempt(work, writing=False)
            except FAULTS as fault:
                self._report(fault)
            else:
                self._stand_in = None
                return result
        return work(self._standing_in())

    def stamp(self) -> object:
        """The same for as long as the file is, and far quicker than a query. None if unsure."""
        with suppress(OSError), self.path.open("rb", buffering=0) as file:
            status, header = os.fstat(file.fileno()), file.read(100)  # which counts each change
            journalled = header[18:20] == b"\x01\x01"
            if journalled and not (self.waiting or self._stand_in):
                return status.st_ino, status.st_size, status.st_mtime_ns, header
        return None

    def write(self, change: Change) -> None:
        self.waiting.append(change)
        if not self.flush() and self._stand_in:
            change(self._stand_in)

    def flush(self, *, last_chance: bool = False) -> bool:
        """Try all the changes that wait, in one transaction. Whether none is left."""
        if last_chance:
            self._patience, self._next_repair = PATIENCE, 0.0
        if self.waiting and not self._read_only:
            try:
                news = self._attempt(lambda db: [each(db) for each in self.waiting], writing=True)
            except FAULTS as fault:
                self._report(fault)
            else:
                self.waiting, self._stand_in, self._patience = [], None, PATIENCE
                for notice in {each.template: each for each in news if each}.values():
                    self._tell(notice)
        return not self.waiting

    def commit(self, work: Work[T]) -> T:
        """Write now, or raise one of `FAULTS`."""
        self.flush(last_chance=True)
        return self._attempt(work, writing=True)

    def _standing_in(self) -> sqlite3.Connection:
        if self._stand_in is None:
            db = sqlite3.connect(":memory:", isolation_level=None, factory=_InMemory)
            schema.create(db)
            schema.index(db)
            with suppress(*FAULTS):
                sum(copying.salvage(self.path, db))
            for change in self.waiting:
                change(db)
            self._stand_in = db
        return self._stand_in

    def _attempt(self, work: Work[T], *, writing: bool) -> T:
        try:
            return self._transact(work, writing)
        except FAULTS as fault:
            if self._read_only:
                raise
            if isinstance(fault, FileNotFoundError):
                self._create()
            elif is_damage(fault) and time.monotonic() >= self._next_repair:
                self._repair()
            else:
                raise
        return self._transact(work, writing)

    def _transact(self, work: Work[T], writing: bool) -> T:
        with folder_lock(self.path.parent, self._patience):
            self._identity = _identity(self.path)
            check_header(self.path)
            # Even a reader lets SQLite undo a write that a kill cut short.
            with connected(self.path, "mode=rw", self._patience) as db:
                # A commit is the journal's deletion. FULL leaves that unsynced; EXTRA syncs it.
                db.execute("PRAGMA synchronous = EXTRA")
                db.execute("PRAGMA fullfsync = ON")  # macOS
                migrates = not self._read_only and formats.format_of(db) < schema.FORMAT
                db.execute("BEGIN IMMEDIATE" if writing or migrates else "BEGIN")
                check_whole(db, self.path)
                if migrates and formats.format_of(db) < schema.FORMAT:
                    formats.migrate(db)
                result = work(db)
                db.execute("COMMIT")
                return result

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
            except FAULTS:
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
        if self._read_only and isinstance(fault, FileNotFoundError):
            return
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
            notice.values = {"file": _shown(self.path), "cause": cause_of(fault)}
            self._tell(notice)


def locate(folder: Path | None) -> Path:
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


def check_header(path: Path) -> None:
    """Look before SQLite does: merely opening a file can play its journal into it."""
    with path.open("rb") as file:
        header = file.read(100)
    if not _HEADER.match(header):
        raise DamagedError("not a database")
    version = int.from_bytes(header[60:64], "big", signed=True)
    if version <= schema.FORMAT and beside(path, "-wal").exists():
        with connected(path, "mode=ro") as db:
            version = formats.format_of(db)
    if version > schema.FORMAT:
        raise NewerError


def check_whole(db: sqlite3.Connection, path: Path) -> None:
    """Make it read as today's format, and refuse it if a part is plainly missing."""
    formats.present(db)
    # SQLite fills a last page that was cut short with zeros, and says nothing.
    if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
        raise DamagedError("a part of a page")
    formats.check_tables(db)


def _is_busy(fault: BaseException) -> bool:
    return isinstance(fault, BlockingIOError) or code_of(fault) == sqlite3.SQLITE_BUSY


def cause_of(fault: BaseException) -> Phrase | str:
    if is_damage(fault):
        return Phrase("it is damaged")
    if _is_busy(fault):
        return Phrase("another program is using it")
    if isinstance(fault, MemoryError):
        return Phrase("there is not enough memory")
    if isinstance(fault, NewerError):
        return Phrase("it is from a newer release of Fourways")
    if fault.args and isinstance(fault.args[0], Phrase):
        return fault.args[0]
    return errors.cause_of(fault)


def _shown(path: Path) -> str:
    return os.fsencode(path).decode(errors="replace")
