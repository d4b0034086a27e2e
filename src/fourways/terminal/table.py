"""What playing either game in the terminal has in common: the loop, and the ending."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from fourways.core.errors import FourwaysError
from fourways.play.foursquare import FourSquareSession
from fourways.play.hall import listing_of
from fourways.play.ishido import IshidoSession
from fourways.play.lobby import Lobby
from fourways.play.sharing import line_for
from fourways.play.wording import explain, questions
from fourways.search.thinker import Thinker
from fourways.terminal.hall import print_hall
from fourways.terminal.prompt import Prompt

S = TypeVar("S", IshidoSession, FourSquareSession)
T = TypeVar("T")

_SHORT = {"m": "moves", "t": "tiles", "u": "undo", "r": "redo", "?": "hint"}


class ToMenu(Exception):
    """The player leaves the game for the menu."""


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
        """Until the game ends."""
        self.say("Type help for the commands.")
        self.show()
        self._attempt(self.between_moves)
        while not self.session.ended:
            line = self.room.prompt.read("> ")
            if self._keeps_up():
                self._attempt(partial(self._obey, line))
            self._attempt(self.between_moves)

    def take_up(self, session: S) -> None:
        self.session = session

    def think(self, job: Callable[..., T], *arguments: object) -> T:
        if not self._has_thought:
            self.say("Thinking. The first time after installing, this is slow.", "dim")
        self._has_thought = True
        return self.room.thinker.answer(job, *arguments)

    def finish(self, result: str) -> None:
        lobby, session = self.room.lobby, self.session
        placings = lobby.end(session)
        self.say(result, "bold")
        if session.deal and session.history.done:
            self.say(line_for(session))
        for entry, rank in placings:
            last = lobby.settings.names[entry.player]
            whose = f"Player {entry.player + 1}: " * (len(placings) > 1 or entry.player > 0)
            self.say(whose + questions.PLACED.format(rank=rank))
            name = self.room.prompt.read(f"Name [{last}]: " if last else "Name: ", ["quit"])
            lobby.sign(entry, name or last)
        if placings:
            print_hall([lobby.best(listing_of(session))])

    def _keeps_up(self) -> bool:
        """Follow moves made in another copy. False if what was typed was meant for an old board."""
        old, newer = self.session, self.room.lobby.played_on_elsewhere(self.session)
        if not isinstance(newer, type(old)):
            return True
        self.take_up(newer)
        if newer.history.now == old.history.now:
            return True
        self.say("This game has been played on elsewhere, so that line was not obeyed.", "yellow")
        self.show()
        return False

    def _obey(self, line: str) -> None:
        commands = self.commands() | {"board": self.show, "help": lambda: self.say(self.help)}
        words = line.lower().replace(",", " ").split()
        match [_SHORT.get(word, word) for word in words[:1]] + words[1:]:
            case []:
                pass
            case ["menu"]:
                raise ToMenu
            case [name] if name in commands:
                commands[name]()
            case ["fits"]:
                self.say("Name a square, as in: fits b2", "red")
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
