"""The tables of the data file, and how an older file catches up."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import cache, lru_cache
from typing import Any

from fourways.core.deals import DEALS
from fourways.foursquare import Grade
from fourways.foursquare.puzzle import FILE_SIZES
from fourways.ishido.rules import RULE_SETS
from fourways.storage.disk import Wreck
from fourways.storage.entries import Entry, HallPage, Listing

Row = tuple[Any, ...]

# Best first. Only Ishido has a score, and only FourSquare has seconds.
RANKING = "score DESC, score IS NULL AND (helps > 0 OR NOT first_try), seconds, number DESC"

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
    (
        "ALTER TABLE unfinished ADD COLUMN version TEXT DEFAULT ''",
        "ALTER TABLE entries ADD COLUMN first_try INTEGER DEFAULT 1",
        # A deal that was asked for by its number was marked as known even the first time.
        "UPDATE entries SET first_try = 0 WHERE known_deal AND number NOT IN"
        " (SELECT min(number) FROM entries GROUP BY listing, deal, player)",
        "ALTER TABLE entries ADD COLUMN rung INTEGER",
        "ALTER TABLE entries ADD COLUMN rival INTEGER",
        "ALTER TABLE entries ADD COLUMN together INTEGER DEFAULT 0",
        "ALTER TABLE entries ADD COLUMN move_clock INTEGER DEFAULT 0",
        "ALTER TABLE entries ADD COLUMN accuracy REAL",
        "ALTER TABLE entries ADD COLUMN begun TEXT DEFAULT ''",
        "ALTER TABLE entries ADD COLUMN day INTEGER",
        "ALTER TABLE entries ADD COLUMN finishes_day INTEGER DEFAULT 0",
        "ALTER TABLE entries ADD COLUMN other_helps INTEGER DEFAULT 0",
        # The two entries of a game between two people were stored one after the other.
        "UPDATE entries SET other_helps = coalesce((SELECT other.helps FROM entries AS other"
        " WHERE other.number = entries.number + 1 - 2 * entries.player"
        " AND other.player != entries.player AND other.record = entries.record), 0)"
        " WHERE listing LIKE '[\"two-player%'",
        "CREATE INDEX days ON entries (day, finishes_day) WHERE day NOT NULL",
        "CREATE INDEX history ON entries (julianday(date))",
        "CREATE INDEX trend ON entries (listing, julianday(date)) WHERE ranked AND first_try",
        "CREATE INDEX climbed ON entries (rung) WHERE score > rival AND NOT helps",
        "CREATE TABLE progress (done TEXT PRIMARY KEY)",
        "DROP INDEX ranking",
        "CREATE INDEX ranking ON entries (listing, score DESC,"
        " score IS NULL AND (helps > 0 OR NOT first_try), seconds, number DESC) WHERE ranked",
    ),
]

# SQLite has no checksums, so a value of the wrong type is the only sign of some damage.
TABLES: dict[str, dict[str, Any]] = {
    "settings": {"key": str, "value": str},
    "unfinished": {"mode": str, "game": str, "state": str, "version": str},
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
        "first_try": int,
        "rung": int | None,
        "rival": int | None,
        "together": int,
        "move_clock": int,
        "accuracy": float | int | None,
        "begun": str,
        "day": int | None,
        "finishes_day": int,
        "other_helps": int,
    },
    "progress": {"done": str},
}
# What a row of an older format stands for, in a file that is too damaged to migrate.
_ADDED: dict[str, object] = {"version": "", "first_try": 1, "together": 0, "move_clock": 0}
_ADDED |= dict.fromkeys(("rung", "rival", "accuracy", "done", "day"))
_ADDED |= {"begun": "", "finishes_day": 0, "other_helps": 0}

# A game that had stopped can go on by Undo, which is a help. Its rung may finish later, too.
# The record only breaks a tie, so that the order of merging does not matter.
_LATER = (
    " ON CONFLICT (id) DO UPDATE SET "
    + ", ".join(f"{name} = excluded.{name}" for name in TABLES["entries"])
    + " WHERE (excluded.helps + excluded.other_helps, excluded.moves, excluded.rival IS NOT NULL,"
    " excluded.record) > (helps + other_helps, moves, rival IS NOT NULL, record)"
)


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
    """Those of the file's own format."""
    lacking = _ADDED if format_of(db) == 1 else {}
    try:
        for table, columns in TABLES.items():
            if own := columns.keys() - lacking:
                db.execute(f"SELECT {', '.join(own)} FROM {table} LIMIT 0")
        db.execute("SELECT entries.number, tournaments.number FROM entries, tournaments LIMIT 0")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
            raise DamagedError(error) from error
        raise


