"""What a player notes on a puzzle while working it out. None of it is a help."""

from typing import NamedTuple, Self

from fourways.foursquare import Place, Position, Tile
from fourways.play.matches.stored import Stored, expect


class Notes(NamedTuple):
    """Locks, a checkpoint and a digit to look for."""

    locks: frozenset[Place] = frozenset()
    # The board and then the store, as they were. A game saved in format 2 has only the board.
    checkpoint: tuple[Tile | None, ...] | None = None
    digit: int | None = None

    def pencilled(self, position: Position) -> frozenset[Place]:
        """The tiles that have been placed since the checkpoint."""
        then = zip(position.places(), position.board, self.checkpoint or (), strict=False)
        return frozenset(at for at, now, tile in then if now not in (None, tile))

    def moved_since_checkpoint(self, position: Position) -> bool:
        then = zip(position.board + position.store, self.checkpoint or (), strict=False)
        return any(now != tile for now, tile in then)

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
        held = tuple(
            Tile.parse(each) if each else None for each in stored.each("checkpoint", str, [])
        )
        tiles, digit = position.puzzle.tiles, stored.maybe("digit", int)
        expect(all(position[place] for place in locks) and (digit or 0) < 10)
        expect(len(held) in (0, len(tiles), 2 * len(tiles)))
        expect(all(held.count(tile) <= tiles.count(tile) for tile in held if tile))
        return cls(locks, held or None, digit)
