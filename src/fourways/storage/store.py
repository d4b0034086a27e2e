"""Everything that Fourways remembers."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from fourways.core import dates
from fourways.core.words import Phrase
from fourways.foursquare import Grade
from fourways.storage import merging, tournaments, unfinished
from fourways.storage.datafile import DataFile
from fourways.storage.entries import (
    DAYS_DEAL,
    FRIEND,
    PLACES,
    TOURNAMENT,
    Entry,
    Listing,
    Save,
    Tournament,
)
from fourways.storage.rows import (
    DamagedError,
    Row,
    entry_from,
    entry_row,
    listing_from,
    listing_key,
    options_from,
    stored_name,
)
from fourways.storage.schema import NEWEST, RANKING, count, insert, select

_OVERTAKEN = Phrase(
    "Another copy of Fourways played on before your last moves could be saved. "
    "Its game goes on, and yours is set aside: you can open it from Home."
)


class Storage:
    """Settings, games and scores. A fault is never raised: callers drain it from `notices`."""

    def __init__(self, folder: Path | None = None, *, read_only: bool = False) -> None:
        self.notices: list[Phrase] = []
        self.file = DataFile(folder, read_only, lambda notice: self.notices.append(notice))
        self._latest: dict[str, tuple[object, Save | None]] = {}  # each with the file's stamp

    @property
    def path(self) -> Path:
        return self.file.path

    def settings(self) -> dict[str, Any]:
        settings = {}
        for key, text in self._select("settings"):
            with suppress(ValueError):
                settings[key] = json.loads(text)
        return settings

    def save_settings(self, changes: Mapping[str, Any]) -> None:
        rows = [(key, json.dumps(value)) for key, value in changes.items()]
        replacing = "ON CONFLICT (key) DO UPDATE SET value = excluded.value"
        self.file.write(lambda db: insert(db, "settings", rows, replacing))

    def latest(self, slot: str) -> Save | None:
        """The slot's last save, by any copy of the program. None if there never was one."""
        self.file.flush()  # which finds out whether what waits has been overtaken
        stamp, known = self.file.stamp(), self._latest.get(slot)
        if not (stamp and known and known[0] == stamp):
            known = self._latest[slot] = (
                stamp,
                self.file.read(partial(unfinished.in_slot, slot=slot)),
            )
        return known[1]

    def unfinished(self) -> dict[str, Save]:
        return dict(unfinished.kept_in(self._select("unfinished", "WHERE state != ''")))

    def set_aside(self) -> list[tuple[str, Save]]:
        return unfinished.kept_in(self._select("shelved", "ORDER BY rowid"))

    def save_unfinished(self, slot: str, save: Save, follows: str, seen: str | None = None) -> None:
        """It replaces only the version that it follows. `seen` is a deal's fingerprint, to keep."""

        def change(db: sqlite3.Connection) -> Phrase | None:
            insert(db, "seen", [(seen,)] if seen else [])
            return _OVERTAKEN if unfinished.save(db, slot, save, follows) else None

        self.file.write(change)

    def take_up(self, slot: str, save: Save) -> None:
        self.file.write(lambda db: unfinished.take_up(db, slot, save))

    def shelve(self, slot: str, save: Save) -> None:
        """Put away a state that the caller can't read."""
        ending = Save.ending()

        def change(db: sqlite3.Connection) -> None:
            unfinished.set_aside(db, slot, save)
            unfinished.save(db, slot, ending, save.version)

        self.notices.append(
            Phrase("An unfinished game could not be read. It is set aside in the data file.")
        )
        self.file.write(change)

    def finish(
        self,
        slot: str,
        version: str,
        entries: Sequence[Entry],
        progress: Sequence[str] = (),
        game: str = "",
    ) -> None:
        """Store the entries, and end the slot's game unless it has gone beyond `version`."""
        ending = Save.ending()

        def change(db: sqlite3.Connection) -> None:
            _add(db, entries, progress)
            unfinished.save(db, slot, ending, version)
            if game:
                unfinished.end(db, game, version)

        self.file.write(change)

    def add(self, entries: Sequence[Entry] = (), progress: Sequence[str] = ()) -> None:
        self.file.write(lambda db: _add(db, entries, progress))

    def rename(self, entry_id: str, name: str) -> None:
        """A name that was typed outranks any older one, and its entry is no longer a draft."""
        now = round(dates.now().timestamp() * 1000)

        def change(db: sqlite3.Connection) -> None:
            signed = "name = ?, named = max(named + 1, ?), draft = ''"
            db.execute(
                f"UPDATE entries SET {signed} WHERE id = ?", [stored_name(name), now, entry_id]
            )
            merging.settle_tournaments(db)

        self.file.write(change)

    def note_study(self, entry_id: str, accuracy: float | None, slips: str) -> None:
        def change(db: sqlite3.Connection) -> None:
            studied = "UPDATE entries SET accuracy = ?, slips = ? WHERE id = ?"
            db.execute(studied, [accuracy, slips, entry_id])

        self.file.write(change)

    def best(
        self, listing: Listing, *, ancient: bool = False, unhelped: bool = False
    ) -> list[Entry]:
        """Ishido by score; FourSquare by time, unhelped first tries first. The newer wins a tie.

        The `ancient` way goes first by the stones left, and then by four-ways.
        """
        order = [
            *(["NOT first_try"] if listing.page == DAYS_DEAL else []),  # practice comes last
            *(["stones_left, four_ways DESC"] if ancient else []),
            RANKING,
        ]
        rest = f"{'AND NOT helps' if unhelped else ''} ORDER BY {', '.join(order)} LIMIT {PLACES}"
        return self._on_page(listing, rest)

    def has_entered(self, listing: Listing, name: str, apart_from: str) -> bool:
        """Whether a game on that page has this name, other than the one begun at that time."""
        return bool(self._on_page(listing, "AND name = ? AND begun != ? LIMIT 1", name, apart_from))

    def races(self) -> list[tuple[dict[str, Any], int, int]]:
        """For each set of options, how many games beat their rival's score, and how many lost."""
        keys = [listing_key(each) for each in self.listings() if each.page == "ladder"]
        query = f"""SELECT options, total(score > rival), total(score < rival) FROM entries
            WHERE ranked AND listing IN ({", ".join("?" * len(keys))}) GROUP BY options"""
        return self.file.read(
            lambda db: [
                (options_from(key), int(a), int(b)) for key, a, b in db.execute(query, keys)
            ]
        )

    def progress(self) -> set[str]:
        """What has been achieved, such as "problem 7"."""
        return {done for (done,) in self._select("progress")}

    def listings(self) -> list[Listing]:
        """Those with a ranked entry, by rules, size, digits and grade."""
        found = [each for each in self.file.read(_ranked_listings) if not each.tournament]
        if (current := self.tournament()) and self.best(page := tournaments.listing_of(current.id)):
            found.append(page)
        return sorted(found, key=_order)

    def history(self, skip: int, count: int) -> list[Entry]:
        """Every finished game, ranked or not, newest first."""
        return self._entries(
            f"WHERE mode != '{FRIEND}' ORDER BY julianday(date) DESC, number DESC LIMIT ? OFFSET ?",
            count,
            skip,
        )

    def entry(self, attempt: str) -> Entry | None:
        """The latest end of the attempt that an entry's id begins with."""
        among = f"WHERE id >= ? AND id < ? ORDER BY {NEWEST} LIMIT 1"
        return next(iter(self._entries(among, attempt, f"{attempt} ~")), None)

    def first_tries(self, listings: Sequence[Listing], count: int) -> list[Entry]:
        """The latest that were ranked, newest first."""
        rest = f"AND first_try ORDER BY {NEWEST} LIMIT ?"
        entries = [entry for each in listings for entry in self._on_page(each, rest, count)]
        return sorted(entries, key=lambda each: _instant(each.date), reverse=True)[:count]

    def of_days(self, first: int, last: int) -> list[Entry]:
        """The tries at the day's games of these deals, from the first begun.

        Practice comes last, whatever a clock that was set back says.
        """
        among = "WHERE day NOT NULL AND day BETWEEN ? AND ? AND (moves OR helps OR known_deal)"
        return self._entries(f"{among} ORDER BY NOT first_try, julianday(begun), id", first, last)

    def finished_days(self) -> set[int]:
        rows = self._select("entries", "WHERE day NOT NULL AND finishes_day", columns=["day"])
        return {day for (day,) in rows}

    def count(self) -> int:
        """Of the finished games."""
        return self.file.read(
            lambda db: count(db, "entries") - count(db, "entries", f"WHERE mode = '{FRIEND}'")
        )

    def has_seen(self, fingerprint: str) -> bool:
        return bool(self._select("seen", "WHERE fingerprint = ?", fingerprint))

    def tournament(self) -> Tournament | None:
        return self.file.read(tournaments.current)

    def is_current(self, tournament: str, begun: str) -> bool:
        return self.file.read(lambda db: tournaments.is_on_page(db, tournament, begun))

    def start_tournament(self, tournament: Tournament) -> None:
        """The old one's unfinished game goes. Its entries stay stored, but are on no page."""
        ending, now = Save.ending(), dates.now().isoformat()

        def change(db: sqlite3.Connection) -> None:
            tournaments.start(db, tournament, now)
            unfinished.save(db, TOURNAMENT, ending, None)

        self.file.write(change)

    def close(self) -> None:
        """A last try at whatever waits. No file is held open between calls."""
        self.file.flush(last_chance=True)

    def _on_page(self, listing: Listing, rest: str, *values: object) -> list[Entry]:
        def work(db: sqlite3.Connection) -> list[Entry]:
            among, keys = "listing = ?", list[object]([listing_key(listing)])
            if listing.page == TOURNAMENT:
                page = tournaments.page(db)
                if page is None or listing.tournament not in (page.own, *page.others):
                    return []
                among, keys = page.condition
            rows = select(db, "entries", f"WHERE ranked AND {among} {rest}", *keys, *values)
            if any(row[1] not in keys for row in rows):
                raise DamagedError("the index and the row disagree")
            return [*map(entry_from, rows)]

        return self.file.read(work)

    def _entries(self, clause: str, *values: object) -> list[Entry]:
        return [*map(entry_from, self._select("entries", clause, *values))]

    def _select(self, table: str, clause: str = "", *values: object, **how: Any) -> list[Row]:
        return self.file.read(lambda db: select(db, table, clause, *values, **how))


def _add(db: sqlite3.Connection, entries: Sequence[Entry], progress: Iterable[str]) -> None:
    merging.join_entries(db, map(entry_row, entries))
    insert(db, "progress", zip(progress))
    for day in filter(None, {entry.day for entry in entries}):
        merging.settle_days(db, day, day)
    if any(entry.listing.tournament for entry in entries):
        merging.settle_tournaments(db)


def _instant(time: str) -> float:
    return datetime.fromisoformat(time).timestamp()


def _order(listing: Listing) -> tuple[object, ...]:
    grade = [None, *Grade].index(listing.grade)
    return listing.rules or "", listing.size or 0, listing.digits or 0, grade


def _ranked_listings(db: sqlite3.Connection) -> list[Listing]:
    """Hop through the index from one listing to the next, where DISTINCT would read it all."""
    clause = "WHERE ranked AND listing > ? ORDER BY listing LIMIT 1"
    listings, key = [], ""
    while rows := select(db, "entries", clause, key, columns=["listing"]):
        if rows[0][0] <= key:
            raise DamagedError("the order of the index")
        (key,) = rows[0]
        listings.append(listing_from(key))
    return listings
