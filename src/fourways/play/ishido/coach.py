"""What the computer can do for an Ishido player. Each job takes a `Watch` last.

The engine is imported on first use, since loading Numba takes half a second.
"""

from collections.abc import Container, Sequence
from typing import NamedTuple

from fourways.core.words import Phrase
from fourways.ishido import Game, Square, prospects
from fourways.ishido.view import View
from fourways.play.ishido import reasons
from fourways.play.ishido.reasons import Chances, Kind, Reason
from fourways.search.levels import CLEARING, Level, Strength
from fourways.search.watch import Watch

# An accurate move loses less than this: in four-ways or, with two, in the chance of winning.
_ACCURATE, _ACCURATE_OF_TWO = 0.2, 0.05
_POUCHES = 96
_DOUBTFUL = (0.1, 0.3)  # a gap in this range is counted again, on three times as many pouches


class Advice(NamedTuple):
    """The best square, and why it is better than the obvious one."""

    square: Square
    obvious: Square | None
    text: Phrase
    reason: Reason | None = None
    chances: Chances | None = None  # after the best move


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

    @property
    def cost(self) -> float:
        """1 or more if it was not accurate."""
        return self.loss / _ACCURATE if self.win_loss is None else self.win_loss / _ACCURATE_OF_TWO


def get_ready(watch: Watch) -> None:
    """Compile the engine. The first report says that this is over."""
    from fourways.search.ishido import warm_up

    warm_up()
    watch.report(0)


def computer_move(view: View, level: Level, watch: Watch) -> Square:
    from fourways.search.ishido import choose

    get_ready(watch)
    return choose(view, level, watch)


def best_move(view: View, watch: Watch) -> Advice:
    from fourways.search.ishido import chances, rate

    get_ready(watch)
    worths = rate(view, None, watch)
    best, *others = sorted(view.legal, key=lambda at: [*worths, at].index(at))
    heat = chances(view, best, _POUCHES, watch=watch) if len(view.scores) == 1 else None
    if not others:
        return Advice(
            best, None, Phrase("{square} is the only legal square.", square=best), None, heat
        )
    obvious = max(others, key=lambda at: prospects.points(view, at))
    reason = reason_for(view, best, obvious, watch)
    text = Phrase("{best} is better than {other}. {why}", best=best, other=obvious, why=reason.text)
    return Advice(
        best, obvious, reason.text if reason.kind is Kind.FOUR_WAY else text, reason, heat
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
    return reasons.reason_alone(view, best, worse, good, bad)


def play_on(game: Game, strength: Strength, moves: int, watch: Watch) -> Game:
    """So many moves, or until play stops."""
    if game.stopped:
        return game
    from fourways.search.ishido import choose

    get_ready(watch)
    for done in range(moves):
        if not game.stopped:
            game = game.place(choose(View.of(game), strength, watch))
            watch.report((done + 1) / moves)
    return game


def autoplay(game: Game, strength: Strength, watch: Watch) -> Game:
    return play_on(game, strength, game.stones_left, watch)


def best_line(game: Game, seconds: float, watch: Watch) -> Game:
    if game.stopped:
        return game
    from fourways.search import ishido

    get_ready(watch)
    return ishido.best_line(game, seconds, watch)


def better_line(played: Game, moves: int, seconds: float, watch: Watch) -> Game:
    """From after so many moves. It is `played` itself if the search finds nothing better."""
    line = best_line(played.rewound(moves), seconds, watch)
    return line if sum(line.scores) > sum(played.scores) else played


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
    return Rating(number, before.turn, played, best, loss, win_loss, expected, len(view.legal) > 1)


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
    return game.four_ways[0] + CLEARING * (game.stones_left == 0)


def accuracy(ratings: Sequence[Rating], players: Container[int] = (0, 1)) -> float | None:
    """None if they never had a choice to make."""
    chosen = [each for each in ratings if each.had_choice and each.player in players]
    return sum(each.cost < 1 for each in chosen) / len(chosen) if chosen else None


def costliest(ratings: Sequence[Rating], players: Container[int] = (0, 1)) -> list[Rating]:
    slips = [each for each in ratings if each.player in players and each.cost >= 0.5]
    return sorted(slips, key=lambda each: -each.cost)[:3]
