"""The tables of the data file, and how their rows are read and written."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from fourways.core.names import tidy_name
from fourways.storage.rows import ENTRY_COLUMNS, DamagedError, Row, sound_entry

FORMAT = 3

# Best first, then newest. Only Ishido has a score, and only FourSquare has seconds.
NEWEST = "julianday(date) DESC, begun DESC, number DESC"
RANKING = f"score DESC, score IS NULL AND (helps > 0 OR NOT first_try), seconds, {NEWEST}"

_TABLES = (
    "settings (key TEXT PRIMARY KEY, value TEXT)",
    "unfinished (mode TEXT PRIMARY KEY, game TEXT, state TEXT, version TEXT)",
    "shelved (mode TEXT, game TEXT, state TEXT, version TEXT, UNIQUE (mode, game, version))",
    "ended (game TEXT, version TEXT, UNIQUE (game, version))",
    "tournaments (id TEXT UNIQUE, stones TEXT, word TEXT, held INTEGER, since REAL)",
    "seen (fingerprint TEXT PRIMARY KEY)",
    "progress (done TEXT PRIMARY KEY)",
    "seats (room TEXT PRIMARY KEY, seat TEXT)",  # not in `COLUMNS`: no token is ever copied
    """entries (number INTEGER PRIMARY KEY, id TEXT UNIQUE, listing TEXT, name TEXT, helps INTEGER,
    deal INTEGER, known_deal INTEGER, date TEXT, moves INTEGER, ranked INTEGER, score INTEGER,
    four_ways INTEGER, stones_left INTEGER, player INTEGER, mode TEXT, options TEXT, seconds REAL,
    record TEXT, first_try INTEGER, rival INTEGER, accuracy REAL, begun TEXT, day INTEGER,
    finishes_day INTEGER, other_helps INTEGER, named INTEGER, draft TEXT, slips TEXT)""",
)
_INDEXES = (
    """ranking ON entries (listing, score DESC, score IS NULL AND (helps > 0 OR NOT first_try),
    seconds, julianday(date) DESC) WHERE ranked""",
    "history ON entries (julianday(date))",
    "trend ON entries (listing, julianday(date)) WHERE ranked AND first_try",
    "days ON entries (day, finishes_day) WHERE day NOT NULL",
    "friends ON entries (mode) WHERE mode = 'friend'",
    "drafts ON entries (draft) WHERE draft != ''",
)

# SQLite has no checksums, so a value of the wrong type is the only sign of some damage.
# A copy takes the tables in this order, so that a game which ends meanwhile is in one of them.
COLUMNS: dict[str, dict[str, Any]] = {
    "settings": {"key": str, "value": str},
    "unfinished": {"mode": str, "game": str, "state": str, "version": str},
    "shelved": {"mode": str, "game": str, "state": str, "version": str},
    "ended": {"game": str, "version": str},
    "tournaments": {"id": str, "stones": str, "word": str, "held": int, "since": float | int},
    "seen": {"fingerprint": str},
    "progress": {"done": str},
    "entries": ENTRY_COLUMNS,
}
_SOUND: dict[str, Callable[[Row], Row]] = {
    "entries": sound_entry,
    "tournaments": lambda row: (*row[:2], tidy_name(row[2], 100), *row[3:]),
}


def create(db: sqlite3.Connection) -> None:
    for table in _TABLES:
        db.execute(f"CREATE TABLE {table}")
    db.execute(f"PRAGMA user_version = {FORMAT}")


def index(db: sqlite3.Connection) -> None:
    """An export does without these, until it is used as a data file."""
    for each in _INDEXES:
        db.execute(f"CREATE INDEX IF NOT EXISTS {each}")


def insert(db: sqlite3.Connection, table: str, rows: Iterable[Row], on_conflict: str = "") -> None:
    """A row that is there already stays, unless `on_conflict` says otherwise."""
    names, marks = ", ".join(COLUMNS[table]), ", ".join("?" * len(COLUMNS[table]))
    db.executemany(f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({marks}) {on_conflict}", rows)


def select(
    db: sqlite3.Connection,
    table: str,
    clause: str = "",
    *values: object,
    columns: Sequence[str] = (),
) -> list[Row]:
    """Of all columns, unless some are named. Each row is checked, and a bad one is damage."""
    names = tuple(columns or COLUMNS[table])
    try:
        rows = db.execute(f"SELECT {', '.join(names)} FROM {table} {clause}", values).fetchall()
    except sqlite3.OperationalError as error:
        if not hasattr(error, "sqlite_errorcode"):  # Python's own, for text that is not UTF-8
            raise DamagedError(error) from error
        raise
    for kinds in {tuple(map(type, row)) for row in rows}:
        if not _as_declared(table, names, kinds):
            raise DamagedError(f"a value's type in {table}")
    return [*map(_SOUND[table], rows)] if table in _SOUND and not columns else rows


def count(db: sqlite3.Connection, table: str, clause: str = "", *values: object) -> int:
    return int(db.execute(f"SELECT count(*) FROM {table} {clause}", values).fetchone()[0])


@cache
def _as_declared(table: str, columns: tuple[str, ...], kinds: tuple[type, ...]) -> bool:
    return all(map(issubclass, kinds, (COLUMNS[table][column] for column in columns)))
