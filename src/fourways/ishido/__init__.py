"""The rules of Ishido, as immutable values. The names here are kept in every release."""

from fourways.core.errors import FourwaysError, IllegalMoveError, UnreadableError
from fourways.core.squares import Square
from fourways.ishido.game import Game
from fourways.ishido.notation import read_record, write_record
from fourways.ishido.rules import CLASSIC, ISHID_O_MATIC
from fourways.ishido.stones import Colour, Stone, Symbol

__all__ = [
    "CLASSIC",
    "ISHID_O_MATIC",
    "Colour",
    "FourwaysError",
    "Game",
    "IllegalMoveError",
    "Square",
    "Stone",
    "Symbol",
    "UnreadableError",
    "read_record",
    "write_record",
]
