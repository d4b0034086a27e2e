"""Real copies of the program, killed or run side by side."""

import json
import os
import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack, contextmanager

import pytest

from fourways.play.modes import MODES
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.profile import Profile
from fourways.storage.store import Storage
from tests.storage import player
from tests.storage.examples import FILE, SINGLE, THREES, contents, games, names, said, sql, stocked

KILLS = int(os.environ.get("FOURWAYS_TEST_KILLS", "25"))  # for each game
BOTH_GAMES = pytest.mark.parametrize("mode", [MODES["single"], FOURSQUARE])


@contextmanager
def running(*arguments):
    command = [sys.executable, *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as child:
        try:
            yield child
        finally:
            child.kill()


@BOTH_GAMES
def test_after_each_kill_a_start_has_every_completed_move(tmp_path, mode):
    chance, home = random.Random(3), tmp_path / "home"
    # The same play, never killed and never stored.
    undisturbed = player.steps(Profile(Storage(tmp_path / "nowhere", read_only=True)), mode)
    expected = next(undisturbed)
    for kill in range(KILLS):
        with running(player.__file__, home, mode) as child:
            lines = [child.stdout.readline() for _ in range(chance.randint(2, 8))]
            time.sleep(chance.uniform(0, 0.01))
            child.kill()
            lines += child.stdout.readlines()
        first, *completed = [json.loads(line) for line in lines if line.endswith("\n")]
        assert first == expected
        for step in completed:
            expected = next(undisturbed)
            assert step == expected

        # Look at a copy, so that the next child has to recover for itself.
        copy = shutil.copytree(home, tmp_path / f"copy {kill}")
        storage = Storage(copy)
        found = next(player.steps(Profile(storage), mode))
        if found != expected:  # killed between a save and its report
            expected = next(undisturbed)
        assert found == expected
        assert said(storage) == []
        assert sql(copy / FILE, "PRAGMA integrity_check") == [("ok",)]
    assert expected[0] >= 1


def play_side_by_side(folder, mode, count):
    """What the two copies were told."""
    with ExitStack() as stack:
        copies = [
            stack.enter_context(running(player.__file__, folder, mode, count, name))
            for name in ("Ada", "Bo")
        ]
        assert [copy.stdout.readline() for copy in copies] == ["ready\n"] * 2
        for copy in copies:
            copy.stdin.close()
        return [notice for copy in copies for notice in json.loads(copy.stdout.read())]


@BOTH_GAMES
def test_two_copies_from_the_very_first_start_lose_no_score(tmp_path, mode):
    home = tmp_path / "new" / "home"
    assert play_side_by_side(home, mode, 5) == []
    storage = Storage(home)
    best = storage.best(SINGLE if mode is MODES["single"] else THREES)
    assert sorted((entry.name, entry.deal) for entry in best) == [
        (name, deal) for name in ("Ada", "Bo") for deal in range(1, 6)
    ]
    assert len(games(storage, mode.name)) == 10
    assert list(contents(home)) == [FILE]


def test_two_copies_that_meet_the_same_damage_set_it_aside_once(tmp_path):
    sql(path := stocked(tmp_path, 300), "DELETE FROM unfinished")  # which is no real game
    path.write_bytes(damaged := path.read_bytes()[:-4096])
    (notice,) = play_side_by_side(tmp_path, FOURSQUARE, 5)
    assert "set aside" in notice
    assert Counter(names(Storage(tmp_path), THREES)) == {"Ada": 5, "Bo": 5}
    assert [kept for name, kept in contents(tmp_path).items() if name != FILE] == [damaged]


HALF_A_WRITE = """
import sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA cache_size = 1")
db.execute("UPDATE entries SET name = 'torn'")
print(flush=True)
input()
"""


def kill_a_writer(path):
    with running("-c", HALF_A_WRITE, path) as child:
        child.stdout.readline()
    assert b"torn" in path.read_bytes()


def test_a_write_cut_short_is_never_seen_even_by_a_reader(tmp_path):
    kill_a_writer(stocked(tmp_path, 300))
    reader = Storage(tmp_path, read_only=True)
    assert names(reader) == [f"old {score}" for score in range(299, 289, -1)]
    assert said(reader) == []
    assert names(Storage(tmp_path)) == names(reader)
    assert b"torn" not in (tmp_path / FILE).read_bytes()


def test_a_newer_release_keeps_even_its_half_written_file(tmp_path):
    sql(path := stocked(tmp_path, 300), "PRAGMA user_version = 99")
    kill_a_writer(path)
    before = contents(tmp_path)
    Storage(tmp_path).save_settings({"size": 2})
    assert contents(tmp_path) == before


def test_a_journal_left_without_its_file_is_not_played_into_a_new_one(tmp_path):
    kill_a_writer(path := stocked(tmp_path, 300))
    path.unlink()
    storage = Storage(tmp_path)
    assert (names(storage), said(storage)) == ([], [])
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]
