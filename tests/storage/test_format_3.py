"""`format-3.sqlite` has notes, a variation and seats in rooms. Every release must open it."""

import shutil
from pathlib import Path

import pytest

from fourways.play.friends.seats import seats_in
from fourways.play.profile import Profile
from fourways.storage.store import Storage
from tests.storage.examples import FILE, contents, games, said, sql
from tests.storage.player import move

FIXTURE = Path(__file__).with_name("format-3.sqlite")


@pytest.fixture
def profile(tmp_path, set_time):
    set_time("2026-12-31T13:00")
    assert sql(shutil.copyfile(FIXTURE, tmp_path / FILE), "PRAGMA user_version") == [(3,)]
    yield (profile := Profile(Storage(tmp_path)))
    assert (said(profile.storage), list(contents(tmp_path))) == ([], [FILE])


def test_the_settings_progress_and_seats_are_whole(profile):
    kept, storage = profile.settings, profile.storage
    assert (kept.name, kept.grade, kept.server) == ("石道" * 12, "expert", "http://127.0.0.1/")
    assert storage.tournament().word == "石道" * 3
    assert storage.progress() == {"drill 5 1", "puzzle drill 5 1"}
    assert [(each.at.token, each.state.kind, each.state.status) for each in seats_in(storage)] == [
        ("1", "race", "playing"),
        ("1", "tournament", "over"),
        ("1", "two-player", "playing"),
    ]


def test_every_finished_game_is_whole(profile):
    entries = {each.mode: each for each in games(profile.storage)}
    assert {mode: (each.deal, each.score, each.helps) for mode, each in entries.items()} == {
        "single": (None, 426_634, 5),
        "daily": (20261231, 60, 0),
        "tournament": (None, 1, 0),
        "foursquare": (7, None, 0),
        "room-tournament": (None, 1, 0),
    }
    assert entries["single"].slips == "26:2:0.22:k1 43:4:0.28:a6"
    assert entries["room-tournament"].options == {"among": 3, "place": 2, "rules": "ishid-o-matic"}


def test_each_unfinished_game_is_whole_and_plays_to_its_end(profile):
    saved = profile.saves.all_unfinished()
    assert saved.pop("practice").match.options == {"practice": 181}
    assert {
        slot: (len(each.match.tree.nodes), each.match.tree.done, each.match.all_helps)
        for slot, each in saved.items()
    } == {
        "single": (5, 3, 2),
        "two-player": (12, 12, 3),
        "computer": (1, 1, 0),
        "ladder": (24, 24, 0),
        "foursquare": (0, 0, 1),
    }
    (strike,) = saved["foursquare"].match.notes.pencil.strikes
    assert (str(strike.square), str(strike.tile)) == ("a2", "2042")
    for session in saved.values():
        session.watcher = None  # to be quick
        while move(session):
            pass
        assert profile.hall.store(session)
