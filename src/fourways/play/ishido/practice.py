"""Practice: short problems with a sure answer. scripts/problems.py makes problems.txt."""

import pkgutil
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Self

from fourways.core.errors import IllegalMoveError
from fourways.core.history import History
from fourways.core.words import Phrase, counted, dotted, tr
from fourways.ishido import Game, Square, problems, read_record
from fourways.ishido.board import neighbours
from fourways.ishido.prospects import suits
from fourways.ishido.rules import GRID
from fourways.play import coach
from fourways.play.flows import Chore, Flow
from fourways.play.ishido.session import IshidoSession
from fourways.play.matches.stored import Stored, expect
from fourways.play.setup import CHAPTER, PROBLEMS, Mode, Setup
from fourways.storage.entries import Entry

if TYPE_CHECKING:
    from fourways.play.profile import Profile


@cache
def _written() -> list[list[str]]:
    text = (pkgutil.get_data(__package__, "problems.txt") or b"").decode()
    return [line.split("; ") for line in text.splitlines()]


def problem(number: int) -> Game:
    return read_record("\n".join(_written()[number - 1]))


def goal_of(game: Game) -> str:
    assert game.goal
    count = len(problems.coming(game))
    if game.goal.move is None:
        return counted(count, "Place the last stone", "Place all of the last {n} stones")
    return (
        tr("Make a four-way with stone {n} of those shown", n=count)
        if count > 1
        else tr("Make a four-way with this stone")
    )


def chapter_name(chapter: int) -> str:
    """Chapters are counted from 0."""
    game = problem(chapter * CHAPTER + 1)
    count = len(problems.coming(game))
    clear = game.goal and game.goal.move is None
    return tr("Clear the last {n}", n=count) if clear else tr("Four-way in {n}", n=count)


def solved(profile: "Profile") -> set[int]:
    done = profile.storage.progress()
    return {number for number in PROBLEMS if f"problem {number}" in done}


def next_problem(profile: "Profile", after: int = 0) -> int:
    """The first that is not solved, going round from there."""
    done = solved(profile)
    order: list[int] = [*PROBLEMS[after:], *PROBLEMS[:after]]
    return next((number for number in order if number not in done), order[0])


class PracticeSession(IshidoSession):
    """One problem. It enters no hall of fame, and a wrong move is never made."""

    mode = Mode.PRACTICE
    title = Phrase("Practice")
    number: int | None = None  # none, for one from a file

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.history = History((game,))

    @classmethod
    def dealt(cls, setup: Setup, profile: "Profile") -> Self:
        if isinstance(setup.opened, Game):
            return cls(setup.opened)
        session = cls(problem(number := setup.practice or next_problem(profile)))
        session.number = number
        return session

    @classmethod
    def restored(cls, stored: Stored) -> Self:
        game, start = read_record(stored.take("record", str)), stored.take("start", int)
        session = cls(game.rewound(start))
        session.number = stored.maybe("number", int)
        expect(problems.is_problem(session.game) and session.number in (None, *PROBLEMS))
        for square in game.moves[start:]:
            session.place(square)
        session.history = session.history.at(stored.take("done", int))
        return session

    def stored(self) -> dict[str, object]:
        return super().stored() | {
            "start": len(self.history.states[0].moves),
            "number": self.number,
        }

    def suits(self, setup: Setup) -> bool:
        return setup.practice in (None, self.number)

    @property
    def setup(self) -> Setup:
        return Setup(self.mode, practice=self.number)

    @property
    def played_out(self) -> bool:
        return self.game.reached

    @property
    def in_progress(self) -> bool:
        return False  # a move or two is not worth a question

    @property
    def restart_warning(self) -> str:
        return ""

    @property
    def achievements(self) -> list[str]:
        return [f"problem {self.number}"] if self.number and self.played_out else []

    @property
    def status(self) -> str:
        place = tr("problem {n} of {all}", n=self.number, all=len(PROBLEMS)) if self.number else ""
        return dotted(self.heading, place)

    @property
    def verdict(self) -> str:
        return tr("Solved!") if self.played_out else tr("Not solved")

    def result(self, player: int) -> str:
        return ""

    def entries(self) -> list[Entry]:
        return []

    def chores(self) -> Iterator[Chore]:
        return iter(())

    def place(self, square: Square) -> None:
        if self.played_out:
            raise IllegalMoveError(Phrase("The problem is solved."))
        if problems.line_to_goal(after := self.game.place(square)) is None:
            raise IllegalMoveError(
                Phrase("{square} is taken back. {why}", square=square, why=_fault(self.game, after))
            )
        self._place(square)

    def aid(self, shown: bool) -> None:
        self._allow(not shown, Phrase("The four-way marks are off in practice."))

    def best_move(self) -> Flow[coach.Advice]:
        yield from ()
        line = problems.line_to_goal(self.game)
        self._allow(line, Phrase("The problem is solved."))
        assert line
        return coach.Advice(line[0], None, _plan(self.game, line))


def _plan(game: Game, line: problems.Line) -> Phrase:
    """Why the line's first move is right."""
    assert game.goal
    if game.goal.move is None:
        return Phrase("After {square}, every stone can still be placed.", square=line[0])
    if len(line) == 1:
        return Phrase("{best} makes a four-way now.", best=line[0])
    values = {"square": line[0], "target": line[-1], "stone": problems.coming(game)[-1].phrase}
    if line[0] in GRID.around(line[-1]):
        return Phrase("{square} prepares a four-way on {target} for the {stone}.", **values)
    return Phrase("After {square}, the {stone} can still make a four-way on {target}.", **values)


def _fault(before: Game, after: Game) -> Phrase:
    """What goes wrong after a move."""
    stones, line = problems.coming(after), problems.line_to_goal(before)
    assert before.goal and line
    if not stones:
        return Phrase("A four-way needs four neighbours.")
    placed = problems.longest_line(after.board, stones, after.rules)
    if len(placed) < len(stones):
        stone = stones[len(placed)].phrase
        if placed:
            return Phrase("However you went on, the {stone} would have nowhere to go.", stone=stone)
        return Phrase("The {stone} would have nowhere to go.", stone=stone)
    values = {"square": line[-1], "stone": stones[-1].phrase}
    if line[-1] in after.board:
        return Phrase("That very square is needed for a four-way with the {stone}.", **values)
    if not suits(stones[-1], [*neighbours(after.board, line[-1]).values()]):
        return Phrase(
            "Beside {square}, it would keep the {stone} from making a four-way there.", **values
        )
    return Phrase(
        "Then {square} would not get its four neighbours in time for the {stone}.", **values
    )
