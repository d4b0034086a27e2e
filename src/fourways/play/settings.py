"""What the program remembers between runs, besides games."""

from collections.abc import Container, Mapping
from dataclasses import fields
from typing import Any, Self

from fourways.audio.sounds import SoundState
from fourways.core.names import tidy_name
from fourways.core.values import Value
from fourways.foursquare import Grade
from fourways.foursquare.puzzle import DIGITS, SIZES
from fourways.ishido.rules import ISHID_O_MATIC, RULE_SETS
from fourways.search.levels import Level

THEMES = ("", "dark", "light")
STONE_SETS = ("marble", "pebble", "polished")
_ALLOWED: dict[str, Container[Any]] = {
    "size": SIZES,
    "digits": DIGITS,
    "grade": ("", *Grade),
    "rules": RULE_SETS,
    "level": tuple(Level),
    "sound": tuple(SoundState),
    "theme": THEMES,
    "stones": STONE_SETS,
    "window_width": range(100, 20_000),
    "window_height": range(100, 20_000),
}


class Settings(Value):
    """The player's choices. The field names are stored: never rename one."""

    size: int = 3
    digits: int = 10
    grade: str = ""  # with none, Original
    rules: str = ISHID_O_MATIC.name
    level: str = Level.NOVICE.value
    sound: str = SoundState.MUSIC.value
    outline_drag: bool = False
    show_clock: bool = True
    animate: bool = True
    show_legal: bool = False
    colour_marks: bool = False
    theme: str = ""  # with none, the system's
    stones: str = STONE_SETS[0]
    language: str = ""  # with none, the system's
    server: str = ""  # for new rooms; with none, that of the site, if it has one
    guided: str = ""  # the games whose first moves have been shown or skipped
    exported: int = 0  # how many finished games there were at the last export
    name_asked: bool = False  # a result has asked for it, so the next does not
    name: str = ""
    second_name: str = ""
    window_width: int = 1200
    window_height: int = 740
    window_maximised: bool = False

    @property
    def names(self) -> tuple[str, str]:
        """The one that each player last used."""
        return tidy_name(self.name), tidy_name(self.second_name)

    @property
    def kind(self) -> Grade | None:
        return Grade(self.grade) if self.grade else None

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        """A value that makes no sense is left at its default."""
        known: dict[str, type] = {field.name: type(field.default) for field in fields(cls)}
        sensible: dict[str, Any] = {
            name: value
            for name, value in stored.items()
            if type(value) is known.get(name) and value in _ALLOWED.get(name, [value])
        }
        return cls(**sensible)
