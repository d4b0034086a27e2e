"""The tables of the data file, and how an older file catches up."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

from fourways.storage.entries import Entry, HallPage, Listing

Row = tuple[Any, ...]

# Best first. Only Ishido has a score, and only FourSquare has seconds.
RANKING = "score DESC, score IS NULL AND helps > 0, seconds, number DESC"

# Step n takes a file from format n to format n + 1. Add steps; never edit a released one.
MIGRATIONS: list[Sequence[str]] = [
    (
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT)",
        "CREATE TABLE unfinished (mode TEXT PRIMARY KEY, game TEXT, state TEXT)",
        "CREATE TABLE shelved (mode TEXT, game TEXT, state TEXT, UNIQUE (mode, game, state))",
        "CREATE TABLE tournaments"
        " (number INTEGER PRIMARY KEY, id TEXT UNIQUE, stones TEXT, word TEXT)",
        "CREATE TABLE seen (fingerprint TEXT PRIMARY KEY)",
        "CREATE TABLE entries (number INTEGER PRIMARY KEY, id TEXT UNIQUE, listing TEXT,"
        " name TEXT, helps INTEGER, deal INTEGER, known_deal INTEGER, date TEXT, moves INTEGER,"
        " ranked INTEGER, score INTEGER, four_ways INTEGER, stones_left INTEGER, player INTEGER,"
        " opponent TEXT, seconds REAL, record TEXT)",
        "CREATE INDEX ranking ON entries"
        " (listing, score DESC, score IS NULL AND helps > 0, seconds, number DESC) WHERE ranked",
    ),
]

# SQLite has no checksums, so a value of the wrong type is the only sign of some damage.
TABLES: dict[str, dict[str, Any]] = {
    "settings": {"key": str, "value": str},
    "unfinished": {"mode": str, "game": str, "state": str},
    "shelved": {"mode": str, "game": str, "state": str},
    "tournaments": {"id": str, "stones": str, "word": str},
    "seen": {"fingerprint": str},
    "entries": {
        "id": str,
        "listing": str,
        "name": str,
        "helps": int,
        "deal": int | None,
        "known_deal": int,
        "date": str,
        "moves": int,
        "ranked": int,
        "score": int | None,
        "four_ways": int | None,
        "stones_left": int | None,
        "player": int,
        "opponent": str | None,
        "seconds": float | int | None,
        "record": str,
    },
}


class DamagedError(Exception):
    """The file holds something that Fourways did not write."""


class NewerError(Exception):
    """The file is of a format from a later release."""


def current_format() -> int:
    return len(MIGRATIONS)


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    """Run inside a transaction, so that a file is of one format or the next, never between."""
    for version in range(format_of(db), current_format()):
        for statement in MIGRATIONS[version]:
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {version + 1}")


def check_tables(db: sqlite3.Connection) -> None:
    try:
        for table, columns in TABLES.items():
            db.execute(f"SELECT {', '.join(columns)} FROM {table} LIMIT 0")
        db.execute("SELECT entries.number, tournaments.number FROM entries, tournaments LIMIT 0")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
            raise DamagedError(error) from error
        raise


def run(db: sqlite3.Connection, statement: str, *values: object) -> sqlite3.Cursor:
    return db.execute(statement, [_storable(value) for value in values])


def insert(db: sqlite3.Connection, table: str, rows: Iterable[Row]) -> None:
    columns = TABLES[table]
    db.executemany(
        f"INSERT OR IGNORE INTO {table} ({', '.join(columns)})"
        f" VALUES ({', '.join('?' * len(columns))})",
        ([_storable(value) for value in row] for row in rows),
    )


def select(
    db: sqlite3.Connection, table: str, clause: str, *values: object, columns: Sequence[str] = ()
) -> list[Row]:
    """Rows as they were inserted, of all columns unless some are named."""
    columns = tuple(columns or TABLES[table])
    rows = []
    for row in run(db, f"SELECT {', '.join(columns)} FROM {table} {clause}", *values):
        kinds = tuple(map(type, row))
        if bytes in kinds:
            row = tuple(v.decode(errors="surrogatepass") if type(v) is bytes else v for v in row)
            kinds = tuple(map(type, row))
        if not _as_declared(table, columns, kinds):
            raise DamagedError(f"a row of {table}")
        rows.append(row)
    return rows


def listing_key(listing: Listing) -> str:
    return json.dumps(listing)


@lru_cache(maxsize=256)
def listing_from(key: str) -> Listing:
    try:
        page, rules, size, digits, tournament = json.loads(key)
        return Listing(HallPage(page), rules, size, digits, tournament)
    except (ValueError, TypeError) as error:
        raise DamagedError("a listing") from error


def entry_row(entry: Entry) -> Row:
    values = vars(entry) | {"listing": listing_key(entry.listing)}
    return tuple(values[column] for column in TABLES["entries"])


def entry_from(row: Row) -> Entry:
    values = dict(zip(TABLES["entries"], row, strict=True))
    values["listing"] = listing_from(values["listing"])
    values["known_deal"], values["ranked"] = bool(values["known_deal"]), bool(values["ranked"])
    return Entry(**values)


@cache
def _as_declared(table: str, columns: tuple[str, ...], kinds: tuple[type, ...]) -> bool:
    return all(map(issubclass, kinds, (TABLES[table][column] for column in columns)))


def _storable(value: object) -> object:
    """Text with a lone surrogate is not UTF-8, so it is kept as a blob."""
    if isinstance(value, str) and not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            return value.encode(errors="surrogatepass")
    return value
