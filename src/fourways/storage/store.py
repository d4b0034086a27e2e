"""Everything that Fourways remembers."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase
from fourways.foursquare import Grade
from fourways.storage import merging
from fourways.storage.datafile import DataFile
from fourways.storage.disk import Wreck
from fourways.storage.entries import PLACES, Entry, HallPage, Listing, Save, Tournament
from fourways.storage.pending import Pending
from fourways.storage.schema import (
    RANKING,
    DamagedError,
    Row,
    entry_from,
    listing_from,
    listing_key,
    migrate,
    select,
)

_NEWEST_FIRST = "ORDER BY julianday(date) DESC, number DESC"


class Storage:
    """Settings, games and scores. A fault is never raised: callers drain it from `notices`.

    A change is pending until a write succeeds, which is normally at once. Each write tries all
    that is pending, in one transaction, and each read lays it over what the file holds.
    """

    def __init__(self, folder: Path | None = None, *, read_only: bool = False) -> None:
        self.notices: list[Phrase] = []
        self._pending = Pending()
        self._file = DataFile(folder, read_only, lambda notice: self.notices.append(notice))

    @property
    def path(self) -> Path:
        return self._file.path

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

    def unfinished(self) -> dict[str, Save]:
        saves = {
            slot: Save(*save) for slot, *save in self._select("unfinished", "WHERE state != ''")
        }
        saves |= {slot: line.save for slot, line in self._pending.games.items()}
        return {slot: save for slot, save in saves.items() if save.state}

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
        self,
        mode: str,
        version: str,
        entries: Sequence[Entry],
        progress: Iterable[str] = (),
        game: str = "",
    ) -> None:
        """Store the entries, and end the mode's game unless it has gone beyond `version`.

        The `game`'s id is kept, so that an import does not bring it back.
        """
        self._pending.seen.update(filter(None, [game]))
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
        daily = listing.page is HallPage.DAILY  # where practice never outranks a result
        order = "NOT first_try, " * daily + "stones_left, four_ways DESC, " * ancient + RANKING
        among = "ranked AND listing = ?" + " AND NOT helps" * unhelped
        clause = f"WHERE {among} ORDER BY {order} LIMIT {PLACES}"

        def listed(entry: Entry) -> bool:
            return entry.ranked and entry.listing == listing and not (unhelped and entry.helps)

        def rank(entry: Entry) -> tuple[float, ...]:
            left = entry.stones_left or 0, -(entry.four_ways or 0)
            return daily and not entry.first_try, *left * ancient, *_rank(entry)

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

    def history(self, skip: int, count: int) -> list[Entry]:
        """Every finished game, ranked or not, newest first."""
        first = 0 if self._pending.entries else skip  # those come before the file's
        clause = f"{_NEWEST_FIRST} LIMIT {skip + count - first} OFFSET {first}"
        return self._entries(lambda entry: True, clause)[skip - first :][:count]

    def first_tries(self, listings: Sequence[Listing], count: int) -> list[Entry]:
        """The latest that were ranked, newest first."""
        clause = "WHERE ranked AND first_try AND listing = ? " + _NEWEST_FIRST + " LIMIT ?"
        entries = []
        for listing in listings:
            entries += self._entries(
                partial(_is_first_try, listing), clause, listing_key(listing), count
            )
        return sorted(entries, key=lambda each: _instant(each.date), reverse=True)[:count]

    def of_days(self, first: int, last: int) -> list[Entry]:
        """The tries at the day's games of these deals, from the first begun.

        Practice comes last, whatever a clock that was set back says.
        """
        clause = "WHERE day NOT NULL AND day BETWEEN ? AND ?"
        entries = self._entries(lambda each: first <= (each.day or 0) <= last, clause, first, last)
        return sorted(
            entries,
            key=lambda each: (not each.first_try, _instant(each.begun or each.date), each.id),
        )

    def finished_days(self) -> set[int]:
        rows = self._select("entries", "WHERE day NOT NULL AND finishes_day", columns=["day"])
        pending = (each.day for each in self._pending.entries.values() if each.finishes_day)
        return {day for (day,) in rows} | set(filter(None, pending))

    def count(self) -> int:
        """Of the finished games in the file."""
        return self._file.read(
            lambda db: int(db.execute("SELECT count(*) FROM entries").fetchone()[0]), 0
        )

    def exported(self) -> bytes:
        """A data file that holds everything, pending or not."""
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
            migrate(copy)
            self._file.read(lambda db: merging.merge(copy, merging.rows_of(db)), None)
            if self._file.is_newer:
                raise FourwaysError(
                    Phrase("The data file is from a newer release, so it cannot be exported.")
                )
            self._pending.write(copy)
            return copy.serialize()

    def merge(self, path: Path) -> None:
        def merged(db: sqlite3.Connection) -> bool:
            merging.merge(db, rows)
            return True

        self._write()
        with merging.imported(path) as rows:
            if not self._file.write(merged, last_chance=True):
                raise FourwaysError(
                    Phrase("Nothing was imported: the data file cannot be written.")
                )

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


def _instant(time: str) -> float:
    return datetime.fromisoformat(time).timestamp()


def _is_first_try(listing: Listing, entry: Entry) -> bool:
    return entry.listing == listing and entry.ranked and entry.first_try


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
