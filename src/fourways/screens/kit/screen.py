"""What a screen is, and the frame of message and buttons that most screens have."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from pathlib import Path

from fourways.audio.sounds import Effect
from fourways.core.words import dotted, spaced, tr
from fourways.play.links import link_for
from fourways.play.records.sharing import setup_from
from fourways.screens.art.icons import icon
from fourways.screens.display import Announce, Copy, Pick
from fourways.screens.kit.commands import Command
from fourways.screens.kit.host import Host, Shape
from fourways.screens.kit.surface import Surface
from fourways.screens.page import Actions, Block, Button, Face, Group, Style, Text, column, row
from fourways.screens.scene import Align, Scene, breadth

DOUBLE_CLICK = 0.4  # seconds
HOLD = "hold"  # the timer of a long press, which a release drops
_LETTER = 7.6  # pixels, with some to spare for the ends of lines
_SLOW = (Command.BEST_MOVE, Command.HINT, Command.BEST_LINE)


class Screen(Surface):
    """What fills the window."""

    has_more_to_say = False  # after the message's last step, `say_more` has
    note_style = Style.BODY
    _told = ("", 0)  # a message, and which of its steps is shown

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

    def button(self, command: Command) -> Button:
        return self.host.button(command)

    def bar(
        self, heading: str, status: str = "", corner: Block | None = None, width: float = 0
    ) -> Group:
        """The way back, and what this is. A status too long for one line loses its last parts."""
        host, parts = self.host, status.split(" · ")
        back = host.button(host.way_out, label=tr("Back"), face=Face.ICON)
        room = (width or host.width - 16) - (164 if corner else 64)
        while parts[1:] and breadth(dotted(*parts)) * 6.4 > room:
            parts.pop()
        under = Text(dotted(*parts), Style.QUIET) if status else None
        named = column(Text(heading, Style.NAME), under, snug=True, centred=True)
        return row(Actions((back,)), named, corner, shares=(0, 1, 0), tall=44)

    def framed(
        self,
        body: Block,
        tools: Sequence[Command],
        heading: str = "",
        status: str = "",
        primary: Command | None = None,
        note: str = "",
        corner: Block | None = None,
        offers: Sequence[Button] = (),
    ) -> Group:
        """`body` between a bar and the message, with at most five buttons. It never moves.

        `note` stands in for the message while there is none, and `offers` stand beside it.
        """
        host, heading = self.host, heading or self.title
        if host.thinking.message and Command.CANCEL not in tools:
            tools = [Command.CANCEL if each in _SLOW else each for each in tools]
        buttons = tuple(
            replace(self.button(each), face=Face.TOOL, current=each is primary)
            for each in (*tools, *([Command.MORE] if self.more() else []))
        )
        bar = self.bar(heading, status, corner)
        if host.shape is Shape.UPRIGHT:
            strip = self._strip(note, offers, host.width - 16, 3)
            foot = (
                column(Actions(buttons, len(buttons)), tall=56, centred=True) if buttons else None
            )
            return column(bar, body, strip, foot, snug=True)
        if host.shape is Shape.LOW:
            width = min(250, host.width * 0.36)
            strip = self._strip(note, offers, width, int(host.height - 196) // 20, beside=False)
            bar = replace(self.bar(heading, status, width=width), tall=0)  # no board is below it
            side = column(bar, corner, strip, Actions(buttons, 3), snug=True)
            return row(body, side, shares=(int(host.width - width), int(width)))
        # The message starts under the board's edge, and not at the window's.
        width = host.width - 32
        if isinstance(body, Scene):
            width = min(width, max(1000, (host.height - 160) * body.width / body.height))
        strip = self._strip(note, offers, width - 488, 3)
        tools_bar = Actions(buttons, 5 if buttons[3:] else 0, Align.RIGHT)
        under = row(strip, tools_bar, shares=(int(width) - 448, 448), tall=62, widest=int(width))
        return column(bar, body, under)

    def _strip(
        self, note: str, offers: Sequence[Button], width: float, lines: int, beside: bool = True
    ) -> Group:
        """A message that is too long for its room is told in steps."""
        said = self.host.thinking.message or self.message or note
        width -= sum(64 if beside else 0 for _ in offers)
        steps = in_steps(said, width, lines if beside or not offers else lines - 3)
        at = self._told[1] if self._told[0] == said and self._told[1] < len(steps) else 0
        style = Style.ALARM if self.alarm and said == self.message else Style.BODY
        align = Align.CENTRE if self.host.shape is Shape.UPRIGHT and not offers else Align.LEFT
        text = Text(steps[at], self.note_style if said == note else style, align)
        buttons = [replace(each, face=Face.TOOL) for each in offers]
        if steps[1:] or self.has_more_to_say:
            turn = partial(self._turn_step, said, at + 1, len(steps))
            buttons.append(Button("step", tr("Read on"), turn, face=Face.ICON, icon=icon("next")))
        actions = Actions(tuple(buttons), align=Align.RIGHT) if buttons else None
        if beside:
            return row(text, actions, shares=(1, 0), tall=20 * lines + 2)
        return column(text, actions, grows=True, centred=True)

    def _turn_step(self, said: str, step: int, steps: int) -> None:
        self._told = said, step % steps
        if step == steps and self.has_more_to_say:
            self.say_more()

    def say_more(self) -> None: ...


def in_steps(text: str, width: float, lines: int) -> list[str]:
    """Parts that each fit so many lines. They end where sentences do, if they can."""

    def fits(part: str, room: float) -> bool:
        return sum(ceil(breadth(line) * _LETTER / room) for line in part.split("\n")) <= lines

    if fits(text, width):
        return [text]
    steps, room = [""], width - 52  # for the button that turns them
    for sentence in re.findall(r".+?(?:[.!?:] |[。\n]|$)", text, re.DOTALL):
        for part in (
            [sentence] if fits(sentence, room) else re.findall(r"[!-\u024f]+\s*|.", sentence)
        ):
            if not fits((steps[-1] + part).strip(), room):
                steps.append("")
            steps[-1] += part
    return [step.strip() for step in steps if step.strip()]
