"""The data file, with the settings that it holds."""

from dataclasses import replace
from typing import Any

from fourways.play.settings import Settings
from fourways.storage.store import Storage


class Memory:
    """All that a mode may know of the player."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.read_settings()

    def read_settings(self) -> None:
        self.settings = Settings.from_stored(self.storage.settings())

    def remember(self, **changes: Any) -> None:
        changes = {key: new for key, new in changes.items() if getattr(self.settings, key) != new}
        if changes:
            self.settings = replace(self.settings, **changes)
            self.storage.save_settings(changes)
