"""The rules of FourSquare, as immutable values. The names here are kept in every release."""

from fourways.core.errors import FourwaysError, IllegalMoveError, UnreadableError
from fourways.core.squares import Square
from fourways.foursquare.logic import Grade
from fourways.foursquare.moves import Place, Regroup, Shift, Swap, Transfer
from fourways.foursquare.notation import read_puzzle, write_puzzle
from fourways.foursquare.position import Position
from fourways.foursquare.puzzle import Puzzle
from fourways.foursquare.tiles import Tile

__all__ = [
    "FourwaysError",
    "Grade",
    "IllegalMoveError",
    "Place",
    "Position",
    "Puzzle",
    "Regroup",
    "Shift",
    "Square",
    "Swap",
    "Tile",
    "Transfer",
    "UnreadableError",
    "read_puzzle",
    "write_puzzle",
]
