"""A question is data, and its safe answer loses nothing."""

import pickle

import pytest

from fourways.foursquare.moves import parse_move
from fourways.play.flows import Reply
from fourways.play.modes import setup_to_open
from fourways.play.modes.computer import COMPUTER
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.ladder import LADDER
from fourways.play.modes.single import SINGLE
from fourways.play.modes.tournament import TOURNAMENT, current_listing, new_tournament
from fourways.play.modes.two_player import TWO_PLAYER
from fourways.play.starting import enter, start
from tests.play.flows import advance, answer, follow
from tests.rules.examples import recorded


def begun(profile, mode):
    session = start(profile, mode.setup(deal=7))
    if mode is FOURSQUARE:
        session.play(parse_move("sa1 a1"))
        return session
    return advance(session, 1)


def words(question):
    return [offered.word for offered in question.answers]


@pytest.mark.parametrize(
    ("mode", "wish", "title"),
    [
        (SINGLE, "restart", "Start again?"),
        (SINGLE, "confirm_end", "End this game?"),
        (FOURSQUARE, "confirm_end", "End this game?"),
        (FOURSQUARE, "solve", "Solve this puzzle?"),
    ],
)
def test_enter_and_esc_decline_what_cannot_be_taken_back(profile, mode, wish, title):
    flow = getattr(begun(profile, mode), wish)
    before = profile.storage.latest(mode.name)
    agreed, (question,) = follow(flow(), "no")
    assert (question.title, words(question), question.safe) == (title, ["yes", "no"], "no")
    assert pickle.loads(pickle.dumps(question)) == question
    assert (agreed, profile.storage.latest(mode.name)) == (False, before)
    assert answer(flow(), "yes") is True


def test_a_game_that_has_stopped_is_ended_with_no_question(profile):
    assert answer(start(profile, setup_to_open(recorded("cleared"))).confirm_end())


@pytest.mark.parametrize("mode", [SINGLE, TWO_PLAYER, COMPUTER, FOURSQUARE, LADDER])
def test_a_new_game_asks_only_if_moves_would_be_lost(profile, mode):
    assert [answer(enter(profile, mode.setup(deal=deal))).match.deal for deal in (5, 6)] == [5, 6]
    old = begun(profile, mode)
    assert answer(enter(profile, mode.setup())) is old
    kept, (question,) = follow(enter(profile, mode.setup(deal=8)), "no")
    assert (kept, question.title, question.safe) == (old, "Start a new game?", "no")
    assert answer(enter(profile, mode.setup(deal=8)), "yes").match.deal == 8


def test_a_tournament_is_continued_unless_its_erasing_is_agreed_to(profile):
    old, wanted = begun(profile, TOURNAMENT), TOURNAMENT.setup()
    anew = "new", Reply("start", "heron")
    for replies in (["cancel"], ["new", "cancel"], [*anew, "no"]):
        session, asked = follow(enter(profile, wanted), *replies)
        assert (session, words(asked[-1])[-1]) == (None, replies[-1])
    assert [question.safe for question in asked] == ["continue", "start", "no"]
    assert answer(enter(profile, wanted), "continue") is old
    stones = answer(enter(profile, wanted), *anew, "yes").match.game.stones
    assert " ".join(map(str, stones)) == new_tournament("heron").stones
    assert current_listing(profile.storage) != old.listing


def test_scores_are_stored_before_any_name_is_asked_and_the_last_name_is_offered(profile):
    profile.remember(name="Ann")
    session = start(profile, setup_to_open(recorded("two-players")))
    finishing = profile.hall.finish(session)
    question = next(finishing)
    assert (question.title, question.blank.offered) == ("Player 2 wins!", "Ann")
    assert [entry.name for entry in profile.storage.best(session.listing)] == ["Anonymous", "Ann"]
    assert finishing.send(Reply(question.safe, "Bo")).blank.offered == ""
    assert [entry.name for entry in profile.storage.best(session.listing)] == ["Anonymous", "Bo"]
