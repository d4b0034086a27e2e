"""A game of FourSquare at one moment: what is on the board and what is in the store."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from fourways.core.errors import FourwaysError, IllegalMoveError
from fourways.core.squares import DIRECTIONS, Square
from fourways.core.words import Phrase
from fourways.foursquare.moves import Move, Place, Regroup, Shift, Swap, Transfer, parse_move
from fourways.foursquare.puzzle import Puzzle
from fourways.foursquare.tiles import Edge, Tile, clashes


class Refusal(NamedTuple):
    """Why a move is illegal, and the edges of the board that it would make clash."""

    reason: Phrase
    clashes: tuple[Edge, ...] = ()


@dataclass(frozen=True)
class Position:
    """The board and the store at one moment, row by row. `play` gives the next."""

    puzzle: Puzzle
    board: tuple[Tile | None, ...]
    store: tuple[Tile | None, ...]

    @classmethod
    def start(cls, puzzle: Puzzle) -> "Position":
        laid = list(zip(puzzle.grid.squares, puzzle.tiles, strict=True))
        board = tuple(tile if at in puzzle.pinned else None for at, tile in laid)
        store = tuple(None if at in puzzle.pinned else tile for at, tile in laid)
        if found := clashes(board, puzzle.size):
            first, second = found[0]
            raise FourwaysError(
                Phrase(
                    "the pinned tiles at {first} and {second} do not match",
                    first=first,
                    second=second,
                )
            )
        return cls(puzzle, board, store)

    def __getitem__(self, place: Place) -> Tile | None:
        self._check(place)
        return (self.store if place.in_store else self.board)[self.puzzle.grid.index(place.square)]

    def places(self) -> Iterator[Place]:
        """Every square of the board, then every square of the store."""
        squares = self.puzzle.grid.squares
        return (Place(square, in_store) for in_store in (False, True) for square in squares)

    @property
    def solved(self) -> bool:
        return all(self.board)

    def is_pinned(self, place: Place) -> bool:
        return not place.in_store and place.square in self.puzzle.pinned

    def fits(self, square: Square) -> tuple[Place, ...]:
        """The store tiles that would fit `square` of the board, if it were empty."""
        self._check(Place(square))
        grid = self.puzzle.grid
        # The directions go in the order of a tile's sides, and side 3 - n faces side n.
        wanted = [
            (side, beside[3 - side])
            for side, direction in enumerate(DIRECTIONS)
            if (at := square.step(direction)) in grid and (beside := self[Place(at)])
        ]
        return tuple(
            Place(at, in_store=True)
            for at, tile in zip(grid.squares, self.store, strict=True)
            if tile and all(tile[side] == digit for side, digit in wanted)
        )

    def refusal(self, move: Move) -> Refusal | None:
        """Why `move` is illegal, or None if it is legal."""
        if reason := self._obstacle(move):
            return Refusal(reason)
        after = self._after(move)
        if not (found := clashes(after.board, self.puzzle.size)):
            return None
        if isinstance(move, Transfer):
            return Refusal(Phrase("The store is not in solved order."))
        first, second = found[0]
        one, other = after[Place(first)], after[Place(second)]
        assert one and other
        facing = (one.right, other.left) if first.row == second.row else (one.bottom, other.top)
        reason = Phrase(
            "Sides that touch must match: {one} at {first} would meet {other} at {second}.",
            one=facing[0],
            first=first,
            other=facing[1],
            second=second,
        )
        return Refusal(reason, found)

    def play(self, move: Move | str) -> "Position":
        """The position after `move`, which may be written out, as in `"sb2 a1"`."""
        move = parse_move(move) if isinstance(move, str) else move
        if refused := self.refusal(move):
            raise IllegalMoveError(refused.reason)
        return self._after(move)

    def journeys(self, move: Move) -> dict[Place, Place]:
        """Where `move` takes each tile that it moves."""
        held = [place for place in self.places() if self[place]]
        match move:
            case Swap(source, target):
                return {source: target, target: source} if self[target] else {source: target}
            case Shift(direction):
                return {at: Place(at.square.step(direction)) for at in held if not at.in_store}
            case Transfer():
                return {at: Place(at.square) for at in held if at.in_store}
            case Regroup(journeys):
                return dict(journeys)

    def place_in_store(self, tile: Tile) -> Place:
        return Place(self.puzzle.grid.squares[self.store.index(tile)], in_store=True)

    def way_to_store(self, place: Place) -> Swap:
        """The move that sends a board tile back: to where it started, if that is free."""
        free = [at for at in self.places() if at.in_store and not self[at]]
        tiles, grid = self.puzzle.tiles, self.puzzle.grid
        homes = [at for at in free if tiles[grid.index(at.square)] == self[place]]
        # A full store means that `place` is empty, and the move is then refused.
        return Swap(place, (homes or free or [Place(place.square, in_store=True)])[0])

    def _check(self, place: Place) -> None:
        if place.square not in self.puzzle.grid:
            raise FourwaysError(_no_square(place))

    def _obstacle(self, move: Move) -> Phrase | None:
        """What stops `move` before any digits are compared."""
        grid, pinned = self.puzzle.grid, self.puzzle.pinned
        match move:
            case Regroup():
                return self._obstacle_to_all(self.journeys(move))
            case Swap(source, target):
                for place in (source, target):
                    if place.square not in grid:
                        return _no_square(place)
                    if self.is_pinned(place):
                        return Phrase("The tile at {place} is pinned.", place=place)
                if not self[source]:
                    return Phrase("There is no tile at {place}.", place=source)
                if source == target:
                    return Phrase("The tile is at {place} already.", place=source)
            case Shift():
                if pinned:
                    return Phrase("A board with pinned tiles cannot be shifted.")
                if not any(self.board):
                    return Phrase("There is nothing on the board to shift.")
                if any(at.square not in grid for at in self.journeys(move).values()):
                    return Phrase("There is no room to shift that way.")
            case Transfer():
                if sum(map(bool, self.board)) > len(pinned):
                    return Phrase(
                        "This is for a puzzle solved inside the store: it moves the whole store "
                        "to an empty board."
                    )
                if self.solved or any(self[Place(square, in_store=True)] for square in pinned):
                    return Phrase("The store is not in solved order.")
        return None

    def _obstacle_to_all(self, journeys: dict[Place, Place]) -> Phrase | None:
        if not journeys:
            return Phrase("Every tile is there already.")
        if any(place.square not in self.puzzle.grid for place in journeys.values()):
            return Phrase("There is no room for the block there.")
        for source, target in journeys.items():
            if reason := self._obstacle(Swap(source, target)):
                return reason
            if [*journeys.values()].count(target) > 1 or (self[target] and target not in journeys):
                return Phrase("Two tiles cannot share {place}.", place=target)
        return None

    def _after(self, move: Move) -> "Position":
        grids = [list(self.board), list(self.store)]
        journeys = self.journeys(move)
        index = self.puzzle.grid.index
        for source in journeys:
            grids[source.in_store][index(source.square)] = None
        for source, target in journeys.items():
            grids[target.in_store][index(target.square)] = self[source]
        return replace(self, board=tuple(grids[0]), store=tuple(grids[1]))


def _no_square(place: Place) -> Phrase:
    return Phrase("There is no square {place} in this puzzle.", place=place)
