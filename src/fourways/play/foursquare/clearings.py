"""Undo and Redo for Keep and Restart, which are not moves but do clear a player's work away."""

from typing import NamedTuple, Self

from fourways.core.history import History
from fourways.core.words import Phrase
from fourways.foursquare import Position
from fourways.foursquare.moves import Move, parse_move
from fourways.play.foursquare.notes import Notes
from fourways.play.matches.stored import Stored

Line = History[Position, Move]

KEPT = Phrase("The pencilled tiles are kept. Undo brings back the checkpoint.")
RESTARTED = Phrase("The tiles are back in the store. Undo brings back all that you had.")


class Clearing(NamedTuple):
    """What lies on the other side of a Keep or a Restart. Only a Restart has a line of play."""

    at: int  # how many moves are made on this side
    notes: Notes
    line: Line | None = None

    @property
    def done(self) -> Phrase:
        return RESTARTED if self.line else KEPT

    @property
    def undone(self) -> Phrase:
        return Phrase("The restart is undone.") if self.line else Phrase("The checkpoint is back.")

    def crossed(self, line: Line, notes: Notes) -> tuple[Line, Notes, "Clearing"]:
        """The game on the other side, and the way back."""
        if self.line:
            return self.line, self.notes, Clearing(self.line.done, notes, line)
        back = Clearing(self.at, Notes(checkpoint=notes.checkpoint))
        return line, notes._replace(checkpoint=self.notes.checkpoint), back

    def stored(self) -> dict[str, object]:
        line = {"moves": [*map(str, self.line.moves)], "done": self.line.done} if self.line else {}
        return {"at": self.at, **self.notes.stored(), **line}

    @classmethod
    def restored(cls, stored: Stored, start: Position) -> Self:
        line = line_in(stored, start) if "moves" in stored else None
        return cls(
            stored.take("at", int), Notes.restored(stored, line.now if line else start), line
        )


def line_in(stored: Stored, start: Position) -> Line:
    moves, states = tuple(map(parse_move, stored.each("moves", str))), [start]
    for move in moves:
        states.append(states[-1].play(move))
    return History(tuple(states), moves).at(stored.take("done", int))
