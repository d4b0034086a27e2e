"""A match as it is being played: its latest value, and the clock that runs beside it."""

import os
from collections.abc import Callable, Sequence
from typing import Any, Generic

from fourways.core import dates
from fourways.play.flows import Flow
from fourways.play.matches.actions import Action, Begin, Time
from fourways.play.matches.clock import Clock
from fourways.play.matches.mode import M, Mode, Setup
from fourways.storage.entries import Entry, Listing

Watcher = Callable[["AnySession", Any, Sequence[Action]], object]  # it is given the value before


class Session(Generic[M]):
    """Every change goes through `do`."""

    def __init__(self, mode: Mode[M], match: M) -> None:
        self.mode, self.match = mode, match
        self.clock = Clock(match.seconds)
        self.attended = self.ended = False
        self.watcher: Watcher | None = None
        self.sitting = os.urandom(4).hex()  # see storage/versions.py
        self.version = ""  # of the save that it was read from, or last made

    def do(self, *actions: Action) -> None:
        """All of them or, if one is refused, none. With no action, only time has passed."""
        before, match = self.match, self._timed
        seconds = match.seconds
        for action in actions:
            match = self.mode.after(match, action)
        if match.tried and not match.begun:
            match = match.after(Begin(dates.now().isoformat()))
        if match.seconds != seconds:
            self.clock.set(match.seconds)
        self.match = match
        self.clock.run(self.attended and match.clock_runs)
        if self.watcher:
            self.watcher(self, before.after(Time(seconds)) if actions else before, actions)

    def attend(self, present: bool) -> None:
        """Say whether the game is before the player's eyes. A clock runs only then."""
        if present != self.attended:
            self.attended = present
            if self.match.clock_runs:
                self.do()

    def catch_up(self) -> Flow[None]:
        """Whatever the computer must have done before the game can be judged."""
        yield from ()

    def entries(self) -> list[Entry]:
        return self.mode.entries(self._timed)

    @property
    def setup(self) -> Setup:
        """What asks for this game."""
        return self.mode.setup_of(self.match)

    @property
    def slot(self) -> str:
        return self.setup.slot

    @property
    def listing(self) -> Listing:
        return self.mode.listing(self.match)

    @property
    def status(self) -> str:
        return self.mode.status(self.match)

    @property
    def verdict(self) -> str:
        return self.mode.verdict(self.match)

    def result(self, player: int = 0) -> str:
        return self.mode.result(self.match, player)

    @property
    def touched(self) -> bool:
        """Whether the player has learnt anything about this deal."""
        return self.match.tried

    @property
    def in_progress(self) -> bool:
        """Whether replacing this game would lose moves."""
        return bool(self.match.tree.line) and not (self.ended or self.mode.brief)

    @property
    def _timed(self) -> M:
        return self.match.after(Time(self.clock.seconds))


AnySession = Session[Any]
