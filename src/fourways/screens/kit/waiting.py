"""What the mid-end waits for: timers, and the computer's thinking."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from fourways.core.words import percent, tr

_UNNOTICED = 0.25  # seconds of thinking that are not worth a word
_PATIENCE = 2.5  # seconds of silence after which it must be compiling


class Timers:
    """Things to do later, each under a name. Setting a name again replaces its timer."""

    def __init__(self) -> None:
        self._due: dict[str, tuple[float, Callable[[], object]]] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._due

    def set(self, name: str, seconds: float, then: Callable[[], object]) -> None:
        self._due[name] = (time.monotonic() + seconds, then)

    def drop(self, name: str) -> None:
        self._due.pop(name, None)

    @property
    def next_in(self) -> float | None:
        now = time.monotonic()
        return min((max(0.0, due - now) for due, _ in self._due.values()), default=None)

    def fire(self) -> None:
        now = time.monotonic()
        for name in list(self._due):
            if name in self._due and self._due[name][0] <= now:
                self._due.pop(name)[1]()


@dataclass
class Thinking:
    """A job that is out, and what to do with its answer."""

    number: int
    text: str
    then: Callable[[Any], object]
    compiles: bool = True
    began: float = field(default_factory=lambda: time.monotonic())
    share: float | None = None

    @property
    def message(self) -> str:
        waited = time.monotonic() - self.began
        if waited < _UNNOTICED:
            return ""
        if self.compiles and self.share is None and waited > _PATIENCE:
            return tr("Getting ready to think. Only the first time is this slow…")
        return f"{self.text} {percent(self.share)}" if self.share else self.text
