"""Compiling with Numba, and running what was compiled on two cores.

Compiled code releases the interpreter's lock and counts no references, so it may not allocate:
its caller hands it every array that it needs.
"""

import shutil
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic

from fourways.search import uncompiled
from fourways.search.cache import cache_folder
from fourways.search.readiness import Engine
from fourways.search.watch import Watch

F = TypeVar("F", bound=Callable[..., Any])
J = TypeVar("J")
R = TypeVar("R")

THREADS = 2
_CACHE = cache_folder()
_njit: Any = numba.njit  # its stubs lack some options
_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "_nrt": False,  # so spelled in the documentation of `register_jitable`
}
_functions: list[Any] = []  # all that there is to compile


def share_compiled() -> float:
    return sum(bool(each.signatures) for each in _functions) / len(_functions)


def _declared(function: F, **options: bool) -> F:
    _functions.append(_njit(**options, **_OPTIONS)(function))
    return cast(F, _functions[-1])


def uncached(function: F) -> F:
    return cast(F, _njit(**_OPTIONS)(function))


def kernel(function: F) -> F:
    """Compile a function that only Python calls, on its first call, and keep it on disk.

    For the site's sake it takes arrays, whole numbers and floats, and returns only whole numbers.
    One of Ishido's runs as plain Python while another process compiles it.
    """
    compiled, ishido = _cached(function), "ishido" in function.__module__

    @wraps(compiled, updated=())
    def call(*arguments: Any) -> Any:
        if ishido and not Engine.ISHIDO.ready:
            return uncompiled.run(function, *arguments)
        return compiled(*arguments)

    return cast(F, call)


def _cached(function: F) -> F:
    plain = uncached(function)
    if _CACHE is None:
        return plain
    config: Any = numba.config
    config.CACHE_DIR = str(_CACHE)
    compiled = _declared(function, cache=True)

    @wraps(compiled, updated=())
    def call(*arguments: Any) -> Any:
        nonlocal compiled
        try:
            return compiled(*arguments)
        except Exception:  # a full disk, or a damaged pickle, which can raise anything
            compiled = plain
        result = plain(*arguments)  # an error that was not the cache's comes again here
        shutil.rmtree(_CACHE, ignore_errors=True)
        return result

    return cast(F, call)


def helper(function: F) -> F:
    """Compile a function that only compiled code calls. Never call one from Python."""
    return _declared(function, no_cpython_wrapper=True)


def inline(function: F) -> F:
    """A helper so small or so hot that it is copied into each caller."""
    return _declared(function, no_cpython_wrapper=True, forceinline=True)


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
    """`work` of each job, in the jobs' order. `watch` is checked before each: keep them short."""

    def checked(job: J) -> R:
        if watch:
            watch.check()
        return work(job)

    if min(THREADS, len(jobs)) < 2:
        return list(map(checked, jobs))
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(checked, jobs))
