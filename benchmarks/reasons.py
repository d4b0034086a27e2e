"""How often a slip gets a maxim, or a reason that holds: python benchmarks/reasons.py [SLIPS].

The slips are moves of the third rung, from deal 1 on, that lose 0.5 or more. A reason holds if its
two chances differ by 10 points or more on 200 fresh pouches.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from fourways.ishido import Game
from fourways.ishido.view import View
from fourways.play import coach
from fourways.play.coach.reasons import Kind
from fourways.search.ishido import chances, choose
from fourways.search.watch import Watch


def slips() -> Iterator[tuple[View, coach.Rating]]:
    for deal in count(1):
        game = Game.from_deal(deal)
        while not game.stopped:
            played = choose(view := View.of(game), 3)
            if (deal + len(game.moves)) % 3 == 0:  # so that they come from more games
                rating = coach.rating(game, played, Watch())
                if rating.loss >= 0.5:
                    yield view, rating
            game = game.place(played)


def main(total: int) -> None:
    named = 0
    kinds, held = Counter[Kind](), Counter[Kind]()
    for view, rating in islice(slips(), total):
        reason = coach.reason_for(view, rating.best, rating.played, Watch())
        good, bad = (chances(view, at, 200, salt=99) for at in (rating.best, rating.played))
        kinds[reason.kind] += 1
        named += bool(reason.breach)
        held[reason.kind] += good[reason.square] - bad[reason.square] >= 0.1
    given = total - kinds.pop(Kind.SMALL, 0)
    print(f"{named / total:.1%} of {total} slips have a maxim")
    print(f"{given / total:.1%} of {total} slips have a reason")
    print(f"{sum(map(held.get, kinds)) / given:.1%} of those hold")
    for kind, times in kinds.items():
        print(f"{kind}: {held[kind]} of {times}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 150)
