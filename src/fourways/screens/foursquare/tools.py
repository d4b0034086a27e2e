"""The working tools, a step away from the board."""

from collections.abc import Callable, Sequence
from functools import partial

from fourways.core.squares import DOWN, LEFT, RIGHT, UP
from fourways.core.words import tr
from fourways.foursquare import Shift, Transfer
from fourways.play.foursquare.session import FourSquareSession
from fourways.screens.kit.commands import Command
from fourways.screens.kit.forms import Form, Option
from fourways.screens.kit.host import Host
from fourways.screens.page import Actions, Block, Button, Style, Text, row

# In the order of a tile's sides.
SORTS = (Command.SORT_TOP, Command.SORT_LEFT, Command.SORT_RIGHT, Command.SORT_BOTTOM)
SHIFTS = {
    Command.SHIFT_LEFT: Shift(LEFT),
    Command.SHIFT_UP: Shift(UP),
    Command.SHIFT_DOWN: Shift(DOWN),
    Command.SHIFT_RIGHT: Shift(RIGHT),
}


def offered(host: Host, session: FourSquareSession, noting: bool) -> list[Button]:
    """The tools that make sense only just now. They stand beside the message."""
    match, hint = session.match, session.hint
    if match.paused or match.played_out:
        return []
    if not match.position.refusal(Transfer()):
        return [host.button(Command.TRANSFER, label=tr("Move to the board"), current=True)]
    if hint:
        return [host.button(each, current=True) for each in SHIFTS if SHIFTS[each] == hint.move]
    if match.notes.checkpoint:
        return [host.button(Command.TAKE_BACK), host.button(Command.KEEP)]
    fills = noting and match.notes.pencil.to_fill(match.position)
    return [host.button(Command.FILL_NOTES)] if fills else []


class ToolsForm(Form):
    """Each button closes it, and uses its tool."""

    widest = 520

    def __init__(
        self, host: Host, session: FourSquareSession, light: Callable[[int], object]
    ) -> None:
        super().__init__(tr("Tools"), "", Option(tr("Close"), key="Escape"))
        self._host, self._session, self._light = host, session, light

    def fields(self) -> Sequence[Block]:
        notes, puzzle = self._session.match.notes, self._session.match.puzzle
        marks = (
            [Command.CHECKPOINT] if notes.checkpoint is None else [Command.TAKE_BACK, Command.KEEP]
        )
        tools = (Command.LOCK, Command.BLOCK, Command.FITS, Command.FILL_NOTES)
        sides = (tr("Top"), tr("Left"), tr("Right"), tr("Bottom"))
        digits = tuple(
            Button(f"digit{n}", str(n), self._closing(self._light, n), primary=n == notes.digit)
            for n in range(puzzle.digits)
        )
        shifts = Actions(tuple(map(self._button, SHIFTS, "←↑↓→")), 4)
        shifting = row(Text(tr("Shift the board"), Style.QUIET), shifts, shares=(1, 3))
        saving = {Command.EXPORT} & self._host.screen.handlers().keys()  # not in a race
        return [
            Actions(tuple(map(self._button, [*tools, *marks, *saving])), 2),
            Text(tr("Sort the store by one side"), Style.QUIET),
            Actions(tuple(map(self._button, SORTS, sides)), 4),
            Text(tr("Light the sides that hold a digit"), Style.QUIET),
            Actions(digits, 5 if self._host.width < 600 else 10),
            *([] if puzzle.pinned else [shifting]),
        ]

    def _button(self, command: Command, label: str = "") -> Button:
        looks = {"label": label, "name": command.label, "note": "", "icon": ""} if label else {}
        return self._host.button(command, then=self._closing(self._host.run, command), **looks)

    def _closing(self, work: Callable[..., object], what: object) -> Callable[[], None]:
        return partial(self._host.choose, Option("", partial(work, what)))
