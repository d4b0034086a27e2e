"""The moves of several tiles at once: a block, a sorting, and the way back to a checkpoint."""

from collections.abc import Collection, Sequence

from fourways.core.squares import DIRECTIONS
from fourways.foursquare.logic import facing
from fourways.foursquare.moves import Place, Regroup
from fourways.foursquare.position import Position
from fourways.foursquare.tiles import Tile


def block_at(position: Position, place: Place, fixed: Collection[Place] = ()) -> tuple[Place, ...]:
    """The tile there, and then those that touch and match it or each other and are free to move."""
    block, grid = [place], position.puzzle.grid
    for member in block:
        for side, direction in enumerate(DIRECTIONS):
            beside = Place(member.square.step(direction), place.in_store)
            if (
                beside.square not in grid
                or beside in (*block, *fixed)
                or position.is_pinned(beside)
            ):
                continue
            tile, other = position[member], position[beside]
            if tile and other and tile[side] == other[facing(side)]:
                block.append(beside)
    return tuple(block)


def carried(position: Position, block: Sequence[Place], target: Place) -> Regroup:
    """The block's first tile goes to `target`. Tiles in the way take the squares that it leaves."""
    first = block[0].square
    offset = target.square.column - first.column, target.square.row - first.row
    journeys = {place: Place(place.square.step(offset), target.in_store) for place in block}
    came_from = {to: source for source, to in journeys.items()}
    for taken, vacated in came_from.items():
        if taken not in block and taken.square in position.puzzle.grid and position[taken]:
            while vacated in came_from:
                vacated = came_from[vacated]
            journeys[taken] = vacated
    return Regroup.of(journeys)


def sorted_store(position: Position, side: int, fixed: Collection[Place] = ()) -> Regroup:
    places = [at for at in position.places() if at.in_store and at not in fixed]
    tiles = sorted((tile[side], tile, at) for at in places if (tile := position[at]))
    return Regroup.of({at: to for (*_, at), to in zip(tiles, places, strict=False)})


def back_to(position: Position, tiles: Sequence[Tile | None]) -> Regroup:
    """Each place holds what it held. If `tiles` end with the board, the rest go to the store."""
    wanted = dict(zip(position.places(), tiles, strict=False))
    changed = [at for at, tile in wanted.items() if position[at] != tile]
    store = [at for at in position.places() if at not in wanted]
    spare = [at for at in changed + store if position[at]]
    journeys = {}
    for at in (at for at in changed if wanted[at]):
        spare.remove(source := next(each for each in spare if position[each] == wanted[at]))
        journeys[source] = at
    free = [at for at in store if not position[at] or at in journeys]
    return Regroup.of(
        journeys | dict(zip((at for at in spare if not at.in_store), free, strict=False))
    )
