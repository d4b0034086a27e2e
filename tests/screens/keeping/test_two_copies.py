"""A save says which version it follows, and a copy that is behind catches up before it acts."""

import random
import sqlite3
from contextlib import closing, contextmanager

import pytest

from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.play.modes.tournament import TOURNAMENT
from fourways.play.profile import Profile
from fourways.screens.ishido.game import IshidoScreen
from fourways.storage import datafile
from fourways.storage.store import Storage
from tests.storage.examples import FILE, sql


def stored(mode=SINGLE):
    return Profile(Storage()).saves.unfinished(mode.name)


def place(player, times=1):
    for _ in range(times):
        player.click(str(player.match.game.legal[0]))


def solve(player):
    puzzle = player.match.puzzle
    for square, tile in zip(puzzle.grid.squares, puzzle.made_from, strict=True):
        if tile in (store := player.match.position.store):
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
    one = launch(SINGLE.setup(deal=7))
    place(launch(SINGLE.setup(deal=8)), 2)
    one.key("M")
    assert (stored().match.deal, stored().match.tree.done, stored().match.helps) == (8, 2, (0,))
    assert (one.match.deal, "in place of yours" in one.message) == (8, True)


def test_a_puzzle_solved_in_another_copy_is_not_brought_back(launch, dealt):
    dealt.drag("sa1", "sa2")
    solve(launch(FOURSQUARE.setup()))
    dealt.wait(6)
    assert "ended in another copy" in dealt.text
    dealt.close()
    assert (stored(FOURSQUARE), Storage().count()) == (None, 1)


def test_a_save_that_waited_on_a_lock_never_replaces_later_moves(launch, locked, fourways_home):
    place(one := launch(SINGLE.setup(deal=7)))
    with locked():
        place(one)
    place(launch(SINGLE.setup()), 6)
    assert one.send("close") is False
    assert stored().match.tree.done == 7
    one.choose("OK")  # to the notice that nothing was being saved
    assert "set aside" in one.text
    assert one.send("close") is True
    assert sql(fourways_home / FILE, "SELECT count(*) FROM shelved") == [(1,)]


def test_a_new_tournament_ends_the_old_ones_game_in_every_copy(launch):
    one, other = launch(TOURNAMENT.setup()), launch(TOURNAMENT.setup())
    one.choose("Continue")
    other.choose("New", "Start")
    place(one)
    assert "in place of yours" in one.message
    assert (one.match.game, one.match.tree.done) == (other.match.game, 0)


def test_an_answer_is_not_applied_to_a_game_that_has_moved_on(launch):
    place(one := launch(SINGLE.setup(deal=7)))
    one.choose("End game")
    place(launch(SINGLE.setup()))
    one.key("Y")
    assert (stored().match.tree.done, Storage().count()) == (2, 0)


@pytest.mark.parametrize("seed", range(2))
def test_two_copies_that_take_turns_at_random_lose_no_move_and_no_score(launch, seed):
    chance, deals = random.Random(seed), iter(range(1, 999))
    players = [launch(SINGLE.setup(deal=next(deals))), launch(SINGLE.setup())]
    line, scores = (1, ()), []  # what must be stored, if only obeyed inputs count
    for _ in range(120):
        player, act = chance.choice(players), chance.choice("mmmmmmuhenq")
        if act == "q":
            player.close()
            players[players.index(player)] = player = launch()
        if act in "nq" or not isinstance(player.screen, IshidoScreen):
            if player.requester:
                player.key("Escape")
            setup = SINGLE.setup(deal=next(deals) if act == "n" or not line else None)
            if line and setup.deal and stored().match.played_out:
                scores.append(stored().match.game.scores[0])
            player.midend.host.show_home()
            player.midend.host.play(setup)
            player.key("Y" if player.midend.host.forms else "F11")
            line = (setup.deal, ()) if setup.deal else line
        else:
            session = player.session
            before = session.match.game
            if act == "m" and before.legal:
                player.click(str(chance.choice(before.legal)))
            elif act == "e":
                player.key("Escape")
                if player.requester and player.requester.title == "End this game?":
                    player.key("Y")
                if player.requester:
                    player.key("Enter")
            else:
                player.key("U" if act == "u" else "M")
            if (
                session.ended
                and session.match.essence
                and line
                and line == (session.match.deal, before.moves)
            ):
                line, scores = None, [*scores, before.scores[0]] if session.match.tried else scores
            elif session.match.game != before:
                assert line == (session.match.deal, before.moves), "it acted on an old position"
                line = (session.match.deal, session.match.game.moves)
        assert (stored() and (stored().match.deal, stored().match.game.moves)) == line
        assert [each.score for each in reversed(Storage().history(0, 999))] == scores
    assert scores
