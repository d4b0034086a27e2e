"""Damaged files, and folders and disks that refuse. The faults are real ones."""

import os
import random
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from fourways.foursquare import Puzzle
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.profile import Profile
from fourways.play.starting import start
from fourways.storage import datafile
from fourways.storage.store import Storage
from tests.play.flows import session_on
from tests.storage.examples import (
    FILE,
    THREES,
    add,
    contents,
    entry,
    games,
    names,
    said,
    sql,
    state,
    stocked,
)
from tests.storage.player import move

resource = pytest.importorskip("resource")
PAGE, NOBODY = 4096, 65534


@pytest.fixture
def home(monkeypatch):
    """A folder that an ordinary user can reach, which root's `tmp_path` is not."""
    monkeypatch.setattr(datafile, "PATIENCE", 0.05)
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder).resolve()


@contextmanager
def permissions(folder, for_folder, for_file):
    """Root may write anywhere, so root becomes an ordinary user for a while."""
    user, files = os.geteuid(), list(folder.iterdir())
    for path in files:
        path.chmod(for_file)
    folder.chmod(for_folder)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for path in (folder, *files):
            path.chmod(0o700)


def unwritable_folder(folder):
    return permissions(folder, 0o555, 0o666)


def read_only_file(folder):
    return permissions(folder, 0o777, 0o444)


