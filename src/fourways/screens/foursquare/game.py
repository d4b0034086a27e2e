"""A puzzle: it passes the player's wishes to the session, and shows what came of them."""

import time
from collections.abc import Collection
from functools import partial

from fourways.audio.sounds import Effect
from fourways.core.errors import IllegalMoveError
from fourways.core.squares import DOWN, LEFT, RIGHT, UP
from fourways.core.words import stopwatch, tr
from fourways.foursquare import Position, Shift, Square, Transfer
from fourways.foursquare.moves import Move
from fourways.play.foursquare import wording
from fourways.play.foursquare.hints import Hint
from fourways.play.foursquare.session import FourSquareSession, Journeys
from fourways.play.hall import Placing
from fourways.play.setup import Mode, Setup
from fourways.play.sharing import line_for
from fourways.screens.art.marks import ring
from fourways.screens.commands import ACT_KEYS, Command, Handlers
from fourways.screens.display import Pointer
from fourways.screens.forms import Form, Option
from fourways.screens.foursquare.gestures import TraysScreen
from fourways.screens.foursquare.new_game import NewPuzzleForm
from fourways.screens.foursquare.picture import Picture, TrayMarks
from fourways.screens.foursquare.trays import TRAYS, Trays
from fourways.screens.hall import HallScreen
from fourways.screens.host import Shape
from fourways.screens.page import Actions, Group, Style, Text, column, row
from fourways.screens.palette import LIGHT_INK
from fourways.screens.playing import PlayingScreen
from fourways.screens.scene import Align, Item, Motion, Scene

_SHIFTS = {
    Command.SHIFT_LEFT: (Shift(LEFT), "←"),
    Command.SHIFT_UP: (Shift(UP), "↑"),
    Command.SHIFT_DOWN: (Shift(DOWN), "↓"),
    Command.SHIFT_RIGHT: (Shift(RIGHT), "→"),
}
_LAP = 5  # seconds between saves of the clock, so that a crash forgets little of the time
_ASLEEP = 5  # a tick that comes so many seconds late means that the computer slept


