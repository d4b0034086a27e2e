"""Everything that Fourways remembers."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from fourways.core.words import Phrase
from fourways.foursquare import Grade
from fourways.storage.datafile import DataFile
from fourways.storage.disk import Wreck
from fourways.storage.entries import PLACES, Entry, HallPage, Listing, Result, Save, Tournament
from fourways.storage.pending import Pending
from fourways.storage.schema import (
    RANKING,
    DamagedError,
    Row,
    entry_from,
    listing_from,
    listing_key,
    plausible,
    select,
)


class Storage:
    """Settings, games and scores. A fault is never raised: callers drain it from `notices`.

    A change is pending until a write succeeds, which is normally at once. Each write tries all
    that is pending, in one transaction, and each read lays it over what the file holds.
    """

    def __init__(self, folder: Path | None = None, *, read_only: bool = False) -> None:
        self.notices: list[Phrase] = []
        self._pending = Pending()
        self._file = DataFile(folder, read_only, lambda notice: self.notices.append(notice))

    def settings(self) -> dict[str, Any]:
        settings = {}
        for key, text in (dict(self._select("settings", "")) | self._pending.settings).items():
            with suppress(ValueError):
                settings[key] = json.loads(text)
        return settings

    def save_settings(self, changes: Mapping[str, Any]) -> None:
        self._pending.settings |= {key: json.dumps(value) for key, value in changes.items()}
        self._write()

    def latest(self, mode: str) -> Save | None:
        """The mode's last save, by any copy of the program. None if there never was one."""
        if mode in self._pending.games:
            self._write()  # which finds out whether it has been overtaken
        if line := self._pending.games.get(mode):
            return line.save
        rows = self._select("unfinished", "WHERE mode = ?", mode)
        return Save(*rows[0][1:]) if rows else None

    def save_unfinished(self, mode: str, save: Save, follows: str, seen: str | None = None) -> None:
        """It replaces only the version that it follows. `seen` is a deal's fingerprint, to keep."""
        self._pending.save(mode, save, follows)
        if seen is not None:
            self._pending.seen.add(seen)
        self._write()

    def shelve(self, mode: str, save: Save) -> None:
        """Put away a state that the caller can't read."""
        self._pending.shelved.append((mode, save.game, save.state))
        self.notices.append(
            Phrase("An unfinished game could not be read. It is set aside in the data file.")
        )
        self.finish(mode, save.version, ())

    def finish(
        self, mode: str, version: str, entries: Sequence[Entry], progress: Iterable[str] = ()
    ) -> None:
        """Store the entries, and end the mode's game unless it has gone beyond `version`."""
        self._pending.save(mode, _ended(), version)
        self.add(entries, progress)

    def add(self, entries: Sequence[Entry] = (), progress: Iterable[str] = ()) -> None:
        self._pending.entries |= {entry.id: entry for entry in entries}
        self._pending.progress.update(progress)
        self._write()

    def amend(self, entry_id: str, **changes: object) -> None:
        self._pending.amended.setdefault(entry_id, {}).update(changes)
        self._write()

    def best(
        self, listing: Listing, *, ancient: bool = False, unhelped: bool = False
    ) -> list[Entry]:
        """Ishido by score; FourSquare by time, unhelped first tries first. The newer wins a tie.

        The `ancient` way goes first by the stones left, and then by four-ways.
        """
        if not _on_a_page(listing, self.tournament()):
            return []
        order = "stones_left, four_ways DESC, " * ancient + RANKING
        among = "ranked AND listing = ?" + " AND NOT helps" * unhelped
        clause = f"WHERE {among} ORDER BY {order} LIMIT {PLACES}"

        def listed(entry: Entry) -> bool:
            return entry.ranked and entry.listing == listing and not (unhelped and entry.helps)

        def rank(entry: Entry) -> tuple[float, ...]:
            return (entry.stones_left or 0, -(entry.four_ways or 0)) * ancient + _rank(entry)

        return sorted(self._entries(listed, clause, listing_key(listing)), key=rank)[:PLACES]

    def highest_rung(self) -> int:
        """The highest that has been beaten without help, or 0."""

        def beaten(entry: Entry) -> bool:
            return entry.rival is not None and (entry.score or 0) > entry.rival and not entry.helps

        clause = "WHERE score > rival AND NOT helps ORDER BY rung DESC LIMIT 1"
        return max((entry.rung or 0 for entry in self._entries(beaten, clause)), default=0)

    def progress(self) -> set[str]:
        """What has been achieved, such as "problem 7"."""
        return {done for (done,) in self._select("progress", "")} | self._pending.progress

    def listings(self) -> list[Listing]:
        """Those with a ranked entry, by page, then rules, size, digits and grade."""
        found: set[Listing] = self._file.read(_ranked_listings, set())
        found |= {entry.listing for entry in self._pending.entries.values() if entry.ranked}
        current = self.tournament()
        return sorted((listing for listing in found if _on_a_page(listing, current)), key=_order)

    def results(self, page: HallPage) -> list[Result]:
        """Every finished game, ranked or not, oldest first."""
        pending = self._pending.entries
        clause, columns = "WHERE listing LIKE ? ORDER BY number", ("id", *Result._fields)

        def result(row: Row) -> tuple[str, Result]:
            entry_id, date, key, helps, ranked, *rest = row
            return entry_id, plausible(Result(date, listing_from(key), helps, bool(ranked), *rest))

        stored = self._select("entries", clause, f'["{page}",%', columns=columns, make=result)
        return [found for entry_id, found in stored if entry_id not in pending] + [
            Result(*(getattr(entry, name) for name in Result._fields))
            for entry in pending.values()
            if entry.listing.page == page
        ]

    def has_seen(self, fingerprint: str) -> bool:
        return fingerprint in self._pending.seen or bool(
            self._select("seen", "WHERE fingerprint = ?", fingerprint)
        )

    def tournament(self) -> Tournament | None:
        if self._pending.tournaments:
            return self._pending.tournaments[-1]
        rows = self._select("tournaments", "ORDER BY number DESC LIMIT 1")
        return Tournament(*rows[0]) if rows else None

    def start_tournament(self, tournament: Tournament) -> None:
        """The old one's unfinished game goes. Its entries stay stored, but are on no page."""
        self._pending.tournaments.append(tournament)
        self._pending.save("tournament", _ended(), None)
        self._write()

    def close(self) -> None:
        """A last try at whatever is pending. No file is held open between calls."""
        self._write(last_chance=True)

    def _entries(
        self, wanted: Callable[[Entry], bool], clause: str, *values: object
    ) -> list[Entry]:
        """The pending ones that are `wanted`, newest first, then those that `clause` finds."""

        def entry(row: Row) -> Entry:
            if not wanted(found := entry_from(row)):
                raise DamagedError("the index and the row disagree")
            return found

        pending, amended = self._pending.entries, self._pending.amended
        stored = self._select("entries", clause, *values, make=entry)
        entries = [*filter(wanted, reversed(pending.values()))]
        entries += [each for each in stored if each.id not in pending]
        return [
            replace(each, **amended[each.id]) if each.id in amended else each for each in entries
        ]

    def _select(self, table: str, clause: str, *values: object, **how: Any) -> list[Any]:
        return self._file.read(lambda db: select(db, table, clause, *values, **how), [])

    def _write(self, *, last_chance: bool = False) -> None:
        if not self._pending:
            return
        overtaken = self._file.write(self._pending.write, last_chance=last_chance)
        if overtaken is not None:
            self._pending = Pending()
        if overtaken:
            self.notices.append(
                Phrase(
                    "Another copy of Fourways played on before your last moves could be saved. "
                    "Its game goes on, and yours is set aside in the data file."
                )
            )


