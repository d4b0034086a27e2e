"""The steps by which a person can reason out a puzzle. They grade, deal and explain.

docs/foursquare.md defines them. Dealing takes thousands of steps, so a square is its index here,
identical tiles are one numbered *kind*, and a set of kinds is a bit mask.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from math import isqrt
from typing import NamedTuple

from fourways.core.squares import DIRECTIONS
from fourways.foursquare.tiles import Tile, square_grid

FEW = 4  # Dead end and Chain try a square's candidates only if it has no more
LONGEST_CHAIN = 3


class Grade(StrEnum):
    """How hard a puzzle is: the hardest step that it needs."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


GRADES = tuple(Grade)


class Laying(NamedTuple):
    """A kind of tile on a square."""

    square: int
    kind: int


class DeadEnd(NamedTuple):
    """A tile that is tried and those that it forces, after which nothing fits `square`."""

    line: tuple[Laying, ...]
    square: int


class Steps(NamedTuple):
    """Every step of one grade, by the way in which it places its tile."""

    grade: Grade
    only_fits: list[Laying]
    only_squares: list[Laying]


def kinds_in(mask: int) -> Iterator[int]:
    while mask:
        yield (last := mask.bit_length() - 1)
        mask ^= 1 << last


def facing(side: int) -> int:
    """Sides are numbered as in a tile: top, left, right, bottom."""
    return 3 - side


@cache
def neighbours(size: int) -> tuple[tuple[tuple[int, int], ...], ...]:
    """For each square, its sides that face another, each with that square."""
    grid = square_grid(size)
    return tuple(
        tuple(
            (side, grid.index(at.step(way)))
            for side, way in enumerate(DIRECTIONS)
            if at.step(way) in grid
        )
        for at in grid.squares
    )


