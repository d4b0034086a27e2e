"""What a player notes on a puzzle while working it out. None of it is a help."""

from typing import NamedTuple

from fourways.core.words import Phrase
from fourways.foursquare import Place, Position, Tile
from fourways.play.foursquare.letters import NAMES, Letter, with_letters
from fourways.play.foursquare.pencil import Pencil
from fourways.play.matches.actions import Noting

KEPT = Phrase("The pencilled tiles are kept. Undo brings back the checkpoint.")
TAKEN_BACK = Phrase("The tiles and the notes are as they were at the checkpoint.")
RESTARTED = Phrase("The tiles are back in the store. Undo brings back all that you had.")


class Notes(NamedTuple):
    """Locks, a checkpoint, a digit to look for, and candidates with their letters."""

    locks: frozenset[Place] = frozenset()
    # The board and then the store, as they were. A game saved in format 2 has only the board.
    checkpoint: tuple[Tile | None, ...] | None = None
    digit: int | None = None
    pencil: Pencil = Pencil()
    pencil_then: Pencil = Pencil()  # at the checkpoint
    letters: tuple[Letter, ...] = ()

    def after(self, action: Noting, position: Position) -> "Notes":
        return self._replace(pencil=self.pencil.after(action, position)).lettered(position)

    def lettered(self, position: Position) -> "Notes":
        """With a letter for each tile that a note names in this position."""
        letters = with_letters(dict(self.letters), self.pencil.named(position))
        return self._replace(letters=tuple(map(Letter._make, letters.items())))

    def with_checkpoint_of(self, other: "Notes") -> "Notes":
        return self._replace(checkpoint=other.checkpoint, pencil_then=other.pencil_then)

    def pencilled(self, position: Position) -> frozenset[Place]:
        """The tiles that have been placed since the checkpoint."""
        then = zip(position.places(), position.board, self.checkpoint or (), strict=False)
        return frozenset(at for at, now, tile in then if now not in (None, tile))

    def moved_since_checkpoint(self, position: Position) -> bool:
        then = zip(position.board + position.store, self.checkpoint or (), strict=False)
        return any(now != tile for now, tile in then)

    def changed_since_checkpoint(self, position: Position) -> bool:
        noted = self.checkpoint is not None and self.pencil != self.pencil_then
        return noted or self.moved_since_checkpoint(position)

    def suit(self, position: Position) -> bool:
        """Whether they can have been made on this puzzle."""
        tiles, held = position.puzzle.tiles, self.checkpoint or ()
        return (
            self.locks <= {*position.places()}
            and (self.digit or 0) < 10
            and len(held) in (0, len(tiles), 2 * len(tiles))
            and all(held.count(tile) <= tiles.count(tile) for tile in held if tile)
            and self.pencil.suits(position)
            and self.pencil_then.suits(position)
            and len({*dict(self.letters).values()} & {*NAMES}) == len(self.letters)
        )


class Clearing(NamedTuple):
    """What lies on the other side of a Keep, a Restart or a Take back that changed the notes."""

    at: int  # how many moves are made on this side
    notes: Notes
    line: int | None = None  # a Restart's: its last node, counted from 1
    made: int = 0  # how many moves of that line are made
    pencil: Pencil | None = None  # a Take back's
    moves: bool = False  # whether that Take back was also a move

    @property
    def done(self) -> Phrase:
        if self.pencil is not None:
            return TAKEN_BACK
        return KEPT if self.line is None else RESTARTED

    @property
    def undone(self) -> Phrase:
        if self.pencil is not None:
            return Phrase("Your later notes are back.")
        if self.line is None:
            return Phrase("The checkpoint is back.")
        return Phrase("The restart is undone.")
