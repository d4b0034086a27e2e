"""Each kind of reason is true of the better move, and untrue of the worse."""

from unittest.mock import patch

import pytest

from fourways.ishido import Square, prospects, read_record
from fourways.ishido.board import legal_squares
from fourways.ishido.rules import GRID
from fourways.ishido.view import View
from fourways.play import coach
from fourways.play.coach import Rating
from fourways.play.coach.reasons import TELLING, Kind, reason_alone
from fourways.search.ishido import chances
from fourways.search.watch import Watch
from tests.rules.examples import recorded

# Rung 2 played it.
SLIPS = read_record("""Deal: 607066798
Moves: l7 a7 a6 l2 b8 e5 c8 e6 d5 e4 b1 l3 c1 g5 g3 k1 h3 k8 c5 j8 b2 l6 e7 l5 k2 c6 h5 k6 b3 d8 d1
  i5 b4 a3 f7 i6 a5 c3 a2 i8 g2 j5 a4 d2 j2 i2 i1 g6 d7 f4 f3 h8 e1 c2 j4 j7 f8 i7 k3 f1 h7""")
TWO_FOUR_WAYS = read_record("""Deal: 2
Moves: h4 g3 e5 e4 f3 d4 h5 b1 h3 e6 c1 f2 a2 a3 h2 i3 i5 j3 f1 f4 j2 j4 g1 j1 l2 d6 f6 i1 i2 c6
  c4 k3 d3 k8 c5 g6 h1 k1 d5 b3 k4 c7 i4 g7 g8 h7 g2 i6 c8 b5 j6 j7 l7 c3 h8 k5 j5 f8 a7 d8 l6
  l4 e3 k2""")


def why(game, best, worse):
    """As it is said where no maxim tells the two apart."""
    with patch("fourways.play.coach.advice.between", return_value=None):
        return coach.reason_for(View.of(game), Square.parse(best), Square.parse(worse), Watch())


def counted(**given):
    """The same chance everywhere, but for these."""
    return dict.fromkeys((*GRID.squares, None), 0.0) | {
        None if name == "clear" else Square.parse(name): chance for name, chance in given.items()
    }


def finishers(game, move, square):
    return prospects.finishers(game.place(move).board, square, sorted(game.pouch), game.rules)


@pytest.mark.parametrize(
    ("number", "best", "kind", "square", "words"),
    [
        (36, "f3", Kind.BUILDS, "f4", "f3 gives f4 its fourth neighbour. The blue ring could fin"),
        (21, "h5", Kind.BUILDS, "h4", "h5 gives h4 its third neighbour. 2 stones could finish it."),
        (51, "j4", Kind.BUILDS, "k5", "k5 needs a stone on k4. j4 makes that possible."),
        (8, "e4", Kind.SPOILS, "e6", "Keep e6 empty: after e4, it becomes a four-way in"),
        (23, "g6", Kind.SPOILS, "f6", "On e7 this stone leaves no stone that could finish f6."),
        (26, "d8", Kind.SPOILS, "b7", "c6 leaves 1 stone that could finish b7, out of 5."),
        (55, "e2", Kind.STRANDS, None, "e2 clears the board in"),
    ],
)
def test_a_reason_tells_the_moves_apart_and_holds_on_fresh_pouches(
    number, best, kind, square, words
):
    game, worse = SLIPS.rewound(number - 1), SLIPS.moves[number - 1]
    reason, square = why(game, best, str(worse)), square and Square.parse(square)
    assert (reason.kind, reason.square) == (kind, square)
    assert str(reason.text).startswith(words)
    assert reason.chances[0] - reason.chances[1] >= TELLING
    good, bad = (chances(View.of(game), at, 48, 9)[square] for at in (Square.parse(best), worse))
    assert good - bad >= 0.1
    if square:
        kept, left = (finishers(game, at, square) for at in (best, worse))
        assert reason.finishers == kept
        assert (len(left) < len(kept)) == (kind is Kind.SPOILS)
    if "gives" in words:
        assert (Square.parse(best) in GRID.around(square), worse in GRID.around(square)) == (1, 0)


