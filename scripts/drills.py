"""Make the course's drills.txt: for each maxim, positions from a follower's games.

In each, the master finds the maxim's move as good as its own, and finds clearly worse the move of a
follower who does not know that maxim yet. Every other legal move is then rated too. One that is
wrong must count less and break a maxim already learnt, or the course would not be enough.
"""

from itertools import count
from pathlib import Path

from fourways.ishido import Game, Square, maxims
from fourways.ishido.rules import GRID
from fourways.ishido.view import View
from fourways.play.ishido import course
from fourways.search.ishido import rate

AS_GOOD, CLEARLY_WORSE = 0.15, 0.5  # in four-ways lost
MOST_LEGAL, MOST_RIGHT = 12, 2
FIRST_DEAL = 50_001


def loss(view: View, square: Square) -> float:
    worths = rate(view, square)
    return max(worths.values()) - worths[square]


def drill_in(game: Game, maxim: int) -> str | None:
    view = View.of(game)
    right, tempting = maxims.follow(view, maxim), maxims.follow(view, maxim - 1)
    if right == tempting or not 3 <= len(view.legal) <= MOST_LEGAL:
        return None
    outlooks = maxims.outlooks(view)
    if maxims.telling(outlooks[right], outlooks[tempting]) != maxim:
        return None
    gap = maxims.evidence(maxim, outlooks[right], outlooks[tempting])
    if maxim == maxims.THIRD_WALL and not (gap and right in GRID.around(gap[0])):
        return None  # it should show the wall being built
    most = maxims.points(outlooks[right], maxim)
    blameless = {
        at
        for at, outlook in outlooks.items()
        if maxims.points(outlook, maxim) == most
        or not maxims.telling(outlooks[right], outlook, maxim)
    }
    if len(blameless) > MOST_RIGHT:
        return None
    if loss(view, tempting) < CLEARLY_WORSE or loss(view, right) > AS_GOOD / 3:
        return None
    others = [at for at in view.legal if at not in (right, tempting) and loss(view, at) <= AS_GOOD]
    if len(others) >= MOST_RIGHT or blameless - {right, *others}:
        return None
    lists = (game.moves, (right, *others), (tempting,))
    return "; ".join([str(game.deal), *(" ".join(map(str, each)) for each in lists)])


def main() -> None:
    found: dict[int, list[str]] = {maxim: [] for maxim in maxims.NUMBERS}
    for deal in count(FIRST_DEAL):
        wanted = [maxim for maxim in found if len(found[maxim]) <= len(course.DRILLS)]
        if not wanted:
            break
        game = Game.from_deal(deal)
        while game.legal and game.stones_left > 4:
            for maxim in [*wanted]:
                if line := drill_in(game, maxim):
                    found[maxim].append(line)
                    wanted.remove(maxim)  # one from each game
            game = game.place(maxims.follow(View.of(game), len(maxims.MAXIMS)))
    # The emptier boards, which are easier to read, come first.
    lines = [line for each in found.values() for line in sorted(each, key=len)]
    Path(course.__file__).with_name("drills.txt").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
