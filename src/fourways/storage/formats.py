"""Files of earlier releases. Views show one as if it were of today's format.

So the same queries read an old file, import from it, salvage it and migrate it.
"""

import json
import sqlite3
from contextlib import suppress
from functools import cache, partial

from fourways.core.digests import digest
from fourways.storage import format_2, schema
from fourways.storage.entries import entry_id
from fourways.storage.rows import DamagedError
from fourways.storage.schema import COLUMNS, FORMAT


class NewerError(Exception):
    """The file is of a format from a later release."""


_FORMAT_1_AS_2 = {
    "unfinished": "SELECT rowid AS rowid, *, '' AS version FROM main.unfinished",
    "progress": "SELECT 1 AS rowid, '' AS done WHERE 0",
    # A deal that was asked for by its number was marked as known even the first time.
    # The two entries of a game between two people were stored one after the other.
    "entries": """SELECT number AS rowid, *, NULL AS rung, NULL AS rival, 0 AS together,
        0 AS move_clock, NULL AS accuracy, '' AS begun, NULL AS day, 0 AS finishes_day,
        NOT known_deal OR NOT is_later_try(number) AS first_try,
        CASE WHEN listing LIKE '["two-player%' THEN coalesce((
            SELECT other.helps FROM main.entries AS other
            WHERE other.number = own.number + 1 - 2 * own.player
            AND other.player != own.player AND other.record = own.record), 0)
        ELSE 0 END AS other_helps FROM main.entries AS own""",
}
# The columns that format 3 added or changed.
_FORMAT_2_AS_3 = {
    "unfinished": {
        "state": "new_state(CAST(state AS BLOB))",
        "version": "coalesce(nullif(version, ''), digest(CAST(state AS BLOB)))",
    },
    "shelved": {
        "state": "new_state(CAST(state AS BLOB))",
        "version": "digest(CAST(state AS BLOB))",
    },
    "tournaments": {"held": "rowid", "since": "erased_until(rowid)"},
    "entries": {
        "number": "number",
        "id": "entry_id(CAST(id AS BLOB), helps + other_helps, CAST(record AS BLOB))",
        "name": "stored_name(CAST(name AS BLOB))",
        "mode": "new_mode(CAST(listing AS BLOB), day NOT NULL, opponent NOT NULL)",
        "options": """new_options(CAST(listing AS BLOB), CAST(opponent AS BLOB),
            CAST(day AS INT), CAST(rung AS INT), CAST(together AS INT), CAST(move_clock AS INT))""",
        "named": "0",
        "slips": "NULL",
        "draft": "game_going_on(CAST(id AS BLOB))",
    },
}
_GAME_ID = 32  # characters. Those of ended games were kept among the shorter fingerprints.
_NOTHING_READ = (sqlite3.Error, ValueError, TypeError, LookupError, RecursionError)


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def present(db: sqlite3.Connection) -> None:
    """Make a file of any format that is known read as one of today's. It is not changed."""
    version = format_of(db)
    if version > FORMAT:
        raise NewerError
    if version < 1:
        raise DamagedError("an empty or foreign database")
    if version < FORMAT:
        _add_views(db, version)


def check_tables(db: sqlite3.Connection) -> None:
    try:
        for table, columns in COLUMNS.items():
            db.execute(f"SELECT rowid, {', '.join(columns)} FROM {table} LIMIT 0")
        db.execute("SELECT number FROM entries LIMIT 0")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
            raise DamagedError(error) from error
        raise


def migrate(db: sqlite3.Connection) -> None:
    """After `present`, and inside a transaction, so that a file is never between two formats."""
    for table, columns in COLUMNS.items():
        rows = f"SELECT {', '.join(columns)} FROM {table} ORDER BY rowid"
        db.execute(f"CREATE TEMP TABLE kept_{table} AS {rows}")
    for table in COLUMNS:
        db.execute(f"DROP VIEW temp.{table}")
        db.execute(f"DROP TABLE IF EXISTS main.{table}")
    db.execute("DROP VIEW temp.seats")
    schema.create(db)
    for table, columns in COLUMNS.items():
        db.execute(
            f"INSERT OR IGNORE INTO {table} ({', '.join(columns)}) SELECT * FROM kept_{table}"
        )
    schema.index(db)


