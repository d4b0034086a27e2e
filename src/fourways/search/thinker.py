"""Thinking in a process of its own.

Numba's compiler is mostly Python: on a thread it would hold the interpreter from the window for
seconds. A process also ends at once, and is sent only what it may know. This module is loaded
before the first screen, so it puts off the imports that only a job needs.
"""

import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar, cast

from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase
from fourways.search.readiness import Engine
from fourways.search.warming import Warmer, start_module
from fourways.search.watch import News, Watch, failure

if TYPE_CHECKING:
    from subprocess import Popen

T = TypeVar("T")
Hearer = Callable[[News, Any], object]


class Thinker:
    """Runs jobs, which must pickle, one at a time: a new one cancels the last.

    A job that needs an engine which is still being compiled is kept here, and sent again later.
    """

    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None
        self._warmer = Warmer(self._release)
        self._number = 0
        self._job: Callable[[Watch], object] | None = None
        self._needs: Engine | None = None
        self._listener: Hearer | None = None
        self._lock = threading.RLock()

    def warm(self) -> None:
        """Compile both engines in the background, unless that has been done or tried."""
        with self._lock:
            self._warmer.start()
            self._await(self._listener)

    def think(self, job: Callable[[Watch], object], tell: Hearer) -> None:
        """Run `job`. `tell` is called on another thread."""
        with self._lock:
            self._number += 1
            self._job, self._needs = job, None
            self._await(tell)
            try:
                if not self._process:
                    self._process = start_module("fourways.search.worker")
                    threading.Thread(target=self._listen, args=[self._process], daemon=True).start()
                self._send((self._number, job, self._warmer.lacking))
            except OSError as error:
                self._tell(self._number, News.FAILURE, FourwaysError(failure(str(error))))

    def answer(self, job: Callable[[Watch], T]) -> T:
        """Run `job`, and wait for it."""
        heard: queue.SimpleQueue[tuple[News, Any]] = queue.SimpleQueue()
        self.think(job, lambda *news: heard.put(news))
        while True:
            with suppress(queue.Empty):
                news, value = heard.get(timeout=0.2)  # on Windows, Ctrl+C cannot end a wait
                if news is News.ANSWER:
                    return cast(T, value)
                if news is News.FAILURE:
                    raise value

    def cancel(self) -> None:
        """Once this returns, the listener hears no more."""
        with self._lock, suppress(OSError):
            self._await(None)
            self._send(None)

    def close(self) -> None:
        with self._lock:
            self._warmer.close()
            process, self._process, self._listener = self._process, None, None
        if process:
            process.kill()

    def _await(self, listener: Hearer | None) -> None:
        self._listener = listener
        self._warmer.pause(listener is not None and self._needs is None)

    def _release(self) -> None:
        """Begin the waiting job again, or say how far the compiler has come."""
        with self._lock:
            if self._listener and self._job and self._needs:
                if self._needs in self._warmer.lacking:
                    self._listener(News.WAITING, self._warmer.share)
                else:
                    self.think(self._job, self._listener)

    def _send(self, message: object) -> None:
        if self._process and self._process.stdin:
            import pickle

            self._process.stdin.write(pickle.dumps(message))
            self._process.stdin.flush()

    def _listen(self, process: "Popen[bytes]") -> None:
        import pickle

        assert process.stdout
        with suppress(EOFError, OSError, pickle.UnpicklingError), process:
            while True:
                self._tell(*pickle.load(process.stdout))
        with self._lock:
            if process is self._process:
                self._process = None
                cause = Phrase("it ended with status {status}", status=process.returncode)
                self._tell(self._number, News.FAILURE, FourwaysError(failure(cause)))

    def _tell(self, number: int, news: News, value: Any) -> None:
        with self._lock:
            if number == self._number and (listener := self._listener):
                if news is News.WAITING:
                    self._needs = value
                    self._await(listener)
                    self._release()
                    return
                if news is not News.PROGRESS:
                    self._await(None)
                listener(news, value)
