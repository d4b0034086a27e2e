"""The New game requester: a size, a number of digits and a kind, each between two arrows."""

from collections.abc import Sequence

from fourways.core.words import Phrase, tr
from fourways.foursquare import Grade
from fourways.foursquare.puzzle import DIGITS, SIZES
from fourways.play.foursquare.wording import KINDS
from fourways.play.setup import Mode, Setup
from fourways.screens.kit.forms import DealForm, Option, cancel, labelled
from fourways.screens.kit.host import Host
from fourways.screens.page import Block, Choice, Style, Text

_ABOUT = {
    None: Phrase("No tile is pinned. From 5×5 up, expect trial and error."),
    Grade.EASY: Phrase("No guessing: there is always a square that just one tile fits."),
    Grade.MEDIUM: Phrase("No guessing, but you must notice which tiles lie on the rim."),
    Grade.HARD: Phrase("No guessing, but you must look one tile ahead."),
    Grade.EXPERT: Phrase("No guessing, but you must follow a chain of up to four tiles."),
}


class NewPuzzleForm(DealForm):
    """The options, and what the chosen kind asks of the player."""

    def __init__(self, host: Host) -> None:
        super().__init__(tr("New game"), "", Option(tr("OK"), self._start), cancel())
        self._host, settings = host, host.profile.settings
        self.size, self.digits = SIZES.index(settings.size), DIGITS.index(settings.digits)
        self.kind = [*_ABOUT].index(settings.kind)

    def fields(self) -> Sequence[Block]:
        sizes, kinds = tuple(f"{n} × {n}" for n in SIZES), tuple(tr(KINDS[each]) for each in _ABOUT)
        digits = tuple(tr("{n} (0 to {last})", n=n, last=n - 1) for n in DIGITS)
        return [
            labelled(Choice("size", tr("Size"), sizes, self.size, self.keeps("size"))),
            labelled(Choice("digits", tr("Digits"), digits, self.digits, self.keeps("digits"))),
            labelled(Choice("kind", tr("Kind"), kinds, self.kind, self.keeps("kind"))),
            Text(tr([*_ABOUT.values()][self.kind]), Style.QUIET, lines=2),
            self.deal_field(),
        ]

    def _start(self) -> None:
        size, digits, grade = SIZES[self.size], DIGITS[self.digits], [*_ABOUT][self.kind]
        self._host.play(
            Setup(Mode.FOURSQUARE, self.deal, size=size, digits=digits, grade=grade, new=True)
        )
