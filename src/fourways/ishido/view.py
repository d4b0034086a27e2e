"""What a player at the table can know. It holds neither the stones' order nor the deal."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from fourways.core.squares import Square
from fourways.ishido.board import legal_squares
from fourways.ishido.game import Game
from fourways.ishido.rules import RuleSet
from fourways.ishido.stones import Stone


@dataclass(frozen=True)
class View:
    """A game as a fair player sees it."""

    rules: RuleSet
    board: dict[Square, Stone]
    touchstone: Stone | None
    remaining: tuple[Stone, ...]  # those in the pouch, sorted
    turn: int
    scores: tuple[int, ...]  # one for each player
    four_ways: tuple[int, ...]

    @classmethod
    def of(cls, game: Game) -> Self:
        board, remaining = dict(sorted(game.board.items())), tuple(sorted(game.pouch))
        return cls(
            game.rules, board, game.touchstone, remaining, game.turn, game.scores, game.four_ways
        )

    @property
    def left(self) -> list[Stone]:
        """The pouch's stones and the touchstone's, sorted."""
        return sorted(filter(None, (self.touchstone, *self.remaining)))

    def after(self, move: Square) -> dict[Square, Stone]:
        assert self.touchstone
        return {**self.board, move: self.touchstone}

    @cached_property
    def legal(self) -> tuple[Square, ...]:
        return legal_squares(self.board, self.touchstone, self.rules) if self.touchstone else ()
