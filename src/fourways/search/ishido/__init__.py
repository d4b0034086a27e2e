"""Ishido's computer player: three fair levels, a judge of moves, and the best line for a deal.

Importing this loads Numba. docs/computer-player.md says how it all works.
"""

from functools import cache

from fourways.ishido.game import Game
from fourways.ishido.view import View
from fourways.search.ishido.beam import best_line
from fourways.search.ishido.chances import chances
from fourways.search.ishido.players import choose, glance, losses, margins, rate
from fourways.search.levels import Level
from fourways.search.readiness import Engine

__all__ = ["best_line", "chances", "choose", "glance", "losses", "margins", "rate", "warm_up"]


def warm_up() -> None:
    """Compile or load every kernel, so that no later call has to."""
    Engine.ISHIDO.require()
    _call_every_kernel()


@cache
def _call_every_kernel() -> None:
    view = View.of(Game.from_deal(1))
    rate(view)
    chances(view, view.legal[0], 1)
    choose(View.of(Game.from_deal(1, players=2)), Level.NOVICE)
    best_line(Game.from_deal(1), seconds=0)
