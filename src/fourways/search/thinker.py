"""Thinking in a process of its own.

Numba's compiler is mostly Python: on a thread it would hold the interpreter from the window for
seconds. A process also ends at once, and is sent only what it may know.
"""

import contextlib
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar, cast

from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase

T = TypeVar("T")


class News(Enum):
    PROGRESS = auto()  # with the share done
    ANSWER = auto()
    FAILURE = auto()  # with its cause


Listener = Callable[[News, Any], object]


def failure(cause: str) -> Phrase:
    return Phrase("The computer could not think: {cause}", cause=cause)


class Thinker:
    """It works on one job at a time: a new one cancels the last."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._number = 0
        self._listener: Listener | None = None
        self._lock = threading.RLock()

    def think(self, job: Callable[..., object], arguments: tuple[Any, ...], tell: Listener) -> None:
        """Run `job(*arguments, watch)`. `tell` is called on another thread."""
        with self._lock:
            self._number += 1
            self._listener = tell
            try:
                self._process = self._process or self._start()
                self._send((self._number, job, arguments))
            except OSError as error:
                self._tell(self._number, News.FAILURE, str(error))

    def answer(self, job: Callable[..., T], *arguments: object) -> T:
        """Run a job, and wait for it."""
        heard: queue.SimpleQueue[tuple[News, Any]] = queue.SimpleQueue()
        self.think(job, arguments, lambda *news: heard.put(news))
        while True:
            with contextlib.suppress(queue.Empty):
                news, value = heard.get(timeout=0.2)  # on Windows, Ctrl+C cannot end a wait
                if news is News.ANSWER:
                    return cast(T, value)
                if news is News.FAILURE:
                    raise FourwaysError(failure(value))

    def cancel(self) -> None:
        """Once this returns, the listener hears no more."""
        with self._lock:
            self._listener = None
            with contextlib.suppress(OSError):
                self._send(None)

    def close(self) -> None:
        with self._lock:
            self._listener = None
            process, self._process = self._process, None
        if process:
            process.kill()

    def _start(self) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "fourways.search.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        threading.Thread(target=self._listen, args=(process,), daemon=True).start()
        return process

    def _send(self, message: object) -> None:
        if self._process and self._process.stdin:
            self._process.stdin.write(pickle.dumps(message))
            self._process.stdin.flush()

    def _listen(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdout
        with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError), process:
            while True:
                self._tell(*pickle.load(process.stdout))
        with self._lock:
            if process is self._process:
                self._process = None
                self._tell(self._number, News.FAILURE, f"it ended with status {process.returncode}")

    def _tell(self, number: int, news: News, value: object) -> None:
        with self._lock:
            if number == self._number and (listener := self._listener):
                if news is not News.PROGRESS:
                    self._listener = None
                listener(news, value)
