"""Entries of a list, and a sheet that holds some."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from fourways.core.words import tr
from fourways.play.matches.mode import Setup
from fourways.screens.art.icons import icon
from fourways.screens.kit.commands import Command
from fourways.screens.kit.forms import Form, Option, cancel
from fourways.screens.kit.host import Host, Shape
from fourways.screens.page import Actions, Block, Button, Face, Style, Text, column, row
from fourways.screens.scene import Align


def entry(
    key: str, label: str, then: Callable[[], object], sign: str, swatch: str = "", detail: str = ""
) -> Button:
    return Button(key, label, then, face=Face.ENTRY, icon=icon(sign), swatch=swatch, detail=detail)


def entry_for(host: Host, command: Command, swatch: str = "", detail: str = "") -> Button:
    return host.button(command, face=Face.ENTRY, swatch=swatch, detail=detail, note="")


def listed(entries: Iterable[Button | None]) -> Actions | None:
    return Actions(buttons, 1) if (buttons := tuple(filter(None, entries))) else None


class ListForm(Form):
    """Each entry closes it, and then does its work."""

    closes_on_press, leads = True, False

    def __init__(self, host: Host, title: str, *groups: Sequence[Button]) -> None:
        super().__init__(title, "", cancel())
        self._host, self._groups = host, [group for group in groups if group]
        self.widest = 720 if host.shape is Shape.LOW else 440

    def fields(self) -> Sequence[Block]:
        lists = [Actions(tuple(map(self._closing, group)), 1) for group in self._groups]
        if self._host.shape is Shape.LOW and lists[1:]:
            return [row(column(*lists[::2]), column(*lists[1::2]))]
        return lists

    def _closing(self, button: Button) -> Button:
        return replace(button, then=partial(self._host.choose, Option("", button.then)))


def more_form(host: Host) -> ListForm:
    offered, button = host.handlers(), host.screen.button
    groups = (
        [replace(button(each), face=Face.ENTRY) for each in group if each in offered]
        for group in host.screen.more()
    )
    return ListForm(host, tr("More"), *groups)


def nothing_yet(host: Host, text: str, setup: Setup) -> Block:
    """Says what will come to an empty list, and offers the way to it."""
    play = Button("play", tr("Play"), partial(host.play, setup), primary=True, icon=icon("play"))
    said = Text(text, Style.QUIET, Align.CENTRE)
    return column(said, Actions((play,), align=Align.CENTRE), card=True, centred=True, grows=True)
