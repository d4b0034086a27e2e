"""A newcomer's first three moves of Ishido."""

from fourways.core.errors import IllegalMoveError
from fourways.core.words import Phrase, tr
from fourways.ishido import Square
from fourways.ishido.view import View
from fourways.play.ishido.lesson import lesson_game
from fourways.screens.ishido.board import BoardMarks
from fourways.screens.ishido.gestures import BoardScreen
from fourways.screens.ishido.panel import Panel
from fourways.screens.kit.guide import PAUSE, TIMER, Guide
from fourways.screens.page import Group
from fourways.screens.palette import YELLOW

# After so many moves of the lesson's game, the next is asked for.
_MOVES = (
    (0, Phrase("Put the waiting stone beside one with its colour or its symbol.")),
    (2, Phrase("Between two stones, match one by colour and the other by symbol.")),
    (9, Phrase("Fill a gap with four neighbours: a four-way doubles all later points.")),
)


class GuideScreen(Guide, BoardScreen):
    """The square is marked, and no other will do."""

    reminder = Phrase("Try the marked square.")
    _placed_here = False

    @property
    def view(self) -> View:
        return View.of(lesson_game(_MOVES[self.made][0] + self._placed_here))

    @property
    def _square(self) -> Square:
        return lesson_game(_MOVES[self.made][0] + 1).moves[-1]

    @property
    def asked_for(self) -> tuple[str, ...]:
        return (str(self._square),)

    @property
    def over(self) -> bool:
        return self._placed_here and self.made + 1 == len(_MOVES)

    def page(self) -> Group:
        return self.guided(self.board(Panel()), tr(_MOVES[self.made][1]), len(_MOVES))

    def arrive(self) -> None:
        if self.over:
            return self.finish()
        self.made, self._placed_here = self.made + self._placed_here, False
        self.marks, self.cursor = (
            BoardMarks(tags={self._square: (tr("here"), YELLOW)}),
            self._square,
        )
        return self.say("", f"{tr(_MOVES[self.made][1])} {self._square}")

    def place(self, square: Square) -> None:
        if self._placed_here:
            return
        if square != self._square:
            lesson_game(_MOVES[self.made][0]).place(square)  # which says why, if it is illegal
            raise IllegalMoveError(Phrase("That is allowed too, but try the marked square."))
        before, self._placed_here, self.marks = self.view, True, BoardMarks()
        self.host.request(self.landed(before))
        self.say("")
        self.host.timers.set(TIMER, PAUSE if self.marks.gain else PAUSE / 2, self.arrive)
