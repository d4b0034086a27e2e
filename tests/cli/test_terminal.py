"""Playing line by line, with piped input."""

import io
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from fourways.core.words import Phrase
from fourways.foursquare import Puzzle, write_puzzle
from fourways.foursquare.moves import parse_move
from fourways.foursquare.routes import laid_tiles
from fourways.foursquare.tiles import square_grid
from fourways.ishido import Game, Square, write_record
from fourways.play.foursquare import hints
from fourways.play.modes.computer import COMPUTER
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.play.profile import Profile
from fourways.play.starting import start
from fourways.search.thinker import Thinker
from fourways.storage import datafile
from fourways.storage.store import Storage
from tests.play.flows import answer, session_on
from tests.rules.examples import (
    SCRAMBLED,
    SOLVED,
    UNSCRAMBLING,
    full_width,
    graded,
    names,
    recorded,
)


@pytest.fixture
def file(tmp_path, monkeypatch):
    def file(text):
        monkeypatch.chdir(tmp_path)
        (tmp_path / "game").write_text(text)
        return "game"

    return file


def saved(mode):
    return Profile(Storage()).saves.unfinished(mode.name)


def test_a_whole_game_enters_the_hall_under_a_name_that_stays_text(play, file, fourways):
    game = recorded("fourteen-four-ways")
    out = play(file(write_record(game.rewound())), *game.moves, "end", "[red]Zoë\x1b[2J")
    assert "[red]Zoë[2J" in out and "\x1b" not in out
    (entry,) = fourways("scores", "--json").objects
    assert (entry["name"], entry["score"]) == ("[red]Zoë[2J", game.scores[0])


@pytest.mark.parametrize("leaving", [[], ["quit", "c1"]])
def test_the_end_of_input_saves_and_the_next_start_resumes(play, leaving):
    play("ishido --deal 7", "B1", *leaving)
    assert "1   2R   3R   :" in play("ishido")


def test_helps_are_shown_and_counted_and_bad_input_is_explained(play):
    out = play(
        "ishido --deal 7", "undo", "f3", "zz", "fits z9", "moves", "tiles", "b1", "u", "redo"
    )
    for text in (
        "no move to take back",
        "f3 has no neighbour",
        "'zz' is not a square",
        " 3P   2P ",
    ):
        assert text in out
    assert "z9 is off the board." in out
    assert "b1 +1, a2 +1, e5 +1, f6 +1." in out
    assert (saved(SINGLE).match.helps, saved(SINGLE).match.tree.done) == ((4,), 1)


def test_a_help_asked_three_times_for_one_stone_counts_once_even_after_quitting(play):
    for _ in range(2):
        play("ishido", "moves", "m", "MOVES", "tiles", "t", "fits b1", "fits B1", "quit")
        assert saved(SINGLE).match.helps == (3,)


def typing(monkeypatch, *lines):
    """Input whose callables happen elsewhere, while the prompt waits."""

    def each_line():
        for line in lines:
            if callable(line):
                line()
            else:
                yield line

    rest = each_line()
    monkeypatch.setattr("builtins.input", lambda _: next(rest))


def test_it_follows_moves_made_in_another_copy(play, monkeypatch):
    typing(monkeypatch, "b1", lambda: saved(SINGLE).place(Square.parse("c1")), "e5", "quit")
    assert "played on in another copy" in play("ishido --deal 7")
    assert names(saved(SINGLE).match.game.moves) == "b1 c1"


def test_a_help_does_not_erase_a_game_that_another_copy_has_started(play, monkeypatch):
    def elsewhere():
        start(Profile(Storage()), SINGLE.setup(deal=8)).place(Game.from_deal(8).legal[0])

    typing(monkeypatch, elsewhere, "moves", "quit")
    assert "in place of yours" in play("ishido --deal 7")
    assert (saved(SINGLE).match.deal, saved(SINGLE).match.tree.done) == (8, 1)


def test_moves_found_overtaken_only_at_quitting_are_reported(play, monkeypatch):
    def elsewhere():
        saved(SINGLE).place(Square.parse("c1"))

    monkeypatch.setattr(datafile, "PATIENCE", 0.01)
    play("ishido --deal 7", "b1")
    with closing(sqlite3.connect(Path(os.environ["FOURWAYS_HOME"], datafile.FILE_NAME))) as db:
        lock = partial(db.execute, "BEGIN IMMEDIATE")
        typing(monkeypatch, lock, "b2", db.rollback, elsewhere, "quit")
        assert "yours is set aside" in play("ishido")
    assert names(saved(SINGLE).match.game.moves) == "b1 c1"


