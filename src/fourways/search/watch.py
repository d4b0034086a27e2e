"""How a long search is followed and stopped from elsewhere."""

import threading
from collections.abc import Callable
from enum import Enum, auto

from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase


class News(Enum):
    """What is heard of a job, with a value."""

    PROGRESS = auto()  # the share done
    WAITING = auto()  # for the compiler: the share of its work that is done
    ANSWER = auto()
    FAILURE = auto()  # a FourwaysError


def failure(cause: str | Phrase) -> Phrase:
    return Phrase("The computer could not think: {cause}", cause=cause)


def outcome_of(job: Callable[[], object], but: type[Exception]) -> tuple[News, object]:
    """The last news of a job. An exception of the kind `but` is let through."""
    try:
        return News.ANSWER, job()
    except FourwaysError as error:
        return News.FAILURE, error
    except but:
        raise
    except Exception as error:
        import logging

        logging.exception("A background job failed")
        return News.FAILURE, FourwaysError(failure(f"{type(error).__name__}: {error}"))


class Cancelled(Exception):
    """The answer is no longer wanted."""


class Watch:
    """What a search reports its progress to, and learns from that it is cancelled."""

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
