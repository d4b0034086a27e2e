"""What a player notes on a puzzle while working it out. None of it is a help."""

from typing import NamedTuple

from fourways.core.words import Phrase
from fourways.foursquare import Place, Position, Tile

KEPT = Phrase("The pencilled tiles are kept. Undo brings back the checkpoint.")
RESTARTED = Phrase("The tiles are back in the store. Undo brings back all that you had.")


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

    def suit(self, position: Position) -> bool:
        """Whether they can have been made on this puzzle."""
        tiles, held = position.puzzle.tiles, self.checkpoint or ()
        return (
            self.locks <= {*position.places()}
            and (self.digit or 0) < 10
            and len(held) in (0, len(tiles), 2 * len(tiles))
            and all(held.count(tile) <= tiles.count(tile) for tile in held if tile)
        )


class Clearing(NamedTuple):
    """What lies on the other side of a Keep or a Restart, which are no moves but can be undone."""

    at: int  # how many moves are made on this side
    notes: Notes
    line: int | None = None  # a Restart's: its last node, counted from 1
    made: int = 0  # how many moves of that line are made

    @property
    def done(self) -> Phrase:
        return KEPT if self.line is None else RESTARTED

    @property
    def undone(self) -> Phrase:
        if self.line is None:
            return Phrase("The checkpoint is back.")
        return Phrase("The restart is undone.")