class Reasoner:
    """A board that is being reasoned out, and the tiles that are left for it."""

    def __init__(self, tiles: Sequence[Tile], board: Sequence[Tile | None]) -> None:
        counts = Counter(tiles)
        self.kinds = sorted(counts)
        self.around = neighbours(isqrt(len(tiles)))
        self.copies = [counts[tile] for tile in self.kinds]
        self.store = (1 << len(self.kinds)) - 1
        self.board: list[Tile | None] = [None] * len(tiles)
        # For each empty square, the kinds that match its neighbours, in the store or not.
        self.matching = dict.fromkeys(range(len(tiles)), self.store)
        self._having = [[0] * 10 for _ in range(4)]  # by side and digit
        for kind, tile in enumerate(self.kinds):
            for side, digit in enumerate(tile):
                self._having[side][digit] |= 1 << kind
        self._partners = [
            [self._having[facing(side)][digit] for side, digit in enumerate(tile)]
            for tile in self.kinds
        ]
        for square, laid in enumerate(board):
            if laid:
                self.lay(Laying(square, self.kinds.index(laid)))

    def lay(self, laying: Laying) -> None:
        square, kind = laying
        self.board[square] = self.kinds[kind]
        del self.matching[square]
        self.copies[kind] -= 1
        if not self.copies[kind]:
            self.store ^= 1 << kind
        for side, other in self.around[square]:
            if other in self.matching:
                self.matching[other] &= self._partners[kind][side]

    def candidates(self, struck: Iterable[Laying] = ()) -> dict[int, int]:
        """For each empty square, the store tiles that fit its neighbours and are not `struck`."""
        left = {square: kinds & self.store for square, kinds in self.matching.items()}
        for square, kind in struck:
            left[square] &= ~(1 << kind)
        return left

    def easiest_steps(
        self, hardest: Grade = Grade.EXPERT, struck: Iterable[Laying] = ()
    ) -> Steps | None:
        """Strikes are worked out afresh, once each, from the easiest kind to the hardest."""
        left = self.candidates(struck)
        if only_fits := _only_fits(left):
            return Steps(Grade.EASY, only_fits, [])
        for grade in GRADES[1 : GRADES.index(hardest) + 1]:
            if grade is Grade.MEDIUM:
                self._strike_without_partner(left)
            else:
                self._strike_dead_ends(left, LONGEST_CHAIN if grade is Grade.EXPERT else 0)
            steps = Steps(grade, _only_fits(left), self._only_squares(left))
            if steps.only_fits or steps.only_squares:
                return steps
        return None

    def work(
        self,
        hardest: Grade = Grade.EXPERT,
        until: int | None = None,
        choose: Callable[[list[Laying]], list[Laying]] = list,
    ) -> list[Grade]:
        """Take steps until there is none, or that square is filled. Gives each round's grade.

        A round takes all of the easiest steps or, if they are chains, those that `choose` gives.
        """
        rounds = []
        while self.matching and (until is None or until in self.matching):
            if not (steps := self.easiest_steps(hardest)):
                break
            rounds.append(steps.grade)
            layings = steps.only_fits + steps.only_squares
            for laying in choose(layings) if steps.grade is Grade.EXPERT else layings:
                # Two steps may name one square, and on a lost board they may disagree.
                if (self.matching.get(laying.square, 0) & self.store) >> laying.kind & 1:
                    self.lay(laying)
        return rounds

    def without_partner(self, side: int) -> int:
        """The store tiles whose digit on this side no other store tile could meet."""
        lonely = 0
        for digit, kinds in enumerate(self._having[side]):
            partners = self._having[facing(side)][digit] & self.store
            if not partners:
                lonely |= kinds
            elif partners.bit_count() == 1 == self.copies[partners.bit_length() - 1]:
                lonely |= kinds & partners  # a tile cannot be its own partner
        return lonely & self.store

    def dead_end(self, tried: Laying, chain: int) -> DeadEnd | None:
        """Where trying a tile fails, after at most `chain` only-fits in any order."""
        return self._follow((tried,), {}, self.store, chain)

    def _follow(
        self, line: tuple[Laying, ...], beside: dict[int, int], store: int, chain: int
    ) -> DeadEnd | None:
        """`beside` has the empty squares that touch the line so far, and what matches there."""
        (square, kind), taken = line[-1], dict(line)
        beside = {other: kinds for other, kinds in beside.items() if other != square}
        if [*taken.values()].count(kind) == self.copies[kind]:
            store ^= 1 << kind
        for side, other in self.around[square]:
            if other in self.matching and other not in taken:
                beside[other] = beside.get(other, self.matching[other]) & self._partners[kind][side]
        left = {other: kinds & store for other, kinds in beside.items()}
        for other, kinds in left.items():
            if not kinds:
                return DeadEnd(line, other)
        for forced in _only_fits(left) if chain else ():
            if found := self._follow((*line, forced), beside, store, chain - 1):
                return found
        return None

    def _strike_without_partner(self, left: dict[int, int]) -> None:
        lonely = [self.without_partner(side) for side in range(4)]
        for square in left:
            for side, other in self.around[square]:
                if other in left:
                    left[square] &= ~lonely[side]

    def _strike_dead_ends(self, left: dict[int, int], chain: int) -> None:
        for square, kinds in left.items():
            if kinds.bit_count() <= FEW:
                for kind in kinds_in(kinds):
                    if self.dead_end(Laying(square, kind), chain):
                        left[square] ^= 1 << kind

    def _only_squares(self, left: dict[int, int]) -> list[Laying]:
        # `often[n]` has the kinds that are candidates on more than n squares.
        often = [0] * (max(self.copies) + 1)
        for kinds in left.values():
            for count, seen in enumerate(often):
                often[count], kinds = seen | kinds, seen & kinds
        return [
            Laying(square, kind)
            for kind in kinds_in(often[0] & ~often[-1])
            if (often[self.copies[kind] - 1] & ~often[self.copies[kind]]) >> kind & 1
            for square, kinds in left.items()
            if kinds >> kind & 1
        ]


def _only_fits(left: dict[int, int]) -> list[Laying]:
    return [
        Laying(at, kinds.bit_length() - 1) for at, kinds in left.items() if kinds.bit_count() == 1
    ]
