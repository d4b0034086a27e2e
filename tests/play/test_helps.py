"""A help is counted once for a position, however often it is shown."""

import json

import pytest

from fourways.foursquare import Puzzle
from fourways.foursquare.moves import parse_move
from fourways.ishido import Square, write_record
from fourways.play import coach
from fourways.play.matches.actions import Undo
from fourways.play.modes import setup_to_open
from fourways.play.modes.computer import COMPUTER
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.play.modes.two_player import TWO_PLAYER
from fourways.play.starting import start
from fourways.storage import format_2
from tests.play.flows import advance, answer

HELPS = {
    "moves": lambda session: session.moves(),
    "tiles": lambda session: session.tiles(),
    "stones for a square": lambda session: session.stones_for(Square.parse("l7")),
    "best move": lambda session: answer(session.best_move()),
    "review": lambda session: session.review(),
    "record": lambda session: session.save_record("game.ishido"),
}
each_help = pytest.mark.parametrize("ask", HELPS.values(), ids=HELPS)


@pytest.fixture(autouse=True)
def quick_and_tidy(monkeypatch, tmp_path):
    monkeypatch.setattr(coach, "computer_move", lambda view, *_: view.legal[0])
    monkeypatch.chdir(tmp_path)


def take_a_turn(session):
    advance(session, 1)
    if session.match.computers_turn:
        answer(session.computer_moves())
    return session


@each_help
@pytest.mark.parametrize("mode", [SINGLE, COMPUTER])
def test_a_help_counts_once_for_a_stone_even_across_a_restart_of_the_program(reopen, mode, ask):
    session = take_a_turn(start(reopen(), mode.setup(deal=7)))
    for paid in (1, 2):
        for _ in range(2):
            for _ in range(3):
                ask(session)
                assert (session.match.helps[0], session.match.all_helps) == (paid, paid)
            session = reopen().saves.unfinished(mode.name)
        take_a_turn(session)


@each_help
def test_with_two_players_each_pays_once_for_their_own_stone(profile, ask):
    session = start(profile, TWO_PLAYER.setup(deal=7))
    for paid in [(1, 1), (2, 2)] if ask is HELPS["tiles"] else [(0, 1), (1, 1)]:
        advance(session, 1)
        for _ in range(3):
            ask(session)
            assert session.match.helps == paid


def test_different_helps_and_different_squares_each_count_in_any_order(profile):
    session = advance(start(profile, SINGLE.setup(deal=7)), 1)
    for ask in [*HELPS.values()] * 3:
        ask(session)
        session.stones_for(Square.parse("a7"))
    assert session.match.helps == (len(HELPS) + 1,)


def test_after_undo_only_a_position_that_was_never_shown_costs_again(profile):
    session = start(profile, SINGLE.setup(deal=7))
    first, second, *_ = session.moves()
    session.place(first)
    session.moves()
    session.do(Undo())
    session.moves()
    assert session.match.helps == (3,)
    session.place(second)
    session.moves()
    assert session.match.helps == (4,)


def test_advice_that_is_cancelled_costs_nothing(profile):
    session = start(profile, SINGLE.setup(deal=7))
    next(session.best_move())
    assert session.match.helps == (0,)


def test_legal_squares_that_format_1_paid_for_stay_paid_for(reopen):
    profile = reopen()
    match = advance(start(profile, SINGLE.setup(deal=7)), 1).match
    stored = {"id": match.id, "record": write_record(match.game), "done": 1, "known_deal": True}
    old = format_2.state(json.dumps(stored | {"helps": [2], "stones_marked": 2}).encode())
    last = profile.storage.latest(SINGLE.name)
    profile.storage.save_unfinished(SINGLE.name, last._replace(state=old), last.version)
    session = reopen().saves.unfinished(SINGLE.name)
    session.moves()
    assert session.match.helps == (2,)
    advance(session, 1).moves()
    assert session.match.helps == (3,)


@pytest.mark.parametrize("opened", [None, Puzzle(Puzzle.from_deal(7).tiles)], ids=["deal", "file"])
def test_a_hint_counts_once_for_a_board_even_across_a_restart_of_the_program(reopen, opened):
    session = start(reopen(), setup_to_open(opened) if opened else FOURSQUARE.setup(deal=7))
    for paid in (session.match.all_helps + 1, session.match.all_helps + 2):
        for _ in range(2):
            for _ in range(3):
                hint = answer(session.next_hint())
                assert session.match.all_helps == paid
            session = reopen().saves.unfinished(FOURSQUARE.name)
        session.play(hint.move)


def test_tidying_the_store_does_not_make_a_hint_new(profile):
    session = start(profile, FOURSQUARE.setup(deal=7))
    answer(session.next_hint())
    session.play(parse_move("sa1 sb1"))
    answer(session.next_hint())
    assert session.match.all_helps == 1
