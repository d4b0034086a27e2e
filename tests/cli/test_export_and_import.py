"""An export never replaces a file with less than it claims. An import takes nothing away."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fourways.ishido import Game
from fourways.storage.store import Storage
from tests.storage.examples import add, entry, sql, stocked

STOPS_326 = "k1 h4 g3 a7 k2 b7"


def whole_game(game):
    while game.legal:
        game = game.place(game.legal[0])
    return [*map(str, game.moves)]


def zero_a_page(path):
    data = bytearray(path.read_bytes())
    start = data.index(b"old 50[") // 4096 * 4096
    data[start : start + 4096] = bytes(4096)
    path.write_bytes(data)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: sql(path, "UPDATE entries SET score = -5 WHERE number = 11"),
        lambda path: sql(path, "UPDATE entries SET date = 'soon' WHERE number = 11"),
        zero_a_page,
    ],
)
def test_damaged_data_spares_a_backup_and_gives_a_new_file_all_it_can(homes, tmp_path, spoil):
    a, b, _ = homes
    stocked(a.folder, 100)
    good = (backup := a.export()).read_bytes()
    spoil(a.file)
    status, _, said = a.run("export", backup)
    assert (status, "left as it was" in said, backup.read_bytes()) == (2, True, good)
    status, _, said = a.run("export", rest := tmp_path / "rest")
    b.take(rest)
    assert 85 < (saved := len(b.finished)) < 100
    assert (status, f"with {saved} finished games. {100 - saved} " in said) == (2, True)
    assert "Everything" not in said


def test_an_empty_home_is_not_exported(homes):
    a, b, _ = homes
    stocked(a.folder)
    good = (backup := a.export()).read_bytes()
    for _ in ("never played", "only looked at a deal"):
        status, _, said = b.run("export", backup)
        assert (status, "no game has been played" in said, backup.read_bytes()) == (2, True, good)
        b.play("ishido")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces this limit")
def test_memory_does_not_grow_with_the_file(homes, tmp_path, monkeypatch):
    a, b, _ = homes
    add(Storage(a.folder), *(entry(str(n), record="a2 " * 1000) for n in range(20_000)))
    assert a.file.stat().st_size > 60_000_000
    for home, command in ((a, "export"), (b, "import")):
        monkeypatch.setenv("FOURWAYS_HOME", str(home.folder))
        line = f'ulimit -v 60000; exec "$0" -m fourways {command} "$1"'
        done = subprocess.run(["sh", "-c", line, sys.executable, tmp_path / "all"], check=False)
        assert done.returncode == 0
    assert Storage(b.folder).count() == 20_000


def test_two_ends_of_one_stopped_game_are_both_kept(homes):
    a, b, _ = homes
    a.play("ishido --deal 514", "l7 g3 f3 h3 a7 k7")
    b.take(a)
    a.play("ishido", "undo g2 end y Ann")
    b.play("ishido", "undo undo end y Bob")
    a.take(b)
    b.take(a)
    assert sorted(a.names) == sorted(b.names) == ["Ann", "Bob"]


def forget_versions(path):
    """As in format 2, where neither a save nor an ending said how far the game had come."""
    sql(path, "UPDATE unfinished SET version = hex(randomblob(8))")
    sql(path, "UPDATE ended SET version = ''")
    return path


def test_an_old_backup_does_not_bring_back_a_stop_that_was_undone(homes):
    a, _, _ = homes
    a.play("ishido --deal 514", "l7 g3 f3 h3 a7 k7")
    backup = forget_versions(a.export())
    a.play("ishido", "undo g2 end y Ann")
    forget_versions(a.file)
    a.take(backup)
    assert (a.going_on(), a.names) == (None, ["Ann"])


@pytest.mark.parametrize(("played_on", "left"), [("", None), ("sb1,b1", 2)])
def test_a_puzzle_given_up_in_an_old_home_takes_no_later_moves_away(homes, played_on, left):
    a, b, _ = homes
    a.play("foursquare --deal 1", "sa1,a1")
    b.take(a)
    b.play("foursquare", played_on)
    a.play("foursquare", "end y")
    forget_versions(b.file)
    b.take(forget_versions(a.file))
    session = b.profile.saves.unfinished("foursquare")
    assert (session and session.match.tree.done) == left


def test_a_typed_name_is_not_replaced_by_a_default(homes):
    a, _, _ = homes
    a.play("ishido --deal 7", "b1 end y Zed")
    a.play("ishido --deal 326", STOPS_326)
    older = a.export()
    a.play("ishido", "end Ann")
    a.take(older)
    assert sorted(a.names) == ["Ann", "Zed"]


@pytest.mark.parametrize("default", ["-", "Zed"])
def test_a_typed_name_outlasts_one_that_was_only_accepted_later(homes, default):
    a, b, _ = homes
    b.play("ishido --deal 7", f"b1 end y {default}")
    a.play("ishido --deal 326", STOPS_326)
    b.take(a)
    a.play("ishido", "end Ann")
    b.play("ishido", "end -")
    a.take(b)
    assert [score["name"] for score in a.scores if score["deal"] == 326] == ["Ann"]


def test_a_game_that_went_on_elsewhere_goes_on_here_and_one_ended_there_is_ended(homes):
    a, b, _ = homes
    a.play("ishido --deal 7", "b1")
    b.take(a)
    b.play("ishido", "c1")
    assert "Ready to continue: Single player · deal 7 · 2 moves" in a.take(b)
    assert a.going_on() == "b1 c1"
    b.play("ishido", "end y Bo")
    assert "Already finished there: Single player · deal 7" in a.take(b)
    assert (a.going_on(), a.names) == (None, ["Bo"])


def test_a_days_finished_game_stands_when_a_stale_copy_is_ended(homes):
    a, b, _ = homes
    first, *rest = whole_game(Game.from_deal(20270301))
    a.play("ishido --daily", first)
    b.take(a)
    b.play("ishido --daily", " ".join([*rest, "end", "Bo"]))
    a.play("ishido --daily", "end y Ann")
    a.take(b)
    b.take(a)
    for home in (a, b):
        assert [each.name for each in home.finished if each.first_try] == ["Bo"]
        assert home.stats["streak"] == 1


def test_an_untouched_game_blocks_nothing(homes):
    a, b, _ = homes
    a.play("ishido --deal 7", "b1 c1")
    b.play("ishido")
    b.take(a)
    assert b.going_on() == "b1 c1"


def test_of_two_real_games_one_is_set_aside_and_can_be_opened(homes):
    a, b, _ = homes
    a.play("ishido --deal 7", "b1 c1")
    b.play("ishido --deal 326", "k1")
    assert "Set aside: Single player · deal 7 · 2 moves" in b.take(a)
    assert b.going_on() == "k1"
    assert "a  Set aside: Single player · deal 7" in b.play("", "a")
    assert b.going_on() == "b1 c1"
    assert "a  Set aside: Single player · deal 326" in b.play("")


def enter(home, name, new=""):
    home.play("ishido --tournament", new or "continue")
    move = home.position("tournament").legal[0]
    home.play("ishido --tournament", f"continue {move} end y {name}")


def test_the_same_stones_are_one_tournament_until_new_erases_the_page(homes):
    a, b, c = homes
    enter(a, "Ann", "new kestrel")
    enter(b, "Bob", "new Kestrel")
    a.take(b)
    assert sorted(a.names) == ["Ann", "Bob"]
    before = a.export("before")
    enter(a, "Cy", "new kestrel y")
    c.take(b)
    for source in (before, b, c):
        a.take(source)
        assert a.names == ["Cy"]
    assert len(a.finished) == 3


def test_of_equal_scores_the_later_ranks_higher_in_any_order(homes, set_time):
    a, b, _ = homes
    for home, name, time in ((a, "Later", "09:00Z"), (b, "Earlier", "11:00+05:00")):
        set_time(f"2027-03-01T{time}")
        home.play("ishido --deal 7", f"b1 end y {name}")
    a.take(b)
    b.take(a)
    assert a.names == b.names == ["Later", "Earlier"]


@pytest.mark.parametrize("name", ["'A' || char(27) || 'da'", "x'41eda0806461'"])
def test_names_are_cleaned_as_they_come_in(homes, name):
    a, b, _ = homes
    shutil.copyfile(Path(__file__).parents[1] / "storage" / "format-2.sqlite", a.file)
    sql(a.file, f"UPDATE entries SET name = {name}")
    b.take(a.file)
    assert ",Ada," in b.run("scores", "--csv").out


def test_settings_go_only_to_a_home_where_nothing_has_been_played(homes):
    a, b, c = homes
    a.play("ishido --deal 7", "b1 end y Ann")
    b.play("ishido --deal 7", "b1")
    for home in (b, c):
        home.take(a)
    assert [home.profile.settings.name for home in (b, c)] == ["", "Ann"]


def test_new_in_another_home_takes_nothing_from_this_ones_page(homes):
    a, b, _ = homes
    enter(a, "Gus", "new kestrel")
    enter(b, "Hal", "new kestrel")
    a.take(b)
    b.play("ishido --tournament", "new kestrel y")
    a.take(b)
    assert sorted(a.names) == ["Gus", "Hal"]


def test_a_game_of_another_tournament_is_called_so_and_takes_nobodys_name(homes):
    a, b, _ = homes
    enter(a, "Cy", "new kestrel")
    b.play("ishido --tournament", "new owl")
    b.play("ishido --tournament", f"continue {b.position('tournament').legal[0]}")
    assert "Set aside: Tournament “owl” · 1 move" in a.take(b)
    a.play("", "a end y")
    assert [each.name for each in a.finished] == ["Cy", "Anonymous"]


def test_a_backup_is_not_replaced_by_an_export_with_fewer_games(homes):
    a, b, _ = homes
    a.play("ishido --deal 7", "b1 end y Ann")
    whole = (backup := a.export()).read_bytes()
    b.play("ishido --deal 7", "b1")
    refused = b.run("export", backup)
    assert (refused.status, "more finished games" in refused.err) == (2, True)
    assert backup.read_bytes() == whole
