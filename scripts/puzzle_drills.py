"""Make FourSquare's drills.txt: for each step, boards from dealt puzzles that need it next."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from fourways.foursquare import Grade, Place, Position, Puzzle, Swap
from fourways.foursquare.steps import Chain, Step, next_step
from fourways.play.foursquare import drills
from fourways.play.foursquare.explaining import Explanation

# A drill's size, its digits, and how many strikes its step takes if it takes any.
SHAPES = ((3, 5, 1), (3, 4, 1), (4, 7, 1), (4, 6, 2), (4, 5, 2))


def boards(puzzle: Puzzle) -> Iterator[tuple[Position, Step]]:
    position = Position.start(puzzle)
    while not position.solved and (step := next_step(position)):
        yield position, step
        position = position.play(Swap(position.place_in_store(step.tile), Place(step.square)))


def suits(skill: drills.Skill, position: Position, step: Step, strikes: int) -> bool:
    size, laid = position.puzzle.size, sum(map(bool, position.board))
    return (
        (Explanation.title(step), step.grade) == (str(skill.name), skill.grade)
        and size - 1 <= laid <= size * size // 2
        and len(step.strikes) == (0 if skill.grade is Grade.EASY else strikes)
        and (step.only_fit or not any(isinstance(each, Chain) for each in step.strikes))
        and len({*position.puzzle.tiles}) == size * size
    )


def written(position: Position) -> str:
    """As a puzzle in which the tiles on the board are pinned."""
    loose = filter(None, position.store)
    return " ".join(f"{tile} @" if tile else str(next(loose)) for tile in position.board)


def main() -> None:
    deals, lines = count(50_001), []
    for skill in drills.SKILLS.values():
        for size, digits, strikes in SHAPES:
            dealt = (
                Puzzle.from_deal(n, size=size, digits=digits, grade=skill.grade) for n in deals
            )
            found = (
                at for each in dealt for at, step in boards(each) if suits(skill, at, step, strikes)
            )
            lines.append(written(next(found)))
    Path(drills.__file__).with_name("drills.txt").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
