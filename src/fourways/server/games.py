"""The games of a room, by the project's own rules."""

import secrets
import threading
from collections import OrderedDict
from collections.abc import Sequence
from functools import reduce

from fourways.core.deals import DEALS
from fourways.foursquare import Puzzle, Tile, read_puzzle, write_puzzle
from fourways.ishido import Colour, Game, Stone, Symbol
from fourways.ishido.rules import RULE_SETS
from fourways.ishido.stones import KINDS
from fourways.server.room import Kind, Options, Room

_REMEMBERED = 3000  # positions, so that a move need not replay its game
_games: OrderedDict[tuple[object, ...], Game] = OrderedDict()
_lock = threading.Lock()
_STONES = {str(stone): stone for stone in KINDS}
_START_SQUARES = {name: [*map(str, rules.start_squares)] for name, rules in RULE_SETS.items()}


def secret_for(kind: Kind, options: Options) -> str:
    """No deal number gives these stones."""
    chance = secrets.SystemRandom()
    if kind is Kind.RACE:
        size, digits, grade = options.size, options.digits, options.grade
        dealt = Puzzle.from_deal(chance.choice(DEALS), size=size, digits=digits, grade=grade)
        return write_puzzle(Puzzle(dealt.tiles, dealt.pinned))
    start = [*map(Stone, chance.sample([*Symbol], 6), chance.sample([*Colour], 6))]
    pouch = [*KINDS, *(stone for stone in KINDS if stone not in start)]
    return " ".join(map(str, [*start, *chance.sample(pouch, len(pouch))]))


def game_in(room: Room, moves: Sequence[str]) -> Game:
    """It raises `IllegalMoveError`."""
    secret, rules = room.round.secret, room.options.rules
    players = 2 if room.kind is Kind.TWO_PLAYER else 1
    key = secret, rules, players, " ".join(moves)
    with _lock:
        if known := _games.get(key):
            return known
        before = _games.pop((*key[:3], " ".join(moves[:-1])), None)
    if before:
        game = before.place(moves[-1])
    else:
        stones = map(_STONES.__getitem__, secret.split())
        start = Game.from_stones(stones, rules=RULE_SETS[rules], players=players)
        game = reduce(Game.place, moves, start)
    with _lock:
        _games[key] = game
        if len(_games) > _REMEMBERED:
            _games.popitem(last=False)
    return game


def laid_out(room: Room, moves: Sequence[str]) -> tuple[dict[str, str], str | None]:
    """The board and the touchstone, after moves that are known to be legal."""
    stones, squares = room.round.secret.split(), [*_START_SQUARES[room.options.rules], *moves]
    return dict(zip(squares, stones, strict=False)), next(iter(stones[len(squares) :]), None)


def solves(room: Room, tiles: Sequence[str]) -> bool:
    puzzle, laid = read_puzzle(room.round.secret), tuple(map(Tile.parse, tiles))
    pins = map(puzzle.grid.index, puzzle.pinned)
    same = sorted(laid) == sorted(puzzle.tiles) and all(laid[at] == puzzle.tiles[at] for at in pins)
    return same and Puzzle(laid).solved
