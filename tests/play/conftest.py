import pytest

from fourways.play.profile import Profile
from fourways.storage.store import Storage


@pytest.fixture
def reopen():
    """Starts the program again, on the same data."""
    storages = []

    def reopen():
        storages.append(Storage())
        return Profile(storages[-1])

    yield reopen
    for storage in storages:
        storage.close()


@pytest.fixture
def profile(reopen):
    return reopen()
