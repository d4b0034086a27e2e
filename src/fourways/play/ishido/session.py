"""A game of Ishido in progress. Every help goes through here, to be allowed and counted."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar, Self

from fourways.core.deals import random_deal
from fourways.core.digests import digest
from fourways.core.errors import FourwaysError, IllegalMoveError
from fourways.core.history import History
from fourways.core.words import Phrase, dotted, spaced, tr
from fourways.ishido import Game, Square, Stone, read_record, write_record
from fourways.ishido.board import neighbours
from fourways.ishido.prospects import stones_that_fit
from fourways.ishido.rules import GRID, RULE_SETS
from fourways.ishido.view import View
from fourways.play import coach
from fourways.play.coach.study import Study
from fourways.play.files import write_file
from fourways.play.flows import Chore, Flow, confirm, think
from fourways.play.ishido import wording
from fourways.play.matches.clock import Clock
from fourways.play.matches.session import Session, against_friend
from fourways.play.matches.stored import Stored, expect
from fourways.play.setup import Mode, Setup
from fourways.storage.entries import Entry, HallPage, Listing

if TYPE_CHECKING:
    from fourways.play.profile import Profile

# Stored under their names.
_PLAIN = ("aided", "restarts", "first_stop", "together", "move_clock", "timed_out")


class HelpRefusedError(FourwaysError):
    """A help that the mode does not allow, or that has nothing to do. It is not counted."""


class IshidoSession(Session[Game, Square]):
    """Single player, and what the other modes of Ishido build on."""

    mode = Mode.SINGLE
    title = Phrase("Single player")
    page: ClassVar = HallPage.SINGLE
    no_help: ClassVar[Phrase | None] = None  # why helps are refused, if they are
    free_aids: ClassVar = False  # whether the stones left and the four-way marks cost no help
    opponent: str | None = None  # the computer's level
    tournament: str | None = None  # its id

    def __init__(self, game: Game) -> None:
        super().__init__(history_of(game))
        self.helps = (0,) * game.players
        self.study = Study(self.history.states[0])
        self.aided = self.free_aids
        self.restarts = 0
        self.first_stop = ""  # if play has gone on from a stop, a digest of the moves until then
        self.together, self.move_clock, self.timed_out = False, 0, False
        self.clock, self._attended = Clock(), False  # the move's

    @classmethod
    def dealt(cls, setup: Setup, profile: "Profile") -> Self:
        if isinstance(setup.opened, Game):
            session = cls(replace(setup.opened, goal=None))
            session.helps = (1,) * setup.opened.players
            return session
        rules = setup.rules or RULE_SETS[profile.settings.rules]
        session = cls(Game.from_deal(setup.deal or random_deal(), rules=rules, players=cls.players))
        session.together, session.move_clock = setup.together, setup.move_clock
        return session

    @classmethod
    def restored(cls, stored: Stored) -> Self:
        session = cls(game := read_record(stored.take("record", str)))
        session.helps = tuple(stored.each("helps", int))
        expect(len(session.helps) == game.players == cls.players)
        session.history = session.history.at(stored.take("done", int))
        for name in _PLAIN:
            usual = getattr(session, name)
            setattr(session, name, stored.take(name, type(usual), usual))
        session.clock = Clock(stored.take("seconds", float, 0))
        # Format 1 kept only how far the legal squares had been paid for.
        for done in range(min(stored.take("stones_marked", int, 0), len(game.moves) + 1)):
            session._first_sight("moves", game.moves[:done])
        return session

    def stored(self) -> dict[str, object]:
        record = write_record(self.history.states[-1])
        own = {"helps": [*self.helps], "opponent": self.opponent, "tournament": self.tournament}
        plain = {name: getattr(self, name) for name in _PLAIN}
        return super().stored() | {"record": record, "seconds": self.clock.seconds} | own | plain

    def keep_longer_time(self, stored: Stored) -> None:
        self.clock.set(max(self.clock.seconds, stored.take("seconds", float, 0)))

    def suits(self, setup: Setup) -> bool:
        manner = setup.together, setup.move_clock
        if (setup.deal or any(manner)) and manner != (self.together, self.move_clock):
            return False
        return setup.rules in (None, self.game.rules) and setup.opponent in (None, self.opponent)

    @property
    def setup(self) -> Setup:
        return Setup(
            self.mode,
            self.deal,
            self.game.rules,
            opponent=self.opponent,
            together=self.together,
            move_clock=self.move_clock,
        )

    @property
    def game(self) -> Game:
        return self.history.now

    @property
    def deal(self) -> int | None:
        return self.game.deal

    @property
    def fingerprint(self) -> str:
        return digest(self.game.stones)

    @property
    def all_helps(self) -> int:
        return sum(self.helps)

    @property
    def played_out(self) -> bool:
        return self.game.stopped or self.timed_out

    @property
    def line(self) -> tuple[Game, ...]:
        return self.history.states[: self.history.done + 1]

    @property
    def beside(self) -> tuple[str, Game | None] | None:
        """A rival that plays the same stones: its name, and its game so far if that is known."""
        return None

    @property
    def mover(self) -> int | None:
        """Whose turn it is, if two take turns."""
        turns = self.together or self.game.players == 2
        return len(self.game.moves) % 2 if turns and not self.played_out else None

    @property
    def seconds_left(self) -> float | None:
        return max(0, self.move_clock - self.clock.seconds) if self.move_clock else None

    @property
    def listing(self) -> Listing:
        return Listing(self.page, rules=self.game.rules.name, tournament=self.tournament)

    @property
    def people(self) -> range:
        """The players who are not the computer."""
        return range(self.game.players)

    @property
    def names(self) -> list[str]:
        return wording.player_names()

    @property
    def winner(self) -> int | None:
        """Of two players. To end early is to resign to the computer, and between people no win."""
        if not self.game.stopped:
            return 1 if self.opponent else None
        first, last = self.game.scores[0], self.game.scores[-1]
        return None if first == last else int(last > first)

    @property
    def computers_turn(self) -> bool:
        return self.game.turn not in self.people and not self.played_out

    @property
    def heading(self) -> str:
        return tr("Together") if self.together else tr(self.title)

    @property
    def sequel(self) -> str:
        """What else there is to say at the end."""
        if self.target is None:
            return ""
        own, theirs = self.game.scores[0], wording.points(self.target)
        return against_friend(own - self.target, tr(theirs))

    @property
    def stop_reason(self) -> str:
        return (
            tr("Play has stopped: the time ran out.")
            if self.timed_out
            else wording.stop_reason(self.game)
        )

    @property
    def status(self) -> str:
        helps = [self.helps[player] for player in self.people]
        target = (
            ""
            if self.target is None
            else tr("to beat: {target}", target=wording.points(self.target))
        )
        deal = "" if self.setup.daily else wording.deal(self.game)
        return dotted(self.heading, deal, wording.helps_used(*helps), target)

    @property
    def verdict(self) -> str:
        return tr("Game over") if self.game.stones_left else tr("Every stone is placed!")

    @property
    def restart_warning(self) -> str:
        return tr("This score is kept, under the last name used.") if self.played_out else ""

    @property
    def end_warning(self) -> str:
        """What ending it early would mean."""
        return ""

    def result(self, player: int) -> str:
        return wording.result(self.game, player)

    @property
    def results(self) -> str:
        return "\n".join(map(self.result, range(self.game.players)))

    def entries(self) -> list[Entry]:
        """A try is known by where it first stopped: on two machines, one game can have two ends."""
        game = self.game
        return [
            self._entry(
                player,
                self.helps[player],
                [self.restarts, self.first_stop or digest(game.moves)],
                together=self.together,
                move_clock=self.move_clock,
                record=write_record(game),
                ranked=len(game.moves) > player,
                score=game.scores[player],
                four_ways=game.four_ways[player],
                stones_left=game.stones_left,
                opponent=self.opponent,
            )
            for player in self.people
        ]

    def place(self, square: Square) -> None:
        self._check_own_turn()
        self.check_clock()
        if self.timed_out:
            raise IllegalMoveError(Phrase("Play has stopped: the time ran out."))
        self._place(square)

    def attend(self, present: bool) -> None:
        if self.move_clock and present != self._attended:
            self._attended = present
            self.changed()

    def check_clock(self) -> None:
        if self.seconds_left == 0 and not self.played_out:
            self.timed_out = True
            self.changed()

    def tick(self) -> None:
        """The move's time is saved as it passes, or a reload would give it back."""
        self.check_clock()
        self.changed()

    def changed(self) -> None:
        self.clock.run(self._attended and not (self.played_out or self.computers_turn))
        super().changed()

    def chores(self) -> Iterator[Chore]:
        """Study the game as it goes, so that its result is ready when it ends."""
        if self.game.moves and not self.no_help:
            yield from self.study.chores(self.line, self.people)

    def aid(self, shown: bool) -> None:
        """Show or hide the stones left and the four-way marks. That is one help in a whole game."""
        self.check_helps_allowed()
        self.aided = shown
        if shown and not self.free_aids and self._first_sight("aids", ()):
            self._charge(self.people)
        self.changed()

    def restart(self) -> Flow[bool]:
        text = tr("The board is cleared, and the same stones come in the same order.")
        text = spaced(text, self.restart_warning)
        if agreed := (yield from confirm(tr("Start again?"), text, tr("Restart"))):
            if self.played_out:
                yield from self.catch_up()
            self.begin_again()
            if self.history.moves:
                self.known_deal, self.first_try = True, False
            self._next_move()
            self.restarts, self.first_stop = self.restarts + 1, ""
            self._go(History(self.history.states[:1]))
        return agreed

    def confirm_end(self) -> Flow[bool]:
        text = spaced(tr("The stone on the touchstone can still be placed."), self.end_warning)
        agreed = self.played_out or (yield from confirm(tr("End this game?"), text, tr("End game")))
        if agreed:
            yield from self.catch_up()
        return agreed

    def moves(self) -> dict[Square, int]:
        """The legal squares, and what each pays."""
        game = self.game
        self._allow(self.game.legal and not self.timed_out, Phrase("There is no legal square."))
        self._check_own_turn()
        self._reveal("moves")
        return {square: game.points(square) for square in game.legal}

    def tiles(self) -> tuple[Stone, ...]:
        self._allow(self.game.pouch, Phrase("The pouch is empty."))
        self._reveal("tiles", self.people)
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
        if not self.aided:
            self._reveal(f"fits {square}")
        return stones_that_fit(View.of(game), square)

    def best_move(self) -> Flow[coach.Advice]:
        """It is counted only once there is an answer to show."""
        stopped = Phrase("Play has stopped, so there is no move to suggest.")
        self._allow(self.game.legal and not self.timed_out, stopped)
        self._check_own_turn()
        advice = yield from think(tr("Thinking…"), coach.best_move, View.of(self.game))
        self._reveal("best")
        return advice

    def check_reviewable(self) -> None:
        self._allow(self.game.moves, Phrase("There is no move to review."))

    def review(self) -> Game:
        self.check_reviewable()
        self._reveal("review")
        return self.game

    def undo(self) -> None:
        """Against the computer, Undo and Redo pass over its move."""
        self._allow(self.history.can_undo, Phrase("There is no move to take back."))
        self._next_move()
        self.history = self.history.undo()
        if self.computers_turn:
            self.history = self.history.undo()
        self._charge([self.game.turn])

    def redo(self) -> None:
        self._allow(self.history.can_redo, Phrase("There is no move to repeat."))
        mover = self.game.turn
        self._next_move()
        self.history = self.history.redo()
        if self.computers_turn:
            self.history = self.history.redo()
        self._charge([mover])

    def save_record(self, path: str) -> None:
        self.check_helps_allowed()
        write_file(path, write_record(self.game))
        self._reveal("record")

    def check_helps_allowed(self) -> None:
        if self.no_help:
            raise HelpRefusedError(self.no_help)

    def _place(self, square: Square) -> None:
        history = self.history.then(square, self.game.place(square))
        self._next_move()
        self._go(history)

    def _next_move(self) -> None:
        if self.played_out:
            self.first_stop = self.first_stop or digest(self.game.moves)
        self.timed_out = False
        self.clock.set(0)

    def _check_own_turn(self) -> None:
        if self.computers_turn:
            raise IllegalMoveError(Phrase("It is the computer's turn."))

    def _allow(self, possible: object, otherwise: Phrase) -> None:
        self.check_helps_allowed()
        if not possible:
            raise HelpRefusedError(otherwise)

    def _reveal(self, help_name: str, to: Iterable[int] | None = None) -> None:
        if self._first_sight(help_name, self.game.moves):
            self._charge(to or [self.game.turn])

    def _charge(self, players: Iterable[int]) -> None:
        charged = set(self.people if len(self.people) == 1 else players)
        self.helps = tuple(count + (player in charged) for player, count in enumerate(self.helps))
        self.changed()


class TwoPlayerSession(IshidoSession):
    """Two people who place stones in turn, each for a score of their own."""

    mode = Mode.TWO_PLAYER
    title = Phrase("Two players")
    page = HallPage.TWO_PLAYER
    players = 2

    @property
    def verdict(self) -> str:
        if self.winner is not None:
            return self._wins(self.winner)
        return tr("A draw") if self.game.stopped else tr("Ended early, with no winner")

    @property
    def end_warning(self) -> str:
        return tr("If you end it now, nobody wins. The points still enter the hall of fame.")

    def result(self, player: int) -> str:
        return f"{self.names[player]}: {super().result(player)}"

    def _wins(self, player: int) -> str:
        return tr("Player {n} wins!", n=player + 1)


def history_of(game: Game) -> History[Game, Square]:
    states = [game.rewound()]
    for square in game.moves:
        states.append(states[-1].place(square))
    return History(tuple(states), game.moves, len(game.moves))
