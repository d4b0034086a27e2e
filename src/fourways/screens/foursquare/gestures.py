"""Dragging, clicking and steering over the grids. The subclass makes the moves."""

import time
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from fourways.core.errors import IllegalMoveError
from fourways.core.words import counted, tr
from fourways.foursquare import Place, Position, Square, Swap
from fourways.foursquare.moves import Move
from fourways.foursquare.regrouping import block_at, carried
from fourways.play.foursquare import wording
from fourways.play.foursquare.notes import Notes
from fourways.screens.art.marks import ring
from fourways.screens.display import Announce, Focus, Pointer
from fourways.screens.foursquare.hinting import Pointing
from fourways.screens.foursquare.picture import Carried, Picture, TrayMarks
from fourways.screens.foursquare.trays import TRAYS, Trays
from fourways.screens.kit.commands import ACT_KEYS, ARROWS, Command, Handlers
from fourways.screens.kit.screen import DOUBLE_CLICK, HOLD, Screen
from fourways.screens.palette import LIGHT_INK
from fourways.screens.scene import Box, Item, Motion, Scene

_LONG_PRESS = 0.6  # seconds
_FINGER = 40  # pixels by which a carried tile is drawn above the finger, which would hide it


@dataclass
class _Press:
    """A button or a finger that is down."""

    place: Place
    pointer: Pointer
    cleared: TrayMarks  # the highlight that this press cleared
    held: tuple[Place, ...]  # what was lifted before it, and is again if it proves to be a click
    again: bool = False  # it is the rest of a double or triple click
    only_drags: bool = False  # it has lifted a block


