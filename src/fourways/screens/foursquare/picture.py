"""The two grids as a scene: tiles at rest or in the hand."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from fourways.core.words import language, listed, tr
from fourways.foursquare import Place, Position, Square, Tile
from fourways.foursquare.steps import Candidate
from fourways.foursquare.tiles import Edge
from fourways.play.foursquare.notes import Notes
from fourways.play.foursquare.wording import tile_name
from fourways.screens.art import marks as art
from fourways.screens.art import tiles
from fourways.screens.foursquare import lettering
from fourways.screens.foursquare.lettering import Entry
from fourways.screens.foursquare.trays import Trays
from fourways.screens.palette import BOARD, CYAN, DARK, GOLD, LIGHT_INK
from fourways.screens.scene import Box, Item, Label, Motion, Piece, Spot


class TrayMarks(NamedTuple):
    """What is pointed out, until the next press or move."""

    asked: Square | None = None
    fitting: tuple[Place, ...] = ()
    clashes: tuple[Edge, ...] = ()
    noting: bool = False  # choosing a fitting tile strikes it, and does not place it

    def answers(self, place: Place) -> bool:
        """Whether choosing this place is a reply to them."""
        return place in self.fitting or (self.noting and place == (self.asked, False))


class Carried(NamedTuple):
    """The first of the tiles that are being dragged."""

    box: Box
    target: Place | None  # off the grids there is none, and the tiles would go back
    by_finger: bool


class Picture:
    """A position laid out. It is made anew only when that changes, so a drag costs little."""

    def __init__(
        self, trays: Trays, position: Position, notes: Notes, motion: Motion, last: "Picture | None"
    ) -> None:
        self.trays, self.position, self.notes = trays, position, notes
        self.empty = tuple(trays.empty())
        self._pencilled = notes.pencilled(position)
        laid = {place: tile for place in position.places() if (tile := position[place])}
        keys, small = self._keys(laid, last), trays.small
        self.pieces = {
            place: Piece(
                keys[place],
                trays.boxes[place].grown(-1.5 * small),
                tiles.tile(
                    tile,
                    small,
                    pinned=position.is_pinned(place),
                    locked=place in notes.locks,
                    pencilled=place in self._pencilled,
                    digit=notes.digit,
                ),
                motion=motion,
            )
            for place, tile in laid.items()
        }
        shown, names = notes.pencil.shown(position), dict(notes.letters)
        self.noted = {
            square: sorted(
                (
                    Entry(names[tile], Candidate(square, tile) in notes.pencil.strikes)
                    for tile in some
                ),
                key=lambda each: (len(each.name), each.name),
            )
            for square, some in shown.items()
        }
        named = {tile for some in shown.values() for tile in some}
        self._letters = {
            at: names[tile] for at, tile in laid.items() if at.in_store and tile in named
        }
        self.written = tuple(
            item
            for at, note in self.noted.items()
            for item in lettering.note(trays, Place(at), note)
        )
        self._spots: tuple[object, tuple[Spot, ...]] = (None, ())

    @staticmethod
    def _keys(laid: dict[Place, Tile], last: "Picture | None") -> dict[Place, str]:
        """A tile keeps its key, and so glides, even if the puzzle has two of its kind."""
        if last is None:
            return {place: f"tile {at}" for at, place in enumerate(laid)}
        was, keys = last.position, {}
        gone: dict[Tile | None, list[str]] = {}
        for place, piece in last.pieces.items():
            if laid.get(place) == was[place]:
                keys[place] = piece.key
            else:
                gone.setdefault(was[place], []).append(piece.key)
        return {place: keys.get(place) or gone[tile].pop(0) for place, tile in laid.items()}

    def spots(
        self, hidden: bool, held: Collection[Place], marks: TrayMarks, letters: Mapping[Place, str]
    ) -> tuple[Spot, ...]:
        def name(place: Place) -> str:
            square = tr("store {square}", square=place.square) if place.in_store else str(place)
            if hidden:
                return ", ".join([square, tr("hidden")])
            parts = [square, tile_name(tile) if (tile := self.position[place]) else tr("empty")]
            parts += [tr("pinned")] if self.position.is_pinned(place) else []
            parts += [tr("locked")] if place in self.notes.locks else []
            parts += [tr("pencilled")] if place in self._pencilled else []
            parts += [tr("lifted")] if place in held else []
            if letter := letters.get(place) or self._letters.get(place):
                parts.append(tr("tile {letter}", letter=letter))
            if not place.in_store and place.square in self.noted:
                parts.append(self.note_aloud(place.square))
            parts += [tr("struck")] if self._is_struck(place, marks) else []
            return ", ".join(parts + ([tr("fits")] if place in marks.fitting else []))

        if self._spots[0] != (shown := (hidden, held, marks, letters, language())):
            spots = tuple(Spot(str(at), box, name(at)) for at, box in self.trays.boxes.items())
            self._spots = shown, spots
        return self._spots[1]

    def note_aloud(self, square: Square) -> str:
        left, struck = (
            [each.name for each in self.noted[square] if each.struck is wanted]
            for wanted in (False, True)
        )
        parts = [tr("noted {tiles}", tiles=listed(left)) if left else tr("no candidate left")]
        return ", ".join(parts + ([tr("struck {tiles}", tiles=listed(struck))] if struck else []))

    def _is_struck(self, place: Place, marks: TrayMarks) -> bool:
        """From the square that is asked about."""
        note = self.noted.get(marks.asked, ()) if marks.asked else ()
        return Entry(self._letters.get(place, ""), struck=True) in note

    def badges(
        self, but: Collection[Place], marks: TrayMarks, letters: Mapping[Place, str]
    ) -> Iterator[Item]:
        """The notes' letters on their tiles, and a hint's other `letters`."""
        for place, name in {**self._letters, **letters}.items():
            if place not in but:
                entry = Entry(name, self._is_struck(place, marks))
                yield from lettering.badge(self.trays, place, entry, place in self.notes.locks)

    def covered(self, place: Place) -> Iterator[Item]:
        """Hide a square's note, so that a hint can draw there."""
        if not place.in_store and place.square in self.noted:
            yield lettering.slate(f"cover {place}", self.trays, place, BOARD)

    def pause(self) -> Iterator[Item]:
        card = self.trays.box.middle(760, 240)
        yield art.plate("pause", card, 30, DARK.panel)
        yield Label("paused", card.part(30, 30, 700, 100), tr("Paused"), 64, DARK.text, serif=True)
        yield Label(
            "go on", card.part(30, 140, 700, 60), tr("The clock has stopped"), 40, DARK.text
        )

    def at_rest(
        self, but: Collection[Place], shown: Collection[Place] | None, noting: bool
    ) -> Iterator[Item]:
        """If some of the store's tiles are `shown`, its others step back.

        While the player is `noting`, they must still be easy to read.
        """
        for place, piece in self.pieces.items():
            if place not in but:
                faint = shown is not None and place.in_store and place not in shown
                yield replace(piece, opacity=0.7 if noting else 0.45) if faint else piece

    def celebration(self) -> Iterator[Item]:
        for place in self.pieces:
            delay = 0.09 * sum(place.square)
            yield art.ripple(
                f"wave {place}", self.trays.boxes[place], LIGHT_INK, delay, filled=True
            )

    def marked(self, marks: TrayMarks) -> Iterator[Item]:
        boxes = self.trays.boxes
        if marks.asked:
            yield art.ring("asked", boxes[Place(marks.asked)], GOLD)
        for place in marks.fitting:
            yield art.ring(f"fits {place}", boxes[place], GOLD, self._is_struck(place, marks))
        for first, second in marks.clashes:
            yield art.clash(f"clash {first} {second}", boxes[Place(first)], boxes[Place(second)])

    def in_hand(
        self, held: Sequence[Place], carried: Carried | None, outline: bool
    ) -> Iterator[Item]:
        boxes, home = self.trays.boxes, self.trays.boxes[held[0]]
        target = carried and (carried.target or held[0])
        landing = self._landing(held, target) if target else []
        if carried and carried.target and carried.by_finger:
            yield from self._sights(carried.target)
        for place in landing:
            yield self._light(f"target {place}", boxes[place], 0.5)
            yield art.ring(f"landing {place}", boxes[place], CYAN)  # a tile may cover the light
        for place in held:
            box = carried and boxes[place].moved(carried.box.x - home.x, carried.box.y - home.y)
            if box and not outline:
                yield replace(self.pieces[place], box=box, motion=Motion.STILL)
                continue
            yield art.ring(f"held {place}", boxes[place], CYAN)
            if box:
                yield art.ring(f"outline {place}", box, LIGHT_INK)

    def _landing(self, held: Sequence[Place], target: Place) -> list[Place]:
        first = held[0].square
        offset = target.square.column - first.column, target.square.row - first.row
        places = (Place(place.square.step(offset), target.in_store) for place in held)
        return [place for place in places if place in self.trays.boxes]

    def _sights(self, target: Place) -> Iterator[Item]:
        """A finger hides a small square, so its row and column are lit too."""
        box, tray = self.trays.boxes[target], self.trays.tray_box(target.in_store)
        yield self._light("row", box._replace(x=tray.x, width=tray.width), 0.3)
        yield self._light("column", box._replace(y=tray.y, height=tray.height), 0.3)

    def _light(self, key: str, box: Box, opacity: float) -> Piece:
        return art.plate(key, box, self.trays.cell * 0.08, LIGHT_INK, opacity=opacity)
