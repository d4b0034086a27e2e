"""The requesters that belong to neither game."""

from collections.abc import Sequence
from functools import partial

from fourways import __version__
from fourways.core.words import tr
from fourways.ishido import Colour, Stone, Symbol
from fourways.play.sharing import EXAMPLE, setup_from
from fourways.screens.commands import MENUS, UNDER_TOOLS, Command
from fourways.screens.forms import Form, Option, cancel
from fourways.screens.host import Host, Shape
from fourways.screens.ishido.requesters import stone_rows
from fourways.screens.page import Actions, Block, Field, Style, Text, row

SWITCHES = {
    Command.COLOUR_MARKS: "colour_marks",
    Command.SHOW_LEGAL: "show_legal",
    Command.OUTLINE_DRAG: "outline_drag",
    Command.SHOW_CLOCK: "show_clock",
    Command.ANIMATE: "animate",
}


class SettingsForm(Form):
    """The switches, under a row of stones that shows their effect."""

    def __init__(self, host: Host) -> None:
        super().__init__(tr("Settings"), "", Option(tr("Close"), key="Escape"))
        self._host = host

    def fields(self) -> Sequence[Block]:
        host = self._host
        switches = tuple(
            host.button(command, on=getattr(host.profile.settings, name))
            for command, name in SWITCHES.items()
        )
        return stone_rows(host, [*map(Stone, Symbol, Colour)], 6), Actions(switches, columns=1)


class MoreForm(Form):
    """The commands of the menus, where there is no menu bar or no room for buttons."""

    columns, widest, closes_on_press = 2, 520, True

    def __init__(self, host: Host) -> None:
        offered, idle = host.handlers(), host.screen.idle()
        elsewhere = {*SWITCHES, Command.MUSIC, Command.EFFECTS, Command.SILENCE, Command.MENU}
        elsewhere |= {Command.BACK, Command.CREDITS, Command.LESSON, Command.STATISTICS}
        elsewhere |= {Command.PUZZLE_LESSON, Command.PRACTICE, *UNDER_TOOLS}
        listed = [command for groups in MENUS.values() for group in groups for command in group]
        options = [
            Option(command.label, partial(host.run, command))
            for command in (*listed, Command.SETTINGS)
            if command in offered and command not in elsewhere and command not in idle
        ]
        super().__init__(tr("More"), "", *options, cancel(), default=len(options))
        if host.shape is Shape.LOW:
            self.columns, self.widest = 4, 800


class FriendForm(Form):
    """Asks for the line that a friend sent."""

    widest, typed = 560, ""

    def __init__(self, host: Host) -> None:
        text = tr(
            "Paste the line that a friend sent, to play the same deal. "
            "Share, in a game or the hall of fame, makes such a line."
        )
        play = Option(tr("Play"), lambda: host.play(setup_from(self.typed)))
        super().__init__(tr("Friend's deal"), text, play, cancel())

    def fields(self) -> Sequence[Block]:
        return [Field("line", self.title, self.typed, self.keeps("typed"), EXAMPLE)]


class CreditsForm(Form):
    """Who made what."""

    widest = 600

    def __init__(self) -> None:
        text = tr(
            "Fourways {version} is an independent remake, under the MIT licence. It holds no code, "
            "picture or sound from the originals.",
            version=__version__,
        )
        super().__init__(tr("Credits"), text, Option(tr("Close")))

    def fields(self) -> Sequence[Block]:
        rows = {
            tr("Ishido"): tr("After Ishid-o-Matic, by Robert Brandner (Amiga, 1992)."),
            tr("FourSquare"): tr("After !4Square, by D. Salt (RISC OS)."),
            tr("Music"): tr(
                "J. S. Bach, Prelude No. 3 from The Well-Tempered Clavier, BWV 848. The notes are "
                "from the public-domain Mutopia edition, typeset by Davide Castellone after "
                "Breitkopf & Härtel (1866)."
            ),
            tr("Libraries"): tr(
                "Qt through PySide6, Pyodide, NumPy, Numba, pygame-ce, Rich, Beautiful Soup, "
                "platformdirs, SQLite."
            ),
        }
        return [row(Text(a, Style.QUIET), Text(b), shares=(1, 2)) for a, b in rows.items()]
