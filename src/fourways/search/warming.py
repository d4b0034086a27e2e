"""Compiling both engines before they are needed. Run as a module, this is the process that does."""

import os
import signal
import sys
import threading
import time
import zlib
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from subprocess import Popen


def start_module(name: str, *, idle: bool = False) -> "Popen[bytes]":
    """Run a module, with pipes to it. An `idle` one is silent, and hears no terminal's signals."""
    import subprocess

    flags = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    return subprocess.Popen(
        [sys.executable, "-P", "-m", name],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL if idle else subprocess.PIPE,
        stderr=subprocess.DEVNULL if idle else None,
        process_group=0 if idle else None,
        creationflags=flags | getattr(subprocess, "IDLE_PRIORITY_CLASS", 0) * idle,
    )


class Warmer:
    """Starts, pauses and ends the compiling process, and remembers that it ran to its end."""

    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None

    def start(self) -> None:
        with suppress(OSError):
            if not self._process and (marker := _missing_marker()):
                self._process = process = start_module(__name__, idle=True)
                threading.Thread(target=self._mark, args=(process, marker), daemon=True).start()

    def pause(self, paused: bool) -> None:
        """Even at the lowest priority it would slow a job, where two threads share a core."""
        if (process := self._process) and process.stdin and process.returncode is None:
            with suppress(OSError, ValueError):
                process.stdin.write(bytes([paused]))
                process.stdin.flush()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()

    def _mark(self, process: "Popen[bytes]", marker: Path) -> None:
        """A failure is marked too, as it would only happen again."""
        with suppress(OSError), process:
            process.wait()
            if process is self._process:
                marker.touch()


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
    with suppress(AttributeError, OSError):  # each system has what it has
        os.nice(19)
        system: Any = os
        system.sched_setscheduler(0, system.SCHED_IDLE, system.sched_param(0))
    paused = False

    def obey() -> None:
        nonlocal paused
        while order := os.read(pipe, 64):
            paused = bool(order[-1])
            signal.raise_signal(signal.SIGINT)
        os._exit(0)  # the game has gone, perhaps killed

    def rest(*_: object) -> None:
        while paused:
            time.sleep(0.2)

    signal.signal(signal.SIGINT, rest)  # only a handler can hold the compiler where it stands
    pipe = os.dup(0)  # out of the way of any library that touches standard input
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=obey, daemon=True).start()
    from fourways.search import foursquare, ishido, jit

    jit.THREADS = 1  # a handler holds only this thread
    ishido.warm_up()
    foursquare.warm_up()


if __name__ == "__main__":
    main()
