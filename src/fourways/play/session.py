"""What a game in progress has in common, whichever game it is."""

import os
from collections.abc import Callable
from enum import StrEnum
from typing import Generic

from fourways.core.history import History, Move, State


class Mode(StrEnum):
    """Each mode keeps one unfinished game."""

    SINGLE = "single"
    TWO_PLAYER = "two-player"
    COMPUTER = "computer"
    TOURNAMENT = "tournament"
    FOURSQUARE = "foursquare"


class Session(Generic[State, Move]):
    """A line of play that changes, and tells those who watch it."""

    def __init__(self, mode: Mode, history: History[State, Move]) -> None:
        self.id = os.urandom(16).hex()
        self.mode = mode
        self.history = history
        self.known_deal = False
        self.ended = False
        self.saved_as: object = None  # its moves and helps, when it was last stored or read
        self.watchers: list[Callable[[], object]] = []

    @property
    def in_progress(self) -> bool:
        """Whether replacing this game would lose moves."""
        return bool(self.history.moves) and not self.ended

    def _go(self, history: History[State, Move]) -> None:
        self.history = history
        self._changed()

    def _changed(self) -> None:
        for watcher in self.watchers:
            watcher()
