"""Where a stone may go, and what it scores."""

from itertools import product

import pytest

from fourways.ishido import (
    CLASSIC,
    ISHID_O_MATIC,
    FourwaysError,
    Game,
    IllegalMoveError,
    Square,
    Stone,
)
from fourways.ishido.board import refusal
from tests.rules.examples import names, recorded

BOTH_RULES = pytest.mark.parametrize("rules", [ISHID_O_MATIC, CLASSIC], ids=str)
BONUSES = [25, 50, 100, 200, 400, 600, 800, 1_000, 5_000, 10_000, 25_000, 50_000]
# What a neighbour has in common with the red ring.
TWIN, COLOUR, SYMBOL, NOTHING = "1R", "2R", "1G", "3B"


def red_ring_refusal(beside, rules):
    """Why the red ring may not go on d4, with these stones above, left, right and below."""
    around = map(Square.parse, ["d3", "c4", "e4", "d5"])
    board = dict(zip(around, map(Stone.parse, beside), strict=False))
    return refusal(board, Stone.parse("1R"), Square.parse("d4"), rules)


def steps(game):
    """For each move: the game before it, its square, its count of neighbours, the game after."""
    before = game.rewound()
    for square in game.moves:
        touching = sum(
            abs(at.column - square.column) + abs(at.row - square.row) == 1 for at in before.board
        )
        after = before.place(square)
        yield before, square, touching, after
        before = after


@pytest.mark.parametrize(
    ("rules", "squares"), [(ISHID_O_MATIC, "a1 l1 g4 f5 a8 l8"), (CLASSIC, "a1 l1 f4 g5 a8 l8")]
)
def test_the_first_six_stones_lie_on_the_start_squares_in_order(rules, squares):
    game = Game.from_deal(1, rules=rules)
    assert len(game.board) == 6
    assert names(game.board[Square.parse(at)] for at in squares.split()) == "1P 2C 4Y 3G 5R 6B"
    assert (str(game.touchstone), names(game.pouch[:2])) == ("6B", "5C 4G")
    assert (game.stones_left, game.scores, game.four_ways) == (66, (0,), (0,))


@pytest.mark.parametrize(
    ("square", "reason", "at_fault"),
    [
        ("m1", "off the board", ""),
        ("a9", "off the board", ""),
        ("a1", "already holds a stone", "a1"),
        ("d7", "no neighbour", ""),
        ("k7", "no neighbour", ""),  # only a corner touches the twin at l8
        ("b1", "blue flower shares neither colour nor symbol with a1", "a1"),
        ("f4", "with g4 and f5", "g4 f5"),
    ],
)
def test_an_illegal_move_is_explained_and_changes_nothing(square, reason, at_fault):
    game = Game.from_deal(1)
    with pytest.raises(IllegalMoveError, match=reason):
        game.place(square)
    assert names(game.refusal(Square.parse(square)).at_fault) == at_fault
    assert game == Game.from_deal(1)
    assert len(game.board) == 6


@BOTH_RULES
def test_every_mix_of_neighbours_is_judged_by_the_balance_of_colour_and_symbol(rules):
    # A neighbour adds 1 for colour and takes 1 for symbol. A twin does both, or either.
    weights = {COLOUR: [1], SYMBOL: [-1], TWIN: [1, -1] if rules is CLASSIC else [0], NOTHING: []}
    for count in range(1, 5):
        for beside in product(weights, repeat=count):
            if beside.count(TWIN) < 2:
                legal = any(abs(sum(way)) <= 1 for way in product(*map(weights.get, beside)))
                assert (red_ring_refusal(beside, rules) is None) == legal, beside


def test_a_twin_and_two_of_the_colour_are_legal_only_in_classic():
    assert red_ring_refusal([TWIN, COLOUR, COLOUR], CLASSIC) is None
    refused = red_ring_refusal([TWIN, COLOUR, COLOUR], ISHID_O_MATIC)
    assert "3 match by colour and 1 by symbol" in str(refused.reason)


