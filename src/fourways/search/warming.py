"""Compiling both engines before they are needed. Run as a module, this is the process that does."""

import os
import signal
import sys
import threading
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from fourways.search.readiness import Engine

if TYPE_CHECKING:
    from subprocess import Popen


def start_module(name: str, *, idle: bool = False) -> "Popen[bytes]":
    """Run a module, with pipes to it. An `idle` one is silent, and hears no terminal's signals."""
    import subprocess

    flags = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    return subprocess.Popen(
        [sys.executable, "-P", "-m", name],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if idle else None,
        process_group=0 if idle else None,
        creationflags=flags | getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) * idle,
    )


def give_way() -> None:
    """The window comes first when every core is busy. Any lower, and a player could wait long."""
    if sys.platform != "win32":
        os.nice(5)


class Warmer:
    """Starts, pauses and ends the compiling process, and remembers that it ran to its end."""

    def __init__(self, on_change: Callable[[], object]) -> None:
        self.lacking: tuple[Engine, ...] = ()  # what the process has yet to compile
        self.share = 0.0
        self._on_change, self._asked = on_change, False
        self._process: Popen[bytes] | None = None

    def start(self) -> None:
        first, self._asked = not self._asked, True
        with suppress(OSError):
            if first and (marker := _missing_marker()):
                self._process = process = start_module(__name__, idle=True)
                self.lacking = tuple(Engine)
                threading.Thread(target=self._follow, args=(process, marker), daemon=True).start()

    def pause(self, paused: bool) -> None:
        """It would slow a job, where two threads share a core."""
        if (process := self._process) and process.stdin and process.returncode is None:
            with suppress(OSError, ValueError):
                process.stdin.write(bytes([paused]))
                process.stdin.flush()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()

    def _follow(self, process: "Popen[bytes]", marker: Path) -> None:
        """A failure is marked too, as it would only happen again."""
        assert process.stdout
        with suppress(OSError), process:
            while len(news := process.stdout.read(2)) == 2:
                self.lacking, self.share = tuple(Engine)[news[0] :], news[1] / 100
                self._on_change()
            process.wait()
            if process is self._process:
                marker.touch()
        self.lacking = ()
        self._on_change()


def _missing_marker() -> Path | None:
    """The file that would say that this engine is compiled, if it is missing and can be made."""
    from fourways.search.cache import cache_folder

    folder, numba = cache_folder(), find_spec("numba")
    if not (folder and numba and numba.origin):
        return None
    compiler = ascii([sys.version, Path(numba.origin).stat().st_mtime_ns])
    marker = folder / f"warmed-{zlib.crc32(compiler.encode()):x}"
    return None if marker.exists() else marker


def main() -> None:
    give_way()
    paused, finished = False, 0

    def obey() -> None:
        nonlocal paused
        while order := os.read(orders, 64):
            paused = bool(order[-1])
            signal.raise_signal(signal.SIGINT)
        os._exit(0)  # the game has gone, perhaps killed

    def rest(*_: object) -> None:
        while paused:
            time.sleep(0.2)

    def report() -> None:
        """Two bytes: how many engines are finished, and the percentage of all the work."""
        while True:
            os.write(reports, bytes([finished, int(99 * jit.share_compiled())]))
            time.sleep(0.25)

    signal.signal(signal.SIGINT, rest)  # only a handler can hold the compiler where it stands
    orders, reports = os.dup(0), os.dup(1)  # out of the way of any library that prints or reads
    for number in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), number)
    threading.Thread(target=obey, daemon=True).start()
    from fourways.search import foursquare, ishido, jit

    jit.THREADS = 1  # a handler holds only this thread
    threading.Thread(target=report, daemon=True).start()
    for engine in Engine:
        (ishido if engine is Engine.ISHIDO else foursquare).warm_up()
        finished += 1


if __name__ == "__main__":
    main()
