"""What a player notes on a puzzle while working it out. None of it is a help."""

from typing import NamedTuple, Self

from fourways.foursquare import Place, Position, Tile
from fourways.play.stored import Stored, expect


class Notes(NamedTuple):
    """Locks, a checkpoint and a digit to look for."""

    locks: frozenset[Place] = frozenset()
    checkpoint: tuple[Tile | None, ...] | None = None  # the board as it was then
    digit: int | None = None

    def pencilled(self, position: Position) -> frozenset[Place]:
        """The tiles that have been placed since the checkpoint."""
        then = zip(position.places(), self.checkpoint or (), strict=False)
        return frozenset(at for at, tile in then if position[at] not in (None, tile))

    def stored(self) -> dict[str, object]:
        checkpoint = [str(tile or "") for tile in self.checkpoint or ()]
        return {
            "locks": sorted(map(str, self.locks)),
            "checkpoint": checkpoint,
            "digit": self.digit,
        }

    @classmethod
    def restored(cls, stored: Stored, position: Position) -> Self:
        locks = frozenset(map(Place.parse, stored.each("locks", str, [])))
        board = tuple(
            Tile.parse(each) if each else None for each in stored.each("checkpoint", str, [])
        )
        tiles, digit = position.puzzle.tiles, stored.maybe("digit", int)
        expect(all(position[place] for place in locks) and (digit or 0) < 10)
        expect(len(board) in (0, len(tiles)))
        expect(all(board.count(tile) <= tiles.count(tile) for tile in board if tile))
        return cls(locks, board or None, digit)
