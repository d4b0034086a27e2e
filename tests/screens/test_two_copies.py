"""A save says which version it follows, and a copy that is behind catches up before it acts."""

import random
import sqlite3
from contextlib import closing, contextmanager

import pytest

from fourways.play.profile import Profile
from fourways.play.setup import Mode, Setup
from fourways.screens.ishido.game import IshidoScreen
from fourways.storage import datafile
from fourways.storage.store import Storage
from tests.storage.examples import FILE, sql


def stored(mode=Mode.SINGLE):
    return Profile(Storage()).saves.unfinished(mode)


def place(player, times=1):
    for _ in range(times):
        player.click(str(player.session.game.legal[0]))


def solve(player):
    puzzle = player.session.puzzle
    for square, tile in zip(puzzle.grid.squares, puzzle.made_from, strict=True):
        if tile in (store := player.session.position.store):
            player.drag(f"s{puzzle.grid.squares[store.index(tile)]}", str(square))


@pytest.fixture
def locked(fourways_home, monkeypatch):
    monkeypatch.setattr(datafile, "PATIENCE", 0.01)

    @contextmanager
    def locked():
        with closing(sqlite3.connect(fourways_home / FILE, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            yield

    return locked


def test_a_help_in_one_copy_does_not_erase_the_game_that_another_has_started(launch):
    one = launch(Setup(Mode.SINGLE, 7))
    place(launch(Setup(Mode.SINGLE, 8)), 2)
    one.key("M")
    assert (stored().deal, stored().history.done, stored().helps) == (8, 2, (0,))
    assert (one.session.deal, "in place of yours" in one.message) == (8, True)


def test_a_puzzle_solved_in_another_copy_is_not_brought_back(launch, dealt):
    dealt.drag("sa1", "sa2")
    solve(launch(Setup(Mode.FOURSQUARE)))
    dealt.wait(6)
    assert "ended in another copy" in dealt.text
    dealt.close()
    assert (stored(Mode.FOURSQUARE), Storage().count()) == (None, 1)


def test_a_save_that_waited_on_a_lock_never_replaces_later_moves(launch, locked, fourways_home):
    place(one := launch(Setup(Mode.SINGLE, 7)))
    with locked():
        place(one)
    place(launch(Setup(Mode.SINGLE)), 6)
    assert one.send("close") is False
    assert stored().history.done == 7
    one.choose("OK")  # to the notice that nothing was being saved
    assert "set aside" in one.text
    assert one.send("close") is True
    assert sql(fourways_home / FILE, "SELECT count(*) FROM shelved") == [(1,)]


def test_a_new_tournament_ends_the_old_ones_game_in_every_copy(launch):
    one, other = launch(Setup(Mode.TOURNAMENT)), launch(Setup(Mode.TOURNAMENT))
    one.choose("Continue")
    other.choose("New", "Start")
    place(one)
    assert "in place of yours" in one.message
    assert (one.session.game, one.session.history.done) == (other.session.game, 0)


def test_an_answer_is_not_applied_to_a_game_that_has_moved_on(launch):
    place(one := launch(Setup(Mode.SINGLE, 7)))
    one.choose("End game")
    place(launch(Setup(Mode.SINGLE)))
    one.key("Y")
    assert (stored().history.done, Storage().count()) == (2, 0)


@pytest.mark.parametrize("seed", range(2))
def test_two_copies_that_take_turns_at_random_lose_no_move_and_no_score(launch, seed):
    chance, deals = random.Random(seed), iter(range(1, 999))
    players = [launch(Setup(Mode.SINGLE, next(deals))), launch(Setup(Mode.SINGLE))]
    line, scores = (1, ()), []  # what must be stored, if only obeyed inputs count
    for _ in range(120):
        player, act = chance.choice(players), chance.choice("mmmmmmuhenq")
        if act == "q":
            player.close()
            players[players.index(player)] = player = launch()
        if act in "nq" or not isinstance(player.screen, IshidoScreen):
            if player.requester:
                player.key("Escape")
            setup = Setup(Mode.SINGLE, next(deals) if act == "n" or not line else None)
            if line and setup.deal and stored().played_out:
                scores.append(stored().game.scores[0])
            player.midend.host.show_home()
            player.midend.host.play(setup)
            player.key("Y" if player.midend.host.forms else "F11")
            line = (setup.deal, ()) if setup.deal else line
        else:
            session = player.session
            before = session.game
            if act == "m" and before.legal:
                player.click(str(chance.choice(before.legal)))
            elif act == "e":
                player.key("Escape")
                if player.requester and player.requester.title == "End this game?":
                    player.key("Y")
                player.key(*["Enter"] * bool(player.requester))
            else:
                player.key("U" if act == "u" else "M")
            if session.ended and session.saved_as and line and line == (session.deal, before.moves):
                line, scores = None, [*scores, before.scores[0]] if session.tried else scores
            elif session.game != before:
                assert line == (session.deal, before.moves), "it acted on an old position"
                line = (session.deal, session.game.moves)
        assert (stored() and (stored().deal, stored().game.moves)) == line
        assert [each.score for each in reversed(Storage().history(0, 999))] == scores
    assert scores
