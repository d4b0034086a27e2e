"""The errors that a player can cause. Each has a message that is fit to show."""

from fourways.core.words import Phrase, tr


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
