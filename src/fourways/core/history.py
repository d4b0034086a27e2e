"""Undo and redo, for either game."""

from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

State = TypeVar("State")
Move = TypeVar("Move")


@dataclass(frozen=True)
class History(Generic[State, Move]):
    """A line of play. `moves[i]` leads from `states[i]`; those from `done` on await Redo."""

    states: tuple[State, ...]
    moves: tuple[Move, ...] = ()
    done: int = 0

    @property
    def now(self) -> State:
        return self.states[self.done]

    @property
    def can_undo(self) -> bool:
        return self.done > 0

    @property
    def can_redo(self) -> bool:
        return self.done < len(self.moves)

    def then(self, move: Move, state: State) -> Self:
        """After a new move, which drops whatever Redo held."""
        done = self.done
        return type(self)((*self.states[: done + 1], state), (*self.moves[:done], move), done + 1)

    def undo(self) -> Self:
        return self.at(self.done - 1)

    def redo(self) -> Self:
        return self.at(self.done + 1)

    def at(self, done: int) -> Self:
        return replace(self, done=max(0, min(done, len(self.moves))))
