"""Opening and saving records and puzzles. A file's content says which it is."""

import contextlib
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path

from fourways.core.errors import FourwaysError, UnreadableError
from fourways.core.text import LARGEST_FILE, Line, read_lines
from fourways.core.words import Phrase
from fourways.foursquare import Puzzle, read_puzzle
from fourways.ishido import Game, read_record
from fourways.ishido.notation import has_record_key
from fourways.ishido.stones import START_STONES, WRITTEN_STONE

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
        raise UnreadableError(Phrase("cannot be read: {cause}", cause=cause.lower())) from None


def write_file(name: str, text: str) -> None:
    """Write all of `text` or, failing that, leave the old file as it was."""
    path = Path(name).resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        reason = Phrase("{name} could not be saved: {cause}.", name=path.name, cause=error.strerror)
        raise FourwaysError(reason) from None


def read_any(
    source: str | bytes, *, order: str | None = None, warn: Callable[[str], object] | None = None
) -> Game | Puzzle:
    if _is_record(read_lines(source)):
        return read_record(source, warn=warn)
    return read_puzzle(source, order=order)


def _is_record(lines: list[Line]) -> bool:
    stones = sum(1 for line in lines for item in line.items if WRITTEN_STONE.fullmatch(item))
    if stones >= START_STONES:
        return True
    # A puzzle's title may look like a key ("Deal: 7"), but a record has no lines of bare digits.
    bare = (text for line in lines if re.fullmatch("[0-9@]+", text := "".join(line.items)))
    return any(map(has_record_key, lines)) and sum(map(len, bare)) < _DIGITS_OF_SMALLEST_PUZZLE
