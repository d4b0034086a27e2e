"""Reasons, the ladder and practice, on the command line and in the terminal."""

import io
import sys

import pytest

from fourways.ishido import Game, read_record, write_record
from fourways.ishido.problems import line_to_goal
from fourways.play import coach
from fourways.play.ishido.practice import problem
from fourways.search.watch import Watch
from fourways.storage.store import Storage
from tests.rules.examples import recorded


@pytest.fixture
def piped(fourways, monkeypatch):
    def piped(command, *lines):
        text = "".join(f"{line}\n" for line in lines)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        result = fourways(*command.split())
        assert result.status == 0, result.err
        return result

    return piped


def test_a_review_says_why_for_each_move_that_was_not_the_best(piped):
    record = write_record(recorded("corner-four-way").rewound(6).place("b4"))
    (review,) = piped("review --json -", record).objects
    moves = review["moves"]
    assert all(("why" in move) == (move["best"] != move["played"]) for move in moves)
    assert not any("win_loss" in move for move in moves)
    assert review["accuracy"] == sum(move["loss"] < 0.2 for move in moves) / 7
    for why in (move["why"] for move in moves if "why" in move):
        assert list(why) == ["kind", "square", "chances", "text", "maxim"]
        assert len(why["chances"]) == 2 and 0 <= why["chances"][1] <= why["chances"][0] <= 1
        assert (why["square"] is None) == (why["kind"] in ("small", "strands"))
    last = moves[-1]["why"]
    assert (last["kind"], last["square"], last["maxim"], last["text"]) == (
        "four-way",
        "b2",
        2,
        "Keep a ready gap for its stone: b2 makes a four-way now.",
    )


def test_a_review_of_two_players_is_by_the_chance_of_winning(piped):
    record = "Deal: 434900506\nPlayers: 2\nMoves: b8 g3 b1 c1 a7 k1 a6 j1 l2 f4 i1 d1"
    (review,) = piped("review --json -", record).objects
    losses = [move["win_loss"] for move in review["moves"]]
    assert 0 == min(losses) < max(losses) <= 1
    assert {move["why"]["kind"] for move in review["moves"] if "why" in move} <= {"points", "small"}
    assert "in the chance of winning" in piped("review -", record).out


@pytest.mark.parametrize("rung", [1, 7])
def test_a_rung_finishes_a_record(piped, rung):
    game = read_record(piped(f"autoplay - --rung {rung}", "Deal: 7").out)
    assert game == coach.autoplay(Game.from_deal(7), rung, Watch())


@pytest.mark.parametrize(("number", "goal"), [(21, "four-way at move"), (41, "clear")])
def test_a_problem_is_printed_and_checked(fourways, piped, number, goal):
    game = read_record(fourways("new", "ishido", "--practice", number).out)
    assert (game, game.goal.written.startswith(goal)) == (problem(number), True)
    for square in (*line_to_goal(game), None):
        (checked,) = piped("check --json -", write_record(game)).objects
        assert (checked["goal"], checked["reached"]) == (game.goal.written, square is None)
        game = square and game.place(square)


@pytest.mark.parametrize(("move", "reached"), [(6, False), (7, True), (8, False)])
def test_a_four_way_reaches_only_the_goal_of_its_own_move(piped, move, reached):
    record = write_record(recorded("corner-four-way")) + f"GOAL: Four-way at move {move}"
    (checked,) = piped("check --json -", record).objects
    assert (checked["goal"], checked["reached"]) == (f"Four-way at move {move}", reached)


@pytest.mark.parametrize("goal", ["win", "four-way at move 0", "four-way at move 67"])
def test_a_goal_that_means_nothing_is_passed_over_with_a_warning(piped, goal):
    result = piped("check --json -", "Deal: 7", f"Goal: {goal}")
    assert ("Goal is ignored" in result.err, "goal" in result.objects[0]) == (True, False)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("play ishido --rung 0", "from 1 to 8"),
        ("autoplay - --rung 9", "from 1 to 8"),
        ("new ishido --practice 241", "from 1 to 240"),
        ("play ishido --practice first", "from 1 to 240"),
        ("new ishido --practice 1 --deal 4", "takes no other option"),
        ("play ishido --practice 1 --rung 1", "takes no other option"),
        ("play ishido --rung 2 --players 2", "one player"),
        ("autoplay - --rung 2 --level novice", "not allowed with"),
        ("play foursquare --rung 2", "does not apply"),
    ],
)
def test_a_rung_or_problem_that_cannot_be_had_gets_one_line(fourways, command, words):
    result = fourways(*command.split())
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert words in result.err


def test_a_race_in_the_terminal_opens_the_next_rung(fourways, piped):
    moves = coach.autoplay(Game.from_deal(7), 7, Watch()).moves
    out = piped("play ishido --terminal --rung 1 --deal 7", "left", *moves, "end", "Ann").out
    assert all(words in out for words in ("Rung 1: ", "You beat rung 1!", "Rung 2 is open."))
    (entry,) = fourways("scores", "--json").objects
    assert (entry["page"], entry["rung"], entry["helps"]) == ("ladder", 1, 0)
    assert "Ladder, rung 2" in piped("play --terminal", "8").out


def test_a_problem_in_the_terminal_has_no_marks_and_takes_a_wrong_move_back(piped):
    game = problem(25)
    line = line_to_goal(game)
    wrong = next(square for square in game.legal if square != line[0])
    out = piped("play ishido --terminal --practice 25", "left", wrong, *line).out
    assert "could make a four-way" not in out
    assert all(words in out for words in ("stone 2 of", f"{wrong} is taken back.", "Solved!"))
    assert Storage().progress() == {"problem 25"}
