"""True things to say for a move, worked out from what the player can see."""

from collections.abc import Sequence
from typing import NamedTuple

from fourways.core.squares import Square
from fourways.core.words import Phrase
from fourways.ishido.board import Board, legal_squares, neighbours, refusal
from fourways.ishido.rules import FOUR_WAY, GRID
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


def reason_for(view: View, square: Square) -> Phrase:
    """What a legal `square` has in its favour. It completes the sentence "h4 ..."."""
    if len(neighbours(view.board, square)) == FOUR_WAY:
        return Phrase("makes a four-way")
    if not view.remaining:
        return Phrase("takes the last stone, and clears the board")
    if len(view.legal) == 1:
        return Phrase("is the only legal square")
    reason = _against_a_rival if len(view.scores) == 2 else _alone
    return reason(view, square) or _room_left(view, square)


def _alone(view: View, square: Square) -> Phrase | None:
    after = _prospects(_after(view, square), view.remaining)
    if built := [prospect for prospect in after if prospect.square in GRID.around(square)]:
        sides, makers, at = max(built)
        stones = _stones_left(makers)
        if sides == FOUR_WAY:
            return Phrase(
                "sets up a four-way at {at}; {stones} would make it", at=at, stones=stones
            )
        return Phrase(
            "gives a four-way at {at} {sides} of its 4 neighbours; {stones} could make it",
            at=at,
            sides=sides,
            stones=stones,
        )
    for _, _, at in sorted(after, reverse=True):
        for other in view.legal:
            if not _makers(_after(view, other), at, view.remaining):
                return Phrase(
                    "keeps a four-way at {at} possible, which {other} would spoil",
                    at=at,
                    other=other,
                )
    return None


def _against_a_rival(view: View, square: Square) -> Phrase | None:
    def ready(move: Square) -> list[Prospect]:
        prospects = _prospects(_after(view, move), view.remaining)
        return [prospect for prospect in prospects if prospect.neighbours == FOUR_WAY]

    if left_open := ready(square):
        _, makers, at = max(left_open)
        return Phrase(
            "leaves a four-way open at {at}, for whoever first draws one of {stones}",
            at=at,
            stones=_stones_left(makers),
        )
    for other in view.legal:
        if opened := ready(other):
            return Phrase(
                "leaves your rival no four-way, while {other} would open one at {at}",
                other=other,
                at=max(opened).square,
            )
    return None


def _room_left(view: View, square: Square) -> Phrase:
    board = _after(view, square)
    placeable = {stone for stone in set(view.remaining) if legal_squares(board, stone, view.rules)}
    count = sum(stone in placeable for stone in view.remaining)
    stones = _stones_left(len(view.remaining))
    if count == len(view.remaining) > 1:
        return Phrase("leaves a legal square for all of the {stones}", stones=stones)
    return Phrase("leaves a legal square for {n} of the {stones}", n=count, stones=stones)


def _stones_left(count: int) -> Phrase:
    return Phrase("1 stone left") if count == 1 else Phrase("{n} stones left", n=count)


def _after(view: View, square: Square) -> Board:
    assert view.touchstone
    return {**view.board, square: view.touchstone}


def _prospects(board: Board, remaining: Sequence[Stone]) -> list[Prospect]:
    return [
        Prospect(sides, makers, square)
        for square in GRID.squares
        if (sides := len(neighbours(board, square))) >= 2
        and (makers := _makers(board, square, remaining))
    ]


def _makers(board: Board, square: Square, remaining: Sequence[Stone]) -> int:
    if square in board or GRID.on_rim(square):
        return 0
    return sum(_could_make(board, square, stone, remaining) for stone in remaining)


def _could_make(board: Board, square: Square, stone: Stone, remaining: Sequence[Stone]) -> bool:
    """Whether `stone` suits the neighbours so far, and the pouch has one for each open side."""
    beside = list(neighbours(board, square).values())
    if not _suits(stone, beside):
        return False
    others = list(remaining)
    others.remove(stone)
    return all(
        any(
            _suits(stone, [*beside, filler])
            and all(map(filler.matches, neighbours(board, side).values()))
            for filler in others
        )
        for side in GRID.around(square)
        if side not in board
    )


def _suits(stone: Stone, beside: list[Stone]) -> bool:
    """In both rule sets, a four-way has at most two neighbours that match in each single way."""
    only_colour = sum(other.symbol != stone.symbol for other in beside)
    only_symbol = sum(other.colour != stone.colour for other in beside)
    return all(map(stone.matches, beside)) and max(only_colour, only_symbol) <= 2