def test_a_four_way_is_a_reason_only_for_the_move_that_makes_it():
    game = recorded("corner-four-way").rewound(6)
    reason = why(game, "b2", "b4")
    assert (reason.kind, str(reason.text)) == (Kind.FOUR_WAY, "b2 makes a four-way now.")
    assert (str(reason.square), reason.chances[0]) == ("b2", 1)
    assert why(game, "b4", "b2").kind is not Kind.FOUR_WAY


def test_of_two_four_ways_one_is_better_only_if_it_keeps_the_other():
    game, g5, h6 = TWO_FOUR_WAYS, Square.parse("g5"), Square.parse("h6")
    assert game.is_four_way(g5) and game.is_four_way(h6)
    assert why(game, "g5", "h6").kind is why(game, "h6", "g5").kind is Kind.SMALL
    reason = reason_alone(View.of(game), g5, h6, counted(g5=1, h6=0.9), counted(h6=1))
    assert (reason.kind, reason.square, reason.chances) == (Kind.SPOILS, g5, (1, 0))
    assert "leaves no stone that could finish g5" in str(reason.text)


def test_a_stone_is_called_stranded_only_if_the_better_move_leaves_it_a_square():
    named = 0
    for game in map(SLIPS.rewound, range(50, 61)):
        view = View.of(game)
        for best, worse in ((a, b) for a in game.legal for b in game.legal if a != b):
            text = str(reason_alone(view, best, worse, counted(clear=1), counted()).text)
            for stone in set(game.pouch):
                if f"the {stone.phrase} has nowhere to go" in text:
                    assert legal_squares(view.after(best), stone, game.rules)
                    assert not legal_squares(view.after(worse), stone, game.rules)
                    named += 1
    assert named


@pytest.mark.parametrize(("gap", "small"), [(0.14, True), (0.16, False)])
def test_a_difference_under_15_points_explains_nothing(gap, small):
    game = SLIPS.rewound(35)
    best, worse = map(Square.parse, ("f3", "i6"))
    reason = reason_alone(View.of(game), best, worse, counted(f4=0.5 + gap), counted(f4=0.5))
    assert (reason.kind is Kind.SMALL, reason.square is None) == (small, small)
    assert (str(reason.text) == "No one square explains it.") == small


def test_with_two_players_the_reason_is_points_and_the_loss_a_chance_of_winning():
    game = read_record("""Deal: 434900506\nPlayers: 2
Moves: b8 g3 b1 c1 a7 k1 a6 j1 l2 f4 i1 d1 h4 h1 e1 b7 e5 i2 a2 g1 h5 c2 l3 i4 c7 j4 k8 j3 d5 d2 h6
  h2 k4 a5 d6 e2 i6 k2 e6 a3 j6 b3""")
    rating = coach.rating(game, Square.parse("e7"), Watch())
    assert (str(rating.best), rating.win_loss > 0.1) == ("i3", True)
    reason = why(game, "i3", "e7")
    assert (reason.kind, str(reason.text)) == (Kind.POINTS, "i3 scores 4 points; e7, 1.")
    assert reason.chances[0] - reason.chances[1] == pytest.approx(rating.win_loss, abs=0.001)


def test_best_move_is_compared_with_the_square_that_pays_the_most():
    game = recorded("fourteen-four-ways").rewound(56)
    advice = coach.best_move(View.of(game), Watch())
    assert game.points(advice.obvious) == max(map(game.points, game.legal))
    assert game.points(advice.obvious) > game.points(advice.square)
    assert advice.chances[advice.reason.square] == pytest.approx(advice.reason.chances[0], abs=0.2)


def test_accuracy_counts_only_the_moves_with_a_choice():
    a1 = Square.parse("a1")
    ratings = [
        Rating(number, 0, a1, a1, loss, None, 0, had_choice)
        for number, (loss, had_choice) in enumerate([(0, 0), (0.199, 1), (0.2, 1), (3, 1), (0, 1)])
    ]
    assert (coach.accuracy(ratings), coach.accuracy(ratings[:1])) == (0.5, None)
    assert [slip.loss for slip in coach.costliest(ratings)] == [3, 0.2, 0.199]
