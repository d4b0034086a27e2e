"""True things to say for a move, worked out from what the player can see."""

from collections import Counter
from functools import partial
from itertools import product
from typing import NamedTuple

from fourways.core.squares import Square
from fourways.core.words import Counted, Phrase
from fourways.ishido.board import Board, legal_squares, neighbours, refusal
from fourways.ishido.rules import FOUR_WAY, GRID, POINTS
from fourways.ishido.stones import Stone
from fourways.ishido.view import View


class Prospect(NamedTuple):
    """An empty square that could still become a four-way."""

    neighbours: int
    makers: int  # stones in the pouch that could make it
    square: Square


def stones_that_fit(view: View, square: Square) -> tuple[Stone, ...]:
    """Of the stones left, the touchstone's too, those that could go on `square` now. Sorted."""
    left = sorted(filter(None, (view.touchstone, *view.remaining)))
    return tuple(stone for stone in left if not refusal(view.board, stone, square, view.rules))


def reason_for(view: View, square: Square, instead: Square | None = None) -> Phrase:
    """What a legal `square` has in its favour, perhaps over another."""
    if len(neighbours(view.board, square)) == FOUR_WAY:
        return Phrase("{square} makes a four-way.", square=square)
    if not view.remaining:
        return Phrase("{square} takes the last stone, and clears the board.", square=square)
    if len(view.legal) == 1:
        return Phrase("{square} is the only legal square.", square=square)
    prospects = _prospects(view, square)
    others = [at for at in view.legal if at != square]
    if compared := instead in others:
        others = [at for at in others if at == instead]
    if len(view.scores) == 2:
        reason = _guards(view, square, prospects, others) or _pays(view, square, others)
    elif compared:
        reason = _keeps(view, square, prospects, others) or _builds(square, prospects)
    else:
        reason = _builds(square, prospects) or _keeps(view, square, prospects, others)
    return reason or _room_left(view, square)


def _builds(square: Square, prospects: list[Prospect]) -> Phrase | None:
    built = [prospect for prospect in prospects if prospect.square in GRID.around(square)]
    if not built:
        return None
    sides, makers, at = max(built)
    if sides == FOUR_WAY:
        return Counted(
            makers,
            "{square} sets up a four-way at {at}; {n} stone left would make it.",
            "{square} sets up a four-way at {at}; {n} stones left would make it.",
            square=square,
            at=at,
        )
    return Counted(
        makers,
        "{square} gives a four-way at {at} {sides} of its 4 neighbours; {n} stone left "
        "could make it.",
        "{square} gives a four-way at {at} {sides} of its 4 neighbours; {n} stones "
        "left could make it.",
        square=square,
        at=at,
        sides=sides,
    )


def _keeps(
    view: View, square: Square, prospects: list[Prospect], others: list[Square]
) -> Phrase | None:
    for _, _, at in sorted(prospects, reverse=True):
        for other in others:
            if not _makers(view, _after(view, other), at):
                return Phrase(
                    "{square} keeps a four-way at {at} possible, which {other} would spoil.",
                    square=square,
                    at=at,
                    other=other,
                )
    return None


def _guards(
    view: View, square: Square, prospects: list[Prospect], others: list[Square]
) -> Phrase | None:
    if ready := [prospect for prospect in prospects if prospect.neighbours == FOUR_WAY]:
        _, makers, at = max(ready)
        return Counted(
            makers,
            "{square} leaves a four-way open at {at}, for whoever first draws one of {n} "
            "stone left.",
            "{square} leaves a four-way open at {at}, for whoever first draws one of {n} "
            "stones left.",
            square=square,
            at=at,
        )
    for other in others:
        board = _after(view, other)
        for at in GRID.around(other):
            if len(neighbours(board, at)) == FOUR_WAY and _makers(view, board, at):
                return Phrase(
                    "{square} leaves your rival no four-way, while {other} would open one at {at}.",
                    square=square,
                    other=other,
                    at=at,
                )
    return None


