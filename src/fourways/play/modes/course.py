"""A game in which to try the maxims. A move that breaks one is questioned, as a help."""

from fourways.core.words import Phrase, counted
from fourways.ishido import Square
from fourways.ishido.maxims import NUMBERS
from fourways.play.coach.breaches import Breach, questioned
from fourways.play.ishido.match import IshidoMatch
from fourways.play.ishido.mode import RULES, IshidoMode
from fourways.play.matches.match import FREE_AIDS
from fourways.play.matches.options import DEAL, Option, number_in
from fourways.play.modes.single import SINGLE


def _with(known: int) -> str:
    return counted(known, "With {n} maxim", "With {n} maxims")


KNOWN = Option(
    "maxims",
    number_in(NUMBERS),
    "question each move that breaks one of the first so many maxims",
    usual=lambda memory: len(NUMBERS),
    line="maxims up to {}",
    note=_with,
)


class Course(IshidoMode):
    def question(self, match: IshidoMatch, move: Square) -> Breach | None:
        return questioned(match.view, move, match.options.get("maxims", len(NUMBERS)))

    def heading(self, match: IshidoMatch) -> str:
        return _with(match.options.get("maxims", len(NUMBERS)))


COURSE = Course(
    "course",
    Phrase("With maxims"),
    number=10,
    options=(DEAL, RULES, KNOWN),
    page=SINGLE.page,
    key=KNOWN,
    helps=FREE_AIDS,
    icon="cap",
)
