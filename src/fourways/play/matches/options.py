"""An option of a mode, declared once for every route by which a game is asked for."""

from collections.abc import Callable, Iterable
from typing import Any

from fourways.core.deals import DEALS, random_deal
from fourways.core.errors import FourwaysError
from fourways.core.text import quoted
from fourways.core.values import Value
from fourways.core.words import Phrase
from fourways.play.memory import Memory

Options = dict[str, Any]  # numbers, words and True, by name. One that is off is left out.


class Option(Value):
    """Its name is its flag, its key in a link, and its key in the data file."""

    name: str
    read: Callable[[str], Any]  # from what was typed; it raises our error
    help: str  # for --help
    form: str = "N"  # how --help shows a value: in brackets if it may be left out; none, a switch
    deals: bool = False  # it decides the stones or the tiles, so `fourways new` takes it
    usual: Callable[[Memory], Any] | None = None  # when it is not given; with none, it is off
    setting: str = ""  # the one that remembers the last choice
    plain: Any = None  # the value that goes without saying beside a deal number
    # In a shared line, which is never translated.
    line: str = ""  # as in "rung {}"
    heard: str = ""  # a pattern whose group finds the value; by default, `line` itself
    missing: Phrase | None = None  # the error, if a line must name it
    # For the player.
    label: Phrase | None = None  # in the New game form
    prompt: Phrase | None = None  # in the terminal's menu
    choices: Callable[[Memory], Iterable[Any]] = lambda memory: ()
    shown: Callable[[Any], str] = str  # one of those
    about: Callable[[Any], str] | None = None  # a line under it
    note: Callable[[Any], str] | None = None  # in a list of games

    def remembered(self, memory: Memory) -> Any:
        """What a form or a prompt offers first."""
        if self.setting:
            return getattr(memory.settings, self.setting) or None
        return self.usual(memory) if self.usual else None


def number_in(allowed: range) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.isdecimal() and len(text) < 20 and int(text) in allowed:
            return int(text)
        limits = {"low": f"{allowed[0]:,}", "high": f"{allowed[-1]:,}"}
        raise FourwaysError(
            Phrase("{item} is not a number from {low} to {high}", item=quoted(text), **limits)
        )

    return read


def one_of(*words: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() in words:
            return text.lower()
        among = ", ".join(words)
        raise FourwaysError(Phrase("{item} is none of {among}", item=quoted(text), among=among))

    return read


def switch(text: str) -> bool:
    return not text or one_of("1", "true", "yes", "0", "false", "no")(text)[0] in "1ty"


def read_named(name: str, read: Callable[[str], Any], text: str) -> Any:
    """With the option's name in any error."""
    try:
        return read(text)
    except FourwaysError as error:
        raise FourwaysError(Phrase("{name}: {cause}", name=name, cause=error.reason)) from None


DEAL = Option(
    "deal",
    number_in(DEALS),
    "1 to 999999999; random by default",
    deals=True,
    usual=lambda memory: random_deal(),
)