def _ended() -> Save:
    return Save("", "", os.urandom(8).hex())


def _on_a_page(listing: Listing, tournament: Tournament | None) -> bool:
    if listing.page != HallPage.TOURNAMENT:
        return True
    return tournament is not None and tournament.id == listing.tournament


def _order(listing: Listing) -> tuple[object, ...]:
    page, grade = [*HallPage].index(listing.page), [None, *Grade].index(listing.grade)
    return page, listing.rules or "", listing.size or 0, listing.digits or 0, grade


def _rank(entry: Entry) -> tuple[float, ...]:
    """The order of `RANKING`, but for age."""
    if entry.score is not None:
        return (-entry.score,)
    return (entry.helps > 0 or not entry.first_try, entry.seconds or 0)


def _ranked_listings(db: sqlite3.Connection) -> set[Listing]:
    """Hop through the index from one listing to the next, where DISTINCT would read it all."""
    clause = "WHERE ranked AND listing > ? ORDER BY listing LIMIT 1"
    listings, key = set(), ""
    if isinstance(db, Wreck):  # whose index cannot be trusted
        clause, read = "NOT INDEXED WHERE ranked", lambda row: listing_from(row[0])
        return set(select(db, "entries", clause, columns=["listing"], make=read))
    while rows := select(db, "entries", clause, key, columns=["listing"]):
        if rows[0][0] <= key:
            raise DamagedError("the order of the index")
        (key,) = rows[0]
        listings.add(listing_from(key))
    return listings