@contextmanager
def full_disk(folder, room=0):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def held_lock(folder):
    with closing(sqlite3.connect(folder / FILE, isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


def solve_a_puzzle(storage):
    """Play a whole game, which must earn its place, as Ada."""
    profile = Profile(storage)
    # Asking for a deal by its number would read the other saved games, which here are made up.
    puzzle = session_on(Puzzle.from_deal(5, size=3, digits=10))
    session = start(profile, FOURSQUARE.setup(), puzzle.match)
    while move(session):
        pass
    (placing,) = profile.hall.store(session)
    profile.hall.sign(placing.entry, "Ada")
    assert names(storage, THREES) == ["Ada"]


def set_aside(folder):
    return [kept for name, kept in sorted(contents(folder).items()) if name != FILE]


@pytest.mark.parametrize("from_the_start", [True, False])
@pytest.mark.parametrize("fault", [unwritable_folder, read_only_file, full_disk, held_lock])
def test_play_goes_on_when_writes_fail_and_is_saved_when_they_work(home, fault, from_the_start):
    stocked(home)
    before, storage = contents(home), Storage(home)
    with fault(home):
        storage = Storage(home) if from_the_start else storage
        solve_a_puzzle(storage)
        storage.finish("single", "one", [entry("new", score=1)])
        storage.rename("old 2", "renamed")
        assert names(storage) == ["renamed", "new", "old 1", "old 0"]
        assert state(storage, "single") is None
        assert contents(home) == before
    storage.save_settings({"animate": False})
    (notice,) = said(storage)
    assert "nothing is being saved" in notice
    later = Storage(home)
    assert (names(later), names(later, THREES)) == (names(storage), ["Ada"])
    assert later.settings() == {"size": 3, "name": "Ada", "animate": False}
    assert state(later, "single") is None


@pytest.mark.parametrize("fault", [unwritable_folder, full_disk])
def test_a_first_start_that_cannot_write_leaves_nothing_and_tries_again_on_closing(home, fault):
    with fault(home):
        solve_a_puzzle(storage := Storage(home))
    assert (len(storage.notices), contents(home)) == (1, {})
    storage.close()
    later = Storage(home)
    assert (names(later, THREES), said(later)) == (["Ada"], [])


@pytest.mark.parametrize("room", [100, PAGE + 1000, 30_000, 58_000, -500, -13_001])
def test_a_disk_that_fills_in_the_middle_of_a_write_loses_nothing(home, room):
    path, storage = stocked(home), Storage(home)
    with full_disk(home, room if room > 0 else path.stat().st_size - room):  # or past its end
        storage.finish("single", "one", [entry(str(number)) for number in range(100)])
        # A limit inside the file also stops the rollback, which a real full disk does not.
        torn = room == 58_000
        assert len(games(storage, "single")) in ((103, 100) if torn else (103,))
    restarted = Storage(home)
    assert (len(names(restarted)), state(restarted, "single")) == (3, "state")
    storage.close()
    assert (len(games(restarted, "single")), said(restarted)) == (103, [])
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("obstacle", ["a file", "a folder", "a loop"])
def test_something_in_the_way_of_the_data_file_is_left_alone(home, obstacle):
    match obstacle:
        case "a file":
            (home / "data").write_text("mine")
        case "a folder":
            (home / "data" / FILE).mkdir(parents=True)
        case "a loop":
            (home / "data").symlink_to("data")
    before = sorted(home.rglob("*"))
    solve_a_puzzle(storage := Storage(home / "data"))
    assert (len(storage.notices), sorted(home.rglob("*"))) == (1, before)


def foreign(path, version):
    path.unlink()
    sql(path, "CREATE TABLE entries (recipe)")
    sql(path, f"PRAGMA user_version = {version}")


DAMAGE = {
    "noise": lambda path: path.write_bytes(random.Random(1).randbytes(50_000)),
    "noise after the magic": lambda path: path.write_bytes(b"SQLite format 3\0" + b"z" * 9000),
    "emptied": lambda path: os.truncate(path, 0),
    "cut in the header": lambda path: os.truncate(path, 50),
    "cut in half": lambda path: os.truncate(path, path.stat().st_size // PAGE // 2 * PAGE),
    "one byte short": lambda path: os.truncate(path, path.stat().st_size - 1),
    "foreign": lambda path: foreign(path, 0),
    "foreign, with our version": lambda path: foreign(path, 1),
    "a table gone": lambda path: sql(path, "DROP TABLE seen"),
    "a wrong type": lambda path: sql(path, "UPDATE settings SET value = NULL"),
    "bad text": lambda path: sql(path, "UPDATE settings SET value = CAST(x'ff' AS TEXT)"),
}


@pytest.mark.parametrize("while_running", [True, False])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_whole_and_play_goes_on(home, damage, while_running):
    path, storage = stocked(home), Storage(home)
    DAMAGE[damage](path)
    damaged = path.read_bytes()
    reader = Storage(home, read_only=True)
    reader.settings()
    assert (["damaged" in notice for notice in said(reader)], set_aside(home)) == ([True], [])

    solve_a_puzzle(storage := storage if while_running else Storage(home))
    assert set_aside(home) == [damaged]
    (notice,) = said(storage)
    assert str(next(home.glob("*damaged*"))) in notice
    later = Storage(home)
    assert (names(later, THREES), said(later)) == (["Ada"], [])


def test_damage_twice_in_a_second_keeps_both_files(home):
    for noise in (b"first", b"second"):
        (home / FILE).write_bytes(noise)
        Storage(home)
    assert sorted(set_aside(home)) == [b"first", b"second"]


def scores_in(data, count):
    return {score for score in range(count) if f"old {score}[".encode() in data}


def test_a_truncated_file_gives_up_every_game_that_is_still_in_it(home):
    path = stocked(home, 300)
    path.write_bytes(left := path.read_bytes()[: path.stat().st_size // PAGE // 2 * PAGE])
    storage = Storage(home)
    scores = [result.score for result in games(storage, "single")]
    assert scores == sorted(scores_in(left, 300))
    assert len(scores) > 50
    assert (storage.settings(), state(storage, "single")) == ({"size": 5}, "state")


def test_a_bad_page_is_not_met_at_opening_and_costs_only_the_games_on_it(home):
    path = stocked(home, 300)
    data = bytearray(path.read_bytes())
    start = data.index(b"old 150[") // PAGE * PAGE
    data[start : start + PAGE] = random.Random(2).randbytes(PAGE)
    path.write_bytes(data)
    storage = Storage(home)
    assert said(storage) == []
    scores = [result.score for result in games(storage, "single")]
    assert scores == sorted(scores_in(data, 300))
    assert 290 < len(scores) < 300
    assert (len(storage.notices), set_aside(home)) == (1, [data])


@pytest.mark.parametrize("fault", [unwritable_folder, full_disk])
def test_a_damaged_file_that_cannot_be_replaced_yet_stays_and_is_still_read(home, fault):
    os.truncate(path := stocked(home), path.stat().st_size - PAGE)
    before = contents(home)
    with fault(home):
        solve_a_puzzle(storage := Storage(home))
        assert state(storage, "single") == "state"
    assert (len(storage.notices), contents(home)) == (1, before)
    storage.close()
    later = Storage(home)
    assert (names(later), names(later, THREES)) == (["old 2", "old 1", "old 0"], ["Ada"])
    assert set_aside(home) == [before[FILE]]


def test_no_scattering_of_bad_bytes_raises(home):
    chance, whole = random.Random(4), stocked(home, 30).read_bytes()
    for attempt in range(30):
        data = bytearray(whole)
        for _ in range(chance.choice([3, 30, 300])):
            data[chance.randrange(100, len(data))] = chance.randrange(256)
        (folder := home / str(attempt)).mkdir()
        (folder / FILE).write_bytes(data)
        storage = Storage(folder)
        storage.settings(), storage.listings(), games(storage, "single"), names(storage)
        add(storage, entry("new", THREES))
        assert names(storage, THREES) == ["new"]


@pytest.mark.parametrize("while_running", [True, False])
@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_a_newer_file_is_left_byte_for_byte(home, journal, while_running):
    path, storage = stocked(home), Storage(home)
    sql(path, f"PRAGMA journal_mode = {journal}")
    sql(path, "PRAGMA user_version = 99")
    before = contents(home)
    solve_a_puzzle(storage := storage if while_running else Storage(home))
    storage.close()
    (notice,) = said(storage)
    assert "newer release" in notice
    assert contents(home) == before


def test_a_folder_deleted_during_play_is_made_again(home):
    path, storage = stocked(home / "data"), Storage(home / "data")
    path.unlink()
    path.parent.rmdir()
    solve_a_puzzle(storage)
    assert names(Storage(home / "data"), THREES) == ["Ada"]
