"""What has happened since the last write that succeeded."""

import sqlite3
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fourways.storage.entries import Entry, Save, Tournament
from fourways.storage.merging import mark_later_tries
from fourways.storage.schema import entry_row, insert, run, select


class _Line(NamedTuple):
    """A mode's latest save, and the versions that led to it, from the last one in the file."""

    save: Save
    follows: tuple[str, ...] | None  # None replaces whatever is there


@dataclass
class Pending:
    """Changes not yet written. Later ones replace earlier ones, so that they don't pile up."""

    settings: dict[str, str] = field(default_factory=dict)
    games: dict[str, _Line] = field(default_factory=dict)
    shelved: list[tuple[str, str, str]] = field(default_factory=list)
    seen: set[str] = field(default_factory=set)
    entries: dict[str, Entry] = field(default_factory=dict)
    amended: dict[str, dict[str, Any]] = field(default_factory=dict)  # by entry and column
    progress: set[str] = field(default_factory=set)
    tournaments: list[Tournament] = field(default_factory=list)

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def save(self, mode: str, save: Save, follows: str | None) -> None:
        before = self.games.get(mode)
        if follows is None:
            self.games[mode] = _Line(save, None)
        elif before is None:
            self.games[mode] = _Line(save, (follows,))
        elif before.save.version == follows:
            self.games[mode] = _Line(save, before.follows and (*before.follows, follows))

    def write(self, db: sqlite3.Connection) -> bool:
        """Whether any moves were overtaken, and so shelved.

        Safe to repeat: a commit can reach the disk and still report a fault.
        """
        overtaken = []
        for mode, (save, follows) in self.games.items():
            found = select(db, "unfinished", "WHERE mode = ?", mode, columns=["version"])
            if not (found and follows) or found[0][0] in (*follows, save.version):
                _put(db, "unfinished", "mode", mode, **save._asdict())
            elif save.state and save.version != follows[0]:
                overtaken.append((mode, save.game, save.state))
        for key, value in self.settings.items():
            _put(db, "settings", "key", key, value=value)
        insert(db, "shelved", self.shelved + overtaken)
        insert(db, "seen", zip(self.seen))
        insert(db, "tournaments", self.tournaments)
        insert(db, "entries", map(entry_row, self.entries.values()))
        for day in filter(None, {entry.day for entry in self.entries.values()}):
            mark_later_tries(db, day, day)
        insert(db, "progress", zip(self.progress))
        for entry_id, changes in self.amended.items():
            for column, value in changes.items():
                run(db, f"UPDATE entries SET {column} = ? WHERE id = ?", value, entry_id)
        return bool(overtaken)


def _put(db: sqlite3.Connection, table: str, column: str, wanted: str, **values: str) -> None:
    """Updating in place leaves the index alone, which halves the pages that a save writes."""
    changes = ", ".join(f"{name} = ?" for name in values)
    update = f"UPDATE {table} SET {changes} WHERE {column} = ?"
    if not run(db, update, *values.values(), wanted).rowcount:
        insert(db, table, [(wanted, *values.values())])
