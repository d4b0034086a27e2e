"""The next step from a player's board, with the strikes that a person needs in order to see it."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, Self

from fourways.core.squares import Square
from fourways.foursquare.logic import GRADES, LONGEST_CHAIN, Grade, Laying, Reasoner, kinds_in
from fourways.foursquare.position import Position
from fourways.foursquare.tiles import Tile


class Candidate(NamedTuple):
    """A tile that fits an empty square, written `b2 0986`."""

    square: Square
    tile: Tile

    @classmethod
    def parse(cls, text: str) -> Self:
        square, _, tile = text.partition(" ")
        return cls(Square.parse(square), Tile.parse(tile))

    def __str__(self) -> str:
        return f"{self.square} {self.tile}"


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
    struck: tuple[Candidate, ...] = ()  # the player's own strikes that it builds on

    def rules_out(self, rival: Candidate) -> bool:
        """Whether it is another tile for the step's square, or another square for its tile."""
        return (rival.square == self.square) != (rival.tile == self.tile)


def next_step(position: Position, struck: Collection[Candidate] = ()) -> Step | None:
    """The easiest there is and, of those, the one with the fewest strikes still to make."""
    reasons = Reasons(position, struck)
    if not (steps := reasons.reasoner.easiest_steps(struck=reasons.struck)):
        return None
    ways = [(laying, True) for laying in steps.only_fits]
    ways += [(laying, False) for laying in steps.only_squares]
    return min((reasons.step(steps.grade, *way) for way in ways), key=_effort)


def _effort(step: Step) -> tuple[int, int, bool, bool]:
    tried = sum(len(strike.line) for strike in step.strikes if isinstance(strike, Chain))
    return len(step.strikes), tried, not step.only_fit, not step.struck


class Reasons:
    """Why a tile cannot go on a square that it fits."""

    def __init__(self, position: Position, struck: Collection[Candidate] = ()) -> None:
        self.reasoner = reasoner = Reasoner(position.puzzle.tiles, position.board)
        self._squares = position.puzzle.grid.squares
        self.struck = {self._laying(*each): each for each in sorted(struck)}
        self._candidates = reasoner.candidates(self.struck)
        self._lonely = [reasoner.without_partner(side) for side in range(4)]

    def against(self, square: Square, tile: Tile) -> Strike | None:
        return self._strike(self._laying(square, tile), Grade.EXPERT, ())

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
        own = tuple(
            each
            for at, each in self.struck.items()
            if (at.square == square if only_fit else at.kind == kind)
        )
        return Step(
            grade, self._squares[square], self.reasoner.kinds[kind], only_fit, tuple(strikes), own
        )

    def _laying(self, square: Square, tile: Tile) -> Laying:
        return Laying(self._squares.index(square), self.reasoner.kinds.index(tile))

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
