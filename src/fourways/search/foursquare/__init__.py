"""FourSquare's solver, and the search for a way on from a player's position.

Importing this loads Numba. docs/solver.md says how it works.
"""

from fourways.foursquare.puzzle import Puzzle
from fourways.search.foursquare.routes import find_route
from fourways.search.foursquare.solver import solve
from fourways.search.readiness import Engine

__all__ = ["find_route", "solve", "warm_up"]


def warm_up() -> None:
    """Compile or load every kernel, so that no later call has to."""
    Engine.SOLVER.require()
    solve(Puzzle.from_deal(1, size=3), seconds=float("inf"))
