"""The next step from a player's board, with the strikes that a person needs in order to see it."""

from collections.abc import Iterable
from typing import NamedTuple

from fourways.core.squares import Square
from fourways.foursquare.logic import GRADES, LONGEST_CHAIN, Grade, Laying, Reasoner, kinds_in
from fourways.foursquare.position import Position
from fourways.foursquare.tiles import Tile


class NoPartner(NamedTuple):
    """No other store tile can meet this side of this tile."""

    tile: Tile
    side: int


class Chain(NamedTuple):
    """A tile that is tried and those that it forces, if any. Then nothing fits `dead_end`."""

    line: tuple[tuple[Square, Tile], ...]
    dead_end: Square


Strike = NoPartner | Chain


class Step(NamedTuple):
    """A tile and its square. It is that square's only fit or, if not, the tile's only square."""

    grade: Grade
    square: Square
    tile: Tile
    only_fit: bool
    strikes: tuple[Strike, ...]


def next_step(position: Position) -> Step | None:
    """The easiest there is and, of those, the one with the fewest strikes."""
    reasons = Reasons(position)
    if not (steps := reasons.reasoner.easiest_steps()):
        return None
    ways = [(laying, True) for laying in steps.only_fits]
    ways += [(laying, False) for laying in steps.only_squares]
    return min((reasons.step(steps.grade, *way) for way in ways), key=_effort)


def _effort(step: Step) -> tuple[int, int, bool]:
    tried = sum(len(strike.line) for strike in step.strikes if isinstance(strike, Chain))
    return len(step.strikes), tried, not step.only_fit


class Reasons:
    """Why a tile cannot go on a square that it fits."""

    def __init__(self, position: Position) -> None:
        self.reasoner = reasoner = Reasoner(position.puzzle.tiles, position.board)
        self._squares, self._candidates = position.puzzle.grid.squares, reasoner.candidates()
        self._lonely = [reasoner.without_partner(side) for side in range(4)]

    def against(self, square: Square, tile: Tile) -> Strike | None:
        laying = Laying(self._squares.index(square), self.reasoner.kinds.index(tile))
        return self._strike(laying, Grade.EXPERT, ())

    def step(self, grade: Grade, laying: Laying, only_fit: bool) -> Step:
        square, kind = laying
        if only_fit:
            rivals = [Laying(square, other) for other in kinds_in(self._candidates[square])]
        else:
            rivals = [
                Laying(at, kind) for at, kinds in self._candidates.items() if kinds >> kind & 1
            ]
        strikes: list[Strike] = []
        # Those with the fewest open sides have the least choice of reason, so they choose first.
        for rival in sorted(rivals, key=lambda rival: len(self._open_sides(rival.square))):
            strike = None if rival == laying else self._strike(rival, grade, strikes)
            if strike and strike not in strikes:
                strikes.append(strike)
        strikes.sort(key=lambda strike: len(strike.line) if isinstance(strike, Chain) else 0)
        return Step(
            grade, self._squares[square], self.reasoner.kinds[kind], only_fit, tuple(strikes)
        )

    def _open_sides(self, square: int) -> list[int]:
        return [side for side, other in self.reasoner.around[square] if other in self._candidates]

    def _strike(self, laying: Laying, grade: Grade, given: Iterable[Strike]) -> Strike | None:
        """The simplest, and one that is already `given` if that will do."""
        kinds, squares = self.reasoner.kinds, self._squares
        sides = [
            side
            for side in self._open_sides(laying.square)
            if self._lonely[side] >> laying.kind & 1
        ]
        if lonely := [NoPartner(kinds[laying.kind], side) for side in sides]:
            return max(lonely, key=lambda strike: strike in given)
        for chain in range((0, 0, 1, LONGEST_CHAIN + 1)[GRADES.index(grade)]):
            if found := self.reasoner.dead_end(laying, chain):
                line = tuple((squares[at], kinds[kind]) for at, kind in found.line)
                return Chain(line, squares[found.square])
        return None
