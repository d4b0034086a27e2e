"""The two grids as a scene: tiles at rest or in the hand, and marks on them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from fourways.core.squares import LEFT, UP
from fourways.core.words import tr
from fourways.foursquare import Place, Position, Shift, Square, Swap, Tile
from fourways.foursquare.routes import laid_tiles
from fourways.foursquare.tiles import Edge
from fourways.play.foursquare.hints import Hint
from fourways.play.foursquare.wording import tile_name
from fourways.screens.art import marks as art
from fourways.screens.art import tiles
from fourways.screens.foursquare.trays import Trays
from fourways.screens.palette import CLASH, CYAN, DARK, GOLD, LIGHT_INK, YELLOW
from fourways.screens.scene import Box, Item, Label, Motion, Piece, Spot


class TrayMarks(NamedTuple):
    """What is pointed out, until the next press or move."""

    asked: Square | None = None
    fitting: tuple[Place, ...] = ()
    clashes: tuple[Edge, ...] = ()


class Picture:
    """A position laid out. It is made anew only when that changes, so a drag costs little."""

    def __init__(
        self, trays: Trays, position: Position, motion: Motion, last: "Picture | None"
    ) -> None:
        self.trays, self.position = trays, position
        self.empty = tuple(trays.empty())
        laid = {place: tile for place in position.places() if (tile := position[place])}
        keys, small = self._keys(laid, last), trays.size > 5
        self.pieces = {
            place: Piece(
                keys[place],
                trays.boxes[place].grown(-1.5 * small),
                tiles.tile(tile, position.is_pinned(place), small),
                motion=motion,
            )
            for place, tile in laid.items()
        }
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

    def spots(self, hidden: bool, held: Place | None, marks: TrayMarks) -> tuple[Spot, ...]:
        def name(place: Place) -> str:
            square = tr("store {square}", square=place.square) if place.in_store else str(place)
            if hidden:
                return ", ".join([square, tr("hidden")])
            parts = [square, tile_name(tile) if (tile := self.position[place]) else tr("empty")]
            parts += [tr("pinned")] if self.position.is_pinned(place) else []
            parts += [tr("lifted")] if place == held else []
            return ", ".join(parts + ([tr("fits")] if place in marks.fitting else []))

        if self._spots[0] != (hidden, held, marks):
            spots = tuple(Spot(str(at), box, name(at)) for at, box in self.trays.boxes.items())
            self._spots = (hidden, held, marks), spots
        return self._spots[1]

    def pause(self) -> Iterator[Item]:
        card = self.trays.box.middle(760, 240)
        yield art.plate("pause", card, 30, DARK.panel)
        yield Label("paused", card.part(30, 30, 700, 100), tr("Paused"), 64, DARK.text, serif=True)
        yield Label(
            "go on", card.part(30, 140, 700, 60), tr("Click or tap to go on"), 40, DARK.text
        )

    def at_rest(self, but: Place | None, marks: TrayMarks) -> Iterator[Item]:
        """While "what fits" is shown, the store's other tiles step back."""
        for place, piece in self.pieces.items():
            if place != but:
                faint = marks.asked and place.in_store and place not in marks.fitting
                yield replace(piece, opacity=0.6) if faint else piece

    def marked(self, marks: TrayMarks, hint: Hint | None) -> Iterator[Item]:
        boxes = self.trays.boxes
        if hint:
            yield from self._hinted(hint)
        if marks.asked:
            yield art.ring("asked", boxes[Place(marks.asked)], GOLD)
        for place in marks.fitting:
            yield art.ring(f"fits {place}", boxes[place], GOLD)
        for first, second in marks.clashes:
            yield art.clash(f"clash {first} {second}", boxes[Place(first)], boxes[Place(second)])

    def in_hand(self, held: Place, carried: Box | None, outline: bool) -> Iterator[Item]:
        boxes = self.trays.boxes
        if carried and (target := self.trays.place_at(*carried.centre)) and target != held:
            yield art.plate(
                "target", boxes[target], self.trays.cell * 0.08, LIGHT_INK, opacity=0.35
            )
        if carried and not outline:
            yield replace(self.pieces[held], box=carried, motion=Motion.STILL)
            return
        yield art.ring("held", boxes[held], CYAN)
        if carried:
            yield art.ring("outline", carried, LIGHT_INK)

    def _hinted(self, hint: Hint) -> Iterator[Item]:
        boxes = self.trays.boxes

        def badge(place: Place, picture: str) -> Piece:
            return Piece(f"badge {place}", boxes[place].grown(-self.trays.cell * 0.34), picture)

        for place in map(Place, hint.take_back):
            yield art.ring(f"hint {place}", boxes[place], CLASH)
            yield badge(place, art.cross())
        match hint.move:
            case Swap(source, target):
                yield Piece("ghost", boxes[target], self.pieces[source].picture, 0.45)
                yield from (art.ring(f"hint {at}", boxes[at], YELLOW) for at in (source, target))
                yield badge(source, art.arrow(UP if self.trays.upright else LEFT))
            case Shift(direction):
                yield from (
                    badge(Place(at), art.arrow(direction)) for at in laid_tiles(self.position)
                )
