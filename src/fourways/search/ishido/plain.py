"""The players that need no learning: they count points, and look at the opponent's reply."""

from collections import Counter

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

_OVERSIGHT = 0.3  # how often the novice fails to notice a square


def novice_move(view: View, kind: int, chance: np.random.RandomState) -> Square:
    """A four-way if there is one; else the most neighbours, among the squares that it notices."""
    root = position_of(view)
    neighbours = {at: int(root[0]["neighbours"][NUMBER_OF[at]]) for at in view.legal}

    def appeal(square: Square) -> tuple[bool, bool, bool, int, float]:
        safe = len(view.scores) == 1 or not _leaves_four_way(root, kind, square)
        noticed = chance.random_sample() > _OVERSIGHT
        count = neighbours[square]
        return count == FOUR_WAY, safe, noticed, count, chance.random_sample()

    return max(view.legal, key=appeal)


def careful_move(view: View, kind: int) -> Square:
    """A four-way if there is one; else the most points beyond the opponent's average reply."""
    root = position_of(view)
    copies = np.zeros(len(KIND_OF))
    for stone, count in Counter(view.remaining).items():
        copies[KIND_OF[stone]] = count / len(view.remaining)

    def appeal(square: Square) -> tuple[bool, float]:
        earned, replies, _ = _try_square(root, kind, square)
        four_way = root[0]["neighbours"][NUMBER_OF[square]] == FOUR_WAY
        return bool(four_way), earned - sum((replies * copies).tolist())

    return max(view.legal, key=appeal)


def _leaves_four_way(root: Array, kind: int, square: Square) -> bool:
    return bool(_try_square(root, kind, square)[2] & root[0]["one_left"])


def _try_square(root: Array, kind: int, square: Square) -> tuple[int, Array, int]:
    replies = np.zeros(len(KIND_OF), np.int64)
    earned, completers = _replies(root, kind, NUMBER_OF[square], replies)
    return earned, replies, completers


@kernel
def _replies(positions: Array, kind: int, square: int, replies: Array) -> tuple[int, int]:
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
