"""What every test can count on: no display, no sound, no real data folder, no luck."""

import os

import pytest
from hypothesis import HealthCheck, settings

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
