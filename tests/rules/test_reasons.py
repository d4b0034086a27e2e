"""What the coach says is true."""

import itertools
import re

import pytest

from fourways.ishido import Game, Square, read_record
from fourways.ishido.board import refusal
from fourways.ishido.reasons import reason_for, stones_that_fit
from fourways.ishido.view import View
from tests.rules.examples import names, recorded


def said(game, square):
    """The middle of a sentence that starts with the square and ends with a full stop."""
    return re.fullmatch(rf"{square} (.*)\.", str(reason_for(View.of(game), Square.parse(square))))[
        1
    ]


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


def test_a_four_way_whose_open_sides_cannot_all_be_filled_is_not_promised():
    game = read_record("Deal: 1\nMoves: k8 k1 e5 h4 f6 j1 j2 h5 e4 j8 i5 e3 g6 i6 h3 j5 d3")
    assert "i2" not in said(game, "h2")


def test_a_review_compares_with_the_square_that_was_played():
    game = recorded("fourteen-four-ways").rewound(30)
    for best, played in itertools.permutations(game.legal, 2):
        reason = str(reason_for(View.of(game), best, played))
        assert re.findall(r"which (\w+) would spoil", reason) in ([], [str(played)])


def test_points_claimed_against_a_rival_are_there():
    game, claims = recorded("two-players"), 0
    for done in range(len(game.moves)):
        before = game.rewound(done)
        best = max(before.legal, key=before.points)
        if claim := re.search(r"^scores .*more than (\w+)", said(before, str(best))):
            assert before.points(best) > before.points(Square.parse(claim[1]))
            claims += 1
    assert claims > 2


def test_the_stones_that_fit_come_sorted_and_include_the_touchstones():
    view = View.of(recorded("corner-four-way").rewound(6))
    assert names(stones_that_fit(view, Square.parse("b2"))) == "1B"
    fitting = stones_that_fit(view, Square.parse("k1"))
    assert list(fitting) == sorted(fitting)


def test_a_view_is_the_same_whatever_the_order_of_the_pouch():
    game = Game.from_deal(3)
    other = Game.from_stones(game.stones[:7] + game.stones[:6:-1])
    assert vars(View.of(game)) == vars(View.of(other))
