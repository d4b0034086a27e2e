"""Everything that one data file holds of its players."""

from dataclasses import replace
from typing import Any

from fourways.play.records.hall import Hall
from fourways.play.records.saves import Saves
from fourways.play.settings import Settings
from fourways.storage.store import Storage


class Profile:
    """The settings, the unfinished games and the hall of fame."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.read_settings()
        self.hall = Hall(self)
        self.saves = Saves(storage, self.hall.record)

    def read_settings(self) -> None:
        self.settings = Settings.from_stored(self.storage.settings())

    def remember(self, **changes: Any) -> None:
        changes = {key: new for key, new in changes.items() if getattr(self.settings, key) != new}
        if changes:
            self.settings = replace(self.settings, **changes)
            self.storage.save_settings(changes)
