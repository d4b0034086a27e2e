"""The New game requester: a size and a number of digits, each between two arrows."""

from collections.abc import Sequence
from itertools import product

from fourways.core.words import Phrase, tr
from fourways.foursquare.difficulty import difficulty
from fourways.foursquare.puzzle import DIGITS, SIZES
from fourways.play.setup import Mode, Setup
from fourways.screens.art.marks import plate, ring
from fourways.screens.display import Pointer
from fourways.screens.forms import DealForm, Option, cancel, labelled
from fourways.screens.host import Host, Shape
from fourways.screens.page import Block, Choice, Style, Text, column, row
from fourways.screens.palette import LIGHT_INK, PURPLE, RED, YELLOW, ink_on
from fourways.screens.scene import Box, Item, Label, Scene

_DIFFICULTIES = {
    "#DDF2E4": Phrase("Difficulty 1 of 6: easy"),
    "#8FD9B0": Phrase("Difficulty 2 of 6: fair"),
    YELLOW: Phrase("Difficulty 3 of 6: tricky"),
    "#F5A04A": Phrase("Difficulty 4 of 6: hard"),
    RED: Phrase("Difficulty 5 of 6: very hard"),
    PURPLE: Phrase("Difficulty 6 of 6: fiendish"),
}
_CELLS = {
    (down, across): Box(100 + across * 64, 64 + down * 64, 64, 64)
    for down, across in product(range(len(SIZES)), range(len(DIGITS)))
}


class NewPuzzleForm(DealForm):
    """The options, beside a map of how hard each setting is."""

    widest = 680

    def __init__(self, host: Host) -> None:
        text = tr("Difficulty is the solver's effort. Fewer digits is not always easier.")
        super().__init__(tr("New game"), text, Option(tr("OK"), self._start), cancel())
        self._host, settings = host, host.profile.settings
        self.size, self.digits = SIZES.index(settings.size), DIGITS.index(settings.digits)

    def fields(self) -> Sequence[Block]:
        sizes = tuple(f"{n} × {n}" for n in SIZES)
        digits = tuple(tr("{n} (0 to {last})", n=n, last=n - 1) for n in DIGITS)
        hardness = [*_DIFFICULTIES.values()][difficulty(SIZES[self.size], DIGITS[self.digits]) - 1]
        options = column(
            labelled(Choice("size", tr("Size"), sizes, self.size, self.keeps("size"))),
            labelled(Choice("digits", tr("Digits"), digits, self.digits, self.keeps("digits"))),
            self.deal_field(),
            Text(tr(hardness), Style.ACCENT),
        )
        return [
            row(options, self._map(), shares=(3, 2)) if self._host.shape is Shape.WIDE else options
        ]

    def press(self, pointer: Pointer) -> None:
        for setting, box in _CELLS.items():
            if pointer.scene == "map" and box.holds(pointer.x, pointer.y):
                self.size, self.digits = setting

    def _map(self) -> Scene:
        quiet = self._host.palette.quiet
        items: list[Item] = [Label("digits", Box(0, 0, 96, 64), tr("digits"), 30, quiet)]
        for (down, across), box in _CELLS.items():
            size, digits = SIZES[down], DIGITS[across]
            colour = [*_DIFFICULTIES][(grade := difficulty(size, digits)) - 1]
            items.append(plate(f"{size} {digits}", box.grown(-2), 9, colour))
            items.append(Label(f"grade {size} {digits}", box, str(grade), 30, ink_on(colour)))
            if not down:
                items.append(Label(f"digits {digits}", box.moved(0, -64), str(digits), 30, quiet))
            if not across:
                items.append(
                    Label(f"size {size}", box.part(-100, 0, 96, 64), f"{size}×{size}", 30, quiet)
                )
        items.append(ring("chosen", _CELLS[self.size, self.digits], LIGHT_INK))
        name = tr("Difficulty by size and digits")
        return Scene("map", name, 554, 454, tuple(items), live=True, tall=190)

    def _start(self) -> None:
        size, digits = SIZES[self.size], DIGITS[self.digits]
        self._host.play(Setup(Mode.FOURSQUARE, self.deal, size=size, digits=digits, new=True))
