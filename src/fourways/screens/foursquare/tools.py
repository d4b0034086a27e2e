"""The working tools, a step away from the board."""

from collections.abc import Callable, Sequence
from functools import partial

from fourways.core.words import tr
from fourways.play.foursquare.session import FourSquareSession
from fourways.screens.kit.commands import Command
from fourways.screens.kit.forms import Form, Option
from fourways.screens.kit.host import Host
from fourways.screens.page import Actions, Block, Button, Style, Text, row

# In the order of a tile's sides.
SORTS = (Command.SORT_TOP, Command.SORT_LEFT, Command.SORT_RIGHT, Command.SORT_BOTTOM)
_SHIFTS = (Command.SHIFT_LEFT, Command.SHIFT_UP, Command.SHIFT_DOWN, Command.SHIFT_RIGHT)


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
        sides = (tr("Top"), tr("Left"), tr("Right"), tr("Bottom"))
        digits = tuple(
            Button(f"digit{n}", str(n), self._closing(self._light, n), primary=n == notes.digit)
            for n in range(puzzle.digits)
        )
        shifts = Actions(tuple(map(self._button, _SHIFTS, "←↑↓→")), 4)
        shifting = row(Text(tr("Shift the board"), Style.QUIET), shifts, shares=(1, 3))
        return [
            Actions(
                tuple(map(self._button, [Command.LOCK, Command.BLOCK, Command.FITS, *marks])), 2
            ),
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
