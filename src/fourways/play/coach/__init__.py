"""What the computer can do for an Ishido player. Each job takes a `Watch` last.

The engine is imported on first use, since loading Numba takes half a second.
"""

from fourways.play.coach.advice import Advice, best_move, reason_for
from fourways.play.coach.computer import (
    autoplay,
    best_line,
    better_line,
    computer_move,
    get_ready,
    play_on,
)
from fourways.play.coach.ratings import Rating, accuracy, costliest, outcome, rating, review

__all__ = [
    "Advice",
    "Rating",
    "accuracy",
    "autoplay",
    "best_line",
    "best_move",
    "better_line",
    "computer_move",
    "costliest",
    "get_ready",
    "outcome",
    "play_on",
    "rating",
    "reason_for",
    "review",
]
