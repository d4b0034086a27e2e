"""The way from a player's position to a known solution."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from math import isqrt
from typing import NamedTuple

from fourways.core.squares import DOWN, LEFT, RIGHT, UP, Direction, Square
from fourways.foursquare.grading import Solution as Solution
from fourways.foursquare.moves import Place, Shift, Swap
from fourways.foursquare.position import Position
from fourways.foursquare.tiles import Tile, square_grid

STILL = (0, 0)


class Route(NamedTuple):
    """Take some tiles back, shift the rest so many squares, then fill the gaps."""

    solution: Solution
    take_back: tuple[Square, ...]
    offset: Direction

    @property
    def detour(self) -> tuple[int, int]:
        """Following a route never lengthens this, which is why hints always finish."""
        return len(self.take_back), distance(self.offset)

    @property
    def direct(self) -> bool:
        return not any(self.detour)

    @property
    def shift(self) -> Shift:
        across, down = self.offset
        return Shift(LEFT if across < 0 else RIGHT if across else UP if down < 0 else DOWN)


def distance(offset: Direction) -> int:
    return abs(offset[0]) + abs(offset[1])


def laid_tiles(position: Position) -> dict[Square, Tile]:
    squares = position.puzzle.grid.squares
    return {at: tile for at, tile in zip(squares, position.board, strict=True) if tile}


def shortest_route(position: Position, solutions: Iterable[Solution]) -> Route | None:
    routes = (route_to(position, solution) for solution in solutions)
    return min(routes, key=lambda route: route.detour, default=None)


def route_to(position: Position, solution: Solution) -> Route:
    return route_for(laid_tiles(position), solution, may_shift=not position.puzzle.pinned)


def route_for(laid: Mapping[Square, Tile], solution: Solution, may_shift: bool) -> Route:
    homes = dict(zip(square_grid(isqrt(len(solution))).squares, solution, strict=True))
    votes = Counter({STILL: 0})
    if may_shift:
        votes.update(
            (home.column - at.column, home.row - at.row)
            for at, tile in laid.items()
            for home, wanted in homes.items()
            if tile == wanted
        )
    offset = max(votes, key=lambda offset: (votes[offset], -distance(offset)))
    astray = tuple(at for at, tile in laid.items() if homes.get(at.step(offset)) != tile)
    return Route(solution, astray, offset)


def next_tile(position: Position, solution: Solution) -> Swap:
    """For a board that agrees with `solution`: fill the gap with the most neighbours."""
    laid, grid = laid_tiles(position), position.puzzle.grid
    gaps = (at for at in grid.squares if at not in laid)
    gap = max(gaps, key=lambda at: sum(other in laid for other in grid.around(at)))
    return Swap(position.place_in_store(solution[grid.index(gap)]), Place(gap))


def moves_to(position: Position, solution: Solution) -> Iterator[tuple[Swap, Position]]:
    """Legal moves that end in `solution`, each with the position after it."""
    for at, tile in laid_tiles(position).items():
        if tile != solution[position.puzzle.grid.index(at)]:
            move = position.way_to_store(Place(at))
            yield move, (position := position.play(move))
    while not position.solved:
        move = next_tile(position, solution)
        yield move, (position := position.play(move))
