"""Opening a file whose content says whether it is a record or a puzzle."""

import re
import sys
from collections.abc import Callable
from pathlib import Path

from fourways.core.errors import UnreadableError
from fourways.core.text import LARGEST_FILE, read_lines
from fourways.foursquare import Puzzle, read_puzzle
from fourways.ishido import Game, read_record
from fourways.ishido.notation import has_record_key

_DIGITS_OF_SMALLEST_PUZZLE = 16


def load(name: str) -> bytes:
    """A file's bytes, or standard input's for "-". It stops just past the size limit."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(LARGEST_FILE + 1) if sys.stdin else b""
        with Path(name).open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise UnreadableError(f"cannot be read: {cause.lower()}") from None


def read_any(
    source: str | bytes, *, order: str | None = None, warn: Callable[[str], object] | None = None
) -> Game | Puzzle:
    lines = read_lines(source)
    # A puzzle's title may look like a key ("Deal: 7"), but a record has no lines of bare digits.
    bare = (text for line in lines if re.fullmatch("[0-9@]+", text := "".join(line.items)))
    if any(map(has_record_key, lines)) and sum(map(len, bare)) < _DIGITS_OF_SMALLEST_PUZZLE:
        return read_record(source, warn=warn)
    return read_puzzle(source, order=order)
