"""A room, as the database holds it. Nothing here is sent as it is: see `states.py`."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

DAY = 24 * 3600
MOST_PLAYERS = 32
LENGTHS = {"live": None, "day": DAY, "week": 7 * DAY}


class RefusedError(Exception):
    """A request that changes nothing, with its HTTP status and a sentence that says why."""

    def __init__(self, status: int, sentence: str) -> None:
        super().__init__(sentence)
        self.status = status


class Kind(StrEnum):
    TWO_PLAYER = "two-player"
    TOURNAMENT = "tournament"
    RACE = "race"


class Status(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    OVER = "over"


class Ending(StrEnum):
    """Why a player is done."""

    PLAYED = "played"  # play stopped, or the puzzle was solved
    RESIGNED = "resigned"
    TIME = "time"
    CLOSED = "closed"  # the round ended first


class Options(BaseModel):
    """Those of the other game are passed over."""

    model_config = ConfigDict(extra="forbid")

    rules: Literal["ishid-o-matic", "classic"] = "ishid-o-matic"
    clock: Literal[0, 30, 259200] | None = Field(0, description="Seconds a move; 0 is no clock.")
    lasts: Literal["live", "day", "week"] = Field("live", description="A tournament or a race.")
    size: Annotated[int, Field(ge=3, le=8)] = 4
    digits: Annotated[int, Field(ge=4, le=10)] = 10
    grade: Literal["easy", "medium", "hard", "expert"] | None = None


class Seat(BaseModel):
    """It lasts from round to round. The host's is the first."""

    name: str
    token: str  # hashed
    seen: float  # when it last acted, or was last connected
    streams: list[str] = []  # each begins with the name of the process that holds it
    wins: int = 0
    removed: bool = False


class Go(BaseModel):
    """One seat's part in a round."""

    moves: list[str] = []  # on a board of its own
    score: int = 0
    four_ways: int = 0
    stones_left: int = 66
    began: float | None = None  # a race
    placed: int = 0
    seconds: float | None = None
    due: float | None = None  # when its clock runs out
    ending: Ending | None = None
    place: int | None = None


class Round(BaseModel):
    number: int = 1
    status: Status = Status.WAITING
    secret: str = ""  # the stones in their order, or the puzzle
    moves: list[str] = []  # on the board that two players share
    goes: dict[int, Go] = {}
    began: float | None = None
    closes: float | None = None
    ended: float | None = None

    @property
    def first(self) -> int:
        """Of two players, the seat that begins."""
        return (self.number - 1) % 2


class Room(BaseModel):
    id: str
    kind: Kind
    options: Options
    seats: list[Seat] = []
    round: Round = Round()
    version: int = 0

    @property
    def due(self) -> float | None:
        """When time alone will next change it."""
        if self.round.status is not Status.PLAYING:
            return None
        times = [self.round.closes, *(go.due for go in self.round.goes.values())]
        return min(filter(None, times), default=None)

    @property
    def turn(self) -> int | None:
        if self.kind is Kind.TWO_PLAYER and self.round.status is Status.PLAYING:
            return (self.round.first + len(self.round.moves)) % 2
        return None

    def moves_of(self, seat: int) -> list[str]:
        return self.round.moves if self.kind is Kind.TWO_PLAYER else self.round.goes[seat].moves
