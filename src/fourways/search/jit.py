"""Compiling with Numba, and running what was compiled on two cores.

Compiled code releases the interpreter's lock and counts no references, so it may not allocate:
its caller hands it every array that it needs.
"""

import hashlib
import inspect
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.extending import intrinsic

from fourways.core import squares
from fourways.search.watch import Watch

F = TypeVar("F", bound=Callable[..., Any])
J = TypeVar("J")
R = TypeVar("R")

THREADS = 2
_njit: Any = numba.njit  # its stubs lack some options
_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "_nrt": False,
}


def kernel(function: F) -> F:
    """Compile a function that Python calls, on its first call, and keep it on disk if possible."""
    compiled = _njit(**_OPTIONS)(function)
    with suppress(RuntimeError, OSError, AttributeError):  # then each process compiles anew
        compiled._cache = _Cache(function)
    return cast(F, compiled)


def helper(function: F) -> F:
    """Compile a function that only compiled code calls. Never call one from Python."""
    return cast(F, _njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inline(function: F) -> F:
    """A helper so small or so hot that it is copied into each caller."""
    return cast(F, _njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


class _Cache(FunctionCache):
    """Numba's cache, but stale once a helper's file changes, and never the cause of an error."""

    def __init__(self, function: Callable[..., Any]) -> None:
        base: Any = super()
        base.__init__(function)
        self._cache_file._source_stamp = _stamp(Path(inspect.getfile(function)).parent)

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        base: Any = super()
        try:
            return base.load_overload(sig, target_context)
        except Exception:  # a damaged pickle can raise anything
            with suppress(OSError):
                base.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        base: Any = super()
        with suppress(OSError):
            base.save_overload(sig, data)


@cache
def _stamp(folder: Path) -> str:
    """A digest of what a kernel is built from: its folder, its game, and three shared files."""
    here = Path(__file__)
    game = here.parents[1].glob(f"{folder.name}/*.py")
    shared = (Path(squares.__file__), here.with_name("levels.py"), here)
    sources = (*sorted(folder.glob("*.py")), *sorted(game), *shared)
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()


def _popcount(_context: Any, bits: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return numba.int64(numba.int64), build


def _trailing_zeros(_context: Any, bits: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), build


# Both are for compiled code only, and take any integer as 64 bits. 0 has 64 trailing zeros.
popcount: Callable[[Any], int] = cast(Any, intrinsic)(_popcount)
trailing_zeros: Callable[[Any], int] = cast(Any, intrinsic)(_trailing_zeros)


def in_parallel(work: Callable[[J], R], jobs: Sequence[J], watch: Watch | None = None) -> list[R]:
    """`work` of each job, in the jobs' order, shared between this thread and daemon threads.

    This thread checks `watch` before each job that it takes, so keep jobs short.
    """
    results: dict[int, R] = {}
    failures: list[BaseException] = []
    waiting = iter(range(len(jobs)))

    def take_jobs(watch: Watch | None) -> None:
        try:
            while not failures and (index := next(waiting, None)) is not None:
                if watch:
                    watch.check()
                results[index] = work(jobs[index])
        except BaseException as failure:
            failures.append(failure)

    others = [
        threading.Thread(target=take_jobs, args=(None,), daemon=True)
        for _ in range(min(THREADS, len(jobs)) - 1)
    ]
    for thread in others:
        thread.start()
    take_jobs(watch)
    for thread in others:
        thread.join()
    if failures:
        raise failures[0]
    if watch:
        watch.check()
    return [results[index] for index in range(len(jobs))]
