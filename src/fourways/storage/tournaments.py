"""Tournaments with the same stones are one, wherever they were started, and share one page."""

import sqlite3
from typing import NamedTuple

from fourways.ishido import ISHID_O_MATIC
from fourways.storage import schema
from fourways.storage.entries import TOURNAMENT, Listing, Tournament
from fourways.storage.rows import listing_key


class Page(NamedTuple):
    """Which games are on the current tournament's page."""

    own: str  # its id. All of its games are.
    others: list[str]  # the ids of those with the same stones, whose games are too...
    since: float  # ...if they were begun since New last erased such a page, as a Julian day

    @property
    def condition(self) -> tuple[str, list[object]]:
        own, *others = (listing_key(listing_of(each)) for each in (self.own, *self.others))
        among = f"listing IN ({', '.join('?' * (1 + len(others)))})"
        recent = "coalesce(julianday(begun), julianday(date)) >= ?"
        return f"{among} AND (listing = ? OR {recent})", [own, *others, own, self.since]


def listing_of(tournament: str) -> Listing:
    return Listing(TOURNAMENT, ISHID_O_MATIC.name, tournament=tournament)


def current(db: sqlite3.Connection) -> Tournament | None:
    rows = schema.select(db, "tournaments", "WHERE held ORDER BY held DESC LIMIT 1")
    return Tournament(*rows[0][:3]) if rows else None


def page(db: sqlite3.Connection) -> Page | None:
    if (own := current(db)) is None:
        return None
    same = schema.select(db, "tournaments", "WHERE stones = ?", own.stones)
    others = [row[0] for row in same if row[0] != own.id]
    return Page(own.id, others, max((row[4] for row in same), default=0))


def start(db: sqlite3.Connection, tournament: Tournament, now: str) -> None:
    """Stones that have had a page here before start with an empty one."""
    same = schema.select(db, "tournaments", "WHERE stones = ?", tournament.stones)
    erases = any(held for *_, held, _ in same) and any(
        schema.count(db, "entries", "WHERE ranked AND listing = ?", listing_key(listing_of(row[0])))
        for row in same
    )
    held, since = db.execute(
        "SELECT coalesce(max(held), 0) + 1, julianday(?) FROM tournaments", [now]
    ).fetchone()
    schema.insert(db, "tournaments", [(*tournament, held, since if erases else 0)])


def is_on_page(db: sqlite3.Connection, tournament: str, begun: str) -> bool:
    """Whether an unfinished game would be."""
    if (shown := page(db)) is None:
        return False
    (began,) = db.execute("SELECT coalesce(julianday(?), 0)", [begun]).fetchone()
    return tournament == shown.own or (tournament in shown.others and began >= shown.since)
