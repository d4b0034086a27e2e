"""Where compiled kernels are kept.

Numba notices an edit only in a kernel's own file, so each state of the sources gets a folder.
"""

import os
import shutil
import zlib
from contextlib import suppress
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parents[1]
_SOURCES = ("core/squares.py", "search/*.py", "search/*/*.py", "ishido/*.py", "foursquare/*.py")


def cache_folder() -> Path | None:
    """The first that can be written, if any. Making it removes those of this copy's old sources."""
    sources = [path for pattern in _SOURCES for path in sorted(_PACKAGE.glob(pattern))]
    copy = f"fourways-{zlib.crc32(bytes(_PACKAGE)):08x}"
    name = f"{copy}-{zlib.crc32(b''.join(map(Path.read_bytes, sources))):08x}"
    named, beside = os.environ.get("NUMBA_CACHE_DIR"), str(_PACKAGE / "__pycache__")
    for place in filter(None, (named, beside, platformdirs.user_cache_dir())):
        folder = Path(place, name)
        with suppress(OSError):
            if not folder.is_dir():
                for old in set(folder.parent.glob(f"{copy}-*")) - {folder}:
                    shutil.rmtree(old, ignore_errors=True)
                folder.mkdir(parents=True, exist_ok=True)
            (folder / "writable").touch()
            return folder
    return None
