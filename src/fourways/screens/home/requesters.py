"""The requesters that belong to neither game."""

from collections.abc import Sequence
from functools import partial

from fourways import __version__
from fourways.audio.sounds import SoundState
from fourways.core.words import languages, name_of, tr
from fourways.ishido import Colour, Stone, Symbol
from fourways.play.friends.invitations import invitation_in
from fourways.play.records.sharing import EXAMPLE, setup_from
from fourways.play.settings import STONE_SETS, THEMES
from fourways.screens.kit.commands import Command
from fourways.screens.kit.forms import Form, Option, cancel, labelled
from fourways.screens.kit.host import Host, Shape
from fourways.screens.page import Actions, Block, Choice, Face, Field, Style, Text, row

SWITCHES = {
    Command.COLOUR_MARKS: "colour_marks",
    Command.SHOW_LEGAL: "show_legal",
    Command.OUTLINE_DRAG: "outline_drag",
    Command.SHOW_CLOCK: "show_clock",
    Command.ANIMATE: "animate",
}


class SettingsForm(Form):
    """The looks and the switches, under a row of stones that shows their effect."""

    widest = 540

    def __init__(self, host: Host) -> None:
        super().__init__("", "")
        self._host = host
        self._name()

    def _name(self) -> None:
        self.title, self.options = tr("Settings"), (Option(tr("Close"), key="Escape"),)

    def fields(self) -> Sequence[Block]:
        from fourways.screens.ishido.requesters import stone_rows

        host, upright = self._host, self._host.shape is Shape.UPRIGHT
        switches = tuple(
            host.button(command, on=getattr(host.profile.settings, name), icon="")
            for command, name in SWITCHES.items()
        )
        moving = tuple(
            host.button(
                each,
                then=partial(host.choose, Option("", partial(host.run, each))),
                face=Face.ENTRY if upright else Face.PLAIN,
            )
            for each in (Command.EXPORT_ALL, Command.IMPORT, Command.FULL_SCREEN)
            if each is not Command.FULL_SCREEN or host.platform.full_screen
        )
        themes = dict(zip(THEMES, (tr("As the system"), tr("Dark"), tr("Light")), strict=True))
        spoken = {"": tr("As the system")} | {each: name_of(each) for each in languages()}
        sounds = {state.value: Command[state.name].label for state in SoundState}
        sets = dict(zip(STONE_SETS, (tr("Marble"), tr("Pebbles"), tr("Polished")), strict=True))
        return (
            stone_rows(host, [*map(Stone, Symbol, Colour)], 6),
            self._choice("stones", tr("Stones"), sets),
            self._choice("sound", tr("Sound"), sounds),
            self._choice("theme", tr("Theme"), themes),
            self._choice("language", tr("Language"), spoken),
            Actions(switches, columns=1),
            Actions(moving, 1 if upright else len(moving)),
        )

    def _choice(self, setting: str, label: str, options: dict[str, str]) -> Block:
        def choose(at: int) -> None:
            self._host.profile.remember(**{setting: [*options][at]})
            self._host.follow_language()
            self._name()

        value = getattr(self._host.profile.settings, setting)
        chosen = [*options].index(value) if value in options else 0
        return labelled(Choice(setting, label, tuple(options.values()), chosen, choose))


def play_sent(host: Host, text: str) -> None:
    """Whatever a friend's message names."""
    if invitation := invitation_in(text):
        host.enter_room(invitation)
    else:
        host.play(setup_from(text))


class FriendForm(Form):
    """Asks for the line that a friend sent."""

    widest, typed, wants_text = 560, "", True

    def __init__(self, host: Host) -> None:
        text = tr(
            "Paste the line or the link that a friend sent. "
            "Share, after a game or in High scores, makes such a line."
        )
        play = Option(tr("Play"), lambda: play_sent(host, self.typed))
        super().__init__(tr("Friend's deal"), text, play, cancel())

    def fields(self) -> Sequence[Block]:
        return [Field("line", self.title, self.typed, self.keeps("typed"), EXAMPLE)]


class CopyForm(Form):
    """Shows what the clipboard would not take."""

    widest, wants_text = 560, True

    def __init__(self, message: str) -> None:
        text = tr("The clipboard could not be used. Copy this text yourself, and send it.")
        super().__init__(Command.COPY.label, text, Option(tr("Close")))
        self._message = " ".join(message.split())

    def fields(self) -> Sequence[Block]:
        return [Field("message", self.title, self._message)]


class CreditsForm(Form):
    """Who made what."""

    widest = 600

    def __init__(self, address: str) -> None:
        text = tr(
            "Fourways {version} is an independent remake, under the MIT licence. It holds no code, "
            "picture or sound from the originals.",
            version=__version__,
        )
        if address:
            text += "\n" + tr(
                "The licences of what this site holds: {link}", link=address + "licences.txt"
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
                "Qt through PySide6, Pyodide, NumPy, Numba, pygame-ce, Rich, Babel, "
                "Beautiful Soup, platformdirs, SQLite."
            ),
        }
        return [row(Text(a, Style.QUIET), Text(b), shares=(1, 3)) for a, b in rows.items()]