class FourSquareScreen(PlayingScreen[FourSquareSession], TraysScreen):
    """The board, the store and the clock."""

    _picture: Picture | None = None

    @property
    def title(self) -> str:
        return tr("FourSquare")

    @property
    def position(self) -> Position:
        return self.session.position

    @property
    def trays(self) -> Trays:
        return self.picture.trays

    @property
    def picture(self) -> Picture:
        last, position = self._picture, self.position
        trays = Trays(position.puzzle.size, self.host.shape is Shape.UPRIGHT)
        if not last or last.position is not position or last.trays != trays:
            motion = Motion.DRIFT if self.session.gave_up else Motion.GLIDE
            last = self._picture = Picture(trays, position, motion, last)
        return last

    def page(self) -> Group:
        host, session, time = self.host, self.session, stopwatch(self.session.clock.seconds)
        pause = Command.RESUME if session.paused else Command.PAUSE
        few = [Command.UNDO, Command.REDO, Command.HINT, pause]
        buttons = [Command.NEW_GAME, Command.OPTIONS, *few, *[Command.SOLVE] * (host.width > 1000)]
        if self.position.solved:
            buttons = few = [Command.NEW_GAME, Command.OPTIONS, Command.COPY]
        buttons = [*buttons, Command.HELP, Command.MENU]
        if host.shape is not Shape.WIDE:
            tall = self.trays.size > 5 and host.height < 2.3 * host.width
            return self.framed(self._scene(), buttons, few, session.status, clock=time, tall=tall)
        hinted = session.hint.move if session.hint and not session.paused else None
        shifts = tuple(
            host.button(command, label=sign, name=command.label, primary=shift == hinted)
            for command, (shift, sign) in _SHIFTS.items()
        )
        transfer = host.button(Command.TRANSFER, primary=True)
        to_board = Actions((transfer,) * transfer.enabled, align=Align.RIGHT)
        head = row(
            row(Text(tr("Board"), Style.QUIET), Actions(shifts), shares=(0, 1)),
            Text(time, Style.FIGURE, Align.CENTRE),
            row(to_board, Text(tr("Store"), Style.QUIET), shares=(1, 0)),
            shares=(2, 1, 2),
        )
        return self.framed(column(head, self._scene()), buttons, few, session.status)

    def handlers(self) -> Handlers:
        host, session = self.host, self.session
        return {
            Command.NEW_GAME: partial(host.play, Setup(Mode.FOURSQUARE, new=True)),
            Command.OPTIONS: lambda: host.ask(NewPuzzleForm(host)),
            Command.UNDO: lambda: self._moved(session.undo()),
            Command.REDO: lambda: self._moved(session.redo()),
            Command.HINT: lambda: host.follow(session.next_hint(), self._show_hint),
            Command.SOLVE: lambda: host.follow_if(session.solve(), lambda _: self._moved({})),
            Command.RESUME if session.paused else Command.PAUSE: self._toggle_pause,
            Command.COPY: lambda: self.copy(line_for(session)),
            Command.EXPORT: self._export,
            Command.FITS: self._ask_about_cursor,
            Command.TRANSFER: partial(self.play, Transfer()),
            **{command: partial(self.play, shift) for command, (shift, _) in _SHIFTS.items()},
        }

    def idle(self) -> Collection[Command]:
        session, refusal = self.session, self.position.refusal
        live = not (session.paused or session.played_out)
        able = {
            Command.UNDO: live and session.history.can_undo,
            Command.REDO: live and session.history.can_redo,
            **dict.fromkeys((Command.HINT, Command.SOLVE, Command.FITS), live),
            Command.PAUSE: not session.played_out,
            Command.EXPORT: not session.paused,
            Command.COPY: bool(session.deal),
            Command.TRANSFER: live and not refusal(Transfer()),
            **{command: live and not refusal(shift) for command, (shift, _) in _SHIFTS.items()},
        }
        return {command for command, can in able.items() if not can}

    def arrive(self) -> None:
        if self.keeps_up():
            self.session.attend(self.host.seen)
            self._show({})
            if not self.session.history.moves:
                self.say(tr("Drag the tiles to the board. Click an empty square to see what fits."))

    def leave(self) -> None:
        self.session.attend(False)

    def attend(self) -> None:
        self.interrupt()
        self.session.attend(self.host.seen)
        self._wind_clock()

    def press(self, pointer: Pointer) -> None:
        if not self.session.paused:
            super().press(pointer)
        elif pointer.scene == TRAYS:
            self._toggle_pause()

    def key(self, name: str, repeat: bool) -> bool:
        if not self.session.paused:
            return super().key(name, repeat)
        if name in ACT_KEYS and not repeat:
            self._toggle_pause()
        return name in ACT_KEYS

    def interrupt(self) -> None:
        super().interrupt()
        self.marks = self.marks._replace(clashes=())

    def clear_marks(self) -> None:
        super().clear_marks()
        self.message, self.alarm = self._lasting_message(), False

    def play(self, move: Move) -> None:
        try:
            self._moved(self.session.play(move))
        except IllegalMoveError as error:
            refusal = None if self.session.paused else self.position.refusal(move)
            self.marks = TrayMarks(clashes=refusal.clashes if refusal else ())
            self.refuse(error.message)
            # The tile has gone back, so the marks would soon point at nothing.
            self.host.timers.set("clash", 1.5, self._drop_clashes)

    def ask_about(self, square: Square) -> None:
        self.marks = TrayMarks(square, fitting := self.position.fits(square))
        self.say(wording.fits(square, fitting), wording.places(fitting))

    def _drop_clashes(self) -> None:
        self.marks = self.marks._replace(clashes=())

    def _scene(self) -> Scene:
        picture, hidden, held = self.picture, self.session.paused, self.held
        outline = self.profile.settings.outline_drag
        items: list[Item] = [*picture.empty]
        if hidden:
            items += picture.pause()
        else:
            items += picture.at_rest(held if self.carried and not outline else None, self.marks)
            items += picture.marked(self.marks, self.session.hint)
            items += [ring("cursor", self.trays.boxes[self.cursor], LIGHT_INK)] * self.shows_cursor
            items += picture.in_hand(held, self.carried, outline) if held else ()
        box, spots = self.trays.box, picture.spots(hidden, held, self.marks)
        name = tr("FourSquare board and store")
        return Scene(TRAYS, name, *box[2:], tuple(items), spots, cursor=str(self.cursor), live=True)

    def _moved(self, journeys: Journeys) -> None:
        won = self.position.solved and not self.session.gave_up
        self.host.request(Effect.FLOURISH if won else Effect.CLICK)
        self._show(journeys)

    def _show(self, journeys: Journeys) -> None:
        session = self.session
        self.host.stop_thinking()  # whatever it was about has gone
        self.marks = TrayMarks()
        self.shows_cursor &= not session.played_out
        self._wind_clock()
        aloud = tr("Paused") if session.paused else wording.moved(self.position, journeys)
        self.say(self._lasting_message(), aloud)
        if session.played_out and not session.ended:
            self.host.follow(self.profile.hall.finish(session), self._show_result, aside=True)

    def _lasting_message(self) -> str:
        session = self.session
        if session.played_out:
            return session.verdict
        return tr(session.hint.phrase) if session.hint and not session.paused else ""

    def _show_hint(self, hint: Hint) -> None:
        self.marks = TrayMarks()
        self.say(tr(hint.phrase))

    def _show_result(self, placings: list[Placing]) -> None:
        host = self.host
        form = Form(
            self.session.verdict,
            self.session.result(),
            Option(tr("New game"), partial(host.run, Command.NEW_GAME)),
            Option(tr("Best times"), lambda: host.show(HallScreen(host, placings, self.listing))),
            Option(tr("Close")),
        )
        form.aside = True
        host.ask(form)

    def _wind_clock(self) -> None:
        """Wake only when the clock's second changes."""
        clock = self.session.clock
        wait = 1.005 - clock.seconds % 1
        if clock.running:
            self.host.timers.set("clock", wait, partial(self._tick, time.monotonic() + wait))
        else:
            self.host.timers.drop("clock")

    def _tick(self, due: float) -> None:
        clock = self.session.clock
        if (late := time.monotonic() - due) > _ASLEEP:
            clock.set(clock.seconds - late)
        if int(clock.seconds) % _LAP == 0:
            self.session.changed()
        self._wind_clock()

    def _toggle_pause(self) -> None:
        self.session.pause(not self.session.paused)
        self._show({})

    def _export(self) -> None:
        self.session.check_unpaused()
        puzzle = self.session.puzzle
        name = f"{puzzle.size}x{puzzle.size}-{puzzle.deal or 'puzzle'}.foursquare"
        self.save_as(tr("Export the puzzle"), name, self.session.export)

    def _ask_about_cursor(self) -> None:
        self.session.check_live()
        if self.shows_cursor and not self.cursor.in_store:
            self.ask_about(self.cursor.square)
        else:
            self.asking = True
            self.say(tr("Choose a square of the board, to see which tiles fit there."))