def _pays(view: View, square: Square, others: list[Square]) -> Phrase | None:
    """Between two players most games are decided by ordinary points."""
    points = partial(_points, view, view.board)
    if points(square) > points(poorest := min(others, key=points)):
        if all(points(square) >= points(at) for at in view.legal):
            return Phrase(
                "{square} scores as much as any square, and more than {other}.",
                square=square,
                other=poorest,
            )
        return Phrase("{square} scores more than {other}.", square=square, other=poorest)
    replies = {at: _good_replies(view, at) for at in (square, *others)}
    worst = max(others, key=replies.__getitem__)
    if replies[square] == max(replies.values()):
        return None
    return Counted(
        len(view.remaining),
        "{square} gives your rival two or more neighbours with {count} of the {n} "
        "stone left; {other}, with {more}.",
        "{square} gives your rival two or more neighbours with {count} of the {n} "
        "stones left; {other}, with {more}.",
        square=square,
        count=replies[square],
        other=worst,
        more=replies[worst],
    )


def _points(view: View, board: Board, square: Square) -> int:
    """Before any doubling."""
    scores = view.rules.rim_scores or not GRID.on_rim(square)
    return POINTS.get(len(neighbours(board, square)), 0) * scores


def _good_replies(view: View, square: Square) -> int:
    board = _after(view, square)
    good = [at for at in GRID.squares if at not in board and _points(view, board, at) > 1]
    return sum(
        any(not refusal(board, stone, at, view.rules) for at in good) for stone in view.remaining
    )


def _room_left(view: View, square: Square) -> Phrase:
    board, left = _after(view, square), len(view.remaining)
    placeable = {stone for stone in set(view.remaining) if legal_squares(board, stone, view.rules)}
    count = sum(stone in placeable for stone in view.remaining)
    if left == 1 and not count:
        return Phrase("{square} leaves the last stone no legal square.", square=square)
    if left == 1:
        return Phrase("{square} leaves the last stone a legal square.", square=square)
    if count == left:
        return Counted(
            left,
            "{square} leaves a legal square for the {n} stone left.",
            "{square} leaves a legal square for all of the {n} stones left.",
            square=square,
        )
    return Counted(
        left,
        "{square} leaves a legal square for {count} of the {n} stone left.",
        "{square} leaves a legal square for {count} of the {n} stones left.",
        square=square,
        count=count,
    )


def _after(view: View, square: Square) -> Board:
    assert view.touchstone
    return {**view.board, square: view.touchstone}


def _prospects(view: View, move: Square) -> list[Prospect]:
    board = _after(view, move)
    return [
        Prospect(sides, makers, square)
        for square in GRID.squares
        if (sides := len(neighbours(board, square))) >= 2
        and (makers := _makers(view, board, square))
    ]


def _makers(view: View, board: Board, square: Square) -> int:
    """How many stones left suit `square`, with other stones left to fill all its open sides."""
    if square in board or GRID.on_rim(square):
        return 0
    beside, pouch = list(neighbours(board, square).values()), Counter(view.remaining)
    fillers = [
        [stone for stone in pouch if _could_fill(view, board, side, stone)]
        for side in GRID.around(square)
        if side not in board
    ]

    def makes(stone: Stone) -> bool:
        return _suits(stone, beside) and any(
            _suits(stone, [*beside, *chosen]) and Counter((stone, *chosen)) <= pouch
            for chosen in product(*(filter(stone.matches, side) for side in fillers))
        )

    return sum(copies for stone, copies in pouch.items() if makes(stone))


def _could_fill(view: View, board: Board, side: Square, stone: Stone) -> bool:
    """Now, or once it has more neighbours. One square beside it stays empty for the four-way."""
    beside = list(neighbours(board, side).values())
    if len(beside) < len(GRID.around(side)) - 1:
        return _suits(stone, beside)
    return not refusal(board, stone, side, view.rules)


def _suits(stone: Stone, beside: list[Stone]) -> bool:
    """In both rule sets, a four-way has at most two neighbours that match in each single way."""
    only_colour = sum(other.symbol != stone.symbol for other in beside)
    only_symbol = sum(other.colour != stone.colour for other in beside)
    return all(map(stone.matches, beside)) and max(only_colour, only_symbol) <= 2