def _add_views(db: sqlite3.Connection, version: int) -> None:
    def old(table: str) -> str:
        usual = f"SELECT rowid AS rowid, * FROM main.{table}"
        return f"({_FORMAT_1_AS_2.get(table, usual) if version == 1 else usual})"

    def view(table: str) -> str:
        made = {name: name for name in COLUMNS[table]} | _FORMAT_2_AS_3.get(table, {})
        columns = ", ".join(f"{value} AS {name}" for name, value in made.items())
        return f"SELECT rowid AS rowid, {columns} FROM {old(table)}"

    views = {table: view(table) for table in COLUMNS}
    views["seen"] += f" WHERE length(fingerprint) != {_GAME_ID}"
    views["ended"] = f"""SELECT rowid AS rowid, fingerprint AS game, '' AS version FROM main.seen
        WHERE length(fingerprint) = {_GAME_ID}"""
    views["seats"] = "SELECT 1 AS rowid, '' AS room, '' AS seat WHERE 0"
    if rung := _highest_rung(db):
        views["progress"] += f" UNION ALL SELECT 0, 'rung {rung}'"
    _add_functions(db)
    for table, rows in views.items():
        db.execute(f"CREATE TEMP VIEW {table} AS {rows}")


def _add_functions(db: sqlite3.Connection) -> None:
    """They take blobs, and give NULL for NULL, so that a damaged value spoils its row alone."""
    going_on, firsts = _games_going_on(db), cache(partial(_first_tries, db))

    def new_id(old: bytes | None, helps: int | None, record: bytes | None) -> str | None:
        if old is None or helps is None or record is None:
            return None
        return entry_id(old.decode(errors="replace"), helps, record)

    db.create_function("entry_id", 3, new_id)
    db.create_function("stored_name", 1, format_2.name)
    db.create_function("new_state", 1, format_2.state)
    db.create_function("new_mode", 3, format_2.mode)
    db.create_function("new_options", 6, format_2.options)
    db.create_function("digest", 1, lambda state: digest([state], 16))
    db.create_function("game_going_on", 1, lambda old: going_on.get(old, ""))
    db.create_function("is_later_try", 1, lambda n: bool(firsts()) and n not in firsts())
    db.create_function("erased_until", 1, partial(_erased_until, db))


def _first_tries(db: sqlite3.Connection) -> set[int]:
    with suppress(*_NOTHING_READ):
        firsts = "SELECT min(number) FROM main.entries GROUP BY listing, deal, player"
        return {number for (number,) in db.execute(firsts)}
    return set()


def _highest_rung(db: sqlite3.Connection) -> int:
    """Any win without help opened the next rung, and what is open stays so."""
    with suppress(*_NOTHING_READ):
        won = "SELECT max(rung) FROM main.entries WHERE score > rival AND NOT helps"
        return int(db.execute(won).fetchone()[0])
    return 0


def _erased_until(db: sqlite3.Connection, number: int) -> float:
    """Just after the last game of an earlier tournament with the same stones, if there was one."""
    with suppress(*_NOTHING_READ):
        last = """SELECT max(julianday(date)) + 1.0 / 86400
            FROM main.tournaments AS own JOIN main.tournaments AS earlier USING (stones),
            main.entries
            WHERE own.number = ? AND earlier.number < own.number AND instr(listing, earlier.id)"""
        return float(db.execute(last, [number]).fetchone()[0])
    return 0


def _games_going_on(db: sqlite3.Connection) -> dict[bytes, str]:
    """Each unfinished game of Ishido, by the ids that its entries had if it had stopped."""
    games: dict[bytes, str] = {}
    with suppress(*_NOTHING_READ):
        for game, text in db.execute("SELECT game, state FROM main.unfinished").fetchall():
            with suppress(*_NOTHING_READ):
                state = json.loads(text)
                moves = state["record"].partition("Moves:")[2].split()[: state["done"]]
                attempt = state["restarts"], state["first_stop"] or digest(moves)
                games |= {digest([game, player, *attempt], 32).encode(): game for player in (0, 1)}
    return games
