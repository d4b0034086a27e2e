"""The moves of a game of either kind: the line in hand, and every other that has been tried."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Generic, NamedTuple, Self, TypeVar

from fourways.core.values import Value

State = TypeVar("State")
Move = TypeVar("Move")

START = -1  # the parent of a first move


class Node(NamedTuple, Generic[State, Move]):
    """A move, the node that it follows, and the state that it leads to."""

    parent: int
    move: Move
    state: State


class Tree(Value, Generic[State, Move]):
    """`line` lists nodes by their numbers. Those from `done` on await Redo."""

    start: State
    nodes: tuple[Node[State, Move], ...] = ()
    line: tuple[int, ...] = ()
    done: int = 0

    @classmethod
    def grown(
        cls,
        start: State,
        moves: Iterable[Move],
        play: Callable[[State, Move], State],
        forks: Mapping[int, int] | None = None,
    ) -> Self:
        """Each move follows the one before, unless `forks` gives it another parent."""
        nodes: list[Node[State, Move]] = []
        for at, move in enumerate(moves):
            parent = (forks or {}).get(at, at - 1)
            before = start if parent == START else nodes[parent].state
            nodes.append(Node(parent, move, play(before, move)))
        return cls(start, tuple(nodes)).along(len(nodes) - 1)

    @property
    def forks(self) -> dict[int, int]:
        return {at: node.parent for at, node in enumerate(self.nodes) if node.parent != at - 1}

    @property
    def now(self) -> State:
        return self.nodes[self.line[self.done - 1]].state if self.done else self.start

    @property
    def tip(self) -> int:
        """The line's last node."""
        return self.line[-1] if self.line else START

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """The whole line's. `moves[i]` leads from `states[i]`."""
        return tuple(self.nodes[at].move for at in self.line)

    @cached_property
    def states(self) -> tuple[State, ...]:
        return (self.start, *(self.nodes[at].state for at in self.line))

    @property
    def can_undo(self) -> bool:
        return self.done > 0

    @property
    def can_redo(self) -> bool:
        return self.done < len(self.line)

    def then(self, move: Move, state: State) -> Self:
        """After a move. Whatever Redo held is now a variation."""
        made, nodes = self.line[: self.done], self.nodes
        node = Node(made[-1] if made else START, move, state)
        at = next((at for at, each in enumerate(nodes) if each[:2] == node[:2]), len(nodes))
        nodes += (node,) if at == len(nodes) else ()
        return replace(self, nodes=nodes, line=(*made, at), done=self.done + 1)

    def undo(self) -> Self:
        return self.at(self.done - 1)

    def redo(self) -> Self:
        return self.at(self.done + 1)

    def at(self, done: int) -> Self:
        return replace(self, done=max(0, min(done, len(self.line))))

    def along(self, tip: int) -> Self:
        """At the end of the line that leads to this node."""
        line = line_to(tip, [node.parent for node in self.nodes])
        return replace(self, line=line, done=len(line))


def line_to(tip: int, parents: Sequence[int]) -> tuple[int, ...]:
    line = []
    while tip != START:
        line.append(tip)
        tip = min(parents[tip], tip - 1)  # so that even a damaged tree has no ring
    return tuple(reversed(line))
