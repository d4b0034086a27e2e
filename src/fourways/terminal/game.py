"""What playing either game in the terminal has in common: the loop, and the ending."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from fourways.core.errors import FourwaysError, UnreadableError
from fourways.core.words import Phrase, tr
from fourways.play.flows import Flow
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.ishido.session import IshidoSession
from fourways.play.profile import Profile
from fourways.play.records.saves import news_of
from fourways.play.records.sharing import message_of
from fourways.terminal.hall import print_hall
from fourways.terminal.prompt import Prompt

S = TypeVar("S", IshidoSession, FourSquareSession)
T = TypeVar("T")

_SHORT = {"m": "moves", "t": "tiles", "u": "undo", "r": "redo", "?": "hint"}


class ToMenu(Exception):
    """The player leaves the game for the menu."""


class _Behind(Exception):
    """Another copy of the program has played on."""


class LineGame(ABC, Generic[S]):
    """Reads commands and obeys them until the game ends."""

    help: Phrase

    def __init__(self, profile: Profile, prompt: Prompt, session: S) -> None:
        self.profile, self.prompt = profile, prompt
        self.session: S = session
        self.say = prompt.say

    @abstractmethod
    def show(self) -> None: ...

    @abstractmethod
    def commands(self) -> dict[str, Callable[[], object]]: ...

    @abstractmethod
    def move(self, text: str) -> None: ...

    @abstractmethod
    def fits(self, square: str) -> None: ...

    @abstractmethod
    def between_moves(self) -> None:
        """Whatever happens with no word from the player."""

    def play(self) -> None:
        self.say(tr("Type help for the commands."))
        self.take_up(self.session)
        try:
            self.show()
            self._attempt(self.between_moves)
            while not self.session.ended:
                line = self.prompt.read("> ")
                self._attempt(partial(self.obey, line))
                self._attempt(self.between_moves)
        finally:
            self.session.attend(False)
            self.profile.hall.keep(self.session)

    def take_up(self, session: S) -> None:
        self.session = session
        session.attend(True)

    def step(self, step: Callable[[], object]) -> None:
        if step() is not False:
            self.show()

    def finish(self) -> None:
        session = self.session
        if session.match.deal and session.match.tree.done:
            line, picture = message_of(session).split("\n")
            self.say(f"{line}\n{picture}" if self.prompt.console.encoding == "utf-8" else line)
        placings = self.follow(self.profile.hall.finish(session))
        if not placings:
            self.say(session.verdict, "bold")
        for player in set(range(session.mode.players)) - {entry.player for entry, _ in placings}:
            self.say(session.result(player))
        self.say(session.mode.sequel(session.match, self.profile))
        if placings:
            print_hall([self.profile.storage.best(session.listing)])

    def follow(self, flow: Flow[T]) -> T:
        return self.prompt.follow(flow, self._keep_up)

    def _keep_up(self, waiting: bool = True) -> None:
        """Catch up with another copy. What was typed for an old board is not obeyed."""
        old, newer = self.session, self.profile.saves.caught_up(self.session)
        if newer is old:
            return
        self.say(news := news_of(old, newer), "yellow")
        if isinstance(newer, type(old)):
            self.take_up(newer)
        else:
            old.ended = True
        if news or waiting:
            self.say(tr("So that line was not obeyed."), "yellow")
            raise _Behind

    def obey(self, line: str) -> None:
        self._keep_up(waiting=False)
        commands = self.commands() | {"board": self.show, "help": lambda: self.say(tr(self.help))}
        words = line.lower().replace(",", " ").split()
        match [_SHORT.get(word, word) for word in words[:1]] + words[1:]:
            case []:
                pass
            case ["menu"]:
                raise ToMenu
            case [name] if name in commands:
                commands[name]()
            case ["end"]:
                if self.follow(self.session.confirm_end()):
                    self.finish()
            case ["fits"]:
                self.say(tr("Name a square, as in: fits b2"), "red")
            case ["fits", *square]:
                self.fits(" ".join(square))
            case _:
                self.move(" ".join(words))

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except _Behind:
            if not self.session.ended:
                self.show()
        except FourwaysError as error:
            text = error.message
            if isinstance(error, UnreadableError):
                text = tr("{problem}. Type help for the commands.", problem=text)
            self.say(text, "red")
