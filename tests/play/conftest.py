import pytest
from fourways.storage.store import Storage

from fourways.play.lobby import Lobby


@pytest.fixture
def reopen():
    """Starts the program again, on the same data."""
    storages = []

    def reopen():
        storages.append(Storage())
        return Lobby(storages[-1])

    yield reopen
    for storage in storages:
        storage.close()


@pytest.fixture
def lobby(reopen):
    return reopen()
