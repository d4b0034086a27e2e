"""Every option of every mode goes through every route, and comes back."""

import dataclasses
import itertools
import pickle

import pytest

from fourways.cli.arguments import parse
from fourways.core.errors import FourwaysError
from fourways.play.links import link_for, read_link
from fourways.play.matches import actions
from fourways.play.modes import GAMES, MODES, setup_for
from fourways.play.records.hall import play_again
from fourways.play.records.saves import session_of
from fourways.play.records.sharing import message_of, setup_from
from fourways.play.starting import start
from tests.play.days import step
from tests.storage.examples import games

pytestmark = pytest.mark.usefixtures("set_time")
# None is off. A new option must be given values here.
VALUES = {
    "deal": [7],
    "rules": ["ishid-o-matic", "classic"],
    "together": [None, True],
    "clock": [None, 15],
    "players": [2],
    "opponent": ["novice", "expert", "master"],
    "tournament": [True],
    "size": [3, 5],
    "digits": [6, 10],
    "grade": [None, "easy", "hard"],
    "daily": ["2027-02-22"],
    "rung": [1, 8],
    "practice": [3],
    "maxims": [1, 6],
}
SETUPS = [
    mode.setup(**{each.name: value for each, value in zip(mode.options, values, strict=True)})
    for mode in MODES.values()
    if not mode.remote  # only a room starts one
    for values in itertools.product(*(VALUES[each.name] for each in mode.options))
]
each_setup = pytest.mark.parametrize("setup", SETUPS, ids=link_for)


@each_setup
def test_it_survives_its_flags_and_its_link(setup):
    flags = [f"--{k}" if v is True else f"--{k}={v}" for k, v in setup.options.items()]
    assert setup_for(setup.mode.game, vars(parse(["play", setup.mode.game, *flags]))) == setup
    assert read_link(link_for(setup)) == dataclasses.replace(setup, linked=True)


@each_setup
def test_it_survives_a_save_a_shared_line_and_play_again(reopen, setup):
    session = start(profile := reopen(), setup)
    if setup.mode.page:
        step(session)
    again = reopen().saves.unfinished(setup.slot)
    assert (again.setup, again.match.essence) == (setup, session.match.essence)
    if setup.deal:
        assert dataclasses.replace(setup_from(message_of(session)), target=None) == setup
        profile.hall.store(session)
        assert play_again(games(reopen().storage)[0]) == setup


def test_a_match_is_its_first_value_and_its_actions(profile):
    first = (session := start(profile, MODES["two-player"].setup(deal=7))).match
    done, session.watcher = [], lambda _, __, some: done.extend(some)
    step(step(session)).moves()
    session.do(actions.Undo(), actions.Aid(True))
    match = first
    for action in pickle.loads(pickle.dumps(done)):
        match = match.after(action)
    assert match.after(actions.Begin(session.match.begun)) == session.match
    assert (first.tree.done, first.helps) == (0, (0, 0))


@pytest.mark.parametrize(
    ("game", "wish"),
    [("ishido", "best_move"), ("foursquare", "next_hint"), ("foursquare", "solve")],
)
def test_a_mode_of_either_game_can_refuse_helps(profile, game, wish):
    mode = dataclasses.replace(GAMES[game], helps=MODES["tournament"].helps)
    session = session_of(mode, mode.deal(mode.setup(deal=7), profile))
    with pytest.raises(FourwaysError, match="No help is allowed"):
        next(getattr(session, wish)())
    with pytest.raises(FourwaysError, match="No help is allowed"):
        session.do(actions.Reveal(wish))
    assert session.match.all_helps == 0
