"""Flows: what happens between a player's wish and its result, written once.

A flow is a generator. It yields a `Question` or a `Job` whenever it must wait, and is sent the
reply. The terminal blocks for it, and the mid-end opens a requester or thinks in the background.
To cancel a flow, drop it.
"""

from collections.abc import Callable, Generator
from functools import partial
from typing import Any, NamedTuple, TypeVar, cast

from fourways.core.values import Value
from fourways.core.words import tr
from fourways.search.watch import Watch

T = TypeVar("T")


class Answer(NamedTuple):
    """One way to answer a question."""

    word: str  # as typed in a terminal, in any language
    label: str


class Blank(NamedTuple):
    """A line that a question wants filled in."""

    label: str
    offered: str = ""
    placeholder: str = ""
    longest: int = 100


class Question(Value):
    """Enter takes the `safe` answer, which loses nothing, and Esc takes the last."""

    title: str
    text: str
    answers: tuple[Answer, ...]
    safe: str
    blank: Blank | None = None


class Reply(NamedTuple):
    """The word of the answer chosen, and what was typed in the blank."""

    word: str
    typed: str = ""


class Job(Value):
    """Thinking to wait for, and what to say meanwhile."""

    text: str
    work: Callable[[Watch], object]
    compiles: bool = True  # it needs the engine, which is slow the first time


class Chore(NamedTuple):
    """Thinking that nobody waits for. It gives way to any job, and is asked for again later."""

    work: Callable[[Watch], object]
    then: Callable[[Any], object]


Flow = Generator[Question | Job, Any, T]


def ask(question: Question) -> Flow[Reply]:
    return cast(Reply, (yield question))


def confirm(title: str, text: str, yes: str, no: str = "") -> Flow[bool]:
    """Ask before something that cannot be taken back."""
    answers = Answer("yes", yes), Answer("no", no or tr("Cancel"))
    return (yield from ask(Question(title, text, answers, safe="no"))).word == "yes"


def think(text: str, work: Callable[..., T], *arguments: object) -> Flow[T]:
    """`work(*arguments, watch)`, which may be run in another process."""
    return cast(T, (yield Job(text, partial(work, *arguments))))
