"""What every test can count on: no display, no sound, no real data folder, no luck."""

import os
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from fourways.core import dates
from fourways.core.words import speak

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=25,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def fourways_home(tmp_path_factory, monkeypatch):
    """A data folder for this test alone."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("FOURWAYS_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the machine speaks, and whatever the last test spoke."""
    monkeypatch.setenv("LANGUAGE", "en")
    yield
    speak("en")


@pytest.fixture
def set_time(monkeypatch):
    """Sets the wall clock, in UTC unless an offset is given. It then runs 1 ms at each look."""

    def set_time(text):
        start, looks = datetime.fromisoformat(text), count()
        start = start.replace(tzinfo=start.tzinfo or UTC)
        monkeypatch.setattr(dates, "now", lambda: start + timedelta(milliseconds=next(looks)))

    set_time("2027-03-01T12:00")  # a Monday
    return set_time


@pytest.fixture(autouse=True)
def old_hand(request, monkeypatch):
    """Nobody is led through their first moves, unless the test asks for `newcomer`."""
    if "newcomer" not in request.fixturenames:
        monkeypatch.setattr("fourways.screens.director.is_newcomer", lambda *_: False)


@pytest.fixture
def newcomer():
    """See `old_hand`."""
