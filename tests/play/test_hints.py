"""Hints start from the player's own board, and tell the truth about it."""

import random
from itertools import combinations, product

import pytest

from fourways.foursquare import Place, Puzzle, Shift, Square, Swap, read_puzzle
from fourways.foursquare.routes import laid_tiles, next_tile
from fourways.play.foursquare import hints
from fourways.play.foursquare.session import FourSquareSession
from fourways.search.foursquare import routes
from fourways.search.watch import Watch
from tests.play.flows import answer
from tests.rules.examples import SOLVED, played
from tests.search.examples import AMPLE, can_be_completed


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(hints, "HINT_SECONDS", AMPLE)
    for name in ("_GLANCE", "_POLISHING"):
        monkeypatch.setattr(routes, name, AMPLE)


def muddled(puzzle, tiles, seed):
    """A game in which so many tiles were put wherever they were legal."""
    session, chance = FourSquareSession(puzzle), random.Random(seed)
    for _ in range(tiles):
        now = session.position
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
    position, hint = session.position, ask(session)
    if completable(position, shifting=False):
        assert completable(position.play(hint.move), shifting=False)
        assert isinstance(hint.move, Swap)
    elif completable(position):
        assert isinstance(hint.move, Shift)
    else:
        assert completable(position, hint.take_back)
        fewer = combinations(laid_tiles(position), len(hint.take_back) - 1)
        assert not any(completable(position, squares) for squares in fewer)


@pytest.mark.parametrize(("size", "digits"), [(3, 4), (5, 5), (6, 10), (8, 7)])
@pytest.mark.parametrize("seconds", [0, 0.05])
def test_following_hints_finishes_a_dealt_puzzle(size, digits, seconds, monkeypatch):
    monkeypatch.setattr(hints, "HINT_SECONDS", seconds)
    session = muddled(Puzzle.from_deal(5, size=size, digits=digits), size + 2, seed=size)
    for _ in range(size * size + 4 * size):
        if not session.position.solved:
            hint = ask(session)
            session.play(hint.move or session.position.way_to_store(Place(hint.take_back[0])))
    assert session.position.solved


def test_a_position_is_never_called_lost_without_proof(monkeypatch):
    monkeypatch.setattr(hints, "HINT_SECONDS", 0)
    dealt = Puzzle.from_deal(1, size=8, digits=7)
    hint = ask(muddled(dealt, 2, seed=1))
    assert "could not tell" in str(hint.phrase)
    assert hint.solution == dealt.made_from
    opened = muddled(Puzzle(dealt.tiles), 2, seed=1)
    assert ("could not tell" in str(ask(opened).phrase), opened.helps) == (True, 0)


def test_one_wrong_tile_is_found_in_a_puzzle_too_hard_to_solve_afresh():
    dealt = Puzzle.from_deal(3, size=8, digits=6)
    session = FourSquareSession(Puzzle(dealt.tiles))
    for _ in range(56):
        session.play(next_tile(session.position, dealt.made_from))
    square = Square.parse("b8")
    wrong = next(
        at for at in session.position.fits(square) if session.position[at] != dealt.made_from[57]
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
    states, moves = session.history.states, session.history.moves
    assert session.position.board == session.puzzle.tiles
    assert [before.play(move) for before, move in zip(states, moves, strict=False)] == [*states[1:]]
