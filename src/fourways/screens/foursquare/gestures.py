"""Dragging, clicking and steering over the grids. Gestures become wishes, never moves."""

import time
from abc import abstractmethod
from dataclasses import dataclass
from math import dist

from fourways.core.words import tr
from fourways.foursquare import Place, Position, Square, Swap
from fourways.screens.commands import ACT_KEYS, ARROWS
from fourways.screens.display import Announce, Focus, Pointer
from fourways.screens.foursquare.picture import TrayMarks
from fourways.screens.foursquare.trays import TRAYS, Trays
from fourways.screens.scene import Box
from fourways.screens.screen import DOUBLE_CLICK, SLIP, Screen

_FINGER = 26  # pixels by which a carried tile clears the finger


@dataclass
class _Press:
    """A button or a finger that is down."""

    place: Place
    pointer: Pointer
    cleared: Square | None = None  # the square whose highlight this press cleared
    only_drags: bool = False  # it is the rest of a double or triple click


class TraysScreen(Screen):
    """A screen with trays that tiles are moved on."""

    focus = TRAYS
    marks = TrayMarks()
    held: Place | None = None
    carried: Box | None = None  # where the held tile is, during a drag
    cursor, shows_cursor = Place(Square(0, 0), in_store=True), False
    asking = False  # the next square of the board that is chosen is asked about
    _press: _Press | None = None
    _clicked: tuple[Place | None, float] = (None, 0)

    @property
    @abstractmethod
    def position(self) -> Position: ...

    @property
    @abstractmethod
    def trays(self) -> Trays: ...

    @abstractmethod
    def play(self, move: Swap) -> None: ...

    @abstractmethod
    def ask_about(self, square: Square) -> None: ...

    def clear_marks(self) -> None:
        self.marks = TrayMarks()

    def interrupt(self) -> None:
        self._press = self.held = self.carried = None
        if self.asking:
            self.asking, self.message = False, ""

    def cancel(self) -> None:
        if self._press:  # a tile lifted by a click stays lifted when the pointer leaves
            self.interrupt()

    def show_cursor(self, spot: str) -> None:
        self.cursor, self.shows_cursor = Place.parse(spot) if spot else self.cursor, True

    def press(self, pointer: Pointer) -> None:
        place = self.trays.place_at(pointer.x, pointer.y) if pointer.scene == TRAYS else None
        last, when = self._clicked
        if place and place == last and time.monotonic() - when < DOUBLE_CLICK:
            self._clicked = (place, time.monotonic())
            if self.held == place and not place.in_store:
                self.interrupt()
                self.play(self.position.way_to_store(place))
            else:
                self._press = _Press(place, pointer, only_drags=True)
            return
        cleared, self._clicked = self.marks.asked, (None, 0)
        self.clear_marks()
        if place is None:
            if pointer.scene:
                self.interrupt()
            return
        self.cursor, self.shows_cursor = place, False
        if pointer.shift and not place.in_store:
            self.interrupt()
            self.ask_about(place.square)
        else:
            self._press = _Press(place, pointer, cleared)

    def move(self, pointer: Pointer) -> None:
        if not (press := self._press) or not self.position[press.place]:
            return
        if not self.carried and (self._steady(press, pointer) or not self._lift(press.place)):
            return
        home = self.trays.boxes[press.place]
        if pointer.touch:
            above = pointer.y - _FINGER * pointer.pixel - home.height
            self.carried = Box(pointer.x - home.width / 2, above, home.width, home.height)
        else:
            self.carried = home.moved(pointer.x - press.pointer.x, pointer.y - press.pointer.y)

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        press, self._press = self._press, None
        if press and self.carried:
            margin = self.trays.box.grown(self.trays.cell * 2 if pointer.touch else 0)
            self._drop(self.target if margin.holds(pointer.x, pointer.y) else None)
        elif press and not press.only_drags and self._steady(press, pointer):
            self._clicked = (press.place, time.monotonic())
            self._click(press.place, press.cleared)

    @property
    def target(self) -> Place | None:
        """Where the carried tile would land."""
        return self.trays.place_at(*self.carried.centre) if self.carried else None

    def key(self, name: str, repeat: bool) -> bool:
        if name == "Escape":  # one press too many must not leave the game
            self.interrupt()
            self.clear_marks()
        elif name in ARROWS and not self._press:
            self.show_cursor(str(self.trays.beyond(self.cursor, ARROWS[name])))
            self.host.request(Focus(TRAYS))
        elif name in ACT_KEYS and not self._press and not repeat:
            self.shows_cursor = True
            self.clear_marks()
            self._click(self.cursor, None)
        return name in (*ARROWS, *ACT_KEYS, "Escape")

    def _steady(self, press: _Press, pointer: Pointer) -> bool:
        """Whether the pointer has strayed too little to mean a drag."""
        return dist(press.pointer[1:3], pointer[1:3]) <= SLIP * pointer.pixel

    def _click(self, place: Place, cleared: Square | None) -> None:
        if self.asking and not place.in_store:
            self.interrupt()
            self.ask_about(place.square)
        elif self.held:
            self._drop(place)
        elif self.position[place]:
            if cleared is None:
                self._lift(place)
        elif not place.in_store and place.square != cleared:
            self.ask_about(place.square)

    def _lift(self, place: Place) -> bool:
        if self.position.is_pinned(place):
            self.refuse(tr("The tile at {place} is pinned.", place=place))
        if self.position.is_pinned(place) or self.position.solved:
            self.interrupt()
            return False
        self.held = place
        self.host.request(Announce(tr("Lifted {place}.", place=place)))
        return True

    def _drop(self, target: Place | None) -> None:
        held = self.held
        self.interrupt()
        if held and target and target != held:
            self.play(Swap(held, target))
