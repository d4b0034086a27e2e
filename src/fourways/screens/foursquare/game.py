"""A puzzle: it passes the player's wishes to the session, and shows what came of them."""

import time
from collections.abc import Callable, Collection, Sequence
from functools import partial
from string import digits

from fourways.audio.sounds import Effect
from fourways.core.words import dotted, stopwatch, tr
from fourways.foursquare import Place, Position, Transfer
from fourways.foursquare.moves import Move
from fourways.play.foursquare import wording
from fourways.play.foursquare.hints import Hint
from fourways.play.foursquare.match import FourSquareMatch, Journeys
from fourways.play.foursquare.mode import NO_PLACE
from fourways.play.foursquare.notes import KEPT, RESTARTED, Notes
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.matches.actions import (
    Action,
    Checkpoint,
    Keep,
    Light,
    Lock,
    Noting,
    Pause,
    Redo,
    TakeBack,
    Undo,
)
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.records.sharing import message_of
from fourways.screens.display import Pointer
from fourways.screens.foursquare.picture import TrayMarks
from fourways.screens.foursquare.result import PuzzleResultScreen
from fourways.screens.foursquare.saving import save_puzzle, save_solution
from fourways.screens.foursquare.telling import TellingScreen
from fourways.screens.foursquare.tools import SHIFTS, SORTS, ToolsForm, offered
from fourways.screens.foursquare.trays import TRAYS
from fourways.screens.kit.commands import ACT_KEYS, Command, Handlers
from fourways.screens.kit.host import Shape
from fourways.screens.kit.new_game import NewGameForm
from fourways.screens.kit.playing import PlayingScreen
from fourways.screens.page import Group, Style, Text
from fourways.screens.scene import Align, Motion

_LAP = 5  # seconds between saves of the clock, so that a crash forgets little of the time
_ASLEEP = 5  # a tick that comes so many seconds late means that the computer slept


