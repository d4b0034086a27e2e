"""A stopwatch that the system's time of day cannot disturb."""

import time


class Clock:
    """The seconds that a puzzle or a move has taken."""

    def __init__(self, seconds: float = 0.0) -> None:
        self._banked = seconds
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        return self._banked + (0 if self._since is None else time.monotonic() - self._since)

    def run(self, running: bool) -> None:
        self._banked = self.seconds
        self._since = time.monotonic() if running else None

    def set(self, seconds: float) -> None:
        self._banked += seconds - self.seconds
