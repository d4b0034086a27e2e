"""What the coach says of a position is true."""

import itertools
from dataclasses import replace

import pytest

from fourways.ishido import Game, Square, prospects, read_record
from fourways.ishido.board import neighbours, refusal
from fourways.ishido.prospects import finishers, four_way_marks, stones_that_fit
from fourways.ishido.view import View
from fourways.play.coach.reasons import Kind, reason_for_two
from fourways.play.ishido.match import tree_of
from tests.rules.examples import names, recorded

each_game = pytest.mark.parametrize(
    "name", ["fourteen-four-ways", "cleared-classic", "two-players"]
)


def marks(game):
    return {str(square): count for square, count in four_way_marks(View.of(game)).items()}


def test_the_corner_tactic_is_marked_step_by_step():
    game = recorded("corner-four-way")
    assert "b2" not in marks(game.rewound(3))
    assert [marks(game.rewound(done)).get("b2") for done in (4, 5, 6, 7)] == [1, 1, 1, None]


@each_game
def test_a_closed_gap_is_marked_with_just_the_stones_that_make_it(name):
    checked = 0
    for game in tree_of(recorded(name)).states:
        view = View.of(game)
        for square, count in four_way_marks(view).items():
            if game.is_four_way(square):
                makers = [s for s in view.left if not refusal(game.board, s, square, game.rules)]
                assert len(makers) == count
                checked += 1
    assert checked


@each_game
def test_no_four_way_that_came_was_ever_ruled_out(name):
    played = recorded(name)
    line = tree_of(played).states
    made = [done for done, at in enumerate(played.moves) if line[done].is_four_way(at)]
    assert made
    for done in made:
        square, stone = played.moves[done], line[done].touchstone
        for view in map(View.of, line[done::-3]):
            assert stone in finishers(view.board, square, view.left, view.rules)
            assert (square in four_way_marks(view)) == (len(neighbours(view.board, square)) >= 3)


def test_a_four_way_whose_open_sides_cannot_all_be_filled_is_not_promised():
    game = read_record("Deal: 1\nMoves: k8 k1 e5 h4 f6 j1 j2 h5 e4 j8 i5 e3 g6 i6 h3 j5 d3 h2")
    view = View.of(game)
    assert not finishers(view.board, Square.parse("i2"), view.left, view.rules)


def test_points_claimed_against_a_rival_are_there():
    def reply(game, move):
        after, rest = game.place(move), game.pouch
        laid = game.stones[: -len(rest)]
        orders = ((*laid, rest[at], *rest[:at], *rest[at + 1 :]) for at in range(len(rest)))
        games = (replace(after, stones=order) for order in orders)
        return sum(max(map(each.points, each.legal), default=0) for each in games) / len(rest)

    claims = set()
    for game in tree_of(recorded("two-players")).states[44:60:3]:
        view, replies = View.of(game), {at: reply(game, at) for at in game.legal}
        assert {at: prospects.reply_to(view, at) for at in game.legal} == pytest.approx(replies)
        for best, worse in itertools.permutations(game.legal, 2):
            reason = reason_for_two(view, best, worse, (0.6, 0.4))
            scores, leaves = (words in str(reason.text) for words in ("scores", "your rival"))
            if reason.kind is not Kind.FOUR_WAY:
                assert scores == (game.points(best) > game.points(worse))
                assert not leaves or replies[best] < replies[worse]
                assert reason.kind is (Kind.POINTS if scores or leaves else Kind.SMALL)
                claims.add((scores, leaves))
    assert len(claims) == 4


def test_the_stones_that_fit_come_sorted_and_include_the_touchstones():
    view = View.of(recorded("corner-four-way").rewound(6))
    assert names(stones_that_fit(view, Square.parse("b2"))) == "1B"
    fitting = stones_that_fit(view, Square.parse("k1"))
    assert list(fitting) == sorted(fitting)


def test_a_view_is_the_same_whatever_the_order_of_the_pouch():
    game = Game.from_deal(3)
    other = Game.from_stones(game.stones[:7] + game.stones[:6:-1])
    assert vars(View.of(game)) == vars(View.of(other))
