"""Make the chapters of practice problems that are missing. Those that exist are released, and stay.

A position from a game of the fifth rung has its pouch shuffled until it is a problem.
"""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

from fourways.ishido import Game, problems, write_record
from fourways.ishido.goals import Goal
from fourways.play import coach
from fourways.play.ishido import practice
from fourways.play.ishido.practice import CHAPTER
from fourways.search.watch import Watch

# Each chapter: whether the board is to be cleared, the stones, and the fewest legal first moves.
CHAPTERS = (
    (False, 1, 3), (False, 2, 3), (True, 3, 3), (False, 2, 5), (True, 4, 3), (False, 2, 7),
    (False, 3, 3), (True, 5, 3), (False, 3, 6), (True, 6, 3), (False, 4, 3), (False, 4, 5),
)  # fmt: skip
SHUFFLES = 30


def is_good(game: Game, fewest: int) -> bool:
    stones = problems.coming(game)
    if len(game.legal) < fewest or not problems.line_to_goal(game):
        return False
    shorter = (stones[:length] for length in range(1, len(stones)))
    if game.goal.move and any(any(problems.four_ways(game.board, s, game.rules)) for s in shorter):
        return False
    return sum(problems.line_to_goal(game.place(at)) is not None for at in game.legal) == 1


def found(clear: bool, stones: int, fewest: int, deals: Iterator[int]) -> Iterator[Game]:
    """At most one from a deal."""
    for deal in deals:
        dice, played = random.Random(deal), coach.autoplay(Game.from_deal(deal), 5, Watch())
        moves = 66 - stones if clear else dice.randrange(14, 46)
        if len(played.moves) < moves:
            continue
        game = played.rewound(moves)
        goal = Goal.parse("clear" if clear else f"four-way at move {moves + stones}")
        laid, pouch = game.stones[: len(game.board)], game.stones[len(game.board) :]
        for _ in range(SHUFFLES):
            order = (*laid, *dice.sample(pouch, len(pouch)))
            if is_good(tried := replace(game, stones=order, deal=None, goal=goal), fewest):
                yield tried
                break


def main() -> None:
    path = Path(practice.__file__).with_name("problems.txt")
    lines = path.read_text().splitlines()
    deals = count(1 + 1000 * len(lines))
    for chapter in CHAPTERS[len(lines) // CHAPTER :]:
        games = sorted(islice(found(*chapter, deals), CHAPTER), key=lambda game: len(game.legal))
        lines += ["; ".join(write_record(g).replace("\n  ", " ").splitlines()[3:]) for g in games]
        print(chapter, flush=True)
    path.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
