"""A game of FourSquare in progress. Hints are counted here."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from fourways.core.deals import DEALS, random_deal
from fourways.core.digests import digest
from fourways.core.errors import IllegalMoveError
from fourways.core.history import History
from fourways.core.words import Phrase, counted, dotted, stopwatch, tr
from fourways.foursquare import (
    Grade,
    Place,
    Position,
    Puzzle,
    Square,
    Tile,
    read_puzzle,
    regrouping,
    write_puzzle,
)
from fourways.foursquare.moves import Move
from fourways.foursquare.puzzle import grade_named
from fourways.foursquare.routes import Solution, moves_to, shortest_route
from fourways.play.flows import Flow, Job, confirm, think
from fourways.play.foursquare import hints, wording
from fourways.play.foursquare.clearings import Clearing, line_in
from fourways.play.foursquare.notes import Notes
from fourways.play.matches.clock import Clock
from fourways.play.matches.session import Session, against_friend
from fourways.play.matches.stored import Stored, expect
from fourways.play.setup import Mode, Setup
from fourways.search.watch import Watch
from fourways.storage.entries import Entry, HallPage, Listing

if TYPE_CHECKING:
    from fourways.play.profile import Profile

Journeys = dict[Place, Place]
HINT_PRESSES = 3  # where to look, why, and the move
_DEALT_AT_ONCE = 5  # up to this size, dealing is quicker than handing it over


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
        self.presses = 0  # how much of it has been asked for
        self.notes = Notes()
        self._cleared: list[Clearing] = []  # for Undo, with the latest last
        self._uncleared: list[Clearing] = []  # for Redo
        self._attended = False
        self._hinted: Solution | None = None

    @classmethod
    def dealt(cls, setup: Setup, profile: "Profile") -> Self:
        if isinstance(setup.opened, Puzzle):
            # Only its pins make a file a graded puzzle.
            grade = setup.opened.grade if setup.opened.pinned else None
            return cls(replace(setup.opened, dealt_grade=grade), helps=1)
        return cls(hints.deal(*_named(setup, profile), Watch()))

    @classmethod
    def deal_out(cls, setup: Setup, profile: "Profile") -> Flow[Self]:
        _, size, _, grade = name = _named(setup, profile)
        if not grade or size <= _DEALT_AT_ONCE:
            return cls.dealt(setup, profile)
        return cls((yield Job(tr("Dealing…"), partial(hints.deal, *name), compiles=False)))

    def choices(self, setup: Setup) -> dict[str, object]:
        if setup.daily or setup.opened:
            return {}
        puzzle = self.puzzle
        return {
            "size": puzzle.size,
            "digits": puzzle.digits,
            "grade": str(puzzle.dealt_grade or ""),
        }

    @classmethod
    def restored(cls, stored: Stored) -> Self:
        grade = stored.maybe("grade", str)
        puzzle = replace(
            read_puzzle(stored.take("puzzle", str)),
            deal=stored.maybe("deal", int),
            dealt_digits=stored.maybe("digits", int),
            dealt_grade=grade_named(grade) if grade else None,
            made_from=tuple(map(Tile.parse, stored.take("made_from", str).split())) or None,
        )
        solution = puzzle.made_from
        expect(
            not solution or (sorted(solution) == sorted(puzzle.tiles) and Puzzle(solution).solved)
        )
        expect(puzzle.digits <= 10 and (puzzle.deal or 1) in DEALS)
        session = cls(puzzle, stored.take("helps", int))
        start = session.position
        session.history = line_in(stored, start)
        session._cleared, session._uncleared = (
            [Clearing.restored(Stored(each), start) for each in stored.each(key, dict, [])]
            for key in ("cleared", "uncleared")
        )
        session.clock, session.paused = (
            Clock(stored.take("seconds", float)),
            stored.take("paused", bool),
        )
        session.gave_up = stored.take("gave_up", bool, False)
        session.notes = Notes.restored(stored, session.position)
        return session

    def stored(self) -> dict[str, object]:
        puzzle = self.puzzle
        return (
            super().stored()
            | self.notes.stored()
            | {
                "grade": puzzle.dealt_grade,
                "puzzle": write_puzzle(puzzle),
                "deal": puzzle.deal,
                "digits": puzzle.dealt_digits,
                "made_from": " ".join(map(str, puzzle.made_from or ())),
                "moves": list(map(str, self.history.moves)),
                "cleared": [each.stored() for each in self._cleared],
                "uncleared": [each.stored() for each in self._uncleared],
                "helps": self.helps,
                "seconds": self.clock.seconds,
                "paused": self.paused,
                "gave_up": self.gave_up,
            }
        )

    def keep_longer_time(self, stored: Stored) -> None:
        self.clock.set(max(self.clock.seconds, stored.take("seconds", float)))

    def suits(self, setup: Setup) -> bool:
        puzzle = self.puzzle
        kind = setup.grade == puzzle.dealt_grade or not (setup.grade or setup.deal)
        return kind and setup.size in (None, puzzle.size) and setup.digits in (None, puzzle.digits)

    @property
    def setup(self) -> Setup:
        if not self.deal:
            return Setup(self.mode)
        _, _, size, digits, *_ = self.listing
        return Setup(self.mode, self.deal, size=size, digits=digits, grade=self.puzzle.dealt_grade)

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
        puzzle = self.puzzle
        return Listing(
            HallPage.FOURSQUARE, size=puzzle.size, digits=puzzle.digits, grade=puzzle.dealt_grade
        )

    @property
    def touched(self) -> bool:
        return super().touched or self._attended or self.clock.seconds > 0

    @property
    def status(self) -> str:
        return dotted(
            wording.setting(self.puzzle.size, self.puzzle.digits),
            wording.kind_of(self.puzzle),
            self.origin,
            "" if self.target is None else tr("to beat: {target}", target=stopwatch(self.target)),
            "" if self.gave_up else counted(self.history.done, "{n} move", "{n} moves"),
            counted(self.helps, "{n} help", "{n} helps") if self.helps else "",
        )

    @property
    def origin(self) -> str:
        return tr("deal {n}", n=self.deal) if self.deal else ""

    @property
    def no_place(self) -> str:
        """Why its time will not be among the best, if that is so from the start."""
        if self.deal or not self.puzzle.given_away:
            return ""
        return tr("This file gives much of the solution away, so it earns no place in High scores.")

    @property
    def sequel(self) -> str:
        if self.earned and self.no_place:
            return self.no_place
        if self.target is None or not self.earned:
            return ""
        return against_friend(self.target - int(self.clock.seconds), stopwatch(self.target))

    @property
    def verdict(self) -> str:
        if not self.played_out:
            return tr("Game over")
        return tr("Solved for you") if self.gave_up else tr("Solved!")

    def result(self, player: int = 0) -> str:
        if not self.earned:
            return tr("No time is recorded.")
        time, moves = stopwatch(self.clock.seconds), self.history.done
        return counted(moves, "{time}, in {n} move.", "{time}, in {n} moves.", time=time)

    def entries(self) -> list[Entry]:
        record, seconds = write_puzzle(self.puzzle), round(self.clock.seconds, 3)
        apart = *self.history.moves[: self.history.done], self.helps, seconds
        ranked = self.earned and not self.no_place
        return [self._entry(0, self.helps, apart, record=record, ranked=ranked, seconds=seconds)]

    @property
    def clearing_to_undo(self) -> Clearing | None:
        """The Keep or Restart that Undo would take back, in place of a move."""
        return next((last for last in self._cleared[-1:] if last.at == self.history.done), None)

    @property
    def clearing_to_redo(self) -> Clearing | None:
        return next((last for last in self._uncleared[-1:] if last.at == self.history.done), None)

    def play(self, move: Move) -> Journeys:
        self.check_live()
        before = self.position
        history, journeys = self.history.then(move, before.play(move)), before.journeys(move)
        self._check_unlocked(journeys)
        self._uncleared.clear()
        return self._move(history, journeys)

    def undo(self) -> Journeys:
        self.check_live()
        if self.clearing_to_undo:
            return self._cross(self._cleared.pop(), self._uncleared)
        if not self.history.can_undo:
            raise IllegalMoveError(Phrase("There is no move to take back."))
        back = self.history.undo()
        journeys = back.now.journeys(back.moves[back.done])
        return self._move(back, {target: source for source, target in journeys.items()})

    def redo(self) -> Journeys:
        self.check_live()
        if self.clearing_to_redo:
            return self._cross(self._uncleared.pop(), self._cleared)
        history = self.history
        if not history.can_redo:
            raise IllegalMoveError(Phrase("There is no move to repeat."))
        return self._move(history.redo(), history.now.journeys(history.moves[history.done]))

    def restart(self) -> Flow[bool]:
        """Back to the first position. The clock goes on, since the tiles have been seen."""
        self.check_live()
        warning = self.restart_warning
        if warning and not (yield from confirm(tr("Start again?"), warning, tr("Restart"))):
            return False
        if self.history.done:
            self.begin_again()
        if self.history.done or self.notes != Notes():
            self._clear(Clearing(self.history.done, Notes(), self.history.at(0)))
        return True

    def block_at(self, place: Place) -> tuple[Place, ...]:
        return regrouping.block_at(self.position, place, self.notes.locks)

    def sort(self, side: int) -> Journeys:
        return self.play(regrouping.sorted_store(self.position, side, self.notes.locks))

    def toggle_lock(self, place: Place) -> bool:
        """Whether the tile is now locked."""
        self.check_live()
        if self.position.is_pinned(place):
            raise IllegalMoveError(Phrase("The tile at {place} is pinned.", place=place))
        if not self.position[place]:
            raise IllegalMoveError(Phrase("There is no tile at {place}.", place=place))
        self.note(locks=self.notes.locks ^ {place})
        return place in self.notes.locks

    def set_checkpoint(self) -> None:
        self.check_live()
        here = self.position.board + self.position.store
        if self.notes.checkpoint in (None, here):
            self.note(checkpoint=here)
        else:
            self._clear(Clearing(self.history.done, Notes(checkpoint=here)))

    def back_to_checkpoint(self) -> Journeys:
        return self.play(regrouping.back_to(self.position, self._checkpoint()))

    def keep_pencilled(self) -> None:
        self.check_live()
        self._checkpoint()
        self._clear(Clearing(self.history.done, Notes()))

    def note(self, **changes: Any) -> None:
        self.check_live()
        self.notes = self.notes._replace(**changes)
        self.changed()

    def next_hint(self) -> Flow[hints.Hint]:
        """Asking again tells more of the same hint, for no further help."""
        self.check_live()
        if self.hint:
            self.presses = min(self.presses + 1, HINT_PRESSES)
            return self.hint
        position, known = self.position, self._known_solutions
        hint = hints.ready_hint(position, known, self._order_of_placing()) or (
            yield from think(tr("Thinking…"), hints.hint, position, known)
        )
        if hint.solution:  # later hints must not lead back and forth between solutions
            self.hint, self._hinted, self.presses = hint, hint.solution, 1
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
        self.notes = Notes()
        self._go(history)
        return True

    def confirm_end(self) -> Flow[bool]:
        return confirm(tr("End this game?"), tr("The puzzle is not solved yet."), tr("End game"))

    def solution(self) -> Puzzle:
        """The finished board, as a puzzle in solved order."""
        if not self.position.solved:
            raise IllegalMoveError(Phrase("The puzzle is not solved yet."))
        return replace(self.puzzle, tiles=tuple(filter(None, self.position.board)))

    def attend(self, present: bool) -> None:
        if present != self._attended:
            self._attended = present
            self.changed()

    def pause(self, paused: bool) -> None:
        self.paused = paused and not self.position.solved
        self.changed()

    def changed(self) -> None:
        self.clock.run(self._attended and not (self.paused or self.position.solved))
        super().changed()

    def check_unpaused(self) -> None:
        if self.paused:
            raise IllegalMoveError(Phrase("The game is paused."))

    def check_live(self) -> None:
        self.check_unpaused()
        if self.position.solved:
            raise IllegalMoveError(Phrase("The puzzle is solved."))

    @property
    def earned(self) -> bool:
        return self.played_out and self.history.done > 0 and not self.gave_up

    @property
    def _known_solutions(self) -> list[Solution]:
        puzzle = self.puzzle
        as_given = puzzle.tiles if puzzle.solved else None
        reasoned = puzzle.made_from or (puzzle.reasoned.solution if puzzle.reasoned else None)
        return [tiles for tiles in (self._hinted, reasoned, as_given) if tiles]

    def _order_of_placing(self) -> list[Square]:
        """The board's squares, from the one that has stayed as it is for longest."""
        boards = [state.board for state in self.history.states[: self.history.done + 1]]
        grid = self.puzzle.grid

        def since(square: Square) -> int:
            at = grid.index(square)
            return max(
                (n for n, board in enumerate(boards) if board[at] != boards[-1][at]), default=-1
            )

        return sorted(grid.squares, key=since)

    def _checkpoint(self) -> tuple[Tile | None, ...]:
        if self.notes.checkpoint is None:
            raise IllegalMoveError(Phrase("There is no checkpoint."))
        return self.notes.checkpoint

    def _clear(self, clearing: Clearing) -> None:
        self._uncleared.clear()
        self._cross(clearing, self._cleared)

    def _cross(self, clearing: Clearing, ways_back: list[Clearing]) -> Journeys:
        history, self.notes, back = clearing.crossed(self.history, self.notes)
        ways_back.append(back)
        self.hint = None if clearing.line else self.hint
        self._go(history)
        return {}

    def _check_unlocked(self, journeys: Journeys) -> None:
        for place in sorted(self.notes.locks & journeys.keys()):
            raise IllegalMoveError(Phrase("The tile at {place} is locked.", place=place))

    def _move(self, history: History[Position, Move], journeys: Journeys) -> Journeys:
        self._check_unlocked(journeys)
        self.hint = self.hint and self.hint.after(journeys)
        self.notes = Notes() if history.now.solved else self.notes
        self._go(history)
        return journeys


def _named(setup: Setup, profile: "Profile") -> tuple[int, int, int, Grade | None]:
    size, digits = setup.size or profile.settings.size, setup.digits or profile.settings.digits
    return setup.deal or random_deal(), size, digits, setup.grade
