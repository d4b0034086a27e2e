"""Hints start from the player's own board, and tell the truth about it."""

import random
from itertools import combinations, product

import pytest

from fourways.foursquare import Grade, Place, Puzzle, Shift, Square, Swap, read_puzzle
from fourways.foursquare.corrections import correction_for
from fourways.foursquare.moves import parse_move
from fourways.foursquare.routes import laid_tiles, next_tile
from fourways.play.foursquare import hints
from fourways.search.foursquare import routes
from fourways.search.watch import Watch
from tests.play.flows import answer, session_on
from tests.rules.examples import SOLVED, graded, names, played
from tests.search.examples import AMPLE, can_be_completed


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(hints, "HINT_SECONDS", AMPLE)
    for name in ("_GLANCE", "_POLISHING"):
        monkeypatch.setattr(routes, name, AMPLE)


def muddled(puzzle, tiles, seed):
    """A game in which so many tiles were put wherever they were legal."""
    session, chance = session_on(puzzle), random.Random(seed)
    for _ in range(tiles):
        now = session.match.position
        gaps = [at for at in puzzle.grid.squares if not now[Place(at)]]
        if moves := [Swap(tile, Place(at)) for at in gaps for tile in now.fits(at)]:
            session.play(chance.choice(moves))
    return session


def ask(session):
    return answer(session.next_hint())


def completable(position, without=(), shifting=True):
    puzzle, reach = position.puzzle, range(-2, 3) if shifting else [0]
    for offset in product(reach, reach):
        kept = {at.step(offset): t for at, t in laid_tiles(position).items() if at not in without}
        board = [kept.get(at) for at in puzzle.grid.squares]
        if all(at in puzzle.grid for at in kept) and can_be_completed(board, puzzle):
            return True
    return False


@pytest.mark.parametrize("seed", range(40))
def test_a_hint_is_what_brute_force_would_say(seed):
    dealt = Puzzle.from_deal(seed + 1, size=3, digits=4 + seed % 3)
    session = muddled(dealt if seed % 2 else Puzzle(dealt.tiles), 1 + seed % 5, seed)
    position, hint = session.match.position, ask(session)
    if completable(position, shifting=False):
        assert completable(position.play(hint.move), shifting=False)
        assert isinstance(hint.move, Swap)
    elif completable(position):
        assert isinstance(hint.move, Shift)
    elif position.puzzle.grade:
        grid, laid = position.puzzle.grid, laid_tiles(position)
        placed = [move.target.square for move in session.match.tree.moves]
        wrong = [at for at in placed if laid[at] != dealt.made_from[grid.index(at)]]
        blocks = correction_for(position, dealt.made_from).blocks
        spared = {at for block, way in blocks.items() for at in block if at not in way.take_back}
        assert hint.take_back == (next(at for at in wrong if at not in spared),)
    else:
        laid = laid_tiles(position)
        fewer = combinations(laid, len(hint.take_back) - 1) if hint.take_back else ()
        assert not any(completable(position, squares) for squares in fewer)
        # It can be finished without those, by shifts and moves of blocks alone.
        for square in hint.take_back:
            session.play(session.match.position.way_to_store(Place(square)))
        while not session.match.position.solved:
            session.play(ask(session).move)


def test_a_block_that_is_only_in_the_wrong_place_is_moved_whole():
    session = session_on(Puzzle.from_deal(11, size=6, digits=10))
    for move in ("se1 c2", "sd1 c3", "sa2 d3", "sa4 d2", "sd4 e2", "sc1 e3", "sc6 a6"):
        session.play(parse_move(move))
    hint = ask(session)
    assert (hint.take_back, "Move the block" in str(hint.phrase)) == ((), True)
    session.play(hint.move)
    assert names(laid_tiles(session.match.position)) == "b3 c3 d3 b4 c4 d4 a6"
    assert "can be finished" in str(ask(session).phrase)