def test_quitting_an_idle_puzzle_leaves_another_copys_moves_alone(play, monkeypatch):
    def elsewhere():
        saved(FOURSQUARE).play(parse_move("sb1 c3"))

    typing(monkeypatch, "sa1 a1", elsewhere, "quit")
    play("foursquare")
    assert saved(FOURSQUARE).match.tree.done == 2


def test_the_menu_explains_itself_asks_the_options_and_can_be_gone_back_to(play):
    out = play("", "help", "5", "9", "4", "", "sa1 a1", "menu", "q")
    assert "Type a number from 1 to 10" in out and "Type one of these: 3, 4" in out
    assert "FourSquare (continue)" in out
    assert (saved(FOURSQUARE).match.puzzle.size, saved(FOURSQUARE).match.puzzle.digits) == (4, 10)


def test_a_hint_names_every_tile_to_take_back(play, monkeypatch):
    hint = hints.Hint(Phrase("Take back the 8 marked tiles."), take_back=square_grid(3).squares[:8])
    monkeypatch.setattr(hints, "ready_hint", lambda *_: hint)
    assert "They are a1, b1, c1, a2, b2, c2, a3 and b3." in play("foursquare", "hint")


def test_it_asks_before_a_game_is_lost(play):
    play("ishido --deal 7", "b1", "restart", "", "end", "no")
    play("ishido --deal 8", "b1", "n")
    assert (saved(SINGLE).match.deal, saved(SINGLE).match.tree.done) == (7, 1)
    play("ishido --deal 8", "y")
    assert saved(SINGLE).match.deal == 8


def test_two_players_take_turns_and_both_sign(play, fourways):
    out = play("ishido --deal 7 --players 2", "b1", "c1", "end", "y", "Ann", "Bo")
    assert "Player 2. Next stone: purple peak." in out and "with no winner" in out
    assert {entry["name"] for entry in fourways("scores", "--json").objects} == {"Ann", "Bo"}


def test_the_score_is_kept_if_input_ends_at_the_name(play, fourways):
    play("ishido --deal 7", "b1", "end", "y")
    assert [entry["score"] for entry in fourways("scores", "--json").objects] == [1]


def test_a_tournament_refuses_every_help(play):
    helps = ["moves", "tiles", "undo", "redo", "hint", "fits b1"]
    out = play("ishido --tournament", "new", "heron", *helps)
    assert out.count("No help is allowed in a tournament.") == len(helps)
    assert "“heron”" in play("ishido --tournament", "cancel")


def test_the_computer_answers_and_gives_a_hint(play):
    out = play("ishido --deal 7 --opponent novice", "b1", "hint")
    assert re.search(r"Novice · \w\d: 1 point", out)
    assert (saved(COMPUTER).match.tree.done, saved(COMPUTER).match.helps) == (2, (1, 0))


@pytest.mark.parametrize("typed", [True, False])
def test_the_engine_is_compiled_ahead_for_a_person_but_not_for_a_pipe(fourways, monkeypatch, typed):
    warmed = []
    monkeypatch.setattr(Thinker, "warm", lambda _: warmed.append(True))
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr(sys.stdin, "isatty", lambda: typed)
    assert (fourways("play", "--terminal").status, any(warmed)) == (0, typed)


def test_a_puzzle_is_solved_move_by_move(play, file, fourways):
    moves = [*map(names, UNSCRAMBLING)]
    out = play(file(SCRAMBLED), moves[0], "fits b1", "fits d1", "sc2 b1", "hint", *moves[1:], "Ann")
    assert "1 tile fits b1. sb3." in out and "d1 is not a square of the board" in out
    assert "Sides that touch must match" in out and "This can be finished" in out
    (entry,) = fourways("scores", "--json").objects
    assert (entry["name"], entry["moves"], entry["helps"]) == ("Ann", 9, 2)


def test_a_file_in_solved_order_earns_no_place(play, file, fourways):
    assert play(file(SOLVED), "transfer").count("earns no place") == 2
    assert fourways("scores", "--json").objects == []


def test_a_puzzles_restart_is_undone_with_its_locks(play, file):
    out = play(file(SCRAMBLED), "sc3 a1", "lock a1", "restart", "undo", "a1 b2")
    assert "The restart is undone." in out and "The tile at a1 is locked." in out


