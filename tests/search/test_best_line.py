"""The search that knows the order of the stones."""

import pytest

from fourways.ishido.game import Game
from fourways.ishido.rules import RULE_SETS
from fourways.search.ishido import beam, best_line
from fourways.search.levels import Level
from fourways.search.watch import Cancelled, Watch
from tests.search.examples import AMPLE, for_two, played, under_way

each_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=str)


def highest_score(game):
    return max((highest_score(game.place(at)) for at in game.legal), default=sum(game.scores))


@each_rule_set
def test_knowing_the_order_clears_the_board_with_many_four_ways(rules, monkeypatch):
    monkeypatch.setattr(beam, "_WIDEST", 500)
    line = best_line(Game.from_deal(1, rules=rules), AMPLE)
    assert (line.stones_left, line.deal, line.rules) == (0, 1, rules)
    assert line.four_ways[0] >= 11


@each_rule_set
@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("deal", [1, 2, 3])
def test_the_last_moves_are_the_best_there_are(rules, players, deal):
    game = under_way(deal, leaving=3, rules=rules)
    game = game if players == 1 else for_two(game)
    line = best_line(game, AMPLE)
    assert line.moves[: len(game.moves)] == game.moves
    assert sum(line.scores) == highest_score(game)


def test_a_game_that_cannot_be_cleared_still_gets_its_best_line():
    ends = (played(Game.from_deal(deal), Level.NOVICE) for deal in range(1, 9))
    games = [end.rewound(len(end.moves) - 1) for end in ends if 0 < end.stones_left < 5]
    lines = [best_line(game, AMPLE) for game in games]
    assert any(line.stones_left for line in lines)
    assert [line.scores[0] for line in lines] == list(map(highest_score, games))


def test_no_time_at_all_still_gives_a_whole_game():
    assert best_line(Game.from_deal(1), seconds=0).stopped


def test_a_stopped_game_comes_back_as_it_is():
    game = played(Game.from_deal(1), Level.NOVICE)
    assert best_line(game, AMPLE) is game


def test_progress_rises_to_the_whole():
    shares = []
    best_line(Game.from_deal(1), 0.1, Watch(shares.append))
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] == 1


def test_a_long_search_can_be_cancelled():
    watch = Watch(lambda _: watch.cancel())
    with pytest.raises(Cancelled):
        best_line(Game.from_deal(1), AMPLE, watch)
