"""`solve`, `autoplay` and `review` on records."""

import json

import pytest

from fourways.ishido import read_record, write_record
from tests.rules.examples import CASES, recorded


@pytest.fixture
def late(tmp_path):
    path = tmp_path / "late.ishido"
    path.write_text(write_record(recorded("fourteen-four-ways").rewound(56)))
    return str(path)


@pytest.mark.parametrize(
    "command", ["autoplay", "autoplay --level novice", "autoplay --rung 3", "solve --seconds 0.3"]
)
def test_a_record_is_finished_and_printed_so_that_check_reads_it(fourways, late, command):
    game = read_record(fourways(*command.split(), late).out)
    assert game.stopped
    assert game.moves[:56] == recorded("fourteen-four-ways").moves[:56]
    answer = json.loads(fourways(*command.split(), "--json", late).out)
    assert list(answer) == ["file", "scores", "four_ways", "stones_left", "legal", "moves"]
    assert (answer["scores"], answer["moves"]) == (list(game.scores), list(map(str, game.moves)))


def test_review_rates_each_move_and_a_best_move_loses_nothing(fourways):
    file = str(CASES / "ishido" / "corner-four-way.ishido")
    review = json.loads(fourways("review", "--json", file).out)
    assert list(review) == ["file", "moves", "accuracy"]
    moves = review["moves"]
    assert [move["played"] for move in moves] == ["b1", "c1", "c2", "a2", "a3", "b3", "b2"]
    assert all(move["loss"] >= 0 for move in moves)
    assert moves[-1] == {"played": "b2", "best": "b2", "loss": 0}


@pytest.mark.parametrize("command", ["solve", "autoplay"])
def test_a_stuck_game_gets_a_plain_answer(fourways, command):
    result = fourways(command, str(CASES / "ishido" / "three-left.ishido"))
    assert (result.status, read_record(result.out)) == (0, recorded("three-left"))
    assert "stopped already" in result.err


def test_a_record_with_no_move_has_nothing_to_review(fourways):
    result = fourways("review", str(CASES / "ishido" / "opening.ishido"))
    assert result == (0, "There is no move to review.\n", "")


@pytest.mark.parametrize("command", ["review", "autoplay"])
def test_a_puzzle_is_refused(fourways, command):
    result = fourways(command, str(CASES / "untidy" / "tidy.foursquare"))
    assert (result.status, result.out) == (2, "")
    assert "needs an Ishido record" in result.err
