"""Candidates that are pencilled into squares. They are worked out from the board as it stands."""

from typing import NamedTuple

from fourways.core.errors import IllegalMoveError
from fourways.core.words import Phrase
from fourways.foursquare import Place, Position, Square, Tile
from fourways.foursquare.logic import FEW
from fourways.foursquare.steps import Candidate
from fourways.play.matches.actions import FillNotes, Note, Noting, RubOut, StrikeOut


def candidates(position: Position, square: Square) -> list[Tile]:
    """In the store's order. Identical tiles count as one."""
    return [*dict.fromkeys(filter(None, map(position.__getitem__, position.fits(square))))]


class Pencil(NamedTuple):
    """A note lies hidden under a tile, and so does a strike whose note is rubbed out."""

    squares: frozenset[Square] = frozenset()
    strikes: frozenset[Candidate] = frozenset()

    def shown(self, position: Position) -> dict[Square, list[Tile]]:
        """The candidates of each empty square that has a note, struck or not."""
        empty = (at for at in sorted(self.squares) if not position[Place(at)])
        return {square: candidates(position, square) for square in empty}

    def named(self, position: Position) -> list[Tile]:
        named = {tile for tiles in self.shown(position).values() for tile in tiles}
        return [tile for tile in dict.fromkeys(position.store) if tile and tile in named]

    def struck(self, position: Position) -> frozenset[Candidate]:
        """The strikes that can be seen."""
        shown = self.shown(position)
        return frozenset(each for each in self.strikes if each.tile in shown.get(each.square, ()))

    def to_fill(self, position: Position) -> set[Square]:
        """The empty squares with few candidates and no note."""
        empty = (at for at in position.puzzle.grid.squares if not position[Place(at)])
        return {at for at in empty if len(candidates(position, at)) <= FEW} - self.squares

    def after(self, action: Noting, position: Position) -> "Pencil":
        match action:
            case Note(square):
                return self._replace(squares=self.squares | {square})
            case RubOut(square):
                return self._replace(squares=self.squares - {square})
            case StrikeOut(square, tile):
                return Pencil(self.squares | {square}, self.strikes ^ {Candidate(square, tile)})
            case FillNotes() if squares := self.to_fill(position):
                return self._replace(squares=self.squares | squares)
        raise IllegalMoveError(Phrase("No other square has four candidates or fewer."))

    def suits(self, position: Position) -> bool:
        puzzle, squares = position.puzzle, self.squares | {each.square for each in self.strikes}
        return squares <= {*puzzle.grid.squares} and all(
            each.tile in puzzle.tiles for each in self.strikes
        )