class TraysScreen(Screen):
    """A screen with trays that tiles are moved on."""

    focus, lessons = TRAYS, (Command.PUZZLE_LESSON,)
    foreign: tuple[Command, ...] = (Command.COLOUR_MARKS, Command.SHOW_LEGAL)
    marks = TrayMarks()
    held: tuple[Place, ...] = ()  # a tile, and the rest of its block if that was lifted
    carried: Carried | None = None  # during a drag
    cursor, shows_cursor = Place(Square(0, 0), in_store=True), False
    asking: Callable[[Place], object] | None = None  # a tool that waits for a square
    won = False  # by the last move
    _press: _Press | None = None
    _clicked: tuple[Place | None, float] = (None, 0)
    _picture: Picture | None = None

    @property
    @abstractmethod
    def position(self) -> Position: ...

    @abstractmethod
    def make(self, move: Move) -> None: ...

    @property
    def notes(self) -> Notes:
        return Notes()

    @property
    def motion(self) -> Motion:
        return Motion.GLIDE

    @property
    def picture(self) -> Picture:
        last, position, notes = self._picture, self.position, self.notes
        trays = Trays.within(position.puzzle.size, self.host.width, self.host.height)
        if not last or last.position is not position or (last.trays, last.notes) != (trays, notes):
            return Picture(trays, position, notes, self.motion, last)
        return last

    def settle(self) -> None:
        self._picture = self.picture

    @property
    def trays(self) -> Trays:
        return self.picture.trays

    def scene(self, pointing: Pointing | None, hidden: bool = False) -> Scene:
        picture, held, outline = self.picture, self.held, self.profile.settings.outline_drag
        items: list[Item] = [*picture.empty]
        letters = pointing.letters if pointing else {}
        if hidden:
            items += picture.pause()
        else:
            gone = held if self.carried and not outline else ()
            items += picture.written
            items += picture.at_rest(gone, self._standing_out(pointing), self.marks.noting)
            items += [*(pointing.items if pointing else ()), *picture.marked(self.marks)]
            items += picture.badges(
                (*gone, *(pointing.tiles if pointing else ())), self.marks, letters
            )
            items += picture.celebration() if self.won else ()
            if self.shows_cursor:
                items.append(ring("cursor", self.trays.boxes[self.cursor], LIGHT_INK))
            items += picture.in_hand(held, self.carried, outline) if held else ()
        spots = picture.spots(hidden, held, self.marks, letters)
        name, size = tr("FourSquare board and store"), self.trays.box[2:]
        return Scene(TRAYS, name, *size, tuple(items), spots, cursor=str(self.cursor), live=True)

    def _standing_out(self, pointing: Pointing | None) -> tuple[Place, ...] | None:
        """A hint's reasons are checked against the whole store, so then none of it is dimmed."""
        marks = self.marks
        if pointing and pointing.items:
            return (*pointing.tiles, *marks.fitting) if pointing.tiles else None
        return marks.fitting if marks.asked else None

    def handlers(self) -> Handlers:
        choose = tr("Choose a square of the board, to see which tiles fit there.")
        return {Command.FITS: lambda: self.use(self.ask_about, choose, not self.cursor.in_store)}

    def use(self, tool: Callable[[Place], object], choose: str, suits_cursor: bool = True) -> None:
        """On the keyboard's square or, if that is not shown, on the next that is chosen."""
        if self.shows_cursor and suits_cursor:
            tool(self.cursor)
        else:
            self.asking = tool
            self.say(choose)

    def play(self, move: Move) -> None:
        try:
            self.make(move)
        except IllegalMoveError as error:
            refusal = self.position.refusal(move)
            self.marks = TrayMarks(clashes=refusal.clashes if refusal else ())
            self.refuse(error.message)
            # The tile has gone back, so the marks would soon point at nothing.
            self.host.timers.set("clash", 1.5, self._drop_clashes)

    def ask_about(self, place: Place) -> None:
        if not place.in_store:
            self.marks = TrayMarks(place.square, fitting := self.position.fits(place.square))
            self.say(wording.fits(place.square, fitting), wording.places(fitting))

    def choose_fit(self, place: Place, marks: TrayMarks) -> None:
        """A lit tile has been chosen."""
        assert marks.asked
        self.play(Swap(place, Place(marks.asked)))

    def choose_again(self, marks: TrayMarks) -> None:
        """The square that was asked about has been chosen again."""

    def lift_block(self, place: Place) -> None:
        if not self.position[place]:
            self.refuse(tr("There is no tile at {place}.", place=place))
        elif self._lift(place):
            self.held = block_at(self.position, place, self.notes.locks)
            self.say(counted(len(self.held), "Lifted {n} tile.", "Lifted a block of {n} tiles."))

    def clear_marks(self) -> None:
        self.marks = TrayMarks()

    def interrupt(self) -> None:
        self._press, self.carried, self.held = None, None, ()
        self._drop_clashes()
        if self.asking:
            self.asking, self.message = None, ""

    def _drop_clashes(self) -> None:
        self.marks = self.marks._replace(clashes=())

    def cancel(self) -> None:
        if self._press:  # a tile lifted by a click stays lifted when the pointer leaves
            self.interrupt()
            self.clear_marks()

    def show_cursor(self, spot: str) -> None:
        self.cursor, self.shows_cursor = Place.parse(spot) if spot else self.cursor, True

    def press(self, pointer: Pointer) -> None:
        place = self.trays.place_at(pointer.x, pointer.y) if pointer.scene == TRAYS else None
        (last, when), self._clicked = self._clicked, (None, 0)
        if place is None:
            self.clear_marks()
            if pointer.scene:
                self.interrupt()
            return
        self._press = press = _Press(place, pointer, self.marks, self.held)
        if place == last and time.monotonic() - when < DOUBLE_CLICK:
            press.again = True
            return
        # The words stay until the release, since others may need more room.
        self.cursor, self.shows_cursor, self.marks = place, False, TrayMarks()
        if pointer.shift and not place.in_store:
            self.interrupt()
            self.clear_marks()
            self.ask_about(place)
        elif pointer.control and self.position[place]:
            self._grab_block(press)
        else:
            self.host.timers.set(HOLD, _LONG_PRESS, partial(self._hold, press))

    def move(self, pointer: Pointer) -> None:
        if not (press := self._press) or not self.position[press.place]:
            return
        target = self._aim(press, pointer)
        if not self.carried:
            fixed = self.position.is_pinned(press.place) or press.place in self.notes.locks
            if pointer.near(press.pointer) or (fixed and target == press.place):
                return
            if self.asking == self.lift_block:
                self.lift_block(press.place)
            elif press.place in self.held:  # it leads its block
                self.held = tuple(sorted(self.held, key=press.place.__ne__))
            else:
                self._lift(press.place)
        if self.held:
            self.carried = Carried(self._in_hand(press, pointer), target, pointer.touch)

    def release(self, pointer: Pointer) -> None:
        self.move(pointer)
        press, self._press = self._press, None
        if not press:
            return
        place = press.place
        if (target := self._aim(press, pointer)) != place:
            self.clear_marks()
            if self.carried:
                self._drop(target)
            return
        self.carried = None
        if press.only_drags:
            return
        self.held, self._clicked = press.held, (place, time.monotonic())
        if not press.again:
            self.clear_marks()
            self._click(place, press.cleared)
        elif self.held == (place,) and not place.in_store:
            self.interrupt()
            self.play(self.position.way_to_store(place))

    def key(self, name: str, repeat: bool) -> bool:
        if name == "Escape":  # one press too many must not leave the game
            self.interrupt()
            self.clear_marks()
        elif name in ARROWS and not self._press:
            self.show_cursor(str(self.trays.beyond(self.cursor, ARROWS[name])))
            self.host.request(Focus(TRAYS))
        elif name in ACT_KEYS and not self._press and not repeat:
            self.shows_cursor = True
            shown = self.marks if self.marks.answers(self.cursor) else TrayMarks()
            self.clear_marks()
            self._click(self.cursor, shown)
        return name in (*ARROWS, *ACT_KEYS, "Escape")

    def _in_hand(self, press: _Press, pointer: Pointer) -> Box:
        home = self.trays.boxes[press.place]
        if not pointer.touch:
            return home.moved(pointer.x - press.pointer.x, pointer.y - press.pointer.y)
        top = pointer.y - _FINGER * pointer.pixel - home.height / 2
        return home._replace(x=pointer.x - home.width / 2, y=max(0, top))

    def _aim(self, press: _Press, pointer: Pointer) -> Place | None:
        """The square under a finger, or under the tile that a mouse or a pen carries."""
        under = self.trays.place_at(pointer.x, pointer.y)
        if under == press.place or pointer.near(press.pointer):
            return press.place
        if pointer.touch or not self.trays.box.holds(pointer.x, pointer.y):
            return under
        return self.trays.place_at(*self._in_hand(press, pointer).centre)

    def _hold(self, press: _Press) -> None:
        """A long press lifts a block. With none there, it is only a slow click or drag."""
        place = press.place
        still = press is self._press and not (self.carried or self.held or self.asking)
        if still and self.position[place] and block_at(self.position, place, self.notes.locks)[1:]:
            self._grab_block(press)

    def _grab_block(self, press: _Press) -> None:
        press.only_drags = True
        self.clear_marks()
        self.lift_block(press.place)

    def _click(self, place: Place, cleared: TrayMarks) -> None:
        if tool := self.asking:
            self.interrupt()
            tool(place)
        elif self.held:
            self._drop(place)
        elif cleared.asked and place in cleared.fitting:
            self.choose_fit(place, cleared)
        elif self.position[place]:
            if not cleared.asked:
                self._lift(place)
        elif place.square != cleared.asked:
            self.ask_about(place)
        elif not place.in_store:
            self.choose_again(cleared)

    def _lift(self, place: Place) -> bool:
        pinned, locked = self.position.is_pinned(place), place in self.notes.locks
        if pinned:
            self.refuse(tr("The tile at {place} is pinned.", place=place))
        elif locked:
            self.refuse(tr("The tile at {place} is locked.", place=place))
        if pinned or locked or self.position.solved:
            self.interrupt()
            return False
        self.held = (place,)
        self.host.request(Announce(tr("Lifted {place}.", place=place)))
        return True

    def _drop(self, target: Place | None) -> None:
        held = self.held
        self.interrupt()
        if held and target and target != held[0]:
            self.play(carried(self.position, held, target) if held[1:] else Swap(held[0], target))
