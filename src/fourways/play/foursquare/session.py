"""A game of FourSquare in progress. Hints are counted here."""

from dataclasses import replace
from typing import TYPE_CHECKING, Self

from fourways.core.deals import DEALS, random_deal
from fourways.core.errors import IllegalMoveError
from fourways.core.history import History
from fourways.core.words import Phrase, counted, dotted, stopwatch, tr
from fourways.foursquare import Place, Position, Puzzle, Tile, read_puzzle, write_puzzle
from fourways.foursquare.moves import Move, parse_move
from fourways.foursquare.routes import Solution, moves_to, shortest_route
from fourways.play.files import write_file
from fourways.play.flows import Flow, confirm, think
from fourways.play.foursquare import hints, wording
from fourways.play.foursquare.clock import Clock
from fourways.play.session import Session, digest
from fourways.play.setup import Mode, Setup
from fourways.play.stored import Stored, expect
from fourways.storage.entries import Entry, HallPage, Listing

if TYPE_CHECKING:
    from fourways.play.profile import Profile

Journeys = dict[Place, Place]


class FourSquareSession(Session[Position, Move]):
    """A puzzle and its clock. Each move returns where it took the tiles."""

    mode = Mode.FOURSQUARE
    title = Phrase("FourSquare")

    def __init__(self, puzzle: Puzzle, helps: int = 0) -> None:
        super().__init__(History((Position.start(puzzle),)))
        self.puzzle = puzzle
        self.helps = helps
        self.clock = Clock()
        self.paused = False
        self.gave_up = False
        self.hint: hints.Hint | None = None  # the one that still applies
        self._attended = False
        self._hinted: Solution | None = None

    @classmethod
    def dealt(cls, setup: Setup, profile: "Profile") -> Self:
        if isinstance(setup.opened, Puzzle):
            return cls(setup.opened, helps=1)
        size, digits = setup.size or profile.settings.size, setup.digits or profile.settings.digits
        if not setup.daily:
            profile.remember(size=size, digits=digits)
        return cls(Puzzle.from_deal(setup.deal or random_deal(), size=size, digits=digits))

    @classmethod
    def restored(cls, stored: Stored) -> Self:
        puzzle = replace(
            read_puzzle(stored.take("puzzle", str)),
            deal=stored.maybe("deal", int),
            dealt_digits=stored.maybe("digits", int),
            made_from=tuple(map(Tile.parse, stored.take("made_from", str).split())) or None,
        )
        solution = puzzle.made_from
        expect(
            not solution or (sorted(solution) == sorted(puzzle.tiles) and Puzzle(solution).solved)
        )
        expect(puzzle.digits <= 10 and (puzzle.deal or 1) in DEALS)
        session = cls(puzzle, stored.take("helps", int))
        moves, states = tuple(map(parse_move, stored.each("moves", str))), [session.position]
        for move in moves:
            states.append(states[-1].play(move))
        session.history = History(tuple(states), moves).at(stored.take("done", int))
        session.clock, session.paused = (
            Clock(stored.take("seconds", float)),
            stored.take("paused", bool),
        )
        session.gave_up = stored.take("gave_up", bool, False)
        return session

    def stored(self) -> dict[str, object]:
        puzzle = self.puzzle
        return super().stored() | {
            "puzzle": write_puzzle(puzzle),
            "deal": puzzle.deal,
            "digits": puzzle.dealt_digits,
            "made_from": " ".join(map(str, puzzle.made_from or ())),
            "moves": list(map(str, self.history.moves)),
            "helps": self.helps,
            "seconds": self.clock.seconds,
            "paused": self.paused,
            "gave_up": self.gave_up,
        }

    def keep_longer_time(self, stored: Stored) -> None:
        self.clock.set(max(self.clock.seconds, stored.take("seconds", float)))

    def suits(self, setup: Setup) -> bool:
        return setup.size in (None, self.puzzle.size) and setup.digits in (None, self.puzzle.digits)

    @property
    def setup(self) -> Setup:
        if not self.deal:
            return Setup(self.mode)
        return Setup(self.mode, self.deal, size=self.puzzle.size, digits=self.puzzle.digits)

    @property
    def position(self) -> Position:
        return self.history.now

    @property
    def deal(self) -> int | None:
        return self.puzzle.deal

    @property
    def fingerprint(self) -> str:
        return digest(self.puzzle.tiles)

    @property
    def all_helps(self) -> int:
        return self.helps

    @property
    def played_out(self) -> bool:
        return self.position.solved

    @property
    def listing(self) -> Listing:
        return Listing(HallPage.FOURSQUARE, size=self.puzzle.size, digits=self.puzzle.digits)

    @property
    def status(self) -> str:
        return dotted(
            wording.setting(self.puzzle.size, self.puzzle.digits),
            tr("deal {n}", n=self.deal) if self.deal else "",
            "" if self.gave_up else counted(self.history.done, "{n} move", "{n} moves"),
            counted(self.helps, "{n} help", "{n} helps") if self.helps else "",
        )

    @property
    def verdict(self) -> str:
        if not self.played_out:
            return tr("Game over")
        return tr("Solved for you") if self.gave_up else tr("Solved!")

    def result(self, player: int = 0) -> str:
        if not self._earns_time:
            return tr("No time is recorded.")
        time, moves = stopwatch(self.clock.seconds), self.history.done
        return counted(moves, "{time}, in {n} move.", "{time}, in {n} moves.", time=time)

    def entries(self) -> list[Entry]:
        record, seconds = write_puzzle(self.puzzle), round(self.clock.seconds, 3)
        return [self._entry(0, self.helps, record=record, ranked=self._earns_time, seconds=seconds)]

    def play(self, move: Move) -> Journeys:
        self.check_live()
        before = self.position
        return self._move(self.history.then(move, before.play(move)), before.journeys(move))

    def undo(self) -> Journeys:
        self.check_live()
        if not self.history.can_undo:
            raise IllegalMoveError(Phrase("There is no move to take back."))
        back = self.history.undo()
        journeys = back.now.journeys(back.moves[back.done])
        return self._move(back, {target: source for source, target in journeys.items()})

    def redo(self) -> Journeys:
        self.check_live()
        history = self.history
        if not history.can_redo:
            raise IllegalMoveError(Phrase("There is no move to repeat."))
        return self._move(history.redo(), history.now.journeys(history.moves[history.done]))

    def restart(self) -> None:
        """Back to the first position. The clock goes on, since the tiles have been seen."""
        self.check_live()
        self.hint = None
        self._go(self.history.at(0))

    def next_hint(self) -> Flow[hints.Hint]:
        self.check_live()
        if self.hint:
            return self.hint
        position, known = self.position, self._known_solutions
        hint = hints.ready_hint(position, known) or (
            yield from think(tr("Thinking…"), hints.hint, position, known)
        )
        if hint.solution:  # later hints must not lead back and forth between solutions
            self.hint, self._hinted = hint, hint.solution
        self.helps += hint.helps and self._first_sight("hint", position.board)
        self.changed()
        return hint

    def solve(self) -> Flow[bool]:
        """Move the tiles to a solution. The game then earns no time."""
        self.check_live()
        text = tr("The tiles move to a solution. That ends the game, and no time is recorded.")
        if not (yield from confirm(tr("Solve this puzzle?"), text, tr("Solve"))):
            return False
        if route := shortest_route(self.position, self._known_solutions):
            solution = route.solution
        else:
            job = think(tr("Solving…"), hints.solve, self.puzzle, hints.SOLVE_SECONDS)
            solution = hints.solution_in((yield from job))
        history = self.history
        for move, position in moves_to(self.position, solution):
            history = history.then(move, position)
        self.gave_up, self.helps, self.hint = True, self.helps + 1, None
        self._go(history)
        return True

    def confirm_end(self) -> Flow[bool]:
        return confirm(tr("End this game?"), tr("The puzzle is not solved yet."), tr("End game"))

    def export(self, path: str) -> None:
        self.check_unpaused()
        write_file(path, write_puzzle(self.puzzle))

    def attend(self, present: bool) -> None:
        """Say whether the puzzle is before the player's eyes. The clock runs only then."""
        if present != self._attended:
            self._attended = present
            self.changed()

    def pause(self, paused: bool) -> None:
        self.paused = paused and not self.position.solved
        self.changed()

    def changed(self) -> None:
        started = bool(self.history.moves) and not self.position.solved
        self.clock.run(started and self._attended and not self.paused)
        super().changed()

    def check_unpaused(self) -> None:
        if self.paused:
            raise IllegalMoveError(Phrase("The game is paused."))

    def check_live(self) -> None:
        self.check_unpaused()
        if self.position.solved:
            raise IllegalMoveError(Phrase("The puzzle is solved."))

    @property
    def _earns_time(self) -> bool:
        return self.played_out and self.history.done > 0 and not self.gave_up

    @property
    def _known_solutions(self) -> list[Solution]:
        puzzle = self.puzzle
        as_given = puzzle.tiles if puzzle.solved else None
        return [tiles for tiles in (self._hinted, puzzle.made_from, as_given) if tiles]

    def _move(self, history: History[Position, Move], journeys: Journeys) -> Journeys:
        self.hint = self.hint and self.hint.after(journeys)
        self._go(history)
        return journeys