def test_one_hint_says_where_why_and_what_and_the_time_is_kept_by_grade(play, fourways):
    session, moves = session_on(graded("hard", 3)), []
    while not session.match.position.solved:
        moves.append(answer(session.next_hint()).move)
        session.play(moves[-1])
    out = play("foursquare --size 3 --digits 10 --deal 1 --grade hard", "hint", "?", *moves, "Ann")
    assert "sb2 is square b2 of the store" in out and "10 digits, hard, deal 1: solved" in out
    move = f"Move {moves[0].source} to {moves[0].target}"
    assert re.search(f"Look at .*store.*{move}", " ".join(out.split()))
    (entry,) = fourways("scores", "--json").objects
    assert (entry["grade"], entry["helps"]) == ("hard", 1)


def test_a_pause_stops_the_clock_and_draws_no_tile_until_the_next_line(play, monkeypatch):
    paused = []

    def look():
        paused.append(saved(FOURSQUARE).match.paused)

    typing(monkeypatch, look, "pause", look, "", look, "quit")
    before, after = play("foursquare").split("Paused. Press Enter to go on.")
    assert (paused, before.count("Store (sa1"), after.count("Store (sa1")) == ([0, 1, 0], 1, 1)


def test_a_hint_says_what_to_type_to_move_a_block(play):
    moves = ("se1 c2", "sd1 c3", "sa2 d3", "sa4 d2", "sd4 e2", "sc1 e3", "sc6 a6")
    out = play("foursquare --size 6 --digits 10 --deal 11", *moves, "hint", "block c2 b3")
    assert "Type: block c2 b3" in out
    assert names(laid_tiles(saved(FOURSQUARE).match.position)) == "b3 c3 d3 b4 c4 d4 a6"


def test_tiles_are_locked_and_sorted_and_bad_tools_are_explained(play, file):
    bad = ("block", "block h8 a1", "block c3 a1", "lock c3", "lock h8", "sort up")
    out = play(file(SOLVED), "sa1 a1", "lock a1", "undo", *bad, "sort right")
    assert "The tile at a1 is locked." in out and "There is no tile at c3." in out
    session = saved(FOURSQUARE)
    rights = [tile.right for tile in session.match.position.store if tile]
    assert (rights, session.match.tree.done) == (sorted(rights), 2)


def test_the_largest_puzzle_fits_80_by_24(play, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    out = play("foursquare --size 8 --digits 10 --deal 1 --grade easy")
    lines = out.splitlines()
    assert (len(lines) <= 24, max(map(len, lines)) <= 80) == (True, True)
    legend, grids = out.split("Board (a1")
    assert "A tile reads left, top, right" in legend
    assert grids.count("@") == len(graded("easy", 8).pinned)


@pytest.mark.parametrize("command", ["end", "solve"])
def test_giving_up_a_puzzle_earns_no_time(play, fourways, command):
    assert "No time is recorded." in play("foursquare", "sa1 a1", command, "yes")
    assert (fourways("scores", "--json").objects, saved(FOURSQUARE)) == ([], None)


@pytest.mark.parametrize("size", range(3, 9))
def test_every_size_fits_eighty_columns(play, file, size):
    out = play(file(write_puzzle(Puzzle.from_deal(1, size=size))), "help")
    assert max(map(len, out.splitlines())) <= 80


def test_colour_adds_nothing_that_the_letters_lack(play, monkeypatch):
    plain = play("ishido --deal 7")
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    coloured = play("ishido --deal 7")
    assert re.sub("\x1b\\[[0-9;]*m", "", coloured) == plain != coloured


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_why_and_offers_its_menu():
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")
    done = subprocess.run(
        [sys.executable, "-m", "fourways"],
        input=b"\xff\nFourways Ishido, deal 7\nb1\n",
        env={name: value for name, value in os.environ.items() if name not in screens},
        capture_output=True,
        timeout=60,
    )
    assert (done.returncode, b"no display" in done.stderr) == (0, True)
    assert saved(SINGLE).match.tree.done == 1


def test_commands_may_be_typed_in_full_width_and_a_name_stays_so(play, fourways):
    play("ishido --deal 7", *map(full_width, ["b1", "end", "y", "Ken"]))
    (entry,) = fourways("scores", "--json").objects
    assert (entry["score"], entry["name"]) == (1, full_width("Ken"))
