"""What a player at the table can know. It holds neither the stones' order nor the deal."""

from dataclasses import field
from functools import cached_property
from typing import Self

from fourways.core.squares import Square
from fourways.core.values import Value
from fourways.ishido.board import legal_squares, neighbours
from fourways.ishido.game import Game
from fourways.ishido.rules import END_BONUSES, FOUR_WAY, RuleSet
from fourways.ishido.stones import Stone


class View(Value):
    """A game as a fair player sees it."""

    rules: RuleSet
    board: dict[Square, Stone]
    touchstone: Stone | None
    remaining: tuple[Stone, ...]  # those in the pouch, sorted
    turn: int
    scores: tuple[int, ...]  # one for each player
    four_ways: tuple[int, ...]
    moves: tuple[Square, ...] = field(default=(), compare=False)

    @classmethod
    def of(cls, game: Game) -> Self:
        board, remaining = dict(sorted(game.board.items())), tuple(sorted(game.pouch))
        standing = game.turn, game.scores, game.four_ways
        return cls(game.rules, board, game.touchstone, remaining, *standing, game.moves)

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def stones_left(self) -> int:
        return len(self.remaining) + bool(self.touchstone)

    @property
    def stopped(self) -> bool:
        return not self.legal

    @property
    def end_bonus(self) -> int:
        return END_BONUSES.get(self.stones_left, 0) if self.stopped else 0

    def multiplier(self, player: int) -> int:
        return 1 << self.four_ways[player]

    def is_four_way(self, square: Square) -> bool:
        return len(neighbours(self.board, square)) == FOUR_WAY

    def points(self, square: Square) -> int:
        return self.rules.pay(
            square, len(neighbours(self.board, square)), self.four_ways[self.turn]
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
