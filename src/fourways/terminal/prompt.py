"""Lines in and lines out. Quitting, like the end of input, raises EOFError."""

import contextlib
import io
import sys
from collections.abc import Container, Sequence
from typing import TypeVar

from rich.console import Console
from rich.text import Text

from fourways.core.text import printable

T = TypeVar("T")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


class Prompt:
    def __init__(self) -> None:
        self.console = _Console(highlight=False, markup=False, emoji=False)
        if isinstance(sys.stdin, io.TextIOWrapper):
            with contextlib.suppress(io.UnsupportedOperation):  # it has been read as a file
                sys.stdin.reconfigure(errors="replace")
        self._typed = bool(sys.stdin and sys.stdin.isatty())
        if self._typed:
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401 (it gives `input` editing and history)

    def say(self, text: str, style: str = "") -> None:
        for line in text.splitlines():
            self.draw(Text(printable(line), style))

    def draw(self, picture: Text) -> None:
        self.console.print(picture, soft_wrap=True)

    def read(self, question: str, quits: Container[str] = ("q", "quit", "exit")) -> str:
        if not (sys.stdin and sys.stdout):
            raise EOFError
        try:
            line = input(printable(question)).removeprefix("\ufeff").strip()
        except EOFError:
            self.say("(end of input)", "dim")
            raise
        if not self._typed:
            print(printable(line))  # so that the output reads as if it had been typed
        if line.lower() in quits:
            raise EOFError
        return line

    def choose(self, text: str, question: str, *choices: str) -> str:
        """One of `choices`, by enough of its first letters. Enter takes the first."""
        self.say(text)
        while True:
            answer = self.read(f"{question} [{'/'.join(choices)}] ").lower()
            if chosen := next((choice for choice in choices if choice.startswith(answer)), None):
                return chosen
            self.say(f"Answer {' or '.join(choices)}.", "red")

    def pick(self, what: str, options: Sequence[T], usual: T) -> T:
        named = {str(option): option for option in (usual, *options)}
        return named[self.choose("", f"{what}, or Enter for the first:", *named)]

    def agrees(self, text: str, question: str) -> bool:
        return self.choose(text, question, "no", "yes") == "yes"
