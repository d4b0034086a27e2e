"""Running a kernel as plain Python, with exactly the results that it has when compiled.

NumPy's own numbers would not do: its bytes overflow and its sums stay in 32 bits, where Numba
widens both. So every array is seen through a `memoryview`, which gives Python's numbers.
"""

from collections.abc import Callable
from functools import cache
from types import FunctionType, SimpleNamespace
from typing import Any

import numpy as np

_INTRINSICS = {
    "np": SimpleNamespace(int64=int),
    "popcount": lambda bits: (bits % 2**64).bit_count(),
    "trailing_zeros": lambda bits: (bits & -bits).bit_length() - 1 if bits else 64,
}


def run(function: Callable[..., Any], *arguments: Any) -> Any:
    plain = [_plain(each) for each in arguments]
    result = _rebuilt(function)(*plain)
    for given, records in zip(arguments, plain, strict=True):
        if isinstance(records, list):  # a record's single numbers were copied
            for name in given.dtype.names:
                given[name] = [getattr(record, name) for record in records]
    return result


@cache
def _rebuilt(function: Callable[..., Any]) -> Callable[..., Any]:
    """The same code, with a plain form of each table and helper that it names."""
    code, known = function.__code__, function.__globals__
    names = {name: _plain(known[name]) for name in code.co_names if name in known}
    return FunctionType(code, names | _INTRINSICS)


def _plain(value: Any) -> Any:
    if hasattr(value, "py_func"):
        return _rebuilt(value.py_func)
    if isinstance(value, np.generic):
        return value.item()
    if not isinstance(value, np.ndarray):
        return value
    if names := value.dtype.names:
        return [SimpleNamespace(**{name: _plain(each[name]) for name in names}) for each in value]
    return value.data