def test_a_block_is_not_broken_up_for_a_twin_that_is_right_by_chance():
    solution = read_puzzle("0110 0110 0120 0340 0450 0560 0780 0890 0900").tiles
    position = played(names(solution), "sb1 a1", "sc1 b1", "sc3 c3")
    mending = correction_for(position, solution)
    assert (mending.strays, str(mending.move)) == ((), "regroup a1 b1 b1 c1")


@pytest.mark.parametrize("grade", Grade)
@pytest.mark.parametrize(("size", "digits"), [(3, 4), (4, 6), (5, 10)])
def test_following_hints_finishes_a_graded_puzzle_and_never_searches(
    grade, size, digits, monkeypatch
):
    monkeypatch.delattr(hints, "hint")
    for seed in range(4):
        session = muddled(graded(grade, size, digits), seed * size, seed)
        for _ in range(3 * size * size):
            if not session.match.position.solved:
                hint = ask(session)
                assert hint.step or not isinstance(hint.move, Swap)
                session.play(
                    hint.move or session.match.position.way_to_store(Place(hint.take_back[0]))
                )
        assert session.match.position.board == session.match.puzzle.made_from


@pytest.mark.parametrize(("size", "digits"), [(3, 4), (5, 5), (6, 10), (8, 7)])
@pytest.mark.parametrize("seconds", [0, 0.05])
def test_following_hints_finishes_a_dealt_puzzle(size, digits, seconds, monkeypatch):
    monkeypatch.setattr(hints, "HINT_SECONDS", seconds)
    session = muddled(Puzzle.from_deal(5, size=size, digits=digits), size + 2, seed=size)
    for _ in range(size * size + 4 * size):
        if not session.match.position.solved:
            hint = ask(session)
            session.play(hint.move or session.match.position.way_to_store(Place(hint.take_back[0])))
    assert session.match.position.solved


def test_a_position_is_never_called_lost_without_proof(monkeypatch):
    monkeypatch.setattr(hints, "HINT_SECONDS", 0)
    dealt = Puzzle.from_deal(1, size=8, digits=7)
    hint = ask(muddled(dealt, 2, seed=1))
    assert "could not tell" in str(hint.phrase)
    assert hint.solution == dealt.made_from
    opened = muddled(Puzzle(dealt.tiles), 2, seed=1)
    assert ("could not tell" in str(ask(opened).phrase), opened.match.all_helps) == (True, 0)


def test_one_wrong_tile_is_found_in_a_puzzle_too_hard_to_solve_afresh():
    dealt = Puzzle.from_deal(3, size=8, digits=6)
    session = session_on(Puzzle(dealt.tiles))
    for _ in range(56):
        session.play(next_tile(session.match.position, dealt.made_from))
    square = Square.parse("b8")
    wrong = next(
        at
        for at in session.match.position.fits(square)
        if session.match.position[at] != dealt.made_from[57]
    )
    session.play(Swap(wrong, Place(square)))
    assert ask(session).take_back == (square,)


def test_a_pinned_tile_is_never_taken_back_or_shifted():
    position = played(SOLVED.replace("6134", "6134 @"), "sa1 c3")
    hint = hints.hint(position, [], Watch())
    assert str(hint.phrase) == "This cannot be finished as it stands. Take back c3."


@pytest.mark.parametrize("moves", [(), ("sa1 a1",)])
def test_a_puzzle_with_no_solution_is_called_so(moves):
    hint = hints.hint(played("1234 1234 1234 1234", *moves), [], Watch())
    assert (hint.phrase, hint.helps) == (hints.NO_SOLUTION, False)


def test_giving_up_carries_every_tile_to_its_square_by_legal_moves():
    session = muddled(Puzzle(read_puzzle(SOLVED).tiles), 4, seed=2)
    assert answer(session.solve(), "yes")
    states, moves = session.match.tree.states, session.match.tree.moves
    assert session.match.position.board == session.match.puzzle.tiles
    assert [before.play(move) for before, move in zip(states, moves, strict=False)] == [*states[1:]]
