"""What playing either game in the terminal has in common: the loop, and the ending."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from fourways.core.errors import FourwaysError
from fourways.play.foursquare import FourSquareSession
from fourways.play.hall import listing_of
from fourways.play.ishido import IshidoSession
from fourways.play.lobby import Lobby
from fourways.play.sharing import line_for
from fourways.play.thinker import Thinker
from fourways.play.wording import explain, questions
from fourways.terminal.hall import print_hall
from fourways.terminal.prompt import Prompt

S = TypeVar("S", IshidoSession, FourSquareSession)
T = TypeVar("T")

_SHORT = {"m": "moves", "t": "tiles", "u": "undo", "r": "redo", "?": "hint", "q": "quit"}


class Room(NamedTuple):
    lobby: Lobby
    prompt: Prompt
    thinker: Thinker


class Table(ABC, Generic[S]):
    help: str

    def __init__(self, room: Room, session: S) -> None:
        self.room = room
        self.session: S = session
        self.say = room.prompt.say
        self._has_thought = False

    @abstractmethod
    def show(self) -> None: ...

    @abstractmethod
    def commands(self) -> dict[str, Callable[[], object]]: ...

    @abstractmethod
    def move(self, text: str) -> None: ...

    @abstractmethod
    def fits(self, square: str) -> None: ...

    def between_moves(self) -> None:
        """Whatever happens with no word from the player."""

    def play(self) -> None:
        """Until the game ends. Leaving it unfinished raises EOFError."""
        commands = self.commands() | {"board": self.show, "help": lambda: self.say(self.help)}
        self.say("Type help for the commands.")
        self.show()
        self._attempt(self.between_moves)
        while not self.session.ended:
            self._attempt(lambda: self._obey(self.room.prompt.read("> "), commands))
            self._attempt(self.between_moves)

    def think(self, job: Callable[..., T], *arguments: object) -> T:
        if not self._has_thought:
            self.say("Thinking. The first time after installing, this can take a minute.", "dim")
        self._has_thought = True
        return self.room.thinker.answer(job, *arguments)

    def finish(self, result: str) -> None:
        lobby, session = self.room.lobby, self.session
        placings = lobby.end(session)
        self.say(result, "bold")
        if session.deal and session.history.done:
            self.say(line_for(session))
        for entry, rank in placings:
            last = lobby.settings.second_name if entry.player else lobby.settings.name
            whose = f"Player {entry.player + 1}: " * (len(placings) > 1 or entry.player > 0)
            self.say(whose + questions.PLACED.format(rank=rank))
            lobby.sign(
                entry, self.room.prompt.read(f"Name [{last}]: " if last else "Name: ") or last
            )
        if placings:
            print_hall([lobby.best(listing_of(session))])

    def _obey(self, line: str, commands: dict[str, Callable[[], object]]) -> None:
        words = line.lower().replace(",", " ").split()
        match [_SHORT.get(word, word) for word in words[:1]] + words[1:]:
            case []:
                pass
            case ["quit" | "exit"]:
                raise EOFError
            case [name] if name in commands:
                commands[name]()
            case ["fits", *square]:
                self.fits(" ".join(square))
            case _:
                self.move(" ".join(words))

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except FourwaysError as error:
            text = explain(error)
            self.say(text if text.endswith(".") else f"{text}. Type help for the commands.", "red")
