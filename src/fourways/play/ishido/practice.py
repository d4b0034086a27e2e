"""Practice: short problems with a sure answer. scripts/problems.py makes problems.txt."""

import pkgutil
from functools import cache

from fourways.core.words import Phrase, counted, tr
from fourways.ishido import Game, problems, read_record
from fourways.ishido.board import neighbours
from fourways.ishido.prospects import suits
from fourways.ishido.rules import GRID
from fourways.play.memory import Memory

PROBLEMS = range(1, 241)
CHAPTER = 20  # problems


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


def solved(memory: Memory) -> set[int]:
    done = memory.storage.progress()
    return {number for number in PROBLEMS if f"problem {number}" in done}


def next_problem(memory: Memory, after: int = 0) -> int:
    """The first that is not solved, going round from there."""
    done = solved(memory)
    order: list[int] = [*PROBLEMS[after:], *PROBLEMS[:after]]
    return next((number for number in order if number not in done), order[0])


def plan(game: Game, line: problems.Line) -> Phrase:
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


def fault(before: Game, after: Game) -> Phrase:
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
