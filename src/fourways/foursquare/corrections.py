"""What is wrong with a board, judged by a solution: stray tiles, and blocks in the wrong place."""

from typing import NamedTuple

from fourways.core.squares import Square
from fourways.foursquare.moves import Place, Regroup, Shift
from fourways.foursquare.position import Position
from fourways.foursquare.regrouping import block_at, carried
from fourways.foursquare.routes import STILL, Route, Solution, distance, laid_tiles, route_for


class Correction(NamedTuple):
    """The strays go back to the store first. With none, `move` takes a block home."""

    solution: Solution
    strays: tuple[Square, ...]
    blocks: dict[tuple[Square, ...], Route]  # those that are only in the wrong place
    move: Shift | Regroup | None

    @property
    def trouble(self) -> tuple[int, int]:
        """Following a correction lessens this or empties the board, so hints always finish."""
        return len(self.strays), sum(distance(route.offset) for route in self.blocks.values())


def correction_for(position: Position, solution: Solution) -> Correction:
    laid, grid = laid_tiles(position), position.puzzle.grid
    loose = {at: tile for at, tile in laid.items() if at not in position.puzzle.pinned}
    whole = route_for(laid, solution, may_shift=not position.puzzle.pinned)
    if not whole.take_back:
        moved = whole.offset != STILL
        return Correction(
            solution, (), {tuple(laid): whole} if moved else {}, whole.shift if moved else None
        )
    strays: list[Square] = []
    blocks = {}
    while loose:
        squares = tuple(at.square for at in block_at(position, Place(next(iter(loose)))))
        block = {at: loose.pop(at) for at in squares}
        route = route_for(block, solution, may_shift=True)
        # A part that is right makes the rest wrong, and a tile alone is no block.
        wrong = [at for at, tile in block.items() if tile != solution[grid.index(at)]]
        if len(wrong) == len(block) > len(route.take_back) + 1 or (
            wrong and len(block) > 1 and not route.take_back  # a twin is right by chance
        ):
            blocks[squares], wrong = route, list(route.take_back)
        strays += wrong
    # With no one solution, no tile is right or wrong, and a shift may save more of them.
    kept = {at for squares in blocks for at in squares}.difference(strays)
    fewer = len(whole.take_back) < len(strays) and kept.isdisjoint(whole.take_back)
    if fewer and not position.puzzle.reasoned:
        return Correction(solution, whole.take_back, {tuple(laid): whole}, None)
    if strays:
        return Correction(solution, tuple(sorted(strays, key=grid.index)), blocks, None)
    homes = [(squares, Place(squares[0].step(route.offset))) for squares, route in blocks.items()]
    # Blocks that stand in each other's way wait in the store.
    homes += [(squares, at) for squares in blocks for at in position.places() if at.in_store]
    for squares, home in homes:
        move = carried(position, [*map(Place, squares)], home)
        if len(move.journeys) == len(squares) and not position.refusal(move):
            return Correction(solution, (), blocks, move)
    return Correction(solution, min(blocks, key=len), {}, None)
