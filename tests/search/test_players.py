"""The computer plays fairly, repeatably and well."""

from statistics import mean

import numpy as np
import pytest

from fourways.core.errors import FourwaysError
from fourways.ishido.board import legal_squares
from fourways.ishido.game import Game
from fourways.ishido.rules import CLASSIC, RULE_SETS
from fourways.ishido.view import View
from fourways.search import jit
from fourways.search.ishido import choose, rate
from fourways.search.ishido.value import SHAPE
from fourways.search.levels import Level
from fourways.search.watch import Cancelled, Watch
from scripts.learning import learn
from tests.search.examples import for_two, played, reshuffled, under_way

each_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=str)
each_level = pytest.mark.parametrize("level", Level)
one_and_two_players = pytest.mark.parametrize("players", [1, 2])


def outcome(game):
    return game.four_ways[0] + (0 if game.stones_left else 3)


def positions_of(game):
    now = game.rewound()
    for square in game.moves:
        yield now
        now = now.place(square)


@each_level
@one_and_two_players
def test_the_order_of_the_pouch_never_changes_a_move(level, players):
    game = under_way(1, leaving=45, players=players)
    moves = {choose(View.of(reshuffled(game, seed)), level) for seed in range(3)}
    assert moves == {choose(View.of(game), level)}


@one_and_two_players
def test_the_number_of_threads_never_changes_a_rating(players, monkeypatch):
    view = View.of(under_way(2, leaving=50, players=players))
    ratings = []
    for threads in (1, 2, 3):
        monkeypatch.setattr(jit, "THREADS", threads)
        ratings.append(list(rate(view).items()))
    assert ratings[0] == ratings[1] == ratings[2]


@each_rule_set
def test_the_expert_is_strong_and_the_novice_is_not(rules):
    deals = [Game.from_deal(deal, rules=rules) for deal in range(1, 31)]
    games = [played(game, Level.EXPERT) for game in deals]
    assert mean(game.four_ways[0] for game in games) >= 7
    assert sum(game.stones_left == 0 for game in games) >= 26
    assert mean(played(game, Level.NOVICE).four_ways[0] for game in deals[:8]) < 1.5


def test_the_master_clears_the_board_with_many_four_ways():
    games = [played(Game.from_deal(1), Level.MASTER)]
    games.append(played(Game.from_deal(2, rules=CLASSIC), Level.MASTER))
    assert [game.stones_left for game in games] == [0, 0]
    assert mean(game.four_ways[0] for game in games) >= 8  # its mean is a benchmark's


@pytest.mark.parametrize(
    ("higher", "lower", "deals"),
    [(Level.EXPERT, Level.NOVICE, 15), (Level.MASTER, Level.NOVICE, 3)],
)
def test_a_higher_level_wins_most_games(higher, lower, deals):
    wins = 0
    for deal in range(1, deals + 1):
        start = Game.from_deal(deal, players=2)
        first, second = played(start, higher, lower).scores, played(start, lower, higher).scores
        wins += (first[0] > first[1]) + (second[1] > second[0])
    assert wins > deals


@each_level
def test_an_opponent_takes_every_four_way(level):
    rich = for_two(played(Game.from_deal(1), Level.EXPERT))
    chances = [game for game in positions_of(rich) if any(map(game.is_four_way, game.legal))]
    assert len(chances) >= 5
    assert all(game.is_four_way(choose(View.of(game), level)) for game in chances)


def test_the_novice_sets_up_no_four_way_if_it_has_a_choice():
    def leaves_four_way(game, square):
        after = game.place(square)
        replies = (legal_squares(after.board, stone, game.rules) for stone in set(game.pouch))
        return any(after.is_four_way(reply) for squares in replies for reply in squares)

    rich = for_two(played(Game.from_deal(1), Level.EXPERT))
    tempting = [
        game
        for game, square in zip(positions_of(rich), rich.moves, strict=True)
        if not any(map(game.is_four_way, game.legal))
        and leaves_four_way(game, square)
        and not all(leaves_four_way(game, other) for other in game.legal)
    ]
    assert tempting
    assert not any(leaves_four_way(game, choose(View.of(game), Level.NOVICE)) for game in tempting)


@one_and_two_players
@pytest.mark.parametrize("leaving", [55, 30, 5, 1])
def test_a_rating_is_led_by_the_masters_move_whatever_else_is_asked(players, leaving):
    game = under_way(1, leaving)
    view = View.of(game if players == 1 else for_two(game))
    best = next(iter(rate(view)))
    assert best == choose(view, Level.MASTER)
    for also in {view.legal[0], view.legal[-1]}:
        rating = rate(view, also)
        assert next(iter(rating)) == best
        assert also in rating
        assert list(rating.values()) == sorted(rating.values(), reverse=True)


def test_the_best_moves_value_is_the_same_whatever_else_is_asked():
    for leaving in (55, 30, 5, 1):
        game = under_way(1, leaving)
        for view in map(View.of, (game, for_two(game))):
            asked = (None, view.legal[0], view.legal[-1])
            assert len({max(rate(view, also).values()) for also in asked}) == 1


def test_the_last_stone_is_rated_exactly():
    game = under_way(1, leaving=1)
    for square in game.legal:
        assert rate(View.of(game), square)[square] == 3 + game.is_four_way(square)


def test_ratings_foretell_the_outcome():
    errors = []
    for deal in range(1, 13):
        game = under_way(deal, leaving=12)
        foretold = game.four_ways[0] + max(rate(View.of(game)).values())
        errors.append(outcome(played(game, Level.MASTER)) - foretold)
    assert abs(mean(errors)) < 0.5


@each_level
def test_a_stopped_game_is_refused_in_plain_words(level):
    with pytest.raises(FourwaysError, match="play has stopped"):
        choose(View.of(played(Game.from_deal(1), Level.EXPERT)), level)


def test_an_illegal_square_is_not_rated():
    game = Game.from_deal(1)
    with pytest.raises(FourwaysError, match="may not go on a1"):
        rate(View.of(game), game.rules.start_squares[0])


@pytest.mark.parametrize("search", [rate, lambda view, watch: choose(view, Level.MASTER, watch)])
def test_thinking_can_be_cancelled_midway(search):
    class Impatient(Watch):
        checks = 0

        def check(self):
            self.checks += 1
            if self.checks == 3:
                self.cancel()
            super().check()

    with pytest.raises(Cancelled):
        search(View.of(Game.from_deal(1)), watch=Impatient())


def test_self_play_learns_to_make_four_ways():
    first, _, third = learn(np.zeros(SHAPE, np.float32), players=1, games=3000, seed=1)
    assert third[0] > first[0] + 0.5
