"""What has happened since the last write that succeeded."""

import sqlite3
from dataclasses import dataclass, field
from typing import NamedTuple

from fourways.storage.entries import Entry, Tournament
from fourways.storage.schema import entry_row, insert, run


class Saved(NamedTuple):
    """An unfinished game's id, and its state as text."""

    game: str
    state: str


@dataclass
class Pending:
    """Changes not yet written. Later ones replace earlier ones, so that they don't pile up."""

    settings: dict[str, str] = field(default_factory=dict)
    games: dict[str, Saved | None] = field(default_factory=dict)  # None drops whatever is stored
    dropped: set[tuple[str, str]] = field(default_factory=set)  # mode and game
    shelved: list[tuple[str, str, str]] = field(default_factory=list)
    seen: set[str] = field(default_factory=set)
    entries: dict[str, Entry] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    tournaments: list[Tournament] = field(default_factory=list)

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def drop(self, mode: str, game: str) -> None:
        if mode not in self.games:
            self.dropped.add((mode, game))
        elif (saved := self.games[mode]) and saved.game == game:
            self.games[mode] = None

    def write(self, db: sqlite3.Connection) -> None:
        """Safe to repeat: a commit can reach the disk and still report a fault."""
        for mode, game in self.dropped:
            run(db, "DELETE FROM unfinished WHERE mode = ? AND game = ?", mode, game)
        for mode, saved in self.games.items():
            if saved is None:
                run(db, "DELETE FROM unfinished WHERE mode = ?", mode)
            else:
                _put(db, "unfinished", "mode", mode, **saved._asdict())
        for key, value in self.settings.items():
            _put(db, "settings", "key", key, value=value)
        if self.shelved:
            insert(db, "shelved", self.shelved)
        if self.seen:
            insert(db, "seen", zip(self.seen))
        if self.tournaments:
            insert(db, "tournaments", self.tournaments)
        if self.entries:
            insert(db, "entries", map(entry_row, self.entries.values()))
        for entry_id, name in self.names.items():
            run(db, "UPDATE entries SET name = ? WHERE id = ?", name, entry_id)


def _put(db: sqlite3.Connection, table: str, column: str, wanted: str, **values: str) -> None:
    """Updating in place leaves the index alone, which halves the pages that a save writes."""
    changes = ", ".join(f"{name} = ?" for name in values)
    update = f"UPDATE {table} SET {changes} WHERE {column} = ?"
    if not run(db, update, *values.values(), wanted).rowcount:
        insert(db, table, [(wanted, *values.values())])
