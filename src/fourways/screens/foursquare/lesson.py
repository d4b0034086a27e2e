"""The playable lesson."""

from functools import partial

from fourways.audio.sounds import Effect
from fourways.core.words import tr
from fourways.foursquare import Grade, Position
from fourways.foursquare.moves import Move
from fourways.play.foursquare.lesson import BOARDS, WrongMoveError, played, start_of
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.screens.foursquare.gestures import TraysScreen
from fourways.screens.foursquare.hinting import Pointing, explained
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Host
from fourways.screens.page import Group


class PuzzleLessonScreen(TraysScreen):
    """One of the lesson's boards, under a card that says what it teaches."""

    opened_by = Command.PUZZLE_LESSON
    _pointing: Pointing | None = None

    def __init__(self, host: Host, number: int = 0) -> None:
        super().__init__(host)
        self.number, self._position = number, start_of(BOARDS[number])

    @property
    def title(self) -> str:
        return tr("Lesson")

    @property
    def position(self) -> Position:
        return self._position

    def page(self) -> Group:
        board, last = BOARDS[self.number], self.number == len(BOARDS) - 1
        onward = Command.PLAY if last else Command.NEXT_BOARD
        status = tr("board {n} of {all}", n=self.number + 1, all=len(BOARDS))
        scene, primary = self.scene(self._pointing), onward if self.position.solved else None
        return self.framed(scene, [onward], tr(board.title), status, primary, tr(board.text))

    def handlers(self) -> Handlers:
        host, handlers = self.host, super().handlers() | {Command.BACK: self.host.back}
        if self.number + 1 < len(BOARDS):
            return handlers | {
                Command.NEXT_BOARD: lambda: host.visit(PuzzleLessonScreen(host, self.number + 1))
            }
        easy = FOURSQUARE.setup(size=4, digits=10, grade=Grade.EASY, new=True)
        return handlers | {Command.PLAY: partial(host.play, easy)}

    def arrive(self) -> None:
        self.say("", tr(BOARDS[self.number].text))

    def key(self, name: str, repeat: bool) -> bool:
        return (name != "Escape" or bool(self.held)) and super().key(name, repeat)

    def clear_marks(self) -> None:
        super().clear_marks()
        if not self.position.solved:
            self.message, self.alarm, self._pointing = "", False, None

    def make(self, move: Move) -> None:
        try:
            self._position = played(self.position, move)
        except WrongMoveError as wrong:
            marks = tuple(explained(self.picture, wrong.explanation))
            self._pointing = Pointing("", "", marks, wrong.explanation.names)
            raise
        self.clear_marks()
        self.host.request(Effect.CHIME if self.position.solved else Effect.CLICK)
        if self.position.solved:
            self.say(tr("Solved!"))
