"""What a player can count on a board: its gaps, and the homes of the stones that are left.

A set of kinds of stone is a mask here, with a bit for each of `KINDS`, since a follower of the
maxims counts afresh for every legal square of every move.
"""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from typing import NamedTuple, Self

from fourways.core.squares import Square
from fourways.ishido.board import Board
from fourways.ishido.rules import FOUR_WAY, GRID, RuleSet
from fourways.ishido.stones import KINDS, Stone

_BIT = {stone: 1 << at for at, stone in enumerate(KINDS)}
_ALL = sum(_BIT.values())
_BY_COLOUR = {a: sum(_BIT[b] for b in KINDS if a != b and a.colour == b.colour) for a in KINDS}
_BY_SYMBOL = {a: sum(_BIT[b] for b in KINDS if a != b and a.symbol == b.symbol) for a in KINDS}
_AROUND = {square: tuple(GRID.around(square)) for square in GRID.squares}
_NEAR = {
    at: {far for side in sides for far in (side, *_AROUND[side])} for at, sides in _AROUND.items()
}


class Gap(NamedTuple):
    """An empty inner square, with a neighbour, where a stone that is left could make a four-way."""

    neighbours: int
    makers: int  # the kinds of those stones
    shut: Square | None  # an empty side, beside a stone, that no stone left could fill for it


class _Opening(NamedTuple):
    """An empty square that has a neighbour."""

    neighbours: int
    fits: int  # now
    suits: int  # as a four-way, once it has four neighbours
    by_colour: int  # the kinds that could take one more neighbour of their colour
    by_symbol: int


class Survey:
    """`left` are the stones that will still be in the pouch after the next move."""

    def __init__(self, board: Board, left: Iterable[Stone], rules: RuleSet) -> None:
        copies = Counter(left)
        self._board, self._twin_either_way = dict(board), rules.twin_counts_either_way
        self._one = sum(_BIT[stone] for stone in copies)
        self._two = sum(_BIT[stone] for stone in copies if copies[stone] > 1)
        self._openings: dict[Square, _Opening] = {}
        self.gaps: dict[Square, Gap] = {}
        self._look(GRID.squares, GRID.squares)

    def after(self, square: Square, stone: Stone) -> Self:
        after = copy(self)
        after._board = self._board | {square: stone}
        after._openings, after.gaps = dict(self._openings), dict(self.gaps)
        after._look((square, *_AROUND[square]), _NEAR[square])
        return after

    def neighbours(self, square: Square) -> int:
        return sum(side in self._board for side in _AROUND[square])

    def stones(self, kinds: int) -> list[Stone]:
        """Those that are left of these kinds, with both of two twins."""
        return [
            s for s, bit in _BIT.items() for left in (self._one, self._two) if kinds & left & bit
        ]

    def count(self, kinds: int) -> int:
        return (kinds & self._one).bit_count() + (kinds & self._two).bit_count()

    def homes(self, stone: Stone) -> list[Square]:
        return sorted(at for at, opening in self._openings.items() if opening.fits & _BIT[stone])

    def _look(self, changed: Iterable[Square], near: Iterable[Square]) -> None:
        board, openings = self._board, self._openings
        for at in changed:
            beside = () if at in board else tuple(board[n] for n in _AROUND[at] if n in board)
            if beside:
                openings[at] = _opening(beside, self._twin_either_way)
            else:
                openings.pop(at, None)
        for at in near:
            opening = openings.get(at)
            if opening and len(_AROUND[at]) == FOUR_WAY and (makers := opening.suits & self._one):
                fillers = _fillers(makers & opening.by_colour, makers & opening.by_symbol)
                fillers = fillers & self._one | makers & self._two
                sides = (n for n in _AROUND[at] if n in openings and not openings[n].fits & fillers)
                self.gaps[at] = Gap(opening.neighbours, makers, next(sides, None))
            else:
                self.gaps.pop(at, None)
        once = twice = 0
        for opening in openings.values():
            twice |= once & opening.fits
            once |= opening.fits
        self.homeless, self.cramped = _ALL & ~once, once & ~twice  # with no home, and with one


@lru_cache(maxsize=1 << 14)
def _opening(beside: tuple[Stone, ...], twin_either_way: bool) -> _Opening:
    colour, symbol, matching, twins = [_ALL, 0, 0, 0], [_ALL, 0, 0, 0], _ALL, 0
    for stone in beside:
        for count in (3, 2, 1):  # the kinds with at least so many matches in that one way
            colour[count] |= colour[count - 1] & _BY_COLOUR[stone]
            symbol[count] |= symbol[count - 1] & _BY_SYMBOL[stone]
        matching &= _BY_COLOUR[stone] | _BY_SYMBOL[stone] | _BIT[stone]
        twins |= _BIT[stone] if twin_either_way else 0
    suits = matching & ~colour[3] & ~symbol[3]
    lopsided = (colour[2] & ~symbol[1] | symbol[2] & ~colour[1]) & ~twins
    return _Opening(len(beside), suits & ~lopsided, suits, ~colour[2], ~symbol[2])


@lru_cache(maxsize=1 << 14)
def _fillers(by_colour: int, by_symbol: int) -> int:
    fillers = 0
    for stone, bit in _BIT.items():
        fillers |= (_BY_COLOUR[stone] if by_colour & bit else 0) | (
            _BY_SYMBOL[stone] if by_symbol & bit else 0
        )
    return fillers
