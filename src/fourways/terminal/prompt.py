"""Lines in and lines out. Quitting, like the end of input, raises EOFError."""

import contextlib
import io
import sys
from collections.abc import Callable, Container, Sequence
from typing import TypeVar, cast

from rich.console import Console
from rich.text import Text

from fourways.core.text import narrowed, printable
from fourways.core.words import Phrase, tr
from fourways.play.flows import Flow, Job, Question, Reply
from fourways.search.thinker import Thinker

T = TypeVar("T")


class PipedConsole(Console):
    """Rich would end the program at a closed pipe, with the wrong status."""

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


class Prompt:
    """The terminal's side of a conversation."""

    def __init__(self, thinker: Thinker, notices: list[Phrase]) -> None:
        self._thinker, self._has_thought = thinker, False
        self._notices = notices
        self.console = PipedConsole(highlight=False, markup=False, emoji=False)
        if isinstance(sys.stdin, io.TextIOWrapper):
            with contextlib.suppress(io.UnsupportedOperation):  # it has been read as a file
                sys.stdin.reconfigure(errors="replace")
        self._typed = bool(sys.stdin and sys.stdin.isatty())
        if self._typed:
            thinker.warm()
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401 (it gives `input` editing and history)

    def say(self, text: str, style: str = "") -> None:
        for line in text.splitlines():
            self.draw(Text(printable(line), style))

    def draw(self, picture: Text) -> None:
        self.console.print(picture, soft_wrap=True)

    def tell_notices(self) -> None:
        while self._notices:
            self.say(tr(self._notices.pop(0)), "yellow")

    def read(self, question: str) -> str:
        return narrowed(self._read_as_typed(question, ("q", "quit", "exit")))

    def _read_as_typed(self, question: str, quits: Container[str]) -> str:
        self.tell_notices()
        if not (sys.stdin and sys.stdout):
            raise EOFError
        try:
            line = input(printable(question)).removeprefix("\ufeff").strip()
        except EOFError:
            self.say(tr("(end of input)"), "dim")
            raise
        if not self._typed:
            print(printable(line))  # so that the output reads as if it had been typed
        if narrowed(line).lower() in quits:
            raise EOFError
        return line

    def choose(self, question: str, *choices: str) -> str:
        """One of `choices`, by enough of its first letters. Enter takes the first."""
        while True:
            answer = self.read(f"{question} [{'/'.join(choices)}] ").lower()
            if chosen := next((choice for choice in choices if choice.startswith(answer)), None):
                return chosen
            self.say(tr("Type one of these: {choices}.", choices=", ".join(choices)), "red")

    def pick(self, what: str, options: Sequence[T], usual: T) -> T:
        named = {str(option): option for option in (usual, *options)}
        return named[self.choose(tr("{option}, or Enter for the first:", option=what), *named)]

    def follow(self, flow: Flow[T], after_waiting: Callable[[], object] = lambda: None) -> T:
        """Take a flow to its end, waiting for each reply and each job."""
        reply: object = None
        while True:
            try:
                wanted = flow.send(reply)
            except StopIteration as end:
                return cast(T, end.value)
            reply = self._think(wanted) if isinstance(wanted, Job) else self._ask(wanted)
            after_waiting()

    def _think(self, job: Job) -> object:
        if job.compiles and not self._has_thought:
            self.say(tr("Thinking. The first time after installing, this is slow."), "dim")
            self._has_thought = True
        return self._thinker.answer(job.work)

    def _ask(self, question: Question) -> Reply:
        if blank := question.blank:
            self.say(question.title, "bold")
            self.say(question.text)
            offer = f" [{blank.offered}]" if blank.offered else ""
            # Anything may be a name or a word, but a name has always given way to "quit".
            quits = ["quit"] if len(question.answers) == 1 else []
            typed = self._read_as_typed(f"{blank.label}{offer}: ", quits)
            return Reply(question.safe, typed)
        self.say(question.text)
        words = dict.fromkeys([question.safe, *(answer.word for answer in question.answers)])
        return Reply(self.choose(question.title, *words))