class FourSquareScreen(PlayingScreen[FourSquareSession], TellingScreen):
    """The board, the store and the clock."""

    @property
    def title(self) -> str:
        return tr("FourSquare")

    @property
    def match(self) -> FourSquareMatch:
        return self.session.match

    @property
    def position(self) -> Position:
        return self.match.position

    @property
    def notes(self) -> Notes:
        return self.match.notes

    @property
    def motion(self) -> Motion:
        return Motion.DRIFT if self.match.gave_up else Motion.GLIDE

    @property
    def asked_for(self) -> tuple[Hint | None, int]:
        return None if self.match.paused else self.session.hint, self.session.presses

    def page(self) -> Group:
        host, session, match = self.host, self.session, self.match
        seen = self.profile.settings.show_clock or match.played_out
        clock = Text(stopwatch(session.clock.seconds), Style.FIGURE, Align.RIGHT) if seen else None
        size = self.trays.size
        heading = f"{size}×{size} {wording.kind_of(match.puzzle)}"
        heading = session.mode.heading(match) if session.mode.dated else heading
        setting = "" if host.shape is Shape.WIDE else wording.setting(size, match.puzzle.digits)
        said = self.hint_title or self.status_under(heading, setting)
        board = self.scene(self.pointing, match.paused)
        offers = offered(host, session, self.noting and not self.marks.asked)
        lit = Command.NOTES if self.noting else None
        return self.framed(board, self._tools, heading, said, lit, corner=clock, offers=offers)

    @property
    def _tools(self) -> list[Command]:
        if self.match.played_out:
            return [Command.NEW_GAME, Command.SAVE_SOLUTION]
        notes = Command.RESUME if self.match.paused else Command.NOTES
        return [Command.UNDO, notes, Command.HINT, Command.TOOLS]

    def more(self) -> Sequence[Sequence[Command]]:
        # While there are Tools, saving the puzzle is among them.
        saving = [Command.EXPORT] if self.match.played_out else []
        groups = (
            (*([] if saving else [Command.PAUSE]), Command.REDO, Command.RESTART, Command.SOLVE),
            (Command.NEW_GAME, Command.OPTIONS),
            (Command.COPY, *saving, Command.SETTINGS),
        )
        return [[each for each in group if each not in self._tools] for group in groups]

    def handlers(self) -> Handlers:
        host, session = self.host, self.session
        another = FOURSQUARE.setup(grade=self.profile.settings.kind, new=True)
        live: Handlers = super().handlers() | {
            Command.TOOLS: lambda: host.ask(ToolsForm(host, session, self._light)),
            Command.BLOCK: lambda: self.use(self.lift_block, tr("Choose a tile of the block.")),
            Command.LOCK: lambda: self.use(self._lock, tr("Choose a tile to lock or unlock.")),
            Command.CHECKPOINT: self._set_checkpoint,
            Command.TAKE_BACK: lambda: self._moved(session.move(TakeBack())),
            Command.KEEP: self._keep,
            **{command: partial(self._sort, side) for side, command in enumerate(SORTS)},
            Command.UNDO: partial(self._step, Undo()),
            Command.REDO: partial(self._step, Redo()),
            Command.RESTART: lambda: self.host.follow_if(session.restart(), self._restarted),
            Command.HINT: lambda: host.follow(session.next_hint(notes_seen=True), self.show_hint),
            Command.SOLVE: lambda: host.follow_if(session.solve(), lambda _: self._moved({})),
            Command.TRANSFER: partial(self.play, Transfer()),
            **{command: partial(self.play, shift) for command, shift in SHIFTS.items()},
        }
        return {command: partial(self._if_live, handler) for command, handler in live.items()} | {
            Command.NEW_GAME: partial(host.play, another),
            Command.OPTIONS: lambda: host.ask(NewGameForm(host, session.mode)),
            Command.RESUME if self.match.paused else Command.PAUSE: self._toggle_pause,
            Command.COPY: lambda: self.share(message_of(session)),
            Command.EXPORT: lambda: save_puzzle(host, session.puzzle_to_save()),
            Command.SAVE_SOLUTION: lambda: save_solution(host, session.solution()),
        }

    def idle(self) -> Collection[Command]:
        refusal, notes = self.position.refusal, self.notes
        tools = (Command.TOOLS, Command.BLOCK, Command.LOCK, Command.CHECKPOINT, *SORTS)
        while_live = {
            Command.RESTART: self.match.tree.can_undo or bool(notes.pencil.squares),
            Command.NOTES: True,
            Command.FILL_NOTES: bool(notes.pencil.to_fill(self.position)),
            Command.UNDO: self.match.tree.can_undo or bool(self.match.clearing(Undo())),
            Command.REDO: self.match.tree.can_redo or bool(self.match.clearing(Redo())),
            **dict.fromkeys((Command.HINT, Command.SOLVE, Command.FITS, *tools), True),
            Command.TAKE_BACK: notes.changed_since_checkpoint(self.position),
            Command.KEEP: notes.checkpoint is not None,
            Command.TRANSFER: not refusal(Transfer()),
            **{command: not refusal(shift) for command, shift in SHIFTS.items()},
        }
        live = not (self.match.paused or self.match.played_out)
        able = {command: live and can for command, can in while_live.items()} | {
            Command.PAUSE: not self.match.played_out,
            Command.EXPORT: not self.match.paused,
            Command.SAVE_SOLUTION: self.match.played_out,
            Command.COPY: bool(self.match.deal),
        }
        return {command for command, can in able.items() if not can}

    def arrive(self) -> None:
        if self.keeps_up():
            self.session.attend(self.host.seen)
            self._show({})
            if not (self.match.tree.moves or self.message):
                self.say(
                    tr(NO_PLACE)
                    if self.match.given_away
                    else tr("Drag the tiles to the board. Choose an empty square to see what fits.")
                )

    def attend(self) -> None:
        self.interrupt()
        self.session.attend(self.host.seen)
        self._wind_clock()

    def press(self, pointer: Pointer) -> None:
        if not self.match.paused:
            super().press(pointer)
        elif pointer.scene == TRAYS:
            self._toggle_pause()

    def key(self, name: str, repeat: bool) -> bool:
        if self.match.paused:
            if name in ACT_KEYS and not repeat:
                self._toggle_pause()
            return name in ACT_KEYS
        if name in tuple(digits) and not repeat:
            self._light(int(name))
        elif (
            name == "Escape"
            and not (self.held or self.marks.asked)
            and self.notes.digit is not None
        ):
            self._light(self.notes.digit)
        return name in tuple(digits) or super().key(name, repeat)

    def note(self, action: Noting) -> None:
        self.session.do(action)

    def make(self, move: Move) -> None:
        self._moved(self.session.play(move))

    def _if_live(self, handler: Callable[[], object]) -> None:
        self.match.check_live()
        handler()

    def _light(self, digit: int) -> None:
        """Choosing it again puts it out."""
        self.session.do(Light(None if digit == self.notes.digit else digit))
        lit = self.notes.digit is not None
        self.say(wording.digit_count(self.match.puzzle, digit) if lit else self.lasting_message())

    def _lock(self, place: Place) -> None:
        self.session.do(Lock(place))
        self.say(wording.locked(place, place in self.notes.locks))

    def _sort(self, side: int) -> None:
        self._moved(self.session.sort(side))

    def _set_checkpoint(self) -> None:
        self.session.do(Checkpoint())
        self.say(
            tr("Tiles that you place now are pencilled in, until you keep them or take them back.")
        )

    def _keep(self) -> None:
        self.session.do(Keep())
        self.say(tr(KEPT))

    def _restarted(self, _: bool) -> None:
        self._moved({})
        self.say(tr(RESTARTED))

    def _step(self, action: Action) -> None:
        clearing = self.match.clearing(action)
        self._moved(self.session.move(action))
        if clearing:
            self.say(tr(clearing.undone if action == Undo() else clearing.done))

    def _moved(self, journeys: Journeys) -> None:
        won = self.position.solved and not self.match.gave_up
        self.host.request(Effect.FLOURISH if won else Effect.CLICK)
        self.won = won
        self._show(journeys)

    def _show(self, journeys: Journeys) -> None:
        session = self.session
        self.host.thinking.stop()  # whatever it was about has gone
        self.marks = TrayMarks()
        self.shows_cursor &= not self.match.played_out
        self._wind_clock()
        aloud = tr("Paused") if self.match.paused else wording.moved(self.position, journeys)
        self.say(self.lasting_message(), aloud)
        if self.match.earned and not session.ended:
            self.host.show(PuzzleResultScreen.after(self.host, session))
        elif self.match.played_out:  # the solution that was asked for stays in view
            self.profile.hall.store(session)

    def lasting_message(self) -> str:
        digit = self.notes.digit
        if self.match.played_out:
            return dotted(self.session.verdict, "" if self.match.earned else self.session.result())
        if hint := super().lasting_message():
            return hint
        return (
            ""
            if digit is None or self.match.paused
            else wording.digit_count(self.match.puzzle, digit)
        )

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
        # A page that is reloaded has no chance to save, so there every second is.
        if int(clock.seconds) % _LAP == 0 or self.host.platform.address:
            self.session.do()
        self._wind_clock()

    def _toggle_pause(self) -> None:
        self.session.do(Pause(not self.match.paused))
        self._show({})
