"""The playable lesson."""

from functools import partial

from fourways.core.words import tr
from fourways.ishido import Game, Square
from fourways.play.ishido import wording
from fourways.play.ishido.lesson import STEPS, Lesson
from fourways.play.setup import Mode, Setup
from fourways.screens.commands import Command, Handlers
from fourways.screens.display import Announce
from fourways.screens.host import Host, Shape
from fourways.screens.ishido.board import BoardMarks
from fourways.screens.ishido.gestures import BoardScreen
from fourways.screens.page import Group, Style, Text, column, row
from fourways.screens.palette import YELLOW


class LessonScreen(BoardScreen):
    """A real board, with a card that says what to try."""

    opened_by = Command.LESSON

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.lesson = Lesson()

    @property
    def title(self) -> str:
        return tr("Lesson")

    @property
    def game(self) -> Game:
        return self.lesson.game

    def page(self) -> Group:
        lesson, shape = self.lesson, self.host.shape
        title, text = Text(tr(lesson.step.title), Style.ACCENT), tr(lesson.step.text)
        body = column(self.board([]), row(title, Text(text, lines=2), shares=(1, 5), card=True))
        if shape is Shape.UPRIGHT:
            body = column(self.board([]), Text(text, Style.ACCENT, lines=4))
        elif shape is Shape.LOW:
            body = row(self.board([]), column(title, Text(text, Style.QUIET)), shares=(3, 1))
        status, few = tr("step {n} of {all}", n=lesson.done + 1, all=len(STEPS)), [Command.PLAY]
        primary = None if lesson.target else Command.PLAY
        return self.framed(body, [*few, Command.RESTART, Command.BACK], few, status, primary)

    def handlers(self) -> Handlers:
        host = self.host
        return {
            Command.PLAY: partial(host.play, Setup(Mode.SINGLE)),
            Command.RESTART: lambda: host.visit(LessonScreen(host)),
            Command.BACK: host.back,
        }

    def arrive(self) -> None:
        target = self.lesson.target
        self.marks.tags = {target: (tr("here"), YELLOW)} if target else {}
        self.host.request(Announce(tr(self.lesson.step.text)))

    def place(self, square: Square) -> None:
        before = self.game
        try:
            self.lesson.place(square)
            self.marks = BoardMarks()
            self.say(wording.move(before, square))
            self.host.request(self.landed(before))
        finally:
            self.arrive()
