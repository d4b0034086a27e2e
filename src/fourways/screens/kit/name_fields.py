"""The names that a finished game's places in the hall of fame are under."""

from functools import partial

from fourways.core.names import NAME_LENGTH
from fourways.core.words import tr
from fourways.play.records.hall import Placing, name_to_edit
from fourways.screens.art.icons import icon
from fourways.screens.display import Focus
from fourways.screens.kit.forms import labelled
from fourways.screens.kit.host import Host
from fourways.screens.page import Actions, Block, Button, Face, Field
from fourways.screens.scene import Align


class NameFields:
    """A name is stored as it is typed, so that nothing depends on how the player leaves.

    One player is asked only once. After that the name is shown, and a tap changes it.
    """

    def __init__(self, host: Host, placings: list[Placing], several: bool) -> None:
        self._host, self.placings = host, placings
        self._names = {entry.player: name_to_edit(entry) for entry, _ in placings}
        known = host.profile.settings.name_asked or all(self._names.values())
        self._asking = several or not known
        if not (several or known):
            host.profile.remember(name_asked=True)
        self._at = 0  # the field in use

    @property
    def focus(self) -> str:
        asked = self.placings and self._asking
        return f"name{self.placings[self._at].entry.player}" if asked else ""

    def move_on(self) -> None:
        self._at = min(self._at + 1, len(self.placings) - 1)

    def blocks(self, labels: list[str] | None = None) -> list[Block]:
        """`labels` tell two players apart."""
        if self.placings and not self._asking:
            name = self._names[self.placings[0].entry.player]
            spoken = tr("Change the name, which is {name}", name=name) if name else ""
            label = name or tr("Add your name")
            shown = Button(
                "rename", label, self._ask, face=Face.FLAT, icon=icon("pencil"), name=spoken
            )
            return [Actions((shown,), align=Align.CENTRE)]
        blocks = []
        for placing in self.placings:
            player, typed = placing.entry.player, partial(self._type, placing)
            label = labels[player] if labels else tr("Name")
            field = Field(f"name{player}", label, self._names[player], typed, tr("for High scores"))
            blocks.append(labelled(field))
        return blocks

    def _ask(self) -> None:
        self._asking = True
        self._host.request(Focus(self.focus))

    def _type(self, placing: Placing, text: str) -> None:
        self._at = self.placings.index(placing)
        if not text.isspace():  # a Space still held from the last move erases nothing
            self._names[placing.entry.player] = text[:NAME_LENGTH]
            self._host.profile.hall.sign(placing.entry, text)
