"""Keeps ALSA, the sound library of Linux, from writing to standard error."""

import ctypes
import sys
from contextlib import suppress
from pathlib import Path


def hush_alsa() -> None:
    """Give ALSA an error handler that does nothing. Call it once pygame is imported.

    Redirecting standard error instead would lose what other threads write meanwhile.
    """
    if sys.platform != "linux":
        return
    # A harmless C function, since a Python one would crash if called during shutdown.
    do_nothing = ctypes.CDLL(None).getpid
    for library in {"libasound.so.2", *_loaded_copies()}:
        with suppress(OSError, AttributeError):
            ctypes.CDLL(library).snd_lib_error_set_handler(do_nothing)


def _loaded_copies() -> set[str]:
    """pygame's wheel brings an ALSA of its own, under a name that changes with each build."""
    try:
        mappings = Path("/proc/self/maps").read_text(errors="surrogateescape").splitlines()
    except OSError:
        return set()
    return {line.split(maxsplit=5)[-1] for line in mappings if "/libasound" in line}
