"""The errors that a player can cause. Each has a message that is fit to show."""

import errno

from fourways.core.words import Phrase, tr

# Python has the system's own words for these only in English.
_CAUSES: dict[int | None, Phrase] = {
    errno.ENOENT: Phrase("no such file or directory"),
    errno.EISDIR: Phrase("is a directory"),
    errno.ENOTDIR: Phrase("not a directory"),
    errno.EACCES: Phrase("permission denied"),
    errno.EPERM: Phrase("permission denied"),
    errno.EROFS: Phrase("read-only file system"),
    errno.ENOSPC: Phrase("no space left on device"),
    errno.EFBIG: Phrase("file too large"),
    errno.ENAMETOOLONG: Phrase("file name too long"),
    errno.EIO: Phrase("input/output error"),
}


class FourwaysError(ValueError):
    """The base of every error that bad input can raise."""

    def __init__(self, reason: str | Phrase) -> None:
        super().__init__(str(reason))
        self.reason = reason

    @property
    def message(self) -> str:
        """In the player's language, where `str` is always English."""
        return tr(self.reason) if isinstance(self.reason, Phrase) else self.reason


class UnreadableError(FourwaysError):
    """Text that is not a record, a puzzle or a part of one."""


class IllegalMoveError(FourwaysError):
    """A move that can be read but that the rules refuse."""


def cause_of(error: BaseException) -> Phrase | str:
    """Why a file could not be read or written, to end a sentence with."""
    if isinstance(error, OSError) and error.strerror:
        return _CAUSES.get(error.errno, error.strerror.lower())
    return str(error)
