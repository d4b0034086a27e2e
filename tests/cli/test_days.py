"""`--daily`, `stats`, `export` and `import`."""

import io
import os
import sys

import pytest

from fourways.cli import main
from fourways.ishido import Game
from tests.storage.examples import FILE, contents, stocked

pytestmark = pytest.mark.usefixtures("set_time")
NOTHING = {"streak": 0, "best_streak": 0, "days": 0, "rung": 0, "practice": 0}


def whole_game(deal):
    game = Game.from_deal(deal)
    while game.legal:
        game = game.place(game.legal[0])
    return game.moves


@pytest.mark.parametrize(("arguments", "first"), [("ishido --daily", []), ("", ["6"])])
def test_the_days_game_ends_with_end_and_then_the_name(fourways, play, arguments, first):
    out = play(arguments, *first, *whole_game(20270301), "end", "Ann")
    assert "Fourways Ishido, deal 20270301: " in out
    (score,) = fourways("scores", "--json").objects
    assert [score[key] for key in ("page", "name", "known_deal")] == ["daily", "Ann", False]
    assert fourways("stats", "--json").objects == [
        NOTHING | {"streak": 1, "best_streak": 1, "days": 1}
    ]


def test_a_past_day_is_late_and_resumes(fourways, play):
    first, *rest = whole_game(20240229)
    assert "late" in play("ishido --daily 2024-02-29", first)
    assert ", late\n" in play("ishido --daily 2024-02-29", *rest, "end", "Ann")
    assert fourways("stats", "--json").objects == [NOTHING]


def test_the_days_puzzle_is_number_7_and_asks_nothing(play):
    play("", "7", "solve", "yes")
    assert "4×4" in (out := play("foursquare --daily")) and "practice" in out


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("ishido --daily 2027-03-03", "in the future"),
        ("foursquare --daily 2027-02-29", "not a date"),
        ("ishido --daily tomorrow", "not a date"),
        ("ishido --daily 1999-12-31", "from 2000 on"),
        ("ishido --daily --deal 7", "no other option"),
        ("foursquare --daily --size 3", "no other option"),
        ("--daily", "name a game"),
    ],
)
def test_a_bad_day_gets_one_clear_line(fourways, fourways_home, arguments, why):
    status, out, err = fourways("play", "--terminal", *arguments.split())
    assert (status, out, why in err, err.count("\n")) == (2, "", True, 1)
    assert contents(fourways_home) == {}


def test_stats_only_reads(fourways, fourways_home):
    assert fourways("stats", "--json").objects == [NOTHING]
    assert "Days in a row: 0" in fourways("stats").out
    assert contents(fourways_home) == {}


def test_an_export_moves_a_player(fourways, play, tmp_path, monkeypatch):
    play("ishido --daily", *whole_game(20270301), "end", "Ann")
    before = [fourways(command, "--json") for command in ("scores", "stats")]
    assert fourways("export", file := tmp_path / "all").status == 0
    monkeypatch.setenv("FOURWAYS_HOME", str(tmp_path / "new"))
    assert "Imported 1 finished game." in fourways("import", file).err
    assert "no finished game" in fourways("import", file).err
    assert [fourways(command, "--json") for command in ("scores", "stats")] == before


@pytest.mark.parametrize("command", ["export", "import"])
@pytest.mark.parametrize("name", ["no/folder", ".", "", os.sep])
def test_a_bad_file_name_gets_one_line(fourways, tmp_path, monkeypatch, command, name):
    monkeypatch.chdir(tmp_path)
    status, out, err = fourways(command, name)
    assert (status, out, err.count("\n"), contents(tmp_path)) == (2, "", 1, {})


@pytest.mark.skipif(sys.platform == "win32", reason="there are no named pipes in folders")
def test_an_export_replaces_only_a_plain_file(fourways, fourways_home, tmp_path):
    stocked(fourways_home)
    os.mkfifo(pipe := tmp_path / "pipe")
    assert (fourways("export", pipe).status, pipe.is_fifo()) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege")
def test_an_export_takes_the_place_of_a_link_that_leads_nowhere(fourways, fourways_home, tmp_path):
    stocked(fourways_home)
    (loop := tmp_path / "loop").symlink_to("loop")
    assert (fourways("export", loop).status, loop.is_file()) == (0, True)


def test_an_export_never_replaces_the_data_file(fourways, fourways_home):
    before = (path := stocked(fourways_home)).read_bytes()
    assert (fourways("export", path).status, path.read_bytes()) == (2, before)


def test_data_that_cannot_be_read_does_not_replace_a_good_export(fourways, fourways_home, tmp_path):
    before = (old := stocked(tmp_path)).read_bytes()
    (fourways_home / FILE).write_text("junk")
    assert (fourways("export", old).status, old.read_bytes()) == (2, before)


def test_an_export_goes_through_a_pipe(fourways_home, tmp_path, monkeypatch, capsysbinary):
    stocked(fourways_home)
    monkeypatch.chdir(tmp_path)
    assert (main(["export", "-"]), contents(tmp_path)) == (0, {})
    exported = capsysbinary.readouterr().out
    monkeypatch.setenv("FOURWAYS_HOME", str(tmp_path / "new"))
    for piped, status, said in ((b"junk", 2, b"- was not"), (exported, 0, b"Imported 3")):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped)))
        assert main(["import", "-"]) == status
        assert said in capsysbinary.readouterr().err


def test_an_export_is_not_printed_on_a_terminal(fourways, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert fourways("export", "-")[:2] == (2, "")
