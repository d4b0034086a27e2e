"""How a long search is followed and stopped from another thread."""

import threading
from collections.abc import Callable


class Cancelled(Exception):
    """The answer is no longer wanted."""


class Watch:
    def __init__(self, on_progress: Callable[[float], object] | None = None) -> None:
        self._on_progress = on_progress
        self._cancelled = threading.Event()

    def cancel(self) -> None:
        self._cancelled.set()

    def check(self) -> None:
        """A search calls this between slices of work."""
        if self._cancelled.is_set():
            raise Cancelled

    def report(self, share_done: float) -> None:
        self.check()
        if self._on_progress:
            self._on_progress(share_done)
