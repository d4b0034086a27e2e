"""The FourSquare solver agrees with brute force, and says impossible only with proof."""

from dataclasses import replace
from functools import partial
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fourways.foursquare import Puzzle, Tile
from fourways.foursquare.tiles import clashes, square_grid
from fourways.search.foursquare import solve, solver
from fourways.search.outcome import Status
from fourways.search.watch import Cancelled, Watch
from tests.search.examples import AMPLE, can_be_completed


@st.composite
def puzzles(draw):
    """Made from a solution, then perhaps spoilt by exchanging or changing sides."""
    size, digits = draw(st.integers(2, 3)), draw(st.integers(1, 4))
    chance = draw(st.randoms(use_true_random=True))
    chance.seed(draw(st.integers(0, 10**6)))
    squares, sides = square_grid(size).squares, []
    for at, (column, row) in enumerate(squares):
        top, left, right, bottom = (chance.randrange(digits) for _ in range(4))
        top, left = sides[at - size][3] if row else top, sides[at - 1][2] if column else left
        sides.append([top, left, right, bottom])
    for _ in range(draw(st.integers(0, 2))):
        one, other, side = chance.choice(sides), chance.choice(sides), chance.randrange(4)
        one[side], other[side] = other[side], chance.choice((one[side], digits - 1))
    pinned = draw(st.frozensets(st.sampled_from(squares), max_size=4))
    moved = [
        at for at, square in enumerate(squares) if square not in pinned or chance.random() < 0.2
    ]
    tiles = dict(enumerate(sides)) | dict(
        zip(moved, chance.sample([sides[at] for at in moved], len(moved)), strict=True)
    )
    return Puzzle(tuple(Tile(*tile) for tile in tiles.values()), pinned)


def pins(puzzle):
    laid = zip(puzzle.grid.squares, puzzle.tiles, strict=True)
    return [tile if at in puzzle.pinned else None for at, tile in laid]


def assert_solves(puzzle, tiles):
    assert not clashes(tiles, puzzle.size)
    assert sorted(tiles) == sorted(puzzle.tiles)
    assert pins(replace(puzzle, tiles=tiles)) == pins(puzzle)


@pytest.mark.parametrize("widest", [1, 4096])
@settings(max_examples=300)
@given(puzzles())
def test_it_agrees_with_brute_force(widest, puzzle):
    # At a width of 1, every proof is pieced together from shares.
    with patch.object(solver, "_sweeps", partial(solver._sweeps, widest)):
        outcome = solve(puzzle, AMPLE)
    solvable = can_be_completed(pins(puzzle), puzzle)
    assert outcome.status is (Status.SOLVED if solvable else Status.IMPOSSIBLE)
    if solvable:
        assert_solves(puzzle, outcome.tiles)


@pytest.mark.parametrize(("size", "digits"), [(5, 4), (6, 5), (6, 6), (7, 8), (8, 5), (8, 9)])
def test_large_puzzles_are_solved_with_little_effort(size, digits):
    tried = []
    for deal in range(1, 6):
        puzzle = Puzzle.from_deal(deal, size=size, digits=digits)
        outcome = solve(puzzle, AMPLE)
        assert_solves(puzzle, outcome.tiles)
        tried.append(outcome.tried)
    assert sorted(tried)[2] < 4_000_000


@given(st.integers(1, 999), st.frozensets(st.sampled_from(square_grid(6).squares), max_size=12))
def test_any_pins_of_a_solution_leave_it_solvable(deal, pinned):
    puzzle = Puzzle(Puzzle.from_deal(deal, size=6, digits=8).made_from, pinned)
    assert_solves(puzzle, solve(puzzle, AMPLE).tiles)


def test_sixty_four_equal_tiles_are_solved_or_impossible():
    assert solve(Puzzle((Tile(7, 7, 7, 7),) * 64), AMPLE).status is Status.SOLVED
    assert solve(Puzzle((Tile(7, 7, 7, 8),) * 64), AMPLE).status is Status.IMPOSSIBLE


def test_a_proof_too_wide_for_one_sweep_is_completed():
    first, *rest = Puzzle.from_deal(2, size=6, digits=7).tiles
    outcome = solve(Puzzle((Tile(*reversed(first)), *rest)), AMPLE)
    assert (outcome.status, outcome.tried > 500_000) == (Status.IMPOSSIBLE, True)


def test_running_out_of_time_proves_nothing():
    assert solve(Puzzle.from_deal(1, size=8, digits=7), 0.01)[:2] == (Status.UNKNOWN, None)


def test_a_long_search_can_be_cancelled():
    watch = Watch(lambda _: watch.cancel())
    with pytest.raises(Cancelled):
        solve(Puzzle.from_deal(1, size=8, digits=7), AMPLE, watch)
