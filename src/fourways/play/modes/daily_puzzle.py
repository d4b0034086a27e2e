"""FourSquare with the date as the deal, harder through the week."""

from datetime import date

from fourways.core.words import Phrase
from fourways.foursquare import Grade
from fourways.play.foursquare.mode import PUZZLES, FourSquareMode
from fourways.play.matches.of_the_day import DAY, SAME_FOR_ALL, OfTheDay
from fourways.play.matches.options import Options

_WEEK = (
    (4, Grade.EASY),
    (5, Grade.EASY),
    (4, Grade.MEDIUM),
    (5, Grade.MEDIUM),
    (5, Grade.HARD),
    (6, Grade.HARD),
    (6, Grade.EXPERT),
)


class DailyPuzzle(OfTheDay, FourSquareMode):
    def of_the_day(self, day: date) -> Options:
        size, grade = _WEEK[day.weekday()]
        return {"size": size, "digits": 10, "grade": grade.value}


DAILY_PUZZLE = DailyPuzzle(
    "daily-puzzle",
    Phrase("Today's puzzle"),
    number=7,
    options=(DAY,),
    page=PUZZLES,
    key=DAY,
    refusal=SAME_FOR_ALL,
    dated=True,
)
