"""A drill: one tile to place, by one of the steps."""

from fourways.audio.sounds import Effect
from fourways.core.errors import IllegalMoveError
from fourways.core.words import Phrase, spaced, tr
from fourways.foursquare import Position
from fourways.foursquare.moves import Move
from fourways.play.foursquare import drills, hints
from fourways.play.foursquare.drills import DRILLS, SKILLS
from fourways.play.foursquare.explaining import Explanation
from fourways.play.foursquare.lesson import WrongMoveError
from fourways.play.foursquare.notes import Notes
from fourways.play.foursquare.session import HINT_PRESSES
from fourways.play.matches.actions import Noting
from fourways.screens.display import Focus
from fourways.screens.foursquare.hinting import Pointing, explained
from fourways.screens.foursquare.telling import TellingScreen
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Host
from fourways.screens.page import Group


class PuzzleDrillScreen(TellingScreen):
    """A wrong move is not made. It is answered on the board, and the player tries again."""

    _notes = Notes()
    _answer: Pointing | None = None  # to a wrong move

    def __init__(self, host: Host, skill: int, number: int) -> None:
        super().__init__(host)
        self.skill, self.number, self.drill = skill, number, drills.drill(skill, number)
        self._position, self._presses = self.drill.position, int(self.drill.pointed)
        self._mistake: hints.Hint | None = None

    @property
    def title(self) -> str:
        return tr(SKILLS[self.skill].name)

    @property
    def position(self) -> Position:
        return self._position

    @property
    def notes(self) -> Notes:
        return self._notes

    @property
    def solved(self) -> bool:
        return self.position is not self.drill.position

    @property
    def asked_for(self) -> tuple[hints.Hint | None, int]:
        shown = self._presses and not self.solved
        return self._mistake or (self._hint if shown else None), self._presses

    @property
    def _hint(self) -> hints.Hint:
        return hints.of_move(self.drill.move, None, self.drill.step)

    def page(self) -> Group:
        status = tr("drill {n} of {all}", n=self.number, all=len(DRILLS))
        tools = [Command.NOTES, Command.FILL_NOTES, Command.HINT, Command.NEXT_DRILL]
        lit = Command.NEXT_DRILL if self.solved else Command.NOTES if self.noting else None
        return self.framed(self.scene(self._answer or self.pointing), tools, "", status, lit)

    def handlers(self) -> Handlers:
        own: Handlers = {Command.NEXT_DRILL: self._next, Command.BACK: self.host.back}
        return super().handlers() | own | {Command.HINT: self._tell_more}

    def idle(self) -> list[Command]:
        return [Command.HINT] if self.solved else []

    def arrive(self) -> None:
        self.say(self.lasting_message())

    def key(self, name: str, repeat: bool) -> bool:
        return (name != "Escape" or bool(self.held or self.marks.asked)) and super().key(
            name, repeat
        )

    def lasting_message(self) -> str:
        if self.solved:
            return spaced(tr("Right."), tr(SKILLS[self.skill].idea))
        if self._mistake or self._presses > self.drill.pointed:
            return super().lasting_message()
        return self.drill.task(Explanation(self.position, lettered=True, notes=self.notes))

    def clear_marks(self) -> None:
        super().clear_marks()
        self._answer = None

    def note(self, action: Noting) -> None:
        before, self._notes = self.notes, self.notes.after(action, self.position)
        self._answer = None
        if before.pencil.struck(self.position) != self.notes.pencil.struck(self.position):
            self._mistake = None

    def make(self, move: Move) -> None:
        self._check_unsolved()
        try:
            self._position = self.drill.played(move, self.notes)
        except WrongMoveError as wrong:
            marks = tuple(explained(self.picture, wrong.explanation))
            self._answer = Pointing("", "", marks, wrong.explanation.names)
            raise
        self._mistake = None
        self.clear_marks()
        self.profile.storage.add(progress=[self.drill.progress])
        self.host.request(Effect.CHIME)
        self.host.request(Focus(Command.NEXT_DRILL.name))
        self.say(self.lasting_message())

    def _check_unsolved(self) -> None:
        if self.solved:
            raise IllegalMoveError(Phrase("This drill is done."))

    def _tell_more(self) -> None:
        self._check_unsolved()
        reasoned, struck = self.position.puzzle.reasoned, self.notes.pencil.struck(self.position)
        assert reasoned
        self._mistake, self._answer = (
            hints.mistake_in(struck, self.position, reasoned.solution),
            None,
        )
        if not self._mistake:
            self._presses = min(self._presses + 1, HINT_PRESSES)
        self.show_hint(self._mistake or self._hint)

    def _next(self) -> None:
        if self.number + 1 in DRILLS:
            self.host.replace(PuzzleDrillScreen(self.host, self.skill, self.number + 1))
        else:
            self.host.back()
