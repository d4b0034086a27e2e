"""One score: for one person, or for two who take turns."""

from fourways.core.words import Phrase, tr
from fourways.ishido import Colour
from fourways.play.ishido.match import IshidoMatch
from fourways.play.ishido.mode import CLOCK, NEW_GAME, RULES, IshidoMode
from fourways.play.matches.match import PERSON, Seat
from fourways.play.matches.mode import Page
from fourways.play.matches.options import DEAL, Option, Options, switch

TOGETHER = Option(
    "together",
    switch,
    "take turns, for one score",
    form="",
    line="together",
    note=lambda on: tr("Together"),
)


class Single(IshidoMode):
    def ways(self) -> dict[str, Options]:
        return super().ways() | {tr("Together, for one score"): {"together": True}}

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return (PERSON, PERSON) if "together" in options else (PERSON,)

    def heading(self, match: IshidoMatch) -> str:
        return tr("Together") if "together" in match.options else tr(self.title)


SINGLE = Single(
    "single",
    Phrase("Single player"),
    number=1,
    options=(DEAL, RULES, TOGETHER, CLOCK),
    page=Page("single", Phrase("Single player"), 1, (RULES,)),
    swatch=Colour.RED,
    icon="person",
    blurb=Phrase("A new deal, at your own pace"),
    form=NEW_GAME,
)
