"""A hint, as far as it has been asked for: what it says, and what it marks on the grids."""

from collections.abc import Iterator
from typing import NamedTuple

from fourways.core.squares import LEFT, UP
from fourways.core.words import dotted, spaced, tr
from fourways.foursquare import Place, Regroup, Shift, Swap
from fourways.foursquare.routes import laid_tiles
from fourways.play.foursquare.explaining import Explanation
from fourways.play.foursquare.hints import Hint
from fourways.play.foursquare.session import HINT_PRESSES
from fourways.screens.art import marks as art
from fourways.screens.art import tiles
from fourways.screens.foursquare import lettering
from fourways.screens.foursquare.picture import Picture
from fourways.screens.palette import CLASH, YELLOW
from fourways.screens.scene import Item, Piece


class Pointing(NamedTuple):
    """Words, and the marks that go with them."""

    title: str  # with none, the words need no card
    text: str
    items: tuple[Item, ...]
    letters: dict[Place, str]
    tiles: tuple[Place, ...] = ()  # each has an arrow for its letter, and the others step back
    more: bool = False  # the reasons come one at a time


def hinted(picture: Picture, hint: Hint, presses: int, room: int, turned: int) -> Pointing:
    """With more reasons than there is `room` for, only the one that the player has `turned` to."""
    moved = (hint.move.source,) if isinstance(hint.move, Swap) else ()
    explanation = Explanation(picture.position, lettered=True, notes=picture.notes)
    if hint.mistake:
        square, tile = hint.mistake
        text = tr(
            "Your strike of tile {tile} from {square} is wrong. Restore it.",
            tile=explanation.name(tile),
            square=square,
        )
        wrong = (Place(square), explanation.place_of(tile))
        rings = tuple(art.ring(f"hint {at}", picture.trays.boxes[at], CLASH) for at in wrong)
        return Pointing("", text, rings, explanation.names)
    if isinstance(hint.move, Swap) and not hint.step:
        text = tr(
            "This can be finished, but the next tile takes a guess. "
            "The marked one can go on {square}.",
            square=hint.move.target,
        )
        return Pointing("", text, tuple(_advised(picture, hint)), {}, moved)
    if not (step := hint.step):
        how = tr("A long press lifts a block.") if isinstance(hint.move, Regroup) else ""
        return Pointing("", spaced(tr(hint.phrase), how), tuple(_advised(picture, hint)), {})
    title = tr("Hint {n} of {all}", n=presses, all=HINT_PRESSES)
    if presses == HINT_PRESSES:
        text = tr("The marked tile goes on {square}.", square=step.square)
        title = dotted(title, explanation.title(step))
        return Pointing(title, text, tuple(_advised(picture, hint)), {}, moved)
    text, more = explanation.where(step), presses > 1 and len(step.strikes) > room
    if presses > 1:
        lines = explanation.why(step)
        title, text = dotted(title, explanation.title(step)), "\n".join(lines)
    if more:
        at = turned % len(lines)
        title, text = dotted(title, f"{at + 1}/{len(lines)}"), lines[at]
        explanation.keep_to(step, step.strikes[at])
    spoken_of = Place(step.square) if step.only_fit else explanation.place_of(step.tile)
    ring = art.ring(f"hint {spoken_of}", picture.trays.boxes[spoken_of], YELLOW)
    items, letters = (ring, *explained(picture, explanation)), explanation.names
    return Pointing(title, text, items, letters, more=more)


def explained(picture: Picture, explanation: Explanation) -> Iterator[Item]:
    """Chains would overprint, so only the longest is shown in ghosts."""
    boxes, cell = picture.trays.boxes, picture.trays.cell
    letters, chains = explanation.names, explanation.chains
    chain = max(chains, key=lambda each: len(each.line), default=None)
    ghosts = {Place(at): explanation.place_of(tile) for at, tile in (chain.line if chain else ())}
    for place, source in ghosts.items():
        yield from picture.covered(place)
        yield Piece(f"ghost {place}", boxes[place], picture.pieces[source].picture, 0.7)
    for place, side in sorted(explanation.sides):
        if place in picture.pieces or place in ghosts:
            yield Piece(f"lit {place} {side}", boxes[place], tiles.lit_side(side))
    for place, source in ghosts.items():
        yield from lettering.badge(picture.trays, place, lettering.Entry(letters[source]))
    for place in sorted({Place(each.dead_end) for each in chains} - ghosts.keys()):
        yield from picture.covered(place)
        yield Piece(f"dead end {place}", boxes[place].grown(-cell * 0.3), art.cross())


def _advised(picture: Picture, hint: Hint) -> Iterator[Item]:
    trays, boxes = picture.trays, picture.trays.boxes

    def badge(place: Place, sign: str) -> Piece:
        return Piece(f"badge {place}", boxes[place].grown(-trays.cell * 0.34), sign)

    for place in map(Place, hint.take_back):
        yield art.ring(f"hint {place}", boxes[place], CLASH)
        yield badge(place, art.cross())
    match hint.move:
        case Swap(source, target):
            yield from picture.covered(target)
            yield Piece("ghost", boxes[target], picture.pieces[source].picture, 0.45)
            yield from (art.ring(f"hint {at}", boxes[at], YELLOW) for at in (source, target))
            yield badge(source, art.arrow(UP if trays.upright else LEFT))
        case Shift(direction):
            yield from (
                badge(Place(at), art.arrow(direction)) for at in laid_tiles(picture.position)
            )
        case Regroup(journeys):
            for source, target in journeys:
                if target not in picture.pieces:
                    yield Piece(
                        f"ghost {target}", boxes[target], picture.pieces[source].picture, 0.45
                    )
                yield art.ring(f"hint {source}", boxes[source], YELLOW)
