"""The compiled rules say what the plain rules say."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fourways.core.squares import Square
from fourways.ishido.board import refusal
from fourways.ishido.game import Game
from fourways.ishido.rules import GRID, RULE_SETS
from fourways.ishido.stones import KINDS, Stone
from fourways.ishido.view import View
from fourways.search.ishido import best_line
from fourways.search.ishido.position import (
    KIND_OF,
    NUMBER_OF,
    SQUARES,
    draw,
    place,
    position_of,
    take_back,
)
from fourways.search.jit import kernel
from tests.search.examples import for_two

each_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=str)


@kernel
def play(positions, square, kind, following):
    place(positions[0], square, kind)
    take_back(positions[0], square)
    place(positions[0], square, kind)
    if following >= 0:
        draw(positions[0], following)


def follow(game, choose_square):
    """Play by both sets of rules at once, comparing them at every move."""
    positions = position_of(View.of(game))
    position = positions[0]
    while not game.stopped:
        square, kind = choose_square(game), KIND_OF[game.touchstone]
        game = game.place(square)
        following = KIND_OF.get(game.touchstone, -1)
        play(positions, NUMBER_OF[square], kind, following)
        scores = position["scores"][: game.players] + game.end_bonus
        assert tuple(scores) == game.scores
        assert tuple(position["four_ways"][: game.players]) == game.four_ways
        assert (position["turn"], position["left"]) == (game.turn, len(game.pouch))
        for field, copies in (("one_left", 1), ("two_left", 2)):
            kinds = {stone for stone in game.pouch if game.pouch.count(stone) >= copies}
            assert position[field] == sum(1 << KIND_OF[stone] for stone in kinds)
        if game.touchstone:
            fitting = {at for at in SQUARES if position["fits"][NUMBER_OF[at]] >> following & 1}
            assert fitting == set(game.legal)


@each_rule_set
@given(
    deal=st.integers(1, 10**6), players=st.integers(1, 2), chance=st.randoms(use_true_random=False)
)
def test_legal_squares_and_scores_agree_in_any_game(rules, deal, players, chance):
    game = Game.from_deal(deal, rules=rules, players=players)
    follow(game, lambda now: chance.choice(now.legal))


@each_rule_set
def test_scores_agree_through_the_great_bonuses(rules):
    line = best_line(Game.from_deal(3, rules=rules), seconds=0)
    assert line.four_ways[0] >= 5
    for game in (line, for_two(line)):
        follow(game.rewound(), lambda now: line.moves[len(now.moves)])


@each_rule_set
def test_a_four_way_after_the_twelfth_pays_by_the_rule_set(rules):
    centre, stone = Square.parse("c3"), Stone.parse("1R")
    board = dict(zip(GRID.around(centre), map(Stone.parse, ("2R", "3R", "1G", "1B")), strict=True))
    positions = position_of(View(rules, board, stone, (), 0, (0,), (12,)))
    play(positions, NUMBER_OF[centre], KIND_OF[stone], -1)
    assert positions[0]["scores"][0] == 8 * 2**12 + rules.late_bonus


@each_rule_set
def test_every_sort_of_neighbourhood_admits_the_same_stones(rules):
    centre = Square.parse("c3")
    samples = [None, *map(Stone.parse, ("1R", "2R", "3R", "1G", "1B", "2G"))]
    for stones in itertools.combinations_with_replacement(samples, 4):
        board = {at: stone for at, stone in zip(GRID.around(centre), stones, strict=True) if stone}
        for stone in KINDS:
            if stones.count(stone) < 2:  # a set has only two of each
                view = View(rules, board, stone, (), 0, (0,), (0,))
                fits = position_of(view)[0]["fits"][NUMBER_OF[centre]] >> KIND_OF[stone] & 1
                assert fits == (refusal(board, stone, centre, rules) is None)
