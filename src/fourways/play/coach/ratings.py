"""What each move of a game lost."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from fourways.ishido import Game, Square
from fourways.ishido.view import View
from fourways.play.coach.advice import reason_for
from fourways.play.coach.breaches import between
from fourways.play.coach.computer import get_ready
from fourways.play.coach.reasons import Reason
from fourways.search.levels import CLEARING
from fourways.search.watch import Watch

# An accurate move loses less than this: in four-ways or, with two, in the chance of winning.
_ACCURATE, _ACCURATE_OF_TWO = 0.2, 0.05


class Rating(NamedTuple):
    """A move, judged only by what its player could know."""

    number: int  # from 1
    player: int
    played: Square
    best: Square
    loss: float  # in four-ways
    win_loss: float | None  # with two players, in the chance of winning
    expected: float  # before the move: the game's outcome or, with two, the first player's chance
    had_choice: bool
    maxim: int | None = None  # the one that it broke, if it was not accurate

    @property
    def cost(self) -> float:
        """1 or more if it was not accurate."""
        return self.loss / _ACCURATE if self.win_loss is None else self.win_loss / _ACCURATE_OF_TWO


def rating(before: Game, played: Square, watch: Watch) -> Rating:
    from fourways.search.ishido import margins, rate

    get_ready(watch)
    view = View.of(before)
    worths = rate(view, played, watch)
    best = next(iter(worths))
    loss, win_loss = round(worths[best] - worths[played], 3), None
    expected = outcome(before) + worths[best]
    if before.players == 2:
        leads, win_loss = margins(view), loss
        loss = round(max(0, leads[best] - leads[played]), 3)
        expected = 1 - worths[best] if before.turn else worths[best]
    number = len(before.moves) + 1
    breach = between(view, best, played) if win_loss is None and loss >= _ACCURATE else None
    facts = len(view.legal) > 1, breach.maxim if breach else None
    return Rating(number, before.turn, played, best, loss, win_loss, expected, *facts)


def losses(view: View, watch: Watch) -> dict[Square, float]:
    from fourways.search import ishido

    get_ready(watch)
    return ishido.losses(view, watch)


def review(game: Game, watch: Watch) -> list[tuple[Rating, Reason | None]]:
    """Each move has a reason, unless it was the best."""
    reviewed, now = [], game.rewound()
    quiet = Watch()
    for played in game.moves:
        rated = rating(now, played, quiet)
        why = None if rated.best == played else reason_for(View.of(now), rated.best, played, quiet)
        reviewed.append((rated, why))
        now = now.place(played)
        watch.report(len(reviewed) / len(game.moves))
    return reviewed


def outcome(game: Game) -> float:
    """What the ratings expect: four-ways and clearing or, with two, the first player's win."""
    if game.players == 2:
        first, second = game.scores
        return ((first > second) + (first >= second)) / 2
    return game.four_ways[0] + (0 if game.stones_left else CLEARING)


def accuracy(ratings: Sequence[Rating], players: Container[int] = (0, 1)) -> float | None:
    """None if they never had a choice to make."""
    chosen = [each for each in ratings if each.had_choice and each.player in players]
    return sum(each.cost < 1 for each in chosen) / len(chosen) if chosen else None


def costliest(ratings: Sequence[Rating], players: Container[int] = (0, 1)) -> list[Rating]:
    slips = [each for each in ratings if each.player in players and each.cost >= 0.5]
    return sorted(slips, key=lambda each: -each.cost)[:3]
