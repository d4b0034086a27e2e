"""The modules that follow the page's first archive: an import of one waits for them."""

import importlib
import json
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase


class _Finder:
    """It is asked last, and so only for a module that is not there."""

    def __init__(self, modules: set[str], unpack: Callable[[], bool]) -> None:
        self._modules, self._unpack = modules, unpack

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None, /
    ) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        if not self._unpack():
            raise FourwaysError(
                Phrase("a part of the game could not be downloaded. Try again when you are online.")
            )
        self._modules = set()
        importlib.invalidate_caches()
        return PathFinder.find_spec(name, path)


def await_from(library: str, unpack: Callable[[], bool]) -> None:
    """`unpack` puts them into the folder `library`, and says whether it could."""
    sys.meta_path.append(_Finder({*json.loads(Path(library, "rest.json").read_bytes())}, unpack))
