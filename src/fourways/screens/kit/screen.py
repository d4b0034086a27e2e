"""What a screen is, and the frame of message and buttons that most screens have."""

from collections.abc import Callable, Sequence
from pathlib import Path

from fourways.audio.sounds import Effect
from fourways.core.words import spaced, tr
from fourways.play.links import link_for
from fourways.play.records.sharing import setup_from
from fourways.screens.display import Announce, Copy, Pick
from fourways.screens.kit.commands import Command
from fourways.screens.kit.host import Host, Shape
from fourways.screens.kit.surface import Surface
from fourways.screens.page import Actions, Block, Button, Group, Style, Text, column, row
from fourways.screens.scene import Align

DOUBLE_CLICK = 0.4  # seconds
HOLD = "hold"  # the timer of a long press, which a release drops


class Screen(Surface):
    """What fills the window."""

    def __init__(self, host: Host) -> None:
        self.host, self.profile = host, host.profile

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
        host, thinking = self.host, self.host.thinking.message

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
