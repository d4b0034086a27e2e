"""The counts behind a reason, and the rungs."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from statistics import mean

import numpy as np
import pytest

from fourways.ishido.game import Game
from fourways.ishido.rules import RULE_SETS
from fourways.ishido.view import View
from fourways.search import jit
from fourways.search.ishido import chances, choose
from fourways.search.ishido.players import NOISE
from fourways.search.ishido.position import KIND_OF
from fourways.search.ishido.rollouts import dice_for, imagined_orders
from fourways.search.levels import RUNG_FOUR_WAYS, RUNGS, nearest_rung
from tests.search.examples import played, reshuffled, under_way


def imagined(game, count):
    """The game on each of the pouches that `chances` imagines."""
    view, stone_of = View.of(game), {kind: stone for stone, kind in KIND_OF.items()}
    pouch = np.array([KIND_OF[stone] for stone in view.remaining], np.int64)
    for order in imagined_orders(pouch, count, len(pouch), dice_for(view, 1)):
        stones = (*game.stones[: -len(pouch)], *map(stone_of.get, order))
        yield replace(game, stones=stones, deal=None)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=str)
@pytest.mark.parametrize("leaving", [24, 9, 2])
def test_the_counts_are_those_of_greedy_play_by_the_plain_rules(rules, leaving, monkeypatch):
    monkeypatch.setitem(NOISE, 7, 0)
    game = under_way(3, leaving, rules=rules)
    for move in {game.legal[0], game.legal[-1]}:
        made = Counter()
        for now in imagined(game, 10):
            square = move
            while square:
                made[square] += now.is_four_way(square)
                now = now.place(square)
                square = None if now.stopped else choose(View.of(now), 7)
            made[None] += not now.stones_left
        counted = chances(View.of(game), move, 10)
        assert +made == {at: round(10 * chance) for at, chance in counted.items() if chance}


def test_the_last_stone_clears_the_board_for_sure():
    game = under_way(1, leaving=1)
    for move in game.legal:
        counted = chances(View.of(game), move, 4)
        assert (counted[None], counted[move]) == (1, game.is_four_way(move))


def test_only_the_salt_changes_the_counts(monkeypatch):
    game = under_way(2, leaving=30)
    usual = chances(View.of(game), game.legal[0], 20)
    assert chances(View.of(game), game.legal[0], 20, salt=1) != usual
    monkeypatch.setattr(jit, "THREADS", 3)
    assert chances(View.of(reshuffled(game, 1)), game.legal[0], 20) == usual


@pytest.mark.parametrize("rung", RUNGS)
def test_a_position_always_gives_a_rung_the_same_move(rung):
    game = under_way(1, leaving=45)
    assert len({choose(View.of(reshuffled(game, seed)), rung) for seed in range(3)}) == 1


def test_the_rungs_rise():
    means = [
        mean(played(Game.from_deal(deal), rung).four_ways[0] for deal in range(1, 13))
        for rung in (1, 3, 5, 7)
    ]
    assert all(lower + 1 < higher for lower, higher in pairwise(means))
    assert means == pytest.approx(RUNG_FOUR_WAYS[::2], abs=1.2)


def test_the_nearest_rung():
    assert [*map(nearest_rung, (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 14))] == [
        *(1, 2, 3, 4, 4, 5, 6, 6, 7, 8, 8)
    ]