def run(db: sqlite3.Connection, statement: str, *values: object) -> sqlite3.Cursor:
    return db.execute(statement, [_storable(value) for value in values])


def insert(db: sqlite3.Connection, table: str, rows: Iterable[Row]) -> None:
    """A row that is there already stays, unless this is a later state of the same game."""
    columns = TABLES[table]
    db.executemany(
        f"INSERT OR IGNORE INTO {table} ({', '.join(columns)})"
        f" VALUES ({', '.join('?' * len(columns))}){_LATER * (table == 'entries')}",
        ([_storable(value) for value in row] for row in rows),
    )


def select(
    db: sqlite3.Connection,
    table: str,
    clause: str,
    *values: object,
    columns: Sequence[str] = (),
    make: Callable[[Row], Any] = tuple,
) -> list[Any]:
    """Rows as they were inserted, of all columns unless some are named.

    Each is checked here, by its types and by `make`. A bad one is damage or, in a wreck, left out.
    """
    columns, rows, wreck = tuple(columns or TABLES[table]), [], isinstance(db, Wreck)
    names = list(columns)
    if wreck:
        present = {column for _, column, *_ in db.execute(f"PRAGMA table_info({table})")}
        for at, name in enumerate(columns):
            if name in _ADDED.keys() - present:
                names[at] = "NULL" if _ADDED[name] is None else repr(_ADDED[name])
    found = run(db, f"SELECT {', '.join(names)} FROM {table} {clause}", *values)
    with suppress(*[sqlite3.DatabaseError] * wreck):
        for row in found:
            try:
                rows.append(make(_typed(table, columns, row)))
            except (DamagedError, ValueError) as error:
                if not wreck:
                    raise DamagedError(f"a row of {table}") from error
    return rows


def _typed(table: str, columns: tuple[str, ...], row: Row) -> Row:
    kinds = tuple(map(type, row))
    if bytes in kinds:
        row = tuple(v.decode(errors="surrogatepass") if type(v) is bytes else v for v in row)
        kinds = tuple(map(type, row))
    if not _as_declared(table, columns, kinds):
        raise DamagedError("a value's type")
    return row


def listing_key(listing: Listing) -> str:
    return json.dumps(listing if listing.grade else listing[:-1])


@lru_cache(maxsize=256)
def listing_from(key: str) -> Listing:
    try:
        page, rules, size, digits, tournament, *grade = json.loads(key)
        listing = Listing(HallPage(page), rules, size, digits, tournament, *map(Grade, grade))
    except (ValueError, TypeError) as error:
        raise DamagedError("a listing") from error
    if listing.page is HallPage.FOURSQUARE:
        sound = rules is None and size in FILE_SIZES and digits in range(1, 11)
    else:
        sound = rules in tuple(RULE_SETS) and size is digits is listing.grade is None
    if not (sound and isinstance(tournament, str | None) and listing_key(listing) == key):
        raise DamagedError("a listing")
    return listing


def entry_row(entry: Entry) -> Row:
    values = vars(entry) | {"listing": listing_key(entry.listing)}
    return tuple(values[column] for column in TABLES["entries"])


def entry_from(row: Row) -> Entry:
    values = dict(zip(TABLES["entries"], row, strict=True))
    values["listing"] = listing_from(values["listing"])
    values |= {
        flag: bool(values[flag])
        for flag in ("known_deal", "ranked", "first_try", "together", "finishes_day")
    }
    if values["deal"] is not None and values["deal"] not in DEALS:
        raise DamagedError("a deal")
    if not (0 <= (values["accuracy"] or 0) <= 1 and 0 <= (values["rung"] or 0) <= 8):
        raise DamagedError("a game's figures")
    return _plausible(Entry(**values))


def _plausible(game: Entry) -> Entry:
    """A finished game has the figures of its own kind, and each is a count or a time."""
    for time in filter(None, (game.date or "none", game.begun)):
        date.fromisoformat(time[:10]), datetime.fromisoformat(time)
    own: list[float | None] = [game.score, game.four_ways, game.stones_left]
    other = [game.seconds]
    if game.listing.page is HallPage.FOURSQUARE:
        own, other = other, own
    counts = all(n is not None and 0 <= n < 1e12 for n in (*own, game.helps, game.other_helps))
    if not (counts and other.count(None) == len(other) and game.player in (0, 1)):
        raise DamagedError("a game's figures")
    return game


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
