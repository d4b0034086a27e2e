"""Choosing a square: by mouse, by touch, by the arrows or by typing its name."""

import time
from abc import abstractmethod
from dataclasses import replace

from fourways.audio.sounds import Effect
from fourways.core.errors import IllegalMoveError
from fourways.core.words import tr
from fourways.ishido import Square
from fourways.ishido.board import refusal
from fourways.ishido.rules import GRID
from fourways.ishido.view import View
from fourways.screens.display import Focus, Pointer
from fourways.screens.ishido.board import BoardMarks
from fourways.screens.ishido.panel import BOARD, Panel, board_scene, frame_for
from fourways.screens.kit.commands import ACT_KEYS, ARROWS, Command
from fourways.screens.kit.host import Host
from fourways.screens.kit.screen import DOUBLE_CLICK, Screen
from fourways.screens.scene import Scene

_NAMED = {str(square): square for square in GRID.squares}


class BoardScreen(Screen):
    """A screen with a board that stones are placed on."""

    focus, lessons = BOARD, (Command.LESSON, Command.PRACTICE)

    foreign: tuple[Command, ...] = (Command.OUTLINE_DRAG, Command.SHOW_CLOCK)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.marks = BoardMarks()
        self.pointed: Square | None = None
        self.cursor, self.shows_cursor = Square(5, 3), False
        self.typed = ""
        self.asking = False  # the next square chosen is asked about, not played
        self._finger: Pointer | None = None
        self._placed: tuple[Square | None, float] = (None, 0)

    @property
    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def place(self, square: Square) -> None: ...

    def ask_about(self, square: Square) -> None: ...

    @property
    def takes_any_move(self) -> bool:
        """Whether `place` is sure to take a legal square."""
        return False

    def board(self, panel: Panel) -> Scene:
        ghost = self.cursor if self.shows_cursor else self.pointed
        view, marks = self.view, self.marks
        if self._finger and not self.asking and self.takes_any_move and ghost in view.legal:
            marks = replace(marks, promised=ghost)
        return board_scene(self.host, view, marks, panel, ghost, self.cursor, self.shows_cursor)

    def landed(self, before: View) -> Effect:
        """Mark the move that has just been made, and give its sound."""
        square = self.view.moves[-1]
        self.marks.last, self.marks.landed, self.marks.dropped = square, True, False
        self.marks.gain = before.points(square) if before.is_four_way(square) else 0
        return Effect.CHIME if self.marks.gain else Effect.CLICK

    def interrupt(self) -> None:
        self._stop_typing()
        self._clear_passing()
        self._finger = None
        if self.asking:
            self.asking, self.message = False, ""

    def _clear_passing(self) -> None:
        """What was said of the marks goes with them."""
        if self.marks.asked or self.marks.refused:
            self.message = ""
        self.marks.clear_passing()

    def cancel(self) -> None:
        self._finger = self.pointed = None

    def show_cursor(self, spot: str) -> None:
        self.cursor, self.shows_cursor = _NAMED.get(spot, self.cursor), True

    def press(self, pointer: Pointer) -> None:
        square, (last, when) = self._square_at(pointer), self._placed
        if square and square == last and time.monotonic() - when < DOUBLE_CLICK:
            self._placed = (square, time.monotonic())
            return  # the rest of a double or triple click
        self._clear_passing()
        if square and pointer.touch:  # a finger may slide to aim, and plays when it is lifted
            self._finger, self.pointed, self.shows_cursor = pointer, square, False
        elif square:
            self._click(square, pointer.shift)

    def move(self, pointer: Pointer) -> None:
        square = self._aim(pointer)
        if square != self.pointed and (self._finger or not pointer.touch):
            self.pointed, self.shows_cursor = square, self.shows_cursor and self.typed != ""

    def release(self, pointer: Pointer) -> None:
        if self._finger:
            square, self._finger, self.pointed = self._aim(pointer), None, None
            if square:
                self._click(square, False)
                self.marks.dropped |= self._placed[0] is not None

    def key(self, name: str, repeat: bool) -> bool:
        passing = self.asking or self.marks.asked
        self._clear_passing()
        if name in ARROWS:
            self._stop_typing()
            ahead = self.cursor.step(frame_for(self.host).turned(ARROWS[name]))
            self.show_cursor(str(ahead) if ahead in GRID else "")
        elif name in ACT_KEYS:
            if not repeat:
                self._confirm()
        elif len(name) == 1 and name.isalnum():
            self._type(name.lower() if name.isalpha() else (self.typed + name)[:4])
        elif name == "Backspace" and self.typed:
            self._type(self.typed[:-1])
        elif name == "Escape" and (self.typed or passing):
            self.asking = False
            self._type("")
        else:
            return False
        self.host.request(Focus(BOARD))
        return True

    def _square_at(self, pointer: Pointer) -> Square | None:
        frame = frame_for(self.host)
        return frame.square_at(pointer.x, pointer.y) if pointer.scene == BOARD else None

    def _aim(self, pointer: Pointer) -> Square | None:
        finger = self._finger
        return self._square_at(finger if finger and pointer.near(finger) else pointer)

    def _click(self, square: Square, asks: bool) -> None:
        self._stop_typing()
        self.cursor, self.shows_cursor, before = square, False, self.view.moves
        self._choose(square, asks)
        self._placed = (square if self.view.moves != before else None, time.monotonic())

    def _choose(self, square: Square, asks: bool = False) -> None:
        asks, self.asking = asks or self.asking, False
        try:
            self.ask_about(square) if asks else self.place(square)
        except IllegalMoveError as error:
            view = self.view
            if view.touchstone and (
                refused := refusal(view.board, view.touchstone, square, view.rules)
            ):
                self.marks.refused, self.marks.at_fault = square, refused.at_fault
            self.refuse(error.message)

    def _stop_typing(self) -> None:
        if self.typed:
            self._type("")

    def _type(self, typed: str) -> None:
        self.typed, self.shows_cursor = typed, False
        if square := _NAMED.get(typed) or _NAMED.get(typed + str(self.cursor.row + 1)):
            self.show_cursor(str(square))
        if typed.isalpha():
            self.say(tr("{typed}_  Now type the row, 1 to 8.", typed=typed))
        else:
            self.say(tr("{typed}  Enter places the stone.", typed=typed) if typed else "")

    def _confirm(self) -> None:
        """Enter or Space plays only a square that the player can see is meant."""
        typed, shown = self.typed, self.shows_cursor
        self._stop_typing()
        if typed and typed not in _NAMED:
            self.refuse(tr("{x} is not a square from a1 to l8.", x=typed))
            return
        self.shows_cursor = True
        if shown:
            self._choose(self.cursor)
