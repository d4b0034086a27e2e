"""Opening and saving records and puzzles. A file's content says which it is."""

import contextlib
import errno
import os
import stat
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from fourways.core.errors import FourwaysError, UnreadableError, cause_of
from fourways.core.text import LARGEST_FILE, Line, read_lines
from fourways.core.words import Phrase
from fourways.foursquare import Puzzle, read_puzzle
from fourways.foursquare.notation import has_tiles
from fourways.ishido import Game, read_record
from fourways.ishido.notation import has_record_key
from fourways.ishido.stones import START_STONES, WRITTEN_STONE


def load(name: str) -> bytes:
    """A file's bytes, or standard input's for "-". It stops just past the size limit."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(LARGEST_FILE + 1) if sys.stdin else b""
        with Path(name).open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        raise UnreadableError(Phrase("cannot be read: {cause}", cause=cause_of(error))) from None


def write_file(name: str, text: str) -> None:
    with replacing(name) as draft:
        draft.write_text(text, encoding="utf-8")


@contextlib.contextmanager
def replacing(name: str) -> Iterator[Path]:
    """A draft to fill. It takes the file's place whole or, failing that, not at all."""
    path = Path(os.path.realpath(name))  # `resolve` raises on a loop of links
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        old = path.stat() if path.exists() else None
        if old and not stat.S_ISREG(old.st_mode):  # a folder, a pipe or a device
            number = errno.EISDIR if path.is_dir() else errno.EINVAL
            raise OSError(number, os.strerror(number))
        # The system lets root write anything, so the file's own mode is asked too.
        if old and not (old.st_mode & 0o222 and os.access(path, os.W_OK)):
            raise FourwaysError(
                Phrase("{name} could not be saved: the file is read-only.", name=path.name)
            )
        draft.write_bytes(b"")
        if old:
            _inherit(draft, old)
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        reason = Phrase(
            "{name} could not be saved: {cause}.", name=path.name or name, cause=cause_of(error)
        )
        raise FourwaysError(reason) from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _inherit(draft: Path, old: os.stat_result) -> None:
    """Give the draft the old file's owner and permissions, where the system allows it."""
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.chown(draft, old.st_uid, old.st_gid)
    with contextlib.suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))


def read_any(
    source: str | bytes, *, order: str | None = None, warn: Callable[[str], object] | None = None
) -> Game | Puzzle:
    if _is_record(read_lines(source)):
        return read_record(source, warn=warn)
    return read_puzzle(source, order=order)


def _is_record(lines: list[Line]) -> bool:
    stones = sum(1 for line in lines for item in line.items if WRITTEN_STONE.fullmatch(item))
    signs = [stones >= START_STONES, any(map(has_record_key, lines))]
    # A puzzle's title may look like a key ("Deal: 7"), and its remarks like stones ("b1").
    return all(signs) or (any(signs) and not has_tiles(lines))
