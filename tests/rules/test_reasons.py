"""What the coach says is true."""

import re

import pytest

from fourways.ishido import Game, Square
from fourways.ishido.board import refusal
from fourways.ishido.reasons import reason_for, stones_that_fit
from fourways.ishido.view import View
from tests.rules.examples import names, recorded


def said(game, square):
    return str(reason_for(View.of(game), Square.parse(square)))


def test_the_corner_tactic_is_explained_step_by_step():
    game = recorded("corner-four-way")
    assert said(game.rewound(3), "a2").startswith("gives a four-way at b2 3 of its 4 neighbours")
    assert said(game.rewound(5), "b3") == "sets up a four-way at b2; 1 stone left would make it"
    assert said(game.rewound(6), "b2") == "makes a four-way"


def test_the_last_stone_clears_the_board():
    assert (
        said(recorded("last-stone-unplayed"), "l4") == "takes the last stone, and clears the board"
    )


@pytest.mark.parametrize("name", ["fourteen-four-ways", "cleared-classic", "two-players"])
def test_every_four_way_that_is_named_is_there_for_that_many_stones(name):
    game, checked = recorded(name), 0
    for done, move in enumerate(game.moves):
        before, after = game.rewound(done), game.rewound(done + 1)
        claim = re.match(
            r"(?:sets up|leaves) a four-way (?:open )?at (\w+)\D+(\d+)", said(before, str(move))
        )
        if claim:
            square = Square.parse(claim[1])
            makers = [s for s in before.pouch if not refusal(after.board, s, square, game.rules)]
            assert after.is_four_way(square)
            assert len(makers) == int(claim[2])
            checked += 1
    assert checked


def test_the_stones_that_fit_come_sorted_and_include_the_touchstones():
    view = View.of(recorded("corner-four-way").rewound(6))
    assert names(stones_that_fit(view, Square.parse("b2"))) == "1B"
    fitting = stones_that_fit(view, Square.parse("k1"))
    assert list(fitting) == sorted(fitting)


def test_a_view_is_the_same_whatever_the_order_of_the_pouch():
    game = Game.from_deal(3)
    other = Game.from_stones(game.stones[:7] + game.stones[:6:-1])
    assert vars(View.of(game)) == vars(View.of(other))
