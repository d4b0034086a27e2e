"""Games for the search's tests."""

import random
from collections import Counter

from fourways.foursquare.tiles import clashes
from fourways.ishido.game import Game
from fourways.ishido.view import View
from fourways.search.ishido import choose
from fourways.search.levels import Level

AMPLE = 10_000  # seconds, so that no test depends on the machine's speed


def played(game, *levels, leaving=0):
    """The game played on by these levels in turn, until it stops or so many stones are left."""
    while not game.stopped and game.stones_left > leaving:
        game = game.place(choose(View.of(game), levels[game.turn % len(levels)]))
    return game


def under_way(deal, leaving, **options):
    game = played(Game.from_deal(deal, **options), Level.EXPERT, leaving=leaving)
    assert not game.stopped
    return game


def reshuffled(game, seed):
    """The same position, with the pouch in another order and no deal number."""
    pouch = random.Random(seed).sample(game.pouch, len(game.pouch))
    stones = (*game.stones[: -len(pouch)], *pouch)
    other = Game.from_stones(stones, rules=game.rules, players=game.players)
    for square in game.moves:
        other = other.place(square)
    return other


def for_two(game):
    """The same moves, made by two players in turn."""
    other = Game.from_stones(game.stones, rules=game.rules, players=2)
    for square in game.moves:
        other = other.place(square)
    return other


def can_be_completed(board, puzzle):
    """By brute force, with nothing but the plain rule."""
    if clashes(board, puzzle.size):
        return False
    if all(board):
        return True
    gap = board.index(None)
    loose = Counter(puzzle.tiles) - Counter(board)
    return any(can_be_completed([*board[:gap], tile, *board[gap + 1 :]], puzzle) for tile in loose)
