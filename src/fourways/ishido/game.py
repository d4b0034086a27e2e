"""A game of Ishido at one moment: its stones, its moves and its scores."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from types import MappingProxyType

from fourways.core.deals import check_deal
from fourways.core.errors import FourwaysError, IllegalMoveError
from fourways.core.squares import Square
from fourways.core.words import Phrase
from fourways.ishido.board import Board, Refusal, has_a_home, legal_squares, neighbours, refusal
from fourways.ishido.goals import Goal
from fourways.ishido.rules import END_BONUSES, FOUR_WAY, GRID, ISHID_O_MATIC, RuleSet
from fourways.ishido.stones import START_STONES, Stone, check_stones, shuffled_stones


@dataclass(frozen=True)
class Game:
    """A game at one moment. `from_deal` or `from_stones` starts one; `place` gives the next."""

    stones: tuple[Stone, ...]
    rules: RuleSet
    deal: int | None
    moves: tuple[Square, ...]
    four_ways: tuple[int, ...]
    _earned: tuple[int, ...]
    goal: Goal | None = None  # of a practice problem

    @classmethod
    def from_deal(cls, deal: int, *, rules: RuleSet = ISHID_O_MATIC, players: int = 1) -> "Game":
        stones = shuffled_stones(check_deal(deal))
        return replace(cls.from_stones(stones, rules=rules, players=players), deal=deal)

    @classmethod
    def from_stones(
        cls, stones: Iterable[Stone], *, rules: RuleSet = ISHID_O_MATIC, players: int = 1
    ) -> "Game":
        stones = tuple(stones)
        check_stones(stones)
        if players not in (1, 2):
            raise FourwaysError(Phrase("a game has 1 or 2 players, not {players}", players=players))
        return cls(stones, rules, None, (), (0,) * players, (0,) * players)

    @property
    def players(self) -> int:
        return len(self.four_ways)

    @property
    def turn(self) -> int:
        """The player to move, counted from 0."""
        return len(self.moves) % self.players

    @cached_property
    def _board(self) -> dict[Square, Stone]:
        return dict(zip(self.rules.start_squares + self.moves, self.stones, strict=False))

    @property
    def board(self) -> Board:
        return MappingProxyType(self._board)

    @property
    def touchstone(self) -> Stone | None:
        """The stone to place now."""
        return self.stones[-self.stones_left] if self.stones_left else None

    @property
    def pouch(self) -> tuple[Stone, ...]:
        """The stones that come after the touchstone's, in their order."""
        return self.stones[START_STONES + len(self.moves) + 1 :]

    @property
    def stones_left(self) -> int:
        return len(self.stones) - START_STONES - len(self.moves)

    @cached_property
    def legal(self) -> tuple[Square, ...]:
        """The squares where the stone on the touchstone may go, row by row."""
        stone = self.touchstone
        return legal_squares(self._board, stone, self.rules) if stone else ()

    @cached_property
    def stopped(self) -> bool:
        return not ((stone := self.touchstone) and has_a_home(self._board, stone, self.rules))

    @property
    def reached(self) -> bool:
        """Whether it has a goal, and has reached it."""
        if not self.goal or not self.goal.move:
            return bool(self.goal) and not self.stones_left
        laid = (*self.rules.start_squares, *self.moves[: self.goal.move])
        made = len(self.moves) >= self.goal.move
        return made and sum(at in laid for at in GRID.around(laid[-1])) == FOUR_WAY

    @property
    def end_bonus(self) -> int:
        bonus = END_BONUSES.get(self.stones_left, 0)
        return bonus if bonus and self.stopped else 0

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(earned + self.end_bonus for earned in self._earned)

    def multiplier(self, player: int) -> int:
        return 1 << self.four_ways[player]

    def refusal(self, square: Square) -> Refusal | None:
        """Why the stone on the touchstone may not go on `square`, or None if it may."""
        if self.touchstone is None:
            return Refusal(Phrase("No stones are left."))
        return refusal(self._board, self.touchstone, square, self.rules)

    def is_four_way(self, square: Square) -> bool:
        return len(neighbours(self._board, square)) == FOUR_WAY

    def points(self, square: Square | str) -> int:
        """What a legal `square` pays the player to move, with its four-way bonus."""
        return self._pay(self._legal(square))

    def place(self, square: Square | str) -> "Game":
        """The game after the stone on the touchstone has gone to `square`."""
        square = self._legal(square)
        return replace(
            self,
            moves=(*self.moves, square),
            four_ways=self._credit(self.four_ways, self.is_four_way(square)),
            _earned=self._credit(self._earned, self._pay(square)),
        )

    def rewound(self, moves: int = 0) -> "Game":
        """This game as it stood after so many moves."""
        nothing = (0,) * self.players
        game = replace(self, moves=(), four_ways=nothing, _earned=nothing)
        for square in self.moves[:moves]:
            game = game.place(square)
        return game

    def _legal(self, square: Square | str) -> Square:
        square = Square.parse(square) if isinstance(square, str) else square
        if refused := self.refusal(square):
            raise IllegalMoveError(refused.reason)
        return square

    def _pay(self, square: Square) -> int:
        beside = len(neighbours(self._board, square))
        return self.rules.pay(square, beside, self.four_ways[self.turn])

    def _credit(self, totals: tuple[int, ...], gain: int) -> tuple[int, ...]:
        return tuple(
            total + gain if player == self.turn else total for player, total in enumerate(totals)
        )
