"""What a screen is, and the frame of message and buttons that most screens have."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import ClassVar

from fourways.audio.sounds import Effect
from fourways.core.words import spaced, tr
from fourways.play.flows import Chore
from fourways.play.links import link_for
from fourways.play.records.sharing import setup_from
from fourways.play.setup import Setup
from fourways.screens.display import Announce, Copy, Pick, Pointer
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Host, Shape
from fourways.screens.page import Actions, Block, Button, Group, Style, Text, column, row
from fourways.screens.scene import Align
from fourways.storage.entries import Listing

DOUBLE_CLICK = 0.4  # seconds
HOLD = "hold"  # the timer of a long press, which a release drops


class Screen:
    """What fills the window. It hears input only while no requester is open."""

    opened_by: ClassVar[Command | None] = None  # not offered again while it shows
    lessons: ClassVar[tuple[Command, ...]] = (
        Command.LESSON,
        Command.PRACTICE,
        Command.PUZZLE_LESSON,
    )
    foreign: ClassVar[tuple[Command, ...]] = ()  # the other game's settings, left out of the menus
    focus = ""

    def __init__(self, host: Host) -> None:
        self.host, self.profile = host, host.profile
        self.message, self.alarm = "", False

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def page(self) -> Group: ...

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

    def say(self, message: str, aloud: str = "") -> None:
        """`aloud` tells a screen reader what others can see on the board."""
        self.message, self.alarm = message, False
        if heard := spaced(message, aloud):
            self.host.request(Announce(heard))

    def refuse(self, message: str) -> None:
        self.say(message)
        self.alarm = True
        self.host.request(Effect.BEEP)

    def share(self, message: str) -> None:
        if address := self.host.platform.address:
            message += f"\n{address}?{link_for(setup_from(message.splitlines()[0]))}"
        self.host.request(Copy(message))

    def save_as(self, title: str, name: str, save: Callable[[str], object]) -> None:
        def picked(path: str) -> None:
            save(path)
            self.say(tr("Saved {name}.", name=Path(path).name))

        self.host.pick(Pick(title, name), picked)

    def button(self, command: Command, primary: bool) -> Button:
        return self.host.button(command, primary=primary)

    def framed(
        self,
        body: Block,
        buttons: Sequence[Command],
        few: Sequence[Command] = (),
        status: str = "",
        primary: Command | None = None,
        note: str = "",
        clock: str = "",
        tall: bool = False,
        card: Block | None = None,
    ) -> Group:
        """`body` with the message and the buttons. The last leaves the screen.

        A phone shows the `few` and the way out, and has the rest under More. `note` stands in
        for the message while there is none, and a `card` takes its place.
        A `tall` body has the buttons beside it on a phone.
        """
        host, thinking = self.host, self.host.thinking

        def made(commands: Sequence[Command]) -> tuple[Button, ...]:
            if thinking and Command.CANCEL not in commands:
                slow = (Command.BEST_MOVE, Command.HINT, Command.BEST_LINE)
                commands = [Command.CANCEL if each in slow else each for each in commands]
            return tuple(self.button(each, each is primary) for each in commands)

        style = Style.ALARM if self.alarm and not thinking else Style.BODY
        said, way_out = thinking or self.message or note, buttons[-1]
        message = card or Text(said, style, lines=2)
        or_status = message if card or said else Text(status, Style.QUIET, lines=2)
        if host.shape is Shape.UPRIGHT and not tall:
            left, right = Actions(made([way_out])), Actions(made([Command.MORE]))
            middle = Text(clock or status, Style.FIGURE if clock else Style.QUIET, Align.CENTRE)
            message = or_status if clock else message
            top = row(left, middle, right, shares=(0, 1, 0))
            return column(top, body, message, Actions(made(few), len(few)) if few else None)
        if host.shape is not Shape.WIDE:
            message = or_status
            side = Actions(made([way_out, *few, Command.MORE]), columns=1)
            beside = column(side, Text(clock, align=Align.CENTRE))
            if host.shape is Shape.UPRIGHT:
                return column(row(body, beside, shares=(9, 2)), message)
            return row(column(body, message), beside, shares=(5, 1))
        more = [] if host.platform.menu_bar else [Command.MORE]
        foot = row(message, Text(status, Style.QUIET, Align.RIGHT), shares=(1, 0))
        return column(body, foot, Actions(made([*buttons[:-1], *more, way_out])))
