"""What the site has in place of search/jit.py: a kernel is a call into kernels.so.

scripts/site/kernels.py makes that library from what Numba compiled.
"""

import ctypes
import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from fourways.search.watch import Watch

F = TypeVar("F", bound=Callable[..., Any])
J = TypeVar("J")
R = TypeVar("R")

THREADS = 1
_SCALARS: dict[str, Any] = {"int64": ctypes.c_int64, "float64": ctypes.c_double}
_library = ctypes.CDLL(str(Path(__file__).with_name("kernels.so")))
_signatures = json.loads(Path(__file__).with_name("kernels.json").read_bytes())


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    signature = _signatures[f"{function.__module__}.{function.__name__}"]
    compiled, results = _library[signature["symbol"]], signature["results"]

    def call(*values: Any) -> Any:
        result, error = (ctypes.c_int64 * (results + 1))(), ctypes.c_void_p()
        pairs = zip(values, signature["arguments"], strict=True)
        if compiled(result, ctypes.byref(error), *(x for pair in pairs for x in _flat(*pair))) > 0:
            raise RuntimeError(f"{function.__name__} raised an exception")
        return result[0] if results == 1 else tuple(result[:results]) or None

    return call


def _flat(value: Any, kind: str | int) -> Iterator[object]:
    """A scalar's kind is its type's name, and an array's is the size of its items."""
    if isinstance(kind, str):
        yield _SCALARS[kind](value)
        return
    if value.itemsize != kind:
        raise TypeError("NumPy's default integer has 32 bits in a browser: name the dtype")
    # As Numba passes an array: owner, parent, size, item size, data, shape, strides.
    yield from (None, None, ctypes.c_int64(value.size), ctypes.c_int64(kind))
    yield ctypes.c_void_p(value.ctypes.data)
    yield from map(ctypes.c_int64, (*value.shape, *value.strides))


def helper(function: F) -> F:
    """It is already inside the kernels that call it."""
    return function


def in_parallel(work: Callable[[J], R], jobs: Sequence[J], watch: Watch | None = None) -> list[R]:
    return [work(job) for job in jobs]


inline = helper
popcount = trailing_zeros = None
