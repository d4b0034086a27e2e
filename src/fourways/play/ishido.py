"""A game of Ishido in progress. Every help goes through here, to be allowed and counted."""

from collections.abc import Iterable, Sequence

from fourways.core.errors import FourwaysError, IllegalMoveError
from fourways.core.history import History
from fourways.core.words import Phrase
from fourways.ishido import Game, Square, Stone, write_record
from fourways.ishido.board import neighbours
from fourways.ishido.reasons import stones_that_fit
from fourways.ishido.rules import GRID
from fourways.ishido.view import View
from fourways.play.files import write_file
from fourways.play.session import Mode, Session


class HelpRefusedError(FourwaysError):
    """A help that the mode does not allow, or that has nothing to do. It is not counted."""


class IshidoSession(Session[Game, Square]):
    def __init__(
        self,
        mode: Mode,
        game: Game,
        *,
        helps: Sequence[int] = (),
        tournament: str | None = None,
        opponent: str | None = None,
    ) -> None:
        super().__init__(mode, history_of(game))
        self.tournament = tournament
        self.opponent = opponent
        self.helps = tuple(helps) or (0,) * game.players
        self.stones_marked = 0  # how far into the game `standing_moves` has been paid for

    @property
    def game(self) -> Game:
        return self.history.now

    @property
    def deal(self) -> int | None:
        return self.game.deal

    @property
    def people(self) -> range:
        """The players who are not the computer."""
        return range(1 if self.opponent else self.game.players)

    @property
    def touched(self) -> bool:
        """Whether the player has learnt anything about this deal."""
        return bool(self.history.moves) or any(self.helps)

    @property
    def played_out(self) -> bool:
        return self.game.stopped

    @property
    def winner(self) -> int | None:
        """The leader of two players, or None for a draw or a single player."""
        first, last = self.game.scores[0], self.game.scores[-1]
        return None if first == last else int(last > first)

    @property
    def computers_turn(self) -> bool:
        return self.game.turn not in self.people and not self.game.stopped

    def place(self, square: Square) -> None:
        self._check_own_turn()
        self._go(self.history.then(square, self.game.place(square)))

    def place_for_computer(self, square: Square) -> None:
        assert self.computers_turn
        self._go(self.history.then(square, self.game.place(square)))

    def restart(self) -> None:
        self.known_deal |= bool(self.history.moves)
        self.stones_marked = 0
        self._go(History(self.history.states[:1]))

    def moves(self) -> dict[Square, int]:
        """The legal squares, and what each pays."""
        game = self.game
        self._allow(game.legal, Phrase("There is no legal square."))
        self._check_own_turn()
        self._charge([game.turn])
        return _points(game)

    def standing_moves(self) -> dict[Square, int]:
        """Moves, for the setting that always shows it. That is a help for each new stone."""
        if self.tournament or self.computers_turn or self.game.stopped:
            return {}
        if self.history.done >= self.stones_marked:
            self.stones_marked = self.history.done + 1
            self._charge([self.game.turn])
        return _points(self.game)

    def tiles(self) -> tuple[Stone, ...]:
        self._allow(self.game.pouch, Phrase("The pouch is empty."))
        self._charge(range(self.game.players))
        return self.game.pouch

    def stones_for(self, square: Square) -> tuple[Stone, ...]:
        """The stones left that fit an empty square, in no telling order."""
        game = self.game
        self._allow(square in GRID, Phrase("{square} is off the board.", square=square))
        self._allow(
            square not in game.board, Phrase("{square} already holds a stone.", square=square)
        )
        self._allow(
            neighbours(game.board, square),
            Phrase("Nothing fits {square}: it has no neighbour.", square=square),
        )
        self._allow(game.stones_left, Phrase("No stones are left."))
        self._charge([game.turn])
        return stones_that_fit(View.of(game), square)

    def ask_advice(self) -> View:
        """What the coach may see. The help is counted by `take_advice`, if an answer is shown."""
        self._allow(self.game.legal, Phrase("Play has stopped, so there is no move to suggest."))
        self._check_own_turn()
        return View.of(self.game)

    def take_advice(self) -> None:
        self._charge([self.game.turn])

    def check_reviewable(self) -> None:
        self._allow(self.game.moves, Phrase("There is no move to review."))

    def review(self) -> Game:
        self.check_reviewable()
        self._charge([self.game.turn])
        return self.game

    def undo(self) -> None:
        """Against the computer, Undo and Redo pass over its move."""
        self._allow(self.history.can_undo, Phrase("There is no move to take back."))
        self.history = self.history.undo()
        if self.computers_turn:
            self.history = self.history.undo()
        self._charge([self.game.turn])

    def redo(self) -> None:
        self._allow(self.history.can_redo, Phrase("There is no move to repeat."))
        mover = self.game.turn
        self.history = self.history.redo()
        if self.computers_turn:
            self.history = self.history.redo()
        self._charge([mover])

    def save_record(self, path: str) -> None:
        self.check_helps_allowed()
        write_file(path, write_record(self.game))
        self._charge([self.game.turn])

    def check_helps_allowed(self) -> None:
        if self.tournament:
            raise HelpRefusedError(Phrase("No help is allowed in a tournament."))

    def _check_own_turn(self) -> None:
        if self.computers_turn:
            raise IllegalMoveError(Phrase("It is the computer's turn."))

    def _allow(self, possible: object, otherwise: Phrase) -> None:
        self.check_helps_allowed()
        if not possible:
            raise HelpRefusedError(otherwise)

    def _charge(self, players: Iterable[int]) -> None:
        charged = set(self.people if self.opponent else players)
        self.helps = tuple(count + (player in charged) for player, count in enumerate(self.helps))
        self._changed()


def _points(game: Game) -> dict[Square, int]:
    return {square: game.points(square) for square in game.legal}


def history_of(game: Game) -> History[Game, Square]:
    states = [game.rewound()]
    for square in game.moves:
        states.append(states[-1].place(square))
    return History(tuple(states), game.moves, len(game.moves))
