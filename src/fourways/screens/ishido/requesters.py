"""The requesters of an Ishido game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from fourways.core.words import tr
from fourways.ishido import Stone
from fourways.ishido.view import View
from fourways.play.ishido import wording
from fourways.screens.art import stones as art
from fourways.screens.art.icons import icon
from fourways.screens.ishido.panel import frame_for, stones_left
from fourways.screens.kit.commands import Command
from fourways.screens.kit.forms import Form, Option, cancel
from fourways.screens.kit.host import Host, Shape
from fourways.screens.page import Actions, Block, Button, Face, column, row
from fourways.screens.scene import Box, Item, Label, Piece, Scene


def stone_rows(host: Host, stones: Sequence[Stone], across: int, numbered: bool = False) -> Scene:
    items, pitch = list[Item](), 130 if numbered else 100
    for at, stone in enumerate(stones):
        box = Box(at % across * 106, at // across * pitch, 100, 100)
        items.append(Piece(str(at), box, art.stone(stone, host.stones)))
        if numbered:
            under = box.part(0, 98, 100, 32)
            items.append(Label(f"number {at}", under, str(at + 1), 32, host.palette.quiet))
    name, height = (
        ", ".join(tr(stone.phrase) for stone in stones),
        ceil(len(stones) / across) * pitch,
    )
    tall = int(min(height * 0.48, host.height - 170, (host.width - 80) * height / across / 106))
    return Scene("rows", name, across * 106, height, tuple(items), tall=tall)


class TilesForm(Form):
    """The stones to come, in their order. It leaves the board in view."""

    closes_on_press = aside = True

    def __init__(self, host: Host, stones: Sequence[Stone]) -> None:
        super().__init__(tr("The stones to come"), "", Option(tr("Close"), key="T"))
        self._host, self.stones = host, stones
        self.aloud = ", ".join(tr(stone.phrase) for stone in stones)
        self.widest = 440 if host.shape is Shape.UPRIGHT else max(190, int(host.width * 0.24))

    def fields(self) -> Sequence[Block]:
        host = self._host
        across = {Shape.WIDE: 7, Shape.UPRIGHT: 14, Shape.LOW: 8}[host.shape]
        roomy = host.shape is Shape.WIDE and host.height >= 600 and host.width >= 1000
        return [stone_rows(host, self.stones, across, numbered=roomy)]


class StonesLeftForm(Form):
    """The stones in the pouch, by kind."""

    closes_on_press = True

    def __init__(
        self, host: Host, view: View, hide_marks: Callable[[], object] | None = None
    ) -> None:
        options = Option(tr("Hide the diamonds"), hide_marks), Option(tr("Close"), key="V")
        shown = options if hide_marks else options[1:]
        super().__init__(tr("Stones left"), wording.homeless(view), *shown, default=len(shown) - 1)
        self._host, self._view = host, view
        self.aloud = ", ".join(tr(stone.phrase) for stone in sorted(view.remaining))

    def fields(self) -> Sequence[Block]:
        items = tuple(stones_left(frame_for(self._host), Box(0, 0, 600, 600), self._view))
        return [
            Scene("left", self.aloud, 600, 600, items, tall=int(min(290, self._host.height - 150)))
        ]


class HelpForm(Form):
    """The original's seven choices."""

    closes_on_press, leads = True, False

    def __init__(self, host: Host, helps_allowed: bool) -> None:
        helps = (Command.MOVES, Command.TILES, Command.UNDO, Command.REDO)
        options = [
            Option(
                each.label,
                partial(host.run, each),
                each.key_name if each in helps else "",
                each,
            )
            for each in (*helps, Command.RESTART, Command.END_GAME)
        ]
        text = tr("The first four count as helps, which are shown beside your score.")
        if not helps_allowed:
            text = tr("A tournament allows none of the first four.")
        super().__init__(tr("Help"), text, *options, cancel(), default=len(options))
        self._host = host
        self.widest = 720 if host.shape is Shape.LOW else 440

    def answers(self, buttons: tuple[Button, ...]) -> Sequence[Block]:
        host, about = self._host, {Command.MOVES: tr("Where the stone can go")}
        about[Command.TILES] = tr("The stones to come, in order")
        entries = [
            replace(button, face=Face.ENTRY, icon=icon(each.icon), detail=about.get(each, ""))
            for button, option in zip(buttons, self.options, strict=True)
            if (each := option.command)
        ]
        show = partial(host.choose, Option("", partial(host.run, Command.HOW_TO_PLAY)))
        rules = host.button(Command.HOW_TO_PLAY, then=show, face=Face.ENTRY)
        lists = Actions(tuple(entries[:4]), 1), Actions((*entries[4:], rules), 1)
        close = super().answers(buttons[-1:])
        if host.shape is Shape.LOW:
            return [row(column(lists[0]), column(lists[1], *close))]
        return [*lists, *close]
