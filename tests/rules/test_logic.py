"""The steps, against brute force and against the plain words of docs/foursquare.md."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fourways.core.squares import DIRECTIONS
from fourways.foursquare import Grade, Place, Position, Puzzle, Swap
from fourways.foursquare.logic import GRADES, Reasoner
from fourways.foursquare.puzzle import DIGITS, SIZES
from fourways.foursquare.steps import NoPartner, Reasons, next_step
from fourways.foursquare.tiles import clashes
from tests.rules.examples import graded


def solutions(board, puzzle):
    if clashes(board, puzzle.size):
        return
    if all(board):
        yield board
        return
    gap = board.index(None)
    for tile in Counter(puzzle.tiles) - Counter(board):
        yield from solutions((*board[:gap], tile, *board[gap + 1 :]), puzzle)


def laid(position, square, tile):
    return position.play(Swap(position.place_in_store(tile), Place(square)))


def candidates(position, square):
    return {position[place] for place in position.fits(square)}


def gaps(position):
    return [at for at in position.puzzle.grid.squares if not position[Place(at)]]


def strikes_out(strike, position, square, tile):
    """Whether it is true, and rules this tile out of this square."""
    if isinstance(strike, NoPartner):
        others = [*(Counter(filter(None, position.store)) - Counter([tile]))]
        return (
            strike.tile == tile
            and square.step(DIRECTIONS[strike.side]) in gaps(position)
            and all(other[3 - strike.side] != tile[strike.side] for other in others)
        )
    if strike.line[0] != (square, tile):
        return False
    position = laid(position, square, tile)
    for at, forced in strike.line[1:]:
        assert candidates(position, at) == {forced}
        position = laid(position, at, forced)
    return not candidates(position, strike.dead_end)


@settings(max_examples=150)
@given(st.integers(1, 10**6), st.integers(4, 10), st.sets(st.integers(0, 8), max_size=3))
def test_every_step_places_a_tile_that_all_solutions_have_there(deal, digits, pins):
    solved = Puzzle.from_deal(deal, size=3, digits=digits).made_from
    board = tuple(tile if at in pins else None for at, tile in enumerate(solved))
    every, reasoner = [*solutions(board, Puzzle(solved))], Reasoner(solved, board)
    while steps := reasoner.easiest_steps() if reasoner.matching else None:
        for square, kind in (layings := steps.only_fits + steps.only_squares):
            assert {solution[square] for solution in every} == {reasoner.kinds[kind]}
        reasoner.lay(layings[0])
    assert reasoner.matching or len(every) == 1


@pytest.mark.parametrize("grade", Grade)
@pytest.mark.parametrize("size", SIZES)
def test_a_deal_has_just_its_grade_and_no_spare_pin(size, grade):
    for digits in DIGITS:
        puzzle = graded(grade, size, digits)
        assert Puzzle(puzzle.tiles, puzzle.pinned).reasoned == (grade, puzzle.made_from)
        assert not puzzle.solved
        for pin in puzzle.pinned:
            board = Position.start(Puzzle(puzzle.tiles, puzzle.pinned - {pin})).board
            (reasoner := Reasoner(puzzle.tiles, board)).work(grade)
            assert reasoner.matching, (digits, pin)


@pytest.mark.parametrize("grade", Grade)
@pytest.mark.parametrize(("size", "digits"), [(3, 4), (4, 4), (4, 10), (5, 6), (6, 10)])
def test_the_next_step_is_the_easiest_and_its_strikes_are_true_and_enough(grade, size, digits):
    position, used = Position.start(graded(grade, size, digits)), set()
    while not position.solved:
        step, reasons = next_step(position), Reasons(position)
        used.add(step.grade)
        plain = any(len(candidates(position, at)) == 1 for at in gaps(position))
        assert (step.grade is Grade.EASY) == plain
        steps = reasons.reasoner.easiest_steps()
        others = [reasons.step(step.grade, laying, True) for laying in steps.only_fits]
        others += [reasons.step(step.grade, laying, False) for laying in steps.only_squares]
        assert len(step.strikes) == min(len(other.strikes) for other in others)

        if step.only_fit:
            rivals = [(step.square, tile) for tile in candidates(position, step.square)]
        else:
            rivals = [
                (at, step.tile) for at in gaps(position) if step.tile in candidates(position, at)
            ]
        left = [
            rival
            for rival in rivals
            if not any(strikes_out(strike, position, *rival) for strike in step.strikes)
        ]
        assert (step.square, step.tile) in left
        assert len(left) == (1 if step.only_fit else position.store.count(step.tile))
        position = laid(position, step.square, step.tile)
    assert (position.board, max(used, key=GRADES.index)) == (position.puzzle.made_from, grade)
