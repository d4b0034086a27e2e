"""A puzzle of the player's choice."""

from fourways.core.words import Phrase
from fourways.play.foursquare.mode import DIGITS, GRADE, PUZZLES, SIZE, FourSquareMode
from fourways.play.matches.options import DEAL

FOURSQUARE = FourSquareMode(
    "foursquare",
    Phrase("FourSquare"),
    number=5,
    options=(SIZE, DIGITS, GRADE, DEAL),
    page=PUZZLES,
    remembers=True,
    form=Phrase("New game"),
)