@BOTH_RULES
def test_only_the_neighbours_at_fault_are_marked(rules):
    assert names(red_ring_refusal([COLOUR, NOTHING, SYMBOL], rules).at_fault) == "c4"
    assert names(red_ring_refusal([SYMBOL, COLOUR, SYMBOL, SYMBOL], rules).at_fault) == "d3 e4 d5"


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("corner-four-way", [1, 1, 1, 1, 1, 1, 8 + 25]),
        ("corner-four-way-classic", [0, 0, 1, 0, 0, 1, 8 + 25]),
    ],
)
def test_the_corner_tactic_makes_a_four_way_and_the_classic_rim_pays_nothing(name, points):
    game = recorded(name)
    assert [before.points(square) for before, square, _, _ in steps(game)] == points
    assert (game.scores, game.four_ways, game.multiplier(0)) == ((sum(points),), (1,), 2)


def test_one_to_four_neighbours_score_1_2_4_and_8():
    paid = {
        (touching, before.points(square))
        for name in ("cleared", "corner-four-way")
        for before, square, touching, _ in steps(recorded(name))
    }
    assert paid == {(1, 1), (2, 2), (3, 4), (4, 8 + 25)}


def test_a_four_way_doubles_later_points_but_not_its_own_nor_any_bonus():
    paid = [
        before.points(square)
        for before, square, touching, _ in steps(recorded("fourteen-four-ways"))
        if touching == 4
    ]
    assert paid == [8 * 2**n + bonus for n, bonus in enumerate([*BONUSES, 100_000, 100_000])]


def test_in_classic_each_four_way_after_the_twelfth_pays_50000():
    assert [CLASSIC.bonus(n) for n in range(14)] == [*BONUSES, 50_000, 50_000]


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("name", ["two-players", "fourteen-four-ways", "cleared-classic"])
def test_players_take_turns_and_each_has_their_own_doubling_and_bonuses(name, players):
    record = recorded(name)
    game = Game.from_stones(record.stones, rules=record.rules, players=players)
    scores, four_ways = [0] * players, [0] * players
    for number, (_, square, touching, _) in enumerate(steps(record)):
        player = number % players
        assert (game.turn, list(game.scores)) == (player, scores)
        on_rim = square.column in (0, 11) or square.row in (0, 7)
        if not (on_rim and game.rules is CLASSIC):
            scores[player] += 2 ** (touching - 1) * 2 ** four_ways[player]
        if touching == 4:
            scores[player] += [*BONUSES, 100_000, 100_000][four_ways[player]]
            four_ways[player] += 1
        game = game.place(square)
    assert list(game.four_ways) == four_ways
    assert list(game.scores) == [score + 1_000 for score in scores]


@pytest.mark.parametrize(
    ("name", "left", "bonus"),
    [("cleared", 0, 1_000), ("one-left", 1, 500), ("two-left", 2, 100), ("three-left", 3, 0)],
)
def test_play_stops_with_a_bonus_for_few_stones_left(name, left, bonus):
    game = recorded(name)
    assert (game.stopped, game.stones_left, game.end_bonus) == (True, left, bonus)
    assert game.scores[0] == bonus + sum(before.points(at) for before, at, _, _ in steps(game))


def test_the_end_bonus_waits_until_play_stops():
    game = recorded("last-stone-unplayed")
    assert (game.stopped, game.stones_left, game.end_bonus) == (False, 1, 0)
    assert game.place(game.legal[0]).end_bonus == 1_000


def test_nothing_can_be_placed_once_the_stones_run_out():
    game = recorded("cleared")
    assert (game.touchstone, game.pouch) == (None, ())
    with pytest.raises(IllegalMoveError, match="No stones are left"):
        game.place("a2")


def test_a_game_needs_a_full_set_a_proper_start_and_one_or_two_players():
    stones = Game.from_deal(1).stones
    with pytest.raises(FourwaysError, match="71 stones"):
        Game.from_stones(stones[:-1])
    with pytest.raises(FourwaysError, match="3 of 1P and 1 of 4R"):
        Game.from_stones([*stones[:-1], stones[0]])
    with pytest.raises(FourwaysError, match="first six"):
        Game.from_stones([*stones[1:], stones[0]])
    with pytest.raises(FourwaysError, match="1 or 2 players"):
        Game.from_stones(stones, players=3)


def test_the_board_cannot_be_changed_from_outside():
    game = Game.from_deal(1)
    with pytest.raises(TypeError):
        game.board[Square(1, 1)] = game.touchstone
