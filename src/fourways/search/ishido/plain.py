"""A player that needs no learning: it counts points, and looks at the opponent's reply."""

import numpy as np

from fourways.core.squares import Square
from fourways.ishido.rules import FOUR_WAY
from fourways.ishido.view import View
from fourways.search.ishido.position import (
    KIND_OF,
    NUMBER_OF,
    OFF_BOARD,
    Array,
    place,
    points,
    position_of,
    take_back,
)
from fourways.search.jit import kernel, trailing_zeros


def plain_move(view: View, kind: int, oversight: float, chance: np.random.RandomState) -> Square:
    """The most points among the squares noticed, each being missed with the chance `oversight`.

    It never misses a four-way, nor leaves one to an opponent if it has a choice. Between equal
    points, it leaves an opponent the poorest replies. Having noticed nothing, it follows a whim.
    """
    root = position_of(view)
    copies = np.bincount([KIND_OF[stone] for stone in view.remaining], minlength=len(KIND_OF))

    def appeal(square: Square) -> tuple[float, ...]:
        replies = np.zeros(len(KIND_OF), np.int64)
        earned, completers = _try_square(root, kind, NUMBER_OF[square], replies)
        four_way = int(root[0]["neighbours"][NUMBER_OF[square]]) == FOUR_WAY
        noticed, whim = chance.random_sample() >= oversight, chance.random_sample()
        if len(view.scores) == 1:
            return four_way, noticed * (1 + earned), whim
        safe = not completers & int(root[0]["one_left"])
        return four_way, safe, noticed * (1 + earned), noticed * -int(replies @ copies), whim

    return max(view.legal, key=appeal)


@kernel
def _try_square(positions: Array, kind: int, square: int, replies: Array) -> tuple[int, int]:
    """Note each kind's best reply in points. Returns the move's own, and who makes a four-way."""
    position = positions[0]
    earned, completers = points(position, square), 0
    place(position, square, kind)
    for other in range(OFF_BOARD):
        kinds, pays = position.fits[other], points(position, other)
        if position.neighbours[other] == FOUR_WAY:
            completers |= kinds
        while kinds:
            reply = trailing_zeros(kinds)
            kinds &= kinds - 1
            replies[reply] = max(replies[reply], pays)
    take_back(position, square)
    return earned, completers
