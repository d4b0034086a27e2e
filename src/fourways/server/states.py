"""What a caller is told of a room. This alone decides who sees which stone."""

from pydantic import BaseModel, Field

from fourways.ishido import write_record
from fourways.server import games, referee
from fourways.server.room import Ending, Go, Kind, Options, Room, Status


class SeatState(BaseModel):
    name: str
    done: bool
    playing: bool = Field(description="Whether it has a game in this round.")
    connected: bool
    seen: float = Field(description="When it last acted or was connected.")
    removed: bool
    wins: int = Field(description="Rounds won.")
    place: int | None
    ending: Ending | None
    due: float | None = Field(description="When its clock runs out.")
    score: int | None = None
    four_ways: int | None = None
    stones_left: int | None = None
    began: float | None = None
    placed: int | None = None
    seconds: float | None = None


class State(BaseModel):
    """Times are seconds since 1970, by the server's clock."""

    room: str
    version: int
    kind: Kind
    status: Status
    round: int
    options: Options
    seats: list[SeatState]
    you: int | None
    turn: int | None
    first: int | None = Field(description="Of two players, the seat that began.")
    began: float | None
    closes: float | None
    ended: float | None
    board: dict[str, str] | None = None
    touchstone: str | None = None
    moves: list[str] | None = None
    puzzle: str | None = Field(default=None, description="As in a file, once the caller has begun.")
    record: str | None = None


class RoundOver(State):
    records: list[str | None] = Field(description="For each seat, its game.")


def state_of(room: Room, you: int | None) -> State:
    current, two = room.round, room.kind is Kind.TWO_PLAYER
    over, go = current.status is Status.OVER, None if you is None else current.goes.get(you)
    places = referee.places(room) if over or not two else {}
    state = State(
        room=room.id,
        version=room.version,
        kind=room.kind,
        status=current.status,
        round=current.number,
        options=room.options,
        seats=[_seat(room, at, places.get(at)) for at in range(len(room.seats))],
        you=you,
        turn=room.turn,
        first=current.first if two else None,
        began=current.began,
        closes=current.closes,
        ended=current.ended,
    )
    if room.kind is Kind.RACE:
        state.puzzle = current.secret if over or (go and go.began) else None
        state.record = current.secret if over and go else None
    elif go or (two and current.goes):
        state.moves = moves = room.moves_of(you or 0)
        state.board, state.touchstone = games.laid_out(room, moves)
        state.record = write_record(games.game_in(room, moves)) if over else None
    return state


def round_over(room: Room, you: int | None) -> RoundOver:
    records = [state_of(room, at).record for at in range(len(room.seats))]
    return RoundOver(**dict(state_of(room, you)), records=records)


def _seat(room: Room, at: int, place: int | None) -> SeatState:
    seat, go = room.seats[at], room.round.goes.get(at) or Go()
    shown = (
        ("began", "placed", "seconds")
        if room.kind is Kind.RACE
        else ("score", "four_ways", "stones_left")
    )
    return SeatState(
        name=seat.name,
        done=bool(go.ending),
        playing=at in room.round.goes,
        connected=bool(seat.streams),
        seen=seat.seen,
        removed=seat.removed,
        wins=seat.wins,
        place=place,
        ending=go.ending,
        due=go.due,
        **{name: getattr(go, name) for name in shown},
    )
