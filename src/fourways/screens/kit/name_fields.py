"""The end of a game: its places in the hall of fame, and a field for each name."""

from functools import partial

from fourways.core.names import NAME_LENGTH
from fourways.core.words import tr
from fourways.play.records.hall import Hall, Placing, name_to_edit
from fourways.screens.kit.forms import labelled
from fourways.screens.page import Block, Field, Style, Text


class NameFields:
    """A name is stored as it is typed, so that nothing depends on how the player leaves."""

    def __init__(self, hall: Hall, placings: list[Placing]) -> None:
        self._hall, self.placings = hall, placings
        self._names = {entry.player: name_to_edit(entry) for entry, _ in placings}
        self._at = 0  # the field in use

    @property
    def focus(self) -> str:
        return f"name{self.placings[self._at].entry.player}" if self.placings else ""

    def move_on(self) -> None:
        self._at = min(self._at + 1, len(self.placings) - 1)

    def blocks(self, labels: list[str] | None = None) -> list[Block]:
        """`labels` tell two players apart."""
        blocks: list[Block] = []
        for placing in self.placings:
            player = placing.entry.player
            label = labels[player] if labels else tr("Name")
            typed = partial(self._type, placing)
            blocks += [
                Text(
                    tr("That is number {rank} in High scores.", rank=placing.rank),
                    Style.ACCENT,
                ),
                labelled(
                    Field(f"name{player}", label, self._names[player], typed, tr("your name"))
                ),
            ]
        return blocks

    def _type(self, placing: Placing, text: str) -> None:
        self._at = self.placings.index(placing)
        if not text.isspace():  # a Space still held from the last move erases nothing
            self._names[placing.entry.player] = text[:NAME_LENGTH]
            self._hall.sign(placing.entry, text)
