"""How finished games are joined, whether they come from play or from an import.

Every rule gives the same result in any order, and however often it is applied.
"""

import sqlite3
from collections.abc import Iterable

from fourways.core.deals import DEALS
from fourways.core.names import NO_NAME
from fourways.storage import schema
from fourways.storage.rows import Row

_CLAIM = "({0}named, {0}draft = '', {0}name != '" + NO_NAME + "', {0}name)"
_EARLIER = (
    "CASE WHEN (julianday(excluded.{0}), excluded.{0}) < (julianday({0}), {0})"
    " THEN excluded.{0} ELSE {0} END"
)
_EITHER = "max(coalesce({0}, excluded.{0}), coalesce(excluded.{0}, {0}))"
# Two files may know different things of the same end of a game.
_JOINED = {
    "name": f"CASE WHEN {_CLAIM.format('excluded.')} > {_CLAIM.format('')}"
    " THEN excluded.name ELSE name END",
    **{column: _EARLIER.format(column) for column in ("date", "begun")},
    **{
        column: _EITHER.format(column)
        for column in ("named", "accuracy", "slips", "rival", "known_deal")
    },
    "finishes_day": "max(finishes_day, excluded.finishes_day)",
    **{column: f"min({column}, excluded.{column})" for column in ("draft", "first_try")},
}
_ON_CONFLICT = (
    f"ON CONFLICT (id) DO UPDATE SET ({', '.join(_JOINED)}) = ({', '.join(_JOINED.values())})"
    f" WHERE ({', '.join(_JOINED)}) IS NOT ({', '.join(f'excluded.{each}' for each in _JOINED)})"
)
_OUTGROWN_DRAFTS = """DELETE FROM entries WHERE draft != '' AND EXISTS (
    SELECT 1 FROM entries AS later
    WHERE later.id > substr(entries.id, 1, instr(entries.id, ' '))
    AND later.id < substr(entries.id, 1, instr(entries.id, ' ')) || '~'
    AND later.helps + later.other_helps > entries.helps + entries.other_helps)"""
# Two machines may each have had a first try, or each have ended the same one.
_DAYS_RESULTS = """UPDATE entries SET first_try = tries.is_result FROM (
    SELECT number, NOT known_deal AND 1 = row_number() OVER (
        PARTITION BY day, listing ORDER BY known_deal, NOT (moves OR helps), julianday(begun),
        finishes_day DESC, ranked DESC, iif(finishes_day, 0, -moves), julianday(date), id
    ) AS is_result FROM entries WHERE day NOT NULL AND day BETWEEN ? AND ?) AS tries
    WHERE entries.number = tries.number AND first_try != tries.is_result"""
# Many people play a tournament on one machine, so only a name says who has seen its stones.
_SECOND_GOES = f"""UPDATE entries SET known_deal = goes.known FROM (
    SELECT number, NOT first_try OR name != '{NO_NAME}' AND 1 < row_number() OVER (
        PARTITION BY stones, name ORDER BY julianday(date), begun, entries.id
    ) AS known FROM tournaments CROSS JOIN entries ON ranked
    AND listing = '["tournament", "ishid-o-matic", null, null, "' || tournaments.id || '"]'
    ) AS goes WHERE entries.number = goes.number AND known_deal != goes.known"""


def join_entries(db: sqlite3.Connection, rows: Iterable[Row]) -> int:
    """How many of them are new here."""
    (last,) = db.execute("SELECT coalesce(max(number), 0) FROM entries").fetchone()
    schema.insert(db, "entries", rows, _ON_CONFLICT)
    db.execute(_OUTGROWN_DRAFTS)
    return schema.count(db, "entries", "WHERE number > ?", last)


def join_tournaments(db: sqlite3.Connection, rows: Iterable[Row]) -> None:
    """The current one stays so, and New over there erases nothing here. With none, it is theirs."""
    has_own = schema.count(db, "tournaments", "WHERE held")
    theirs = [(*row[:3], 0, 0) if has_own else row for row in rows]
    schema.insert(db, "tournaments", theirs)


def settle_days(db: sqlite3.Connection, first: int, last: int) -> None:
    """Of each day's tries at a game, one is the result and the others are practice."""
    db.execute(_DAYS_RESULTS, [first, last])


def settle_tournaments(db: sqlite3.Connection) -> None:
    db.execute(_SECOND_GOES)


def settle_all(db: sqlite3.Connection) -> None:
    settle_days(db, DEALS[0], DEALS[-1])
    settle_tournaments(db)
