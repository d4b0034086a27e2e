"""A step in a player's words, with the tiles and sides that they speak of."""

from collections.abc import Iterator, Mapping

from fourways.core.squares import DIRECTIONS
from fourways.core.words import Phrase, counted, listed, spaced, tr
from fourways.foursquare import Grade, Place, Position, Square, Tile
from fourways.foursquare.logic import facing
from fourways.foursquare.routes import laid_tiles
from fourways.foursquare.steps import Chain, NoPartner, Step, Strike
from fourways.play.foursquare.letters import with_letters
from fourways.play.foursquare.notes import Notes

_ON_SIDE = (
    Phrase("{n} on top"),
    Phrase("{n} on the left"),
    Phrase("{n} on the right"),
    Phrase("{n} at the bottom"),
)
_RIMS = (
    Phrase("the top row"),
    Phrase("the left column"),
    Phrase("the right column"),
    Phrase("the bottom row"),
)
_STRIKES = {
    Grade.MEDIUM: Phrase("No partner"),
    Grade.HARD: Phrase("Dead end"),
    Grade.EXPERT: Phrase("Chain"),
}


class Explanation:
    """On a screen the tiles are `lettered`, as in the notes. Elsewhere they go by their squares."""

    def __init__(self, position: Position, lettered: bool, notes: Notes | None = None) -> None:
        self._position, self._lettered, self._laid = position, lettered, laid_tiles(position)
        self.place_of = position.place_in_store
        self._letters = dict(notes.letters) if notes else {}
        self._named = notes.pencil.named(position) if notes else []
        self.names: dict[Place, str] = {}
        self.sides: set[tuple[Place, int]] = set()
        self.chains: list[Chain] = []

    @staticmethod
    def title(step: Step) -> str:
        if step.grade in (Grade.HARD, Grade.EXPERT) or (step.only_fit and step.strikes):
            return tr(_STRIKES[step.grade])
        return tr("Only fit") if step.only_fit else tr("Only square")

    def name(self, tile: Tile) -> str:
        place = self.place_of(tile)
        self._named.append(tile)
        self._letters = with_letters(self._letters, self._named)
        return self.names.setdefault(place, self._letters[tile] if self._lettered else str(place))

    def where(self, step: Step) -> str:
        if step.only_fit:
            return tr("Look at {square}. Which tile must go there?", square=step.square)
        return tr("Look at tile {tile}. Where must it go?", tile=self.name(step.tile))

    def why(self, step: Step) -> list[str]:
        """A line for each strike. What leads up to them, and what follows, shares their lines."""
        *lines, end = self._only_fit(step) if step.only_fit else self._only_square(step)
        if step.only_fit and lines:
            lines[:2] = [spaced(*lines[:2])]
        return [*lines[:-1], spaced(*lines[-1:], end)]

    def keep_to(self, step: Step, strike: Strike) -> None:
        """Forget the sides and chains of the other strikes. The tiles keep their names."""
        self.sides, self.chains = set(), []
        self.why(step._replace(strikes=(strike,)))

    def against(self, square: Square, strike: Strike) -> str:
        """Why a tile that fits `square` cannot go there."""
        if isinstance(strike, Chain):
            return self._chain(strike)
        tile, side = strike
        self.sides.add((self.place_of(tile), side))
        return tr(
            "Tile {tile} has {own}, so {square} would need {other}. No other store tile has that.",
            tile=self.name(tile),
            own=_on_side(side, tile[side]),
            square=square.step(DIRECTIONS[side]),
            other=_on_side(facing(side), tile[side]),
        )

    def _only_fit(self, step: Step) -> Iterator[str]:
        needs, fitting = self._needs(step.square, {}), self._position.fits(step.square)
        if step.strikes or step.struck:
            count = len({self._position[place] for place in fitting})
            fit = counted(count, "{n} tile fits {at}.", "{n} tiles fit {at}.", at=step.square)
            own = [self.name(each.tile) for each in step.struck]
            yield spaced(fit, tr("You have struck {tiles}.", tiles=listed(own)) if own else "")
            yield from (self.against(step.square, strike) for strike in step.strikes)
            yield tr("That leaves one.")
        elif not needs:
            yield tr("The tiles that are left are all alike.")
        elif len(fitting) > 1:
            yield tr("The store tiles that have {sides} are all alike.", sides=needs)
        else:
            yield tr("Just one store tile has {sides}.", sides=needs)

    def _only_square(self, step: Step) -> Iterator[str]:
        name, copies = self.name(step.tile), self._position.store.count(step.tile)
        for strike in step.strikes:
            yield self._chain(strike) if isinstance(strike, Chain) else self._on_the_rim(strike)
        own = [each.square for each in step.struck]
        struck = tr("You have struck it from {squares}.", squares=listed(own)) if own else ""
        yield spaced(struck, self._squares_left(step, name, copies))

    @staticmethod
    def _squares_left(step: Step, name: str, copies: int) -> str:
        if copies > 1:
            return tr(
                "There are {n} tiles like {tile}, and just {n} squares left that they fit.",
                n=copies,
                tile=name,
            )
        if step.strikes or step.struck:
            return tr("That leaves just one square that it fits.")
        return tr(
            "Tile {tile} fits just one square. On any other, it would clash with a neighbour.",
            tile=name,
        )

    def _on_the_rim(self, strike: NoPartner) -> str:
        (tile, side), grid = strike, self._position.puzzle.grid
        self.sides.add((self.place_of(tile), side))
        meeting = [
            at
            for at, laid in self._laid.items()
            if laid[facing(side)] == tile[side]
            and (beside := at.step(DIRECTIONS[facing(side)])) in grid
            and beside not in self._laid
        ]
        self.sides |= {(Place(at), facing(side)) for at in meeting}
        values = {
            "tile": self.name(tile),
            "own": _on_side(side, tile[side]),
            "other": _on_side(facing(side), tile[side]),
            "rim": _RIMS[side],
        }
        if not meeting:
            return tr(
                "Tile {tile} has {own}, and no other tile in the store has {other}. "
                "So it lies in {rim}.",
                **values,
            )
        return tr(
            "Tile {tile} has {own}, and no other tile in the store has {other}. So it lies in "
            "{rim}, or that side meets a tile on the board.",
            **values,
        )

    def _chain(self, chain: Chain) -> str:
        self.chains.append(chain)
        (square, tile), *forced = chain.line
        values = {"tile": self.name(tile), "square": square, "end": chain.dead_end}
        then = [tr("{tile} on {square}", tile=self.name(each), square=at) for at, each in forced]
        needs = self._needs(chain.dead_end, dict(chain.line))
        if not forced:
            return tr(
                "With tile {tile} on {square}, {end} would need {sides}. "
                "No other store tile has that.",
                sides=needs,
                **values,
            )
        return tr(
            "Tile {tile} on {square} would force {forced}. "
            "Then {end} would need {sides}. No other store tile has that.",
            forced=listed(then),
            sides=needs,
            **values,
        )

    def _needs(self, square: Square, tried: Mapping[Square, Tile]) -> str:
        """What the neighbours ask of a tile on `square`."""
        needs, laid = [], {**self._laid, **tried}
        for side, direction in enumerate(DIRECTIONS):
            if tile := laid.get(beside := square.step(direction)):
                needs.append(_on_side(side, tile[facing(side)]))
                self.sides.add((Place(beside), facing(side)))
        return tr(listed(needs)) if needs else ""


def _on_side(side: int, digit: int) -> str:
    return tr(_ON_SIDE[side].template, n=digit)
