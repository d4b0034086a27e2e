"""Why one move is better than another. A reason must be untrue of the worse move."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from fourways.core.words import Counted, Figure, Phrase
from fourways.ishido import Square, Stone, prospects
from fourways.ishido.board import neighbours
from fourways.ishido.rules import FOUR_WAY, GRID
from fourways.ishido.view import View
from fourways.play.coach.breaches import GIVES, Breach

TELLING = 0.15  # a smaller difference between two chances explains nothing
Chances = Mapping[Square | None, float]  # of a four-way on each square; under None, of clearing
_SMALL = Phrase("No one square explains it.")


class Kind(StrEnum):
    """The kinds of reason, as `review --json` names them."""

    FOUR_WAY = "four-way"
    BUILDS = "builds"
    SPOILS = "spoils"
    STRANDS = "strands"
    POINTS = "points"
    SMALL = "small"


class Reason(NamedTuple):
    """A sentence, with what it rests on."""

    kind: Kind
    text: Phrase
    chances: tuple[float, float]  # after the better move, and after the worse
    square: Square | None = None
    finishers: tuple[Stone, ...] = ()
    breach: Breach | None = None  # if a maxim tells the moves apart, `text` is its sentence


def widest_gap(good: Chances, bad: Chances) -> tuple[Square | None, float]:
    most = max(good, key=lambda at: good[at] - bad[at])
    return most, good[most] - bad[most]


def reason_alone(view: View, best: Square, worse: Square, good: Chances, bad: Chances) -> Reason:
    if _makes_four_way(view, best, worse):
        return _four_way(best, (1, bad[best]))
    if good[best] and good[worse] - bad[best] < TELLING:
        good = {**good, best: bad[best]}  # both are four-ways, and each only replaces the other
    square, gap = widest_gap(good, bad)
    chances = good[square], bad[square]
    values: dict[str, object] = {"best": best, "worse": worse, "square": square}
    values |= {"good": _tenths(chances[0]), "bad": round(10 * chances[1])}
    if gap < TELLING:
        return Reason(Kind.SMALL, _SMALL, chances)
    if square is None:
        clears = Phrase("{best} clears the board in {good}; {worse}, in {bad}.", **values)
        stranded = sorted(prospects.homeless(view, worse) - prospects.homeless(view, best))
        return Reason(Kind.STRANDS, _then(_strands(stranded, worse), clears), chances)
    kept, left = (
        prospects.finishers(view.after(at), square, view.remaining, view.rules)
        for at in (best, worse)
    )
    if square == best:
        kept = prospects.finishers(view.board, square, view.left, view.rules)
    odds = Phrase(
        "After {best}, {square} becomes a four-way in {good}; after {worse}, in {bad}.", **values
    )
    if square == worse or len(left) < len(kept):
        return Reason(
            Kind.SPOILS, _spoils(square == worse, left, kept, odds, values), chances, square, kept
        )
    return Reason(
        Kind.BUILDS, _then(_builds(view, best, worse, square, kept), odds), chances, square, kept
    )


def reason_for_two(view: View, best: Square, worse: Square, winning: tuple[float, float]) -> Reason:
    if _makes_four_way(view, best, worse):
        return _four_way(best, winning)
    own, other = (view.points(at) for at in (best, worse))
    reply, other_reply = (prospects.reply_to(view, at) for at in (best, worse))
    scores = leaves = None
    if own > other:
        scores = Counted(
            own,
            "{best} scores {n} point; {worse}, {other}.",
            "{best} scores {n} points; {worse}, {other}.",
            best=best,
            worse=worse,
            other=Figure(other),
        )
    if other_reply - reply >= 0.15:
        leaves = Phrase(
            "After {best} your rival can expect {few} points; after {worse}, {many}.",
            best=best,
            worse=worse,
            few=Figure(reply, 1),
            many=Figure(other_reply, 1),
        )
    if text := _then(scores, leaves) if leaves else scores:
        return Reason(Kind.POINTS, text, winning)
    return Reason(Kind.SMALL, _SMALL, winning)


def _makes_four_way(view: View, best: Square, worse: Square) -> bool:
    return len(neighbours(view.board, best)) == FOUR_WAY > len(neighbours(view.board, worse))


def _four_way(best: Square, chances: tuple[float, float]) -> Reason:
    return Reason(Kind.FOUR_WAY, Phrase("{best} makes a four-way now.", best=best), chances, best)


def _builds(
    view: View, best: Square, worse: Square, square: Square, kept: tuple[Stone, ...]
) -> Phrase | None:
    around = GRID.around(square)
    if best in around and worse not in around:
        gives = Phrase(
            GIVES[len(neighbours(view.board, square))].template, best=best, square=square
        )
        return _then(gives, _finishers(kept)) if kept else gives
    for side in (at for at in around if at not in (*view.board, best, worse)):
        values = {"best": best, "worse": worse, "side": side, "square": square}
        touches = GRID.around(side)
        if best in touches and worse not in touches and not neighbours(view.board, side):
            return Phrase("{square} needs a stone on {side}. {best} makes that possible.", **values)
        if worse in touches and best not in touches and neighbours(view.board, side):
            return Phrase("{square} needs a stone on {side}. {worse} makes that harder.", **values)
    return None


def _finishers(stones: tuple[Stone, ...]) -> Phrase:
    if len(set(stones)) == 1:
        return Phrase("The {stone} could finish it.", stone=stones[0].phrase)
    return Counted(len(stones), "{n} stone could finish it.", "{n} stones could finish it.")


def _spoils(
    fills: bool,
    left: tuple[Stone, ...],
    kept: tuple[Stone, ...],
    odds: Phrase,
    values: dict[str, object],
) -> Phrase:
    if fills:
        return Phrase(
            "Keep {worse} empty: after {best}, it becomes a four-way in {good}.", **values
        )
    if not left:
        return Phrase(
            "On {worse} this stone leaves no stone that could finish {square}. "
            "After {best}, that becomes a four-way in {good}.",
            **values,
        )
    fewer = Counted(
        len(left),
        "{worse} leaves {n} stone that could finish {square}, out of {all}.",
        "{worse} leaves {n} stones that could finish {square}, out of {all}.",
        all=len(kept),
        **values,
    )
    return _then(fewer, odds)


def _strands(stones: list[Stone], worse: Square) -> Phrase | None:
    if not stones:
        return None
    return Phrase(
        "After {worse}, the {stone} has nowhere to go.", worse=worse, stone=stones[0].phrase
    )


def _tenths(chance: float) -> Phrase:
    return Counted(round(10 * chance), "{n} game of 10", "{n} games of 10")


def _then(first: Phrase | None, second: Phrase) -> Phrase:
    return Phrase("{first} {second}", first=first, second=second) if first else second
