"""The best move, and why it is better than another."""

from typing import NamedTuple

from fourways.core.words import Phrase, listed
from fourways.ishido import Square
from fourways.ishido.view import View
from fourways.play.coach import reasons
from fourways.play.coach.breaches import between
from fourways.play.coach.computer import get_ready
from fourways.play.coach.reasons import Chances, Kind, Reason
from fourways.search.readiness import Engine
from fourways.search.watch import Watch

_EQUAL, _EQUAL_OF_TWO = 0.05, 0.005  # in four-ways, and in the chance of winning
_POUCHES = 96
_DOUBTFUL = (0.1, 0.3)  # a gap in this range is counted again, on three times as many pouches


class Advice(NamedTuple):
    """The best square, and why it is better than the obvious one."""

    square: Square
    obvious: Square | None
    text: Phrase
    reason: Reason | None = None
    chances: Chances | None = None  # after the best move
    equals: tuple[Square, ...] = ()  # other moves that are about as good
    first: bool = False  # a first answer, given while the engine is being compiled


def best_move(view: View, watch: Watch) -> Advice:
    from fourways.search.ishido import chances, glance, rate

    if not Engine.ISHIDO.ready:
        square = glance(view)
        text = Phrase(
            "First answer: {square}. The computer is still getting ready, so ask again soon.",
            square=square,
        )
        return Advice(square, None, text, first=True)
    get_ready(watch)
    worths = rate(view, None, watch)
    best, *others = sorted(view.legal, key=lambda at: [*worths, at].index(at))
    heat = chances(view, best, _POUCHES, watch=watch) if len(view.scores) == 1 else None
    if not others:
        return Advice(
            best, None, Phrase("{square} is the only legal square.", square=best), None, heat
        )
    close = _EQUAL if len(view.scores) == 1 else _EQUAL_OF_TWO
    if equals := tuple(at for at in others if at in worths and worths[best] - worths[at] < close):
        text = Phrase("{squares} are about equally good.", squares=listed([best, *equals]))
        return Advice(best, None, text, None, heat, equals)
    obvious = max(others, key=lambda at: view.points(at))
    reason = reason_for(view, best, obvious, watch)
    text = Phrase("{best} is better than {other}. {why}", best=best, other=obvious, why=reason.text)
    return Advice(
        best,
        obvious,
        reason.text if reason.breach or reason.kind is Kind.FOUR_WAY else text,
        reason,
        heat,
    )


def reason_for(view: View, best: Square, worse: Square, watch: Watch) -> Reason:
    from fourways.search.ishido import chances, rate

    get_ready(watch)
    if len(view.scores) == 2:
        winning = rate(view, worse, watch)
        return reasons.reason_for_two(view, best, worse, (winning[best], winning[worse]))
    good, bad = (chances(view, move, _POUCHES, 0, watch) for move in (best, worse))
    if _DOUBTFUL[0] < reasons.widest_gap(good, bad)[1] < _DOUBTFUL[1]:
        good, bad = (chances(view, move, 3 * _POUCHES, 1, watch) for move in (best, worse))
    reason, breach = reasons.reason_alone(view, best, worse, good, bad), between(view, best, worse)
    return reason._replace(text=breach.kept, breach=breach) if breach else reason
