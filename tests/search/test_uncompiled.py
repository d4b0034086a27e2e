"""While the engine is being compiled, its quick kernels run as plain Python."""

from functools import partial

import numpy as np
import pytest

from fourways.foursquare import Puzzle
from fourways.ishido import Game
from fourways.ishido.rules import RULE_SETS
from fourways.ishido.view import View
from fourways.play import coach
from fourways.play.foursquare import hints
from fourways.search import uncompiled
from fourways.search.ishido import choose, glance
from fourways.search.ishido.players import _judged
from fourways.search.ishido.position import KIND_OF, position_of
from fourways.search.levels import RUNGS, Level
from fourways.search.readiness import Engine, NotReady, without
from fourways.search.watch import Watch

GAME = Game.from_deal(7)


def opinions(view, rung):
    root = position_of(view)
    moves = [choose(view, strength) for strength in (Level.NOVICE, Level.EXPERT, rung)]
    values = _judged(view, np.copy(root), KIND_OF[view.touchstone]).tolist()
    return moves, glance(view), values, [root[name].tolist() for name in root.dtype.names]


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize(("deal", "rules"), [*enumerate([*RULE_SETS.values()] * 2, 1)])
def test_every_value_and_move_of_a_game_is_exactly_as_when_compiled(deal, rules, players):
    game = Game.from_deal(deal, rules=rules, players=players)
    while not game.stopped:
        view, rung = View.of(game), RUNGS[len(game.moves) % 7]
        with without(Engine):
            plain = opinions(view, rung)
        assert plain == opinions(view, rung)
        game = game.place(choose(view, Level.EXPERT))
    assert len(game.moves) > 20, "two players can be stuck early, but not so early"


@pytest.mark.parametrize("strength", [Level.NOVICE, Level.EXPERT, RUNGS[0], RUNGS[-2]])
def test_all_but_the_master_play_at_once(strength, monkeypatch):
    ran, run = set(), uncompiled.run
    monkeypatch.setattr(uncompiled, "run", lambda *all: ran.add(all[0].__name__) or run(*all))
    with without(Engine):
        moves = coach.play_on(GAME, strength, 5, Watch()).moves
    assert ran == {"_refresh_all", "_try_square" if strength is Level.NOVICE else "value_moves"}
    assert moves == coach.play_on(GAME, strength, 5, Watch()).moves


@pytest.mark.parametrize(
    ("job", "engine"),
    [
        (partial(coach.computer_move, View.of(GAME), Level.MASTER), Engine.ISHIDO),
        (partial(coach.autoplay, GAME, RUNGS[-1]), Engine.ISHIDO),
        (partial(coach.rating, GAME, GAME.legal[0]), Engine.ISHIDO),
        (partial(coach.reason_for, View.of(GAME), *GAME.legal[:2]), Engine.ISHIDO),
        (partial(coach.best_line, GAME, 1), Engine.ISHIDO),
        (partial(hints.solve, Puzzle.from_deal(7, size=4), 1), Engine.SOLVER),
    ],
)
def test_a_search_waits_for_its_engine(job, engine):
    with without(Engine), pytest.raises(NotReady) as raised:
        job(Watch())
    assert raised.value.engine is engine
