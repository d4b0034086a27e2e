"""Every practice problem, by a brute force that knows only where a stone may go."""

from collections import Counter

import pytest

from fourways.ishido import read_record, write_record
from fourways.ishido.board import legal_squares
from fourways.ishido.problems import is_problem, line_to_goal
from fourways.ishido.rules import GRID
from fourways.play.ishido.practice import CHAPTER, PROBLEMS, problem

INNER = {at: set(GRID.around(at)) for at in GRID.squares if len(GRID.around(at)) == 4}


def to_place(game):
    left = game.stones[len(game.board) :]
    return left[: game.goal.move - len(game.moves)] if game.goal.move else left


def can_reach(board, stones, rules, four_way):
    """Whether all of `stones` can be placed and, if `four_way`, the last on four neighbours."""
    if not stones:
        return True
    squares = legal_squares(board, stones[0], rules)
    if four_way and len(stones) == 1:
        return any(at in INNER and INNER[at] <= board.keys() for at in squares)
    return any(can_reach({**board, at: stones[0]}, stones[1:], rules, four_way) for at in squares)


def right_moves(game):
    stones, four_way = to_place(game), bool(game.goal.move)
    if four_way and len(stones) == 1:
        return [at for at in game.legal if game.is_four_way(at)]
    boards = {at: {**game.board, at: stones[0]} for at in game.legal}
    return [at for at in game.legal if can_reach(boards[at], stones[1:], game.rules, four_way)]


@pytest.mark.parametrize("first", PROBLEMS[::CHAPTER])
def test_one_first_move_of_at_least_three_is_right_and_no_four_way_comes_sooner(first):
    for number in range(first, first + CHAPTER):
        game = problem(number)
        stones, line = to_place(game), line_to_goal(game)
        assert is_problem(game) and not game.reached, number
        assert len(game.legal) >= 3, number
        assert right_moves(game) == [line[0]], number
        for fewer in range(1, len(stones)) if game.goal.move else ():
            assert not can_reach(dict(game.board), stones[:fewer], game.rules, True), number
        for square in line:
            game = game.place(square)
        assert game.reached, number


def test_the_chapters_have_the_promised_mix():
    games = [problem(number) for number in PROBLEMS]
    assert len({game.stones for game in games}) == len(games) >= 240
    kinds = [("in" if game.goal.move else "clear", len(to_place(game))) for game in games]
    assert all(len(set(kinds[at : at + CHAPTER])) == 1 for at in range(0, len(kinds), CHAPTER))
    counts = Counter(kinds)
    assert {n for goal, n in counts if goal == "in"} == {1, 2, 3, 4}
    assert {n for goal, n in counts if goal == "clear"} == {3, 4, 5, 6}
    assert counts["in", 1] <= 20
    assert counts["in", 2] >= 40
    assert counts["in", 3] + counts["in", 4] >= 40
    assert sum(counts["clear", n] for n in range(3, 7)) >= 40
    for kind in ("in", "clear"):
        lengths = [n for goal, n in kinds if goal == kind]
        assert lengths == sorted(lengths)


@pytest.mark.parametrize("number", [1, 41])
def test_a_record_keeps_its_goal(number):
    assert read_record(write_record(problem(number))) == problem(number)
