"""`format-1.sqlite` is a data file of the first format. Every release must open it as it is."""

import shutil
from pathlib import Path

import pytest

from fourways.foursquare import Grade, Puzzle, read_puzzle
from fourways.ishido import read_record
from fourways.play.matches.actions import Pause
from fourways.play.modes import PAGES
from fourways.play.modes.computer import COMPUTER
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.play.modes.tournament import TOURNAMENT
from fourways.play.modes.two_player import TWO_PLAYER
from fourways.play.profile import Profile
from fourways.play.records.columns import listings
from fourways.play.starting import start
from fourways.storage.store import Storage
from tests.storage.examples import FILE, THREES, contents, games, said, sql
from tests.storage.player import move

FIXTURE = Path(__file__).with_name("format-1.sqlite")


@pytest.fixture
def profile(tmp_path):
    shutil.copyfile(FIXTURE, tmp_path / FILE)
    yield (profile := Profile(Storage(tmp_path)))
    assert (said(profile.storage), list(contents(tmp_path))) == ([], [FILE])


def test_the_file_is_of_format_1_with_something_in_every_table(tmp_path):
    path = shutil.copyfile(FIXTURE, tmp_path / FILE)
    assert sql(path, "PRAGMA user_version") == [(1,)]
    tables = sql(path, "SELECT name FROM sqlite_master WHERE type = 'table'")
    assert [bool(sql(path, f"SELECT * FROM {table}")) for (table,) in tables] == [True] * 6


def test_the_settings_are_whole(profile):
    kept = profile.settings
    assert (kept.name, kept.second_name, kept.size, kept.digits) == ("Cy", "Zoë", 4, 8)
    assert (kept.sound, kept.animate, kept.window_width) == ("effects", False, 1000)


def test_every_page_is_whole(profile):
    entries = [
        entry for listing in listings(profile.storage) for entry in profile.storage.best(listing)
    ]
    assert [(e.listing[:2], e.name, e.deal, e.helps, e.moves, e.score) for e in entries] == [
        (("single", "classic"), "石道", 12, 0, 32, 22),
        (("single", "ishid-o-matic"), "Ada", 11, 2, 28, 33),
        (("two-player", "ishid-o-matic"), "Ada", 13, 0, 43, 67),
        (("two-player", "ishid-o-matic"), "Zoë", 13, 0, 43, 23),
        (("tournament", "ishid-o-matic"), "Bo", None, 0, 36, 41),
        (("foursquare", None), "Cy", 15, 0, 9, None),
    ]
    *ishido, foursquare = entries
    for entry in ishido:
        assert read_record(entry.record).scores[entry.player] == entry.score
    assert (foursquare.listing, round(foursquare.seconds)) == (THREES, 2)
    assert read_puzzle(foursquare.record).tiles == Puzzle.from_deal(15, size=3, digits=10).tiles
    assert [len(games(profile.storage, page)) for page in PAGES] == [3, 2, 2, 1, 0, 0]


def test_a_time_is_kept_under_original_as_a_first_try(profile):
    (entry,) = profile.storage.best(THREES)
    assert (entry.listing.grade, entry.first_try) == (None, True)
    assert profile.storage.best(THREES._replace(grade=Grade.EASY)) == []


@pytest.mark.parametrize(
    ("mode", "moves", "done", "helps"),
    [
        (SINGLE, "b1, k1, g3, g2, j1, c1", 4, (3,)),
        (TWO_PLAYER, "f3, b1, c1, d1, e1", 4, (2, 1)),
        (COMPUTER, "k1, b1, j1, g3", 2, (1, 0)),
        (TOURNAMENT, "e5, k1, j1, k2", 4, (0,)),
        (FOURSQUARE, "sd3 a1, sd2 b1, sc2 c1, sa4 d1, sa3 a2", 3, (1,)),
    ],
)
def test_each_unfinished_game_is_whole_and_plays_to_its_end(profile, mode, moves, done, helps):
    session = profile.saves.unfinished(mode.name)
    assert ", ".join(map(str, session.match.tree.moves)) == moves
    assert (session.match.tree.done, session.match.helps) == (done, helps)
    if mode is COMPUTER:
        assert session.match.opponent == "expert"
    if mode is FOURSQUARE:
        assert (session.match.paused, round(session.clock.seconds)) == (True, 1)
        session.do(Pause(False))
    while move(session):
        pass
    assert profile.hall.store(session)


def test_the_tournament_and_the_deals_seen_are_whole(profile):
    assert profile.storage.tournament().word == "heron"
    stones = profile.saves.unfinished(TOURNAMENT.name).match.game.stones
    again = start(profile, TOURNAMENT.setup())
    assert again.match.game.stones == stones
    assert not start(profile, SINGLE.setup(deal=11)).match.first_try
