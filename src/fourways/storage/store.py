"""Everything that Fourways remembers."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from fourways.core.words import Phrase
from fourways.storage.datafile import DataFile
from fourways.storage.entries import PLACES, Entry, HallPage, Listing, Result, Tournament
from fourways.storage.pending import Pending, Saved
from fourways.storage.schema import (
    RANKING,
    DamagedError,
    Row,
    entry_from,
    listing_from,
    listing_key,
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

    def unfinished(self, mode: str) -> str | None:
        saved = self._saved(mode)
        return saved.state if saved else None

    def save_unfinished(self, mode: str, game_id: str, state: str, seen: str | None) -> None:
        """`seen` is a fingerprint of the deal, to remember."""
        self._pending.games[mode] = Saved(game_id, state)
        if seen is not None:
            self._pending.seen.add(seen)
        self._write()

    def shelve(self, mode: str) -> None:
        """Put away a state that the caller can't read."""
        if saved := self._saved(mode):
            self._pending.shelved.append((mode, *saved))
            self.notices.append(
                Phrase("An unfinished game could not be read. It is set aside in the data file.")
            )
            self.drop_unfinished(mode, saved.game)

    def drop_unfinished(self, mode: str, game_id: str) -> None:
        """Another game that has taken its place stays."""
        self._pending.drop(mode, game_id)
        self._write()

    def finish(self, mode: str, game_id: str, entries: Sequence[Entry]) -> None:
        self._pending.entries |= {entry.id: entry for entry in entries}
        self.drop_unfinished(mode, game_id)

    def rename(self, entry_id: str, name: str) -> None:
        self._pending.names[entry_id] = name
        self._write()

    def best(self, listing: Listing) -> list[Entry]:
        """Ishido by score; FourSquare unhelped first, then by time. The newer wins a tie."""
        if not _on_a_page(listing, self.tournament()):
            return []
        clause = f"WHERE ranked AND listing = ? ORDER BY {RANKING} LIMIT {PLACES}"

        def read(db: sqlite3.Connection) -> list[Entry]:
            return list(map(entry_from, select(db, "entries", clause, listing_key(listing))))

        pending, names = self._pending.entries, self._pending.names
        entries = [e for e in reversed(pending.values()) if e.ranked and e.listing == listing]
        stored: list[Entry] = self._file.read(read, [])
        entries += [entry for entry in stored if entry.id not in pending]
        return [
            replace(entry, name=names.get(entry.id, entry.name))
            for entry in sorted(entries, key=_rank)[:PLACES]
        ]

    def listings(self) -> list[Listing]:
        """Those with a ranked entry, by page, then rules, size and digits."""
        found: set[Listing] = self._file.read(_ranked_listings, set())
        found |= {entry.listing for entry in self._pending.entries.values() if entry.ranked}
        current = self.tournament()
        return sorted(
            (listing for listing in found if _on_a_page(listing, current)),
            key=lambda x: (list(HallPage).index(x.page), x.rules or "", x.size or 0, x.digits or 0),
        )

    def results(self, page: HallPage) -> list[Result]:
        """Every finished game, ranked or not, oldest first."""
        pending = self._pending.entries
        clause, columns = "WHERE listing LIKE ? ORDER BY number", ("id", *Result._fields)

        def read(db: sqlite3.Connection) -> list[Result]:
            rows = select(db, "entries", clause, f'["{page}",%', columns=columns)
            return [
                Result(date, listing_from(key), helps, bool(ranked), *rest)
                for entry_id, date, key, helps, ranked, *rest in rows
                if entry_id not in pending
            ]

        stored: list[Result] = self._file.read(read, [])
        return stored + [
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
        self._pending.games["tournament"] = None
        self._write()

    def close(self) -> None:
        """A last try at whatever is pending. No file is held open between calls."""
        self._write(last_chance=True)

    def _saved(self, mode: str) -> Saved | None:
        if mode in self._pending.games:
            return self._pending.games[mode]
        for _, game, state in self._select("unfinished", "WHERE mode = ?", mode):
            if (mode, game) not in self._pending.dropped:
                return Saved(game, state)
        return None

    def _select(self, table: str, clause: str, *values: object) -> list[Row]:
        return self._file.read(lambda db: select(db, table, clause, *values), [])

    def _write(self, *, last_chance: bool = False) -> None:
        if self._pending and self._file.write(self._pending.write, last_chance=last_chance):
            self._pending = Pending()


def _on_a_page(listing: Listing, tournament: Tournament | None) -> bool:
    if listing.page != HallPage.TOURNAMENT:
        return True
    return tournament is not None and tournament.id == listing.tournament


def _rank(entry: Entry) -> tuple[float, ...]:
    """The order of `RANKING`, but for age."""
    if entry.score is not None:
        return (-entry.score,)
    return (entry.helps > 0, entry.seconds or 0)


def _ranked_listings(db: sqlite3.Connection) -> set[Listing]:
    """Hop through the index from one listing to the next, where DISTINCT would read it all."""
    clause = "WHERE ranked AND listing > ? ORDER BY listing LIMIT 1"
    listings, key = set(), ""
    while rows := select(db, "entries", clause, key, columns=["listing"]):
        if rows[0][0] <= key:
            raise DamagedError("the order of the index")
        (key,) = rows[0]
        listings.add(listing_from(key))
    return listings
