"""What the computer can do for an Ishido player. Each job takes a `Watch` last.

The engine is imported on first use, since loading Numba takes half a second.
"""

from collections.abc import Container, Sequence
from typing import NamedTuple

from fourways.core.words import Phrase
from fourways.ishido import Game, Square
from fourways.ishido.reasons import reason_for
from fourways.ishido.view import View
from fourways.search.levels import CLEARING, Level
from fourways.search.watch import Watch

_NOTICEABLE_LOSS = 0.05


class Advice(NamedTuple):
    """The best square, and a sentence on why."""

    square: Square
    reason: Phrase


class Rating(NamedTuple):
    """A move, judged only by what its player could know."""

    number: int  # from 1
    player: int
    played: Square
    best: Advice
    loss: float
    expected: float  # the whole game's outcome before the move, with best play from there

    @property
    def slip(self) -> bool:
        return self.loss >= _NOTICEABLE_LOSS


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
    square = computer_move(view, Level.MASTER, watch)
    return Advice(square, reason_for(view, square))


def autoplay(game: Game, level: Level, watch: Watch) -> Game:
    if game.stopped:
        return game
    from fourways.search.ishido import choose

    get_ready(watch)
    stones = game.stones_left
    while not game.stopped:
        game = game.place(choose(View.of(game), level, watch))
        watch.report(1 - game.stones_left / stones)
    return game


def best_line(game: Game, seconds: float, watch: Watch) -> Game:
    if game.stopped:
        return game
    from fourways.search import ishido

    get_ready(watch)
    return ishido.best_line(game, seconds, watch)


def best_line_for_deal(played: Game, seconds: float, watch: Watch) -> Game:
    """From the first move. It is `played` itself if the search finds nothing better."""
    line = best_line(played.rewound(), seconds, watch)
    return line if sum(line.scores) > sum(played.scores) else played


def review(game: Game, watch: Watch) -> list[Rating]:
    if not game.moves:
        return []
    from fourways.search.ishido import rate

    get_ready(watch)
    ratings, now = [], game.rewound()
    for number, played in enumerate(game.moves, 1):
        view = View.of(now)
        values = rate(view, played, watch)
        best = next(iter(values))
        expected = outcome(now) + (-values[best] if now.turn else values[best])
        advice = Advice(best, reason_for(view, best, played))
        ratings.append(
            Rating(number, now.turn, played, advice, values[best] - values[played], expected)
        )
        now = now.place(played)
        watch.report(number / len(game.moves))
    return ratings


def outcome(game: Game) -> int:
    """What the ratings expect: four-ways and clearing or, with two, the first player's lead."""
    if game.players == 2:
        return game.four_ways[0] - game.four_ways[1]
    return game.four_ways[0] + CLEARING * (game.stones_left == 0)


def costliest(ratings: Sequence[Rating], players: Container[int] = (0, 1)) -> list[Rating]:
    slips = [r for r in ratings if r.player in players and r.slip]
    return sorted(slips, key=lambda rating: -rating.loss)[:3]
