"""What the mid-end waits for: timers, and the computer's thinking."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from fourways.core.words import percent, tr
from fourways.play.flows import Chore, Job
from fourways.screens.display import Think
from fourways.search.watch import News

_UNNOTICED = 0.25  # seconds of thinking that are not worth a word
_PATIENCE = 2.5  # seconds of silence after which it must be compiling
_UNDER_WAY = (News.PROGRESS, News.WAITING)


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

    def hurry(self, name: str) -> None:
        """Fire it now, if it is set."""
        if name in self._due:
            self._due.pop(name)[1]()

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
class _Out:
    """A job that is out, and what to do with its answer."""

    number: int
    text: str
    then: Callable[[Any], object]
    compiles: bool = True
    began: float = field(default_factory=lambda: time.monotonic())
    share: float | None = None
    held: bool = False  # until the engine is compiled, of which `share` then tells

    @property
    def message(self) -> str:
        waited = time.monotonic() - self.began
        if waited < _UNNOTICED:
            return ""
        text = self.text
        if self.held or (self.compiles and self.share is None and waited > _PATIENCE):
            text = tr("Getting ready to think. Only the first time is this slow…")
        return f"{text} {percent(self.share)}" if self.share else text


class Thinking:
    """One job that the player waits for or, failing that, one chore."""

    def __init__(self, request: Callable[[Think], object]) -> None:
        self._request, self._numbers = request, count(1)
        self._job: _Out | None = None
        self._chore: _Out | None = None
        self.chore_failure = ""  # after one, no more are tried on this screen

    @property
    def busy(self) -> bool:
        return self._job is not None

    @property
    def message(self) -> str:
        return self._job.message if self._job else ""

    @property
    def chore_delay(self) -> str:
        """What to say while a chore waits for the compiler."""
        return self._chore.message if self._chore and self._chore.held else ""

    def begin(self, job: Job, then: Callable[[Any], object]) -> None:
        self._job, self._chore = _Out(next(self._numbers), job.text, then, job.compiles), None
        self._request(Think(self._job.number, job.work))

    def stop(self) -> None:
        """An answer already on its way is dropped too."""
        if self._chore and self._chore.held:  # the next screen may have a quick one
            self._chore = None
        if self._job:
            self._job = None
            self._request(Think(next(self._numbers), None))

    def offer(self, chores: Iterator[Chore]) -> None:
        if not (self._job or self._chore or self.chore_failure) and (chore := next(chores, None)):
            self._chore = _Out(next(self._numbers), "", chore.then)
            self._request(Think(self._chore.number, chore.work, chore=True))

    def hear_chore(self, number: int, news: News, value: Any) -> bool:
        """Whether one has been done."""
        if not (chore := self._chore) or chore.number != number:
            return False
        if news in _UNDER_WAY:
            chore.share, chore.held = value, news is News.WAITING
            return False
        self._chore = None
        if news is News.FAILURE:
            self.chore_failure = value.message
        else:
            chore.then(value)
        return news is News.ANSWER

    def hear_job(self, number: int, news: News, value: Any) -> str:
        """Why it failed, if it has."""
        if not (job := self._job) or job.number != number:
            return ""
        if news in _UNDER_WAY:
            job.share, job.held = value, news is News.WAITING
        elif news is News.ANSWER:
            self._job = None
            job.then(value)
        return value.message if news is News.FAILURE else ""
