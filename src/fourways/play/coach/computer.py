"""The computer as a player."""

from fourways.ishido import Game, Square
from fourways.ishido.view import View
from fourways.search.levels import RUNGS, Level, Strength
from fourways.search.readiness import Engine
from fourways.search.watch import Watch


def get_ready(watch: Watch) -> None:
    """Compile the engine, or wait until it is. The first report says that this is over."""
    from fourways.search.ishido import warm_up

    warm_up()
    watch.report(0)


def _get_ready_for(strength: Strength, watch: Watch) -> None:
    """Only the master must wait: the others make the same moves uncompiled."""
    if Engine.ISHIDO.ready or strength in (Level.MASTER, RUNGS[-1]):
        get_ready(watch)


def computer_move(view: View, level: Level, watch: Watch) -> Square:
    from fourways.search.ishido import choose

    _get_ready_for(level, watch)
    return choose(view, level, watch)


def play_on(game: Game, strength: Strength, moves: int, watch: Watch) -> Game:
    """So many moves, or until play stops."""
    if game.stopped:
        return game
    from fourways.search.ishido import choose

    _get_ready_for(strength, watch)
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
