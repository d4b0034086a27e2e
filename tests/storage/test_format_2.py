"""`format-2.sqlite` was made by playing every mode. Every release must open it as it is."""

import shutil
from pathlib import Path

import pytest

from fourways.ishido import read_record
from fourways.play.profile import Profile
from fourways.play.records import days
from fourways.storage.store import Storage
from tests.play.days import streak
from tests.storage.examples import FILE, contents, games, said, sql
from tests.storage.player import move

FIXTURE = Path(__file__).with_name("format-2.sqlite")


@pytest.fixture
def profile(tmp_path, set_time):
    set_time("2026-12-23T12:00")
    assert sql(shutil.copyfile(FIXTURE, tmp_path / FILE), "PRAGMA user_version") == [(2,)]
    yield (profile := Profile(Storage(tmp_path)))
    assert (said(profile.storage), list(contents(tmp_path))) == ([], [FILE])


def test_the_settings_tournament_and_progress_are_whole(profile):
    kept, storage = profile.settings, profile.storage
    assert (kept.names, kept.theme, kept.stones) == (("Cy", "Zoë"), "light", "pebble")
    assert (storage.tournament().word, storage.progress()) == ("heron", {"problem 1"})
    assert streak(profile) == (2, 2, 2)


def test_every_finished_game_is_whole(profile):
    entries = games(profile.storage)
    assert [(e.listing.page, e.name, e.deal, e.score, days.remarks(e)) for e in entries] == [
        ("single", "Ada", 11, 75, ""),
        ("two-player", "Ada", 12, 18, ""),
        ("two-player", "Zoë", 12, 21, ""),
        ("two-player", "Ada", 13, 67, ""),
        ("tournament", "Ada", None, 41, ""),
        ("foursquare", "Ada", 14, None, ""),
        ("ladder", "Ada", 15, 30, ""),
        ("daily", "Bo", 20261221, 91, ""),
        ("foursquare", "Bo", 20261221, None, ""),
        ("daily", "Bo", 20261222, 1, ""),
        ("daily", "石道", 20261222, 14, "practice"),
        ("daily", "Cy", 20261201, 97, "late"),
    ]
    for entry in entries:
        assert entry.seconds or read_record(entry.record).scores[entry.player] == entry.score
    single, _, _, computer, _, puzzle, ladder, *_ = entries
    assert single.options == {"rules": "classic", "together": True, "clock": 30}
    assert (computer.mode, computer.options["opponent"]) == ("computer", "expert")
    assert (puzzle.listing.grade, puzzle.seconds) == ("easy", 1.275)
    assert (ladder.options["rung"], ladder.rival) == (1, 109)


def test_each_modes_unfinished_game_is_whole_and_plays_to_its_end(profile):
    saved = profile.saves.all_unfinished()
    assert {each.mode.number for each in saved.values()} == {*range(1, 10)}  # all that it had
    assert saved.pop("practice").match.options == {"practice": 2}
    assert {
        slot: (len(s.match.tree.moves), s.match.tree.done, s.match.all_helps)
        for slot, s in saved.items()
    } == {
        "single": (4, 3, 1),
        "two-player": (4, 3, 1),
        "computer": (4, 2, 1),
        "tournament": (4, 4, 0),
        "foursquare": (4, 3, 0),
        "ladder": (4, 3, 1),
        "daily 20261223": (4, 3, 1),
        "daily-puzzle 20261223": (4, 3, 0),
    }
    for session in saved.values():
        session.watcher = None  # to be quick
        while move(session):
            pass
        assert profile.hall.store(session)
    assert streak(profile) == (3, 3, 3)
