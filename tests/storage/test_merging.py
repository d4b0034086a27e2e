"""Export and import: nothing is lost or doubled, and a refused file changes nothing."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fourways.core.errors import FourwaysError
from fourways.play.matches.actions import Undo
from fourways.play.modes import MODES
from fourways.play.modes.daily_puzzle import DAILY_PUZZLE
from fourways.play.modes.tournament import TOURNAMENT
from fourways.play.modes.two_player import TWO_PLAYER
from fourways.play.profile import Profile
from fourways.play.starting import start
from fourways.storage.store import Storage
from tests.play.days import begin, play_out, result, step, streak
from tests.play.flows import advance
from tests.storage.examples import (
    FILE,
    SINGLE,
    contents,
    entry,
    export,
    games,
    merge,
    said,
    sql,
    stocked,
)

DAILY = SINGLE._replace(page="daily")


def carry(source, target):
    merge(target, export(source, source.path.with_name("export")))


def achieved(storage):
    return {each.id: each for each in games(storage)}, storage.progress()


@pytest.fixture
def two(tmp_path, set_time):
    return [Profile(Storage(tmp_path / name)) for name in ("desktop", "browser")]


@st.composite
def states(draw):
    """One of six games, as some file knows it. Four are tries at two days."""
    game, helps = draw(st.integers(0, 5)), draw(st.integers(0, 1))
    way = draw(st.integers(0, helps))  # after Undo, two machines may go on differently
    day = {"day": 20270301 + game % 2, "finishes_day": game > 1} if game < 4 else {}
    return entry(
        draw(st.sampled_from(["Anonymous", "Ada", "Bo"])),
        DAILY if day else SINGLE,
        id=f"{game} {helps} {way}",
        draft=draw(st.sampled_from(["", str(game)])),
        helps=helps,
        record=f"way {way}",
        score=way,
        begun=f"2027-03-01T12:00:00+0{game}:00",
        date=f"2027-03-0{draw(st.integers(3, 4))}T12:00:00+00:00",
        accuracy=draw(st.sampled_from([None, 0.5])),
        **day,
    )


FILES = st.tuples(
    st.lists(states(), max_size=6, unique_by=lambda each: each.id[0]),
    st.sets(st.sampled_from("abc")),
)


@given(st.tuples(FILES, FILES, FILES), st.lists(st.permutations(range(3)), max_size=4))
def test_any_order_and_any_number_of_merges_give_the_same(held, trips):
    with tempfile.TemporaryDirectory() as folder:
        *machines, plain = [Storage(Path(folder, name)) for name in "abcd"]
        for machine, (entries, progress) in zip(machines, held, strict=True):
            machine.add(entries, progress)
            carry(machine, plain)
        for source, target, *_ in [*trips, (2, 1), (1, 0), (0, 2)]:
            carry(machines[source], machines[target])
        assert achieved(machines[0]) == achieved(machines[2]) == achieved(plain)
        kept, progress = achieved(plain)
        given = [each for entries, _ in held for each in entries]
        outgrown = {a.id for a in given for b in given if a.id[0] == b.id[0] and a.helps < b.helps}
        assert {each.id for each in given} - outgrown <= kept.keys() <= {each.id for each in given}
        assert {each.id for each in given if not each.draft} <= kept.keys()
        assert progress == {done for _, each in held for done in each}
        results = [each.day for each in kept.values() if each.day and each.first_try]
        assert sorted(results) == sorted({each.day for each in kept.values()} - {None})


@pytest.mark.parametrize("other_way", [0, 1])
def test_a_game_carried_unfinished_and_finished_on_both_sides_keeps_each_end(two, other_way):
    one, other = two
    session = advance(start(one, MODES["single"].setup(deal=7)), 3)
    carry(one.storage, other.storage)
    twin = other.saves.unfinished(MODES["single"].name)
    one.hall.store(play_out(session))
    other.hall.store(play_out(twin, other_way))
    carry(one.storage, other.storage)
    carry(other.storage, one.storage)
    assert achieved(one.storage) == achieved(other.storage)
    assert len(games(one.storage)) == 1 + other_way


def test_a_stopped_game_that_goes_on_elsewhere_stays_one_game(two):
    one, other = two
    play_out(begin(one))
    carry(one.storage, other.storage)
    (session := begin(other)).do(Undo())
    other.hall.store(session)
    carry(one.storage, other.storage)
    assert other.saves.all_unfinished() == {}
    carry(other.storage, one.storage)
    assert [each.helps for each in games(one.storage) + games(other.storage)] == [1, 1]


@pytest.mark.parametrize("mode", [MODES["daily"], DAILY_PUZZLE])
@pytest.mark.parametrize("ended_first", [0, 1])
def test_of_two_tries_the_one_begun_first_is_the_result(two, set_time, mode, ended_first):
    tries = []
    for profile, time in zip(two, ["2027-03-01T14:00+05:00", "2027-03-01T10:00Z"], strict=True):
        set_time(time)
        tries.append(step(begin(profile, mode)))
    source, target = two[ended_first], two[1 - ended_first]
    source.hall.store(play_out(tries[ended_first]))
    carry(source.storage, target.storage)
    target.hall.store(play_out(tries[1 - ended_first], 1))
    marks = {each.begun: each.first_try for each in games(target.storage)}
    assert marks == {tries[0].match.begun: True, tries[1].match.begun: False}
    assert (result(target, tries[0]).begun, streak(target)) == (tries[0].match.begun, (1, 1, 1))


def test_own_settings_tournament_and_games_stay_and_anothers_fill_what_is_empty(two):
    one, other = two
    one.remember(name="Ada")
    other.remember(name="Bo", theme="light")
    own = step(start(one, MODES["single"].setup(deal=1)))
    one.hall.store(step(start(one, TOURNAMENT.setup())))
    cup = one.storage.tournament()
    theirs = {
        mode: step(start(other, mode.setup())).match.id
        for mode in (MODES["single"], TWO_PLAYER, TOURNAMENT)
    }
    carry(other.storage, one.storage)
    assert one.storage.settings() == {"name": "Ada"}
    assert one.storage.tournament() == cup
    kept = {slot: game.match.id for slot, game in one.saves.all_unfinished().items()}
    assert kept == {"single": own.match.id, "two-player": theirs[TWO_PLAYER]}


def test_an_export_holds_what_could_not_be_saved(tmp_path):
    (unsaved := Storage(tmp_path / "nowhere", read_only=True)).add([entry("Ada")], ["problem 1"])
    merge(storage := Storage(), export(unsaved, tmp_path / "export"))
    assert achieved(storage) == ({"Ada": entry("Ada")}, {"problem 1"})


@pytest.mark.parametrize("name", ["format-1.sqlite", "format-2.sqlite"])
def test_importing_a_data_file_twice_gives_what_opening_it_does(tmp_path, name):
    shutil.copyfile(fixture := Path(__file__).with_name(name), tmp_path / FILE)
    opened, imported, before = Storage(tmp_path), Storage(), fixture.read_bytes()
    merge(imported, fixture)
    merge(imported, fixture)
    for read in (games, Storage.progress, Storage.settings, Storage.tournament, Storage.unfinished):
        assert read(imported) == read(opened)
    assert (said(imported), fixture.read_bytes()) == ([], before)


def cut(size):
    return lambda path: os.truncate(path, size % path.stat().st_size)


def changed(statement):
    return lambda path: sql(path, statement)


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (Path.unlink, "no such file"),
        (cut(0), "not an export"),
        (lambda path: path.write_text("Deal: 7"), "not an export"),
        (changed("PRAGMA user_version = 0"), "not an export"),
        (changed("DROP TABLE entries"), "not an export"),
        (changed("PRAGMA user_version = 99"), "newer release"),
        (cut(50), "damaged"),
        (cut(-1), "damaged"),
        (cut(-4096), "damaged"),
        (changed("DROP TABLE seen"), "damaged"),
        (changed("UPDATE entries SET score = 'many' WHERE number = 3"), "damaged"),
        (changed("UPDATE entries SET date = 'today' WHERE number = 3"), "damaged"),
    ],
)
def test_a_refused_file_changes_nothing(tmp_path, fourways_home, spoil, why):
    spoil(file := stocked(tmp_path))
    (storage := Storage()).add([entry("Ada")])
    before = contents(fourways_home)
    with pytest.raises(FourwaysError, match=f"not imported: .*{why}"):
        merge(storage, file)
    assert (contents(fourways_home), said(storage)) == (before, [])
    file.unlink(missing_ok=True)
