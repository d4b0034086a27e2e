"""Reading an unfinished game's JSON. Only what is checked here counts as damage."""

import json
from datetime import datetime
from typing import Any, Self, TypeVar, cast

from fourways.core.errors import UnreadableError

T = TypeVar("T")

_REQUIRED: Any = object()


class Stored(dict[str, Any]):
    """What a session's `stored` gave. The keys are part of the stored format."""

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            return cls(_checked(json.loads(text), dict))
        except (ValueError, RecursionError) as error:
            raise UnreadableError(str(error)) from None

    def take(self, key: str, kind: type[T], missing: T = _REQUIRED) -> T:
        return _checked(self.get(key, missing), kind)

    def maybe(self, key: str, kind: type[T]) -> T | None:
        return None if self.get(key) is None else self.take(key, kind)

    def time(self, key: str) -> str:
        """In ISO 8601, or empty."""
        try:
            return (text := self.take(key, str, "")) and datetime.fromisoformat(text).isoformat()
        except ValueError as error:
            raise UnreadableError(str(error)) from None

    def each(self, key: str, kind: type[T], missing: list[T] = _REQUIRED) -> list[T]:
        return [_checked(item, kind) for item in self.take(key, list, missing)]


def expect(sound: object) -> None:
    if not sound:
        raise UnreadableError("a saved game is damaged")


def _checked(value: object, kind: type[T]) -> T:
    """Every stored number is a count or a time."""
    expect(type(value) is kind or (type(value), kind) == (int, float))
    expect(not isinstance(value, int | float) or 0 <= value < 1e12)
    return cast(T, value)
