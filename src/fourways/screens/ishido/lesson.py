"""The playable lesson."""

from functools import partial

from fourways.core.words import tr
from fourways.ishido import Square
from fourways.ishido.prospects import four_way_marks
from fourways.ishido.view import View
from fourways.play.ishido.lesson import STEPS, Lesson
from fourways.play.modes.ladder import LADDER
from fourways.screens.ishido.board import BoardMarks
from fourways.screens.ishido.gestures import BoardScreen
from fourways.screens.ishido.panel import Panel
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Host
from fourways.screens.page import Group


class LessonScreen(BoardScreen):
    """A real board, with a card that says what to find."""

    opened_by = Command.LESSON

    def __init__(self, host: Host, number: int = 0) -> None:
        super().__init__(host)
        self.lesson = Lesson(number)

    @property
    def title(self) -> str:
        return tr("Lesson")

    @property
    def view(self) -> View:
        return View.of(self.lesson.game)

    def page(self) -> Group:
        step, number, done = self.lesson.step, self.lesson.number + 1, self.lesson.done
        onward = [Command.NEXT_BOARD] if number < len(STEPS) else [Command.PLAY, Command.PRACTICE]
        status = tr("board {n} of {all}", n=number, all=len(STEPS))
        note, primary = tr(step.praise if done else step.task), onward[0] if done else None
        return self.framed(self.board(Panel()), onward, tr(step.title), status, primary, note)

    def handlers(self) -> Handlers:
        host, following = self.host, self.lesson.number + 1
        onward: Handlers = {Command.NEXT_BOARD: lambda: host.visit(LessonScreen(host, following))}
        if following == len(STEPS):
            onward = {Command.PLAY: partial(host.play, LADDER.setup())}
        return onward | {Command.BACK: host.back}

    def arrive(self) -> None:
        self.marks.prospects = four_way_marks(self.view)
        self.say("", tr(self.lesson.step.praise if self.lesson.done else self.lesson.step.task))

    def place(self, square: Square) -> None:
        if self.lesson.done:
            return
        before = self.view
        self.lesson.place(square)
        self.marks = BoardMarks()
        self.host.request(self.landed(before))
        self.arrive()
        if self.lesson.number + 1 == len(STEPS):
            self.profile.storage.add(progress=["lesson ishido"])
