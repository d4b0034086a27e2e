"""Drills: positions with the order hidden, in which the player must find a maxim's move."""

from collections.abc import Callable, Sequence

from fourways.audio.sounds import Effect
from fourways.core.words import spaced, tr
from fourways.ishido import Square
from fourways.ishido.maxims import MAXIMS
from fourways.ishido.prospects import four_way_marks
from fourways.ishido.view import View
from fourways.play.coach import breaches
from fourways.play.ishido import wording
from fourways.play.ishido.course import Drill
from fourways.screens.display import Focus
from fourways.screens.ishido.board import BoardMarks
from fourways.screens.ishido.gestures import BoardScreen
from fourways.screens.ishido.panel import Panel, is_roomy
from fourways.screens.ishido.requesters import StonesLeftForm
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Host
from fourways.screens.page import Group
from fourways.screens.palette import MINT, SALMON


class DrillScreen(BoardScreen):
    """A wrong move is not made. It is answered on the board, and the player tries again."""

    def __init__(
        self, host: Host, drills: Sequence[Drill], at: int, then: Callable[[], object]
    ) -> None:
        super().__init__(host)
        self._drills, self._at, self._then = drills, at, then
        self.drill = drills[at]
        self._view, self.solved = View.of(self.drill.game), False

    @property
    def title(self) -> str:
        return tr(MAXIMS[self.drill.maxim - 1].name)

    @property
    def view(self) -> View:
        return self._view

    def page(self) -> Group:
        status = tr("drill {n} of {all}", n=self._at + 1, all=len(self._drills))
        tools = [Command.NEXT_BOARD] if self.solved else [Command.HINT, Command.NEXT_BOARD]
        tools = tools if is_roomy(self.host) else [Command.STONES_LEFT, *tools]
        task = tr("The legal squares are lit. Which is best by the maxims?")
        primary = Command.NEXT_BOARD if self.solved else None
        return self.framed(self.board(Panel(stones_left=True)), tools, "", status, primary, task)

    def handlers(self) -> Handlers:
        host = self.host
        return {
            Command.HINT: self._show_answer,
            Command.STONES_LEFT: lambda: host.ask(StonesLeftForm(host, self.view)),
            Command.NEXT_BOARD: self._next,
            Command.BACK: host.back,
        }

    def arrive(self) -> None:
        self.marks = self._plain_marks()
        self.say("", spaced(wording.next_stone(self.view, []), wording.legal_list(self.marks.pays)))

    def place(self, square: Square) -> None:
        if self.solved:
            return
        drill = self.drill
        after, best = drill.game.place(square), drill.right[0]
        if square in drill.right:
            self._solve(View.of(after), self._between(square, drill.tempting), tr("Right."))
        elif breach := self._between(best, square):
            self.marks = self._plain_marks()
            self.marks.tags = {square: (tr("worse"), SALMON)}
            self.marks.point_at(breach._replace(stones=()))
            self.refuse(spaced(tr(breach.broken), tr("Try again.")))
        else:  # in a player's own position, where only the best move was rated
            said = tr("That breaks no maxim. The master would play {square}.", square=best)
            self._solve(View.of(after), None, said)

    def _between(self, better: Square, worse: Square) -> breaches.Breach | None:
        """The course names no maxim before it has taught it."""
        known = self.drill.maxim if self.drill.progress else len(MAXIMS)
        return breaches.between(self.view, better, worse, known)

    def _plain_marks(self) -> BoardMarks:
        view = self.view
        pays = {} if self.solved else {square: view.points(square) for square in view.legal}
        return BoardMarks(pays=pays, prospects=four_way_marks(view))

    def _solve(self, after: View, breach: breaches.Breach | None, verdict: str) -> None:
        before, self._view, self.solved = self.view, after, True
        self.marks = self._plain_marks()
        self.landed(before)
        if breach:
            self.marks.point_at(breach._replace(squares=breach.squares[:1]))
        if self.drill.progress:
            self.profile.storage.add(progress=[self.drill.progress])
        self.host.request(Effect.CHIME)
        self.host.request(Focus(Command.NEXT_BOARD.name))
        self.say(spaced(verdict, tr(breach.kept) if breach else ""))

    def _show_answer(self) -> None:
        drill = self.drill
        if not self.solved:
            self.marks, self.cursor = self._plain_marks(), drill.right[0]
            self.marks.tags = dict.fromkeys(drill.right, (tr("best"), MINT))
            breach = self._between(drill.right[0], drill.tempting)
            self.say(tr(breach.kept) if breach else "", str(drill.right[0]))

    def _next(self) -> None:
        if self._at + 1 < len(self._drills):
            self.host.replace(DrillScreen(self.host, self._drills, self._at + 1, self._then))
        else:
            self._then()
