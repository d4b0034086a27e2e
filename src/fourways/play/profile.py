"""Everything that one data file holds of its players."""

from fourways.play.memory import Memory
from fourways.play.records.hall import Hall
from fourways.play.records.saves import Saves
from fourways.storage.store import Storage


class Profile(Memory):
    """The settings, the unfinished games and the hall of fame."""

    def __init__(self, storage: Storage) -> None:
        super().__init__(storage)
        self.hall = Hall(self)
        self.saves = Saves(storage, self.hall)
