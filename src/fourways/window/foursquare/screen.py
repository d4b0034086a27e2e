"""The FourSquare screen: it passes the player's wishes to the session, and shows the result."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRect

from fourways.audio.speaker import Effect
from fourways.core import squares
from fourways.core.errors import FourwaysError
from fourways.foursquare import Place, Shift, Square, Transfer
from fourways.foursquare.moves import Move
from fourways.play import guide
from fourways.play.foursquare import FourSquareSession, Journeys
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.play.sharing import line_for
from fourways.play.wording import foursquare as wording
from fourways.play.wording import questions, tr
from fourways.search.outcome import Outcome
from fourways.window.foursquare.clock import ClockFace
from fourways.window.foursquare.ending import end_puzzle
from fourways.window.foursquare.hand import TileView
from fourways.window.foursquare.new_game import new_puzzle_requester
from fourways.window.foursquare.picture import Marks
from fourways.window.shared.commands import Command, Handlers
from fourways.window.shared.motion import GLIDE
from fourways.window.shared.requester import Choice, Requester, cancel
from fourways.window.shared.screen import Host, TableScreen
from fourways.window.shared.widgets import ArrowButton, Button

_BUTTONS = (
    Command.NEW_GAME,
    Command.OPTIONS,
    Command.UNDO,
    Command.REDO,
    Command.HINT,
    Command.SOLVE,
    Command.PAUSE,
    Command.COPY,
    Command.HELP,
    Command.MENU,
)
_SHIFTS = {
    Command.SHIFT_LEFT: squares.LEFT,
    Command.SHIFT_UP: squares.UP,
    Command.SHIFT_DOWN: squares.DOWN,
    Command.SHIFT_RIGHT: squares.RIGHT,
}


class FourSquareScreen(TableScreen):
    session: FourSquareSession

    def __init__(self, host: Host, session: FourSquareSession) -> None:
        super().__init__(host, _BUTTONS)
        self.session = session
        self.setAccessibleName(tr("FourSquare"))
        self.footer.relabel(Command.HINT, tr("Hint"))
        self.view = TileView(session.position, self._may_lift)
        self.stack(self.view)
        self.clock = ClockFace(session.clock, self)
        self.first_focus = self.view
        self.shift_buttons = {
            command: ArrowButton(direction, command.label, partial(host.run, command), side=28)
            for command, direction in _SHIFTS.items()
        }
        self.transfer_button = Button(Command.TRANSFER.label, partial(host.run, Command.TRANSFER))
        self.transfer_button.primary = True
        for button in (*self.shift_buttons.values(), self.transfer_button):
            button.setParent(self)
        self.view.resized.connect(self._place_buttons)
        self.view.resumed.connect(self._toggle_pause)
        self.clock.lapped.connect(lambda: self.session.save_clock())
        self.view.moved.connect(self._play)
        self.view.asked.connect(self._ask_fits)
        self.view.cleared.connect(
            lambda: self.say(tr(self.view.hint.phrase) if self.view.hint else "")
        )

    def handlers(self) -> Handlers:
        return {
            Command.NEW_GAME: self._new_game,
            Command.OPTIONS: lambda: self.host.ask(new_puzzle_requester(self.host)),
            Command.UNDO: partial(self._change, self.session.undo),
            Command.REDO: partial(self._change, self.session.redo),
            Command.HINT: partial(self.attempt, self._hint),
            Command.SOLVE: partial(self.attempt, self._ask_to_solve),
            Command.PAUSE: self._toggle_pause,
            Command.COPY: partial(self.copy, partial(line_for, self.session)),
            Command.EXPORT: self._export,
            Command.FITS: self._fits_at_cursor,
            Command.TRANSFER: partial(self._play, Transfer()),
            **{command: partial(self._play, Shift(way)) for command, way in _SHIFTS.items()},
        }

    def enter(self) -> None:
        self.session.attend(True)
        self._show({})
        if not self.session.history.moves:
            self.say(tr("Drag the tiles to the board. Click an empty square to see what fits."))

    def leave(self) -> None:
        super().leave()
        self.session.attend(False)

    def attend(self, present: bool) -> None:
        self.session.attend(present)
        self.clock.refresh()

    def interrupt(self) -> None:
        self.view.let_go()

    def pressed_at(self, point: QPoint) -> None:
        if self.childAt(point) is not self.view:  # the view must see what its own press clears
            self.view.clear_marks()

    def apply_settings(self) -> None:
        super().apply_settings()
        settings = self.host.lobby.settings
        self.view.outline_drag = settings.outline_drag
        self.view.motions.enabled = settings.animate

    def escape(self) -> None:
        """Esc puts a tile back. One press too many must not leave the game."""

    def _place_buttons(self) -> None:
        trays = self.view.trays
        header = trays.header.toRect().translated(self.view.pos())
        middle = header.center().y() - 14
        for at, button in enumerate(self.shift_buttons.values()):
            button.move(header.left() + 90 + 32 * at, middle)
        self.clock.move(header.center() - self.clock.rect().center())
        width = self.transfer_button.sizeHint().width()
        self.transfer_button.setGeometry(header.right() - 90 - width, middle, width, 28)

    def _new_game(self) -> None:
        self.host.play(Request(Mode.FOURSQUARE, new=True))

    def _toggle_pause(self) -> None:
        self.session.pause(not self.session.paused)
        self._show({})

    def _export(self) -> None:
        puzzle = self.session.puzzle
        name = f"{puzzle.size}x{puzzle.size}-{puzzle.deal or 'puzzle'}.foursquare"
        self.save_as(tr("Export the puzzle"), name, self.session.export)

    def _play(self, move: Move) -> None:
        if not self._change(partial(self.session.play, move)):
            refusal = self.session.position.refusal(move)
            self.view.mark(Marks(clashes=refusal.clashes if refusal else ()))

    def _change(self, change: Callable[[], Journeys]) -> bool:
        try:
            journeys = change()
        except FourwaysError as error:
            self.refuse(error)
            return False
        won = self.session.position.solved and not self.session.gave_up
        self.host.sound(Effect.FLOURISH if won else Effect.CLICK)
        self._show(journeys)
        return True

    def _show(self, journeys: Journeys) -> None:
        position, paused = self.session.position, self.session.paused
        self.thinking.cancel()  # whatever it was about has gone
        self._mark_hint(self.view.hint and self.view.hint.after(journeys))
        self.view.hidden = paused
        self.view.show_position(position, journeys, 0.7 if self.session.gave_up else GLIDE)
        self.clock.refresh()
        self.footer.buttons[Command.PAUSE].setVisible(not position.solved)
        self.footer.buttons[Command.COPY].setVisible(position.solved)
        self.footer.relabel(Command.PAUSE, tr("Resume") if paused else tr("Pause"))
        self.footer.describe(wording.status(self.session))
        self.transfer_button.setVisible(not paused and position.refusal(Transfer()) is None)
        lasting = tr(self.view.hint.phrase) if self.view.hint and not paused else ""
        self.footer.say(
            wording.verdict(self.session) if position.solved else lasting,
            aloud=tr("Paused") if paused else wording.moved(self.session, journeys),
        )
        if position.solved and not self.session.ended:
            end_puzzle(self.host, self.session, self._store_rect)

    def _may_lift(self, place: Place) -> bool:
        position = self.session.position
        if position.is_pinned(place):
            self.refuse(FourwaysError(tr("The tile at {place} is pinned.", place=place)))
        return not (position.solved or position.is_pinned(place))

    def _fits_at_cursor(self) -> None:
        if self.session.paused:
            return
        place = self.view.cursor_place
        self.view.move_cursor(place)
        if place.in_store:
            self.say(tr("Move the cursor to a square of the board to ask what fits there."))
        else:
            self._ask_fits(place.square)

    def _ask_fits(self, square: Square) -> None:
        fitting = self.session.position.fits(square)
        self.view.mark(Marks(asked=square, fitting=fitting))
        self.footer.say(wording.fits(square, fitting), aloud=wording.places(fitting))

    def _hint(self) -> None:
        session = self.session
        session.check_live()
        position, known = session.position, session.known_solutions
        if self.view.hint:  # it is on show already, and paid for
            self.say(tr(self.view.hint.phrase))
        elif hint := guide.ready_hint(position, known):
            self._show_hint(hint)
        else:
            self.thinking.start(tr("Thinking…"), guide.hint, position, known, then=self._show_hint)

    def _show_hint(self, hint: guide.Hint) -> None:
        self.session.take_hint(hint)
        self._mark_hint(hint if hint.solution else None)
        self.footer.describe(wording.status(self.session))
        self.say(tr(hint.phrase))

    def _mark_hint(self, hint: guide.Hint | None) -> None:
        self.view.hint = hint
        shown = hint.move if hint and not self.session.paused else None
        for command, button in self.shift_buttons.items():
            button.primary = shown == Shift(_SHIFTS[command])
        self.update()

    def _ask_to_solve(self) -> None:
        self.session.check_live()
        text = tr(questions.SOLVING)
        choices = [Choice(tr("Solve"), self._solve), cancel()]
        self.host.ask(Requester(tr("Solve this puzzle?"), text, choices))

    def _solve(self) -> None:
        session = self.session

        def searched(outcome: Outcome) -> None:
            self._change(lambda: session.give_up(guide.solution_in(outcome)))

        if solution := session.nearest_solution:
            self._change(partial(session.give_up, solution))
        else:
            task = (guide.solve, session.puzzle, guide.SOLVE_SECONDS)
            self.thinking.start(tr("Solving…"), *task, then=searched)

    def _store_rect(self) -> QRect:
        return self.view.trays.store.toRect().translated(self.view.pos())
