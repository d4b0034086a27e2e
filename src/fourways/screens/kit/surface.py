"""A screen as its host meets it: what it shows, and the input that it hears."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Sequence
from typing import ClassVar

from fourways.play.flows import Chore
from fourways.play.links import link_for
from fourways.play.matches.mode import Setup
from fourways.screens.display import Pointer
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.page import Button, Group
from fourways.storage.entries import Listing


class Surface:
    """It hears input only while no requester is open. Drawing it changes nothing."""

    opened_by: ClassVar[Command | None] = None  # not offered again while it shows
    lessons: ClassVar[tuple[Command, ...]] = (
        Command.LESSON,
        Command.PRACTICE,
        Command.PUZZLE_LESSON,
    )
    foreign: tuple[Command, ...] = ()  # left out of the menus: the other game's, or forbidden
    focus = ""
    message, alarm = "", False
    room: object = None  # the visit to a server's room that it belongs to, which ends with it

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def page(self) -> Group: ...

    def foot(self) -> Group | None:
        return None

    @property
    def pointer(self) -> str:
        return ""

    @property
    def listing(self) -> Listing | None:
        """The page of the hall of fame that it is about."""
        return None

    @property
    def setup(self) -> Setup | None:
        """What leads back to it, if it is a game that can be resumed."""
        return None

    @property
    def link(self) -> str:
        return link_for(self.setup) if self.setup else ""

    def more(self) -> Sequence[Sequence[Command]]:
        """What More offers, in groups: at most eight, and none that has a button."""
        return ()

    @abstractmethod
    def button(self, command: Command) -> Button: ...

    def handlers(self) -> Handlers:
        """The commands that it answers."""
        return {}

    def idle(self) -> Collection[Command]:
        """Those that can do nothing just now. They look so, and their keys say why."""
        return ()

    def keeps_up(self) -> bool:
        """False if another copy of the program has played on, and its game is shown instead."""
        return True

    def arrive(self) -> None:
        """It has just been shown, or has been come back to."""

    def leave(self) -> None:
        """It is no longer shown."""

    def refresh(self) -> None:
        """The settings, or what another copy of the program has stored, may have changed."""

    def settle(self) -> None:
        """An input is over, and it is about to be drawn."""

    def chores(self) -> Iterator[Chore]:
        """The first is done whenever the computer has nothing else to do."""
        return iter(())

    def chore_done(self) -> None: ...

    def attend(self) -> None:
        """The window has gone out of sight, or is back."""

    def interrupt(self) -> None:
        """A command, a requester or another window has cut into the player's gesture."""

    def press(self, pointer: Pointer) -> None: ...
    def move(self, pointer: Pointer) -> None: ...
    def release(self, pointer: Pointer) -> None: ...
    def wheel(self, steps: int) -> None: ...
    def show_cursor(self, spot: str) -> None: ...

    def cancel(self) -> None:
        self.interrupt()

    def thinking_stopped(self, why: str) -> None:
        self.say(why)

    def key(self, name: str, repeat: bool) -> bool:
        return False

    @abstractmethod
    def say(self, message: str, aloud: str = "") -> None: ...

    @abstractmethod
    def refuse(self, message: str) -> None: ...
