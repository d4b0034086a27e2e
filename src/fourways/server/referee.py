"""What each request does to a room. One that is sent again changes nothing."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from fourways.core.errors import FourwaysError
from fourways.server import games
from fourways.server.room import (
    DAY,
    LENGTHS,
    MOST_PLAYERS,
    Ending,
    Go,
    Kind,
    RefusedError,
    Room,
    Round,
    Seat,
    Status,
)

_Count = Annotated[int, Field(ge=0, le=10**6, strict=True)]
_MOST_SEATS = 4 * MOST_PLAYERS  # with those that were removed


class Action(BaseModel):
    """`round` is the round that the sender has in mind."""

    model_config = ConfigDict(extra="forbid")

    round: _Count
    do: Literal[
        "start",
        "place",
        "resign",
        "again",
        "begin",
        "progress",
        "solve",
        "close",
        "remove",
        "abandon",
    ]
    square: str | None = Field(None, max_length=8, description="place: where the stone goes")
    move: _Count | None = Field(None, description="place: how many moves that board had")
    placed: _Count | None = Field(None, description="progress: how many tiles are on the board")
    tiles: list[Annotated[str, Field(max_length=4)]] | None = Field(
        None, max_length=64, description="solve: the board, row by row, as in 0986"
    )
    seat: _Count | None = Field(None, description="remove: whom")

    def needs(self, *names: str) -> None:
        for name in names:
            if getattr(self, name) is None:
                raise RefusedError(422, f"{self.do} needs {name}.")


def sit(room: Room, name: str, token: str, now: float) -> None:
    if any(seat.token == token for seat in room.seats):
        return
    playing, most = (
        room.round.status is Status.PLAYING,
        2 if room.kind is Kind.TWO_PLAYER else MOST_PLAYERS,
    )
    if sum(not seat.removed for seat in room.seats) >= most or len(room.seats) >= _MOST_SEATS:
        raise RefusedError(409, "The room is full. You can watch.")
    if playing and not room.round.closes:
        raise RefusedError(409, "This round has begun. You can watch, and join the next.")
    room.seats.append(Seat(name=name, token=token, seen=now))
    if playing:
        room.round.goes[len(room.seats) - 1] = Go()
    elif room.kind is Kind.TWO_PLAYER and len(room.seats) == 2:
        _deal(room, 1, games.secret_for(room.kind, room.options), now)


def act(room: Room, seat: int, action: Action, secret: Callable[[], str], now: float) -> None:
    """`secret` gives a new round its stones or tiles."""
    current = room.round
    if action.do == "again" and action.round == current.number - 1 > 0:
        return  # sent again, or the other player was quicker
    if action.round != current.number:
        raise RefusedError(409, f"This is round {current.number}, not round {action.round}.")
    two = room.kind is Kind.TWO_PLAYER
    if two and action.do in ("start", "close", "remove", "begin", "progress", "solve"):
        raise RefusedError(422, f"A room of the kind {room.kind} has no {action.do}.")
    if seat and not two and action.do in ("start", "again", "close", "remove"):
        raise RefusedError(403, "Only the host can do that.")
    match action.do:
        case "start" if current.status is Status.WAITING:
            _deal(room, 1, secret(), now)
        case "start":
            pass
        case "again":
            _need(current.status is Status.OVER, "This round is not over.")
            _deal(room, current.number + 1, secret(), now)
        case "close":
            _need(current.status is not Status.WAITING, "This round has not begun.")
            _close(room, now)
        case "abandon":
            _abandon(room, seat, now)
        case "remove":
            _remove(room, action, now)
        case _:
            _need(current.status is not Status.WAITING, "This round has not begun.")
            _need(seat in current.goes, "You have no game in this round.")
            _play(room, seat, action, now)


def expire(room: Room, now: float) -> None:
    """Whatever time has done to it."""
    current = room.round
    for seat, go in current.goes.items():
        if go.due and go.due <= min(now, current.closes or now):
            _end(room, seat, Ending.TIME, go.due)
    if current.closes and current.closes <= now:
        _close(room, current.closes)


def _play(room: Room, seat: int, action: Action, now: float) -> None:
    go, racing = room.round.goes[seat], room.kind is Kind.RACE
    if action.do in (("place",) if racing else ("begin", "progress", "solve")):
        raise RefusedError(422, f"A room of the kind {room.kind} has no {action.do}.")
    if action.do == "place":
        return _place(room, seat, action, now)
    repeated = {"resign": Ending.RESIGNED, "solve": Ending.PLAYED}
    if go.ending and go.ending is repeated.get(action.do):
        return None
    _need(not go.ending, "Your game in this round is over.")
    if action.do == "resign":
        _end(room, seat, Ending.RESIGNED, now)
    elif action.do == "begin":
        go.began = go.began or now
    else:
        _race(room, seat, action, now)
    return None


def _place(room: Room, seat: int, action: Action, now: float) -> None:
    action.needs("square", "move")
    current, moves, square = room.round, room.moves_of(seat), (action.square or "").lower()
    move, two = action.move or 0, room.kind is Kind.TWO_PLAYER
    own = not two or (current.first + move) % 2 == seat
    if own and moves[move : move + 1] == [square]:
        return
    _need(move == len(moves), f"That board has had {len(moves)} moves, not {move}.")
    _need(not current.goes[seat].ending, "Your game in this round is over.")
    if not own:
        raise RefusedError(403, "It is not your turn.")
    try:
        game = games.game_in(room, [*moves, square])
    except FourwaysError as error:
        raise RefusedError(422, str(error)) from None
    moves.append(str(game.moves[-1]))
    for player, each in enumerate([current.first, 1 - current.first] if two else [seat]):
        go = current.goes[each]
        go.score, go.four_ways = game.scores[player], game.four_ways[player]
        go.stones_left, to_move = game.stones_left, player == game.turn and len(moves) > player
        go.due = now + room.options.clock if room.options.clock and to_move else None
    if game.stopped:
        _end(room, seat, Ending.PLAYED, now)


def _race(room: Room, seat: int, action: Action, now: float) -> None:
    go, squares = room.round.goes[seat], room.options.size**2
    if go.began is None:
        raise RefusedError(409, "You have not begun.")
    action.needs("placed" if action.do == "progress" else "tiles")
    if action.do == "progress":
        go.placed = min(action.placed or 0, squares - 1)
        return
    try:
        solved = games.solves(room, action.tiles or ())
    except FourwaysError as error:
        raise RefusedError(422, str(error)) from None
    if not solved:
        raise RefusedError(422, "Those tiles do not solve this puzzle.")
    go.placed, go.seconds = squares, round(now - go.began, 2)
    _end(room, seat, Ending.PLAYED, now)


def _abandon(room: Room, seat: int, now: float) -> None:
    """A round that nothing else will end."""
    _need(room.round.status is not Status.WAITING, "This round has not begun.")
    if room.round.status is Status.PLAYING:
        two = room.kind is Kind.TWO_PLAYER
        other, who = (room.seats[1 - seat], "an opponent") if two else (room.seats[0], "a host")
        away = not (room.due or other.streams) and now - other.seen >= DAY
        _need(away, f"That needs {who} who has been away for a day, and no clock running.")
        _close(room, now)


def _remove(room: Room, action: Action, now: float) -> None:
    action.needs("seat")
    if not (seat := action.seat) or seat >= len(room.seats):
        raise RefusedError(422, "That is no guest's seat.")
    room.seats[seat].removed = True
    if room.round.status is Status.PLAYING:
        room.round.goes.pop(seat, None)
        _close_if_all_are_done(room, now)


def _deal(room: Room, number: int, secret: str, now: float) -> None:
    length = None if room.kind is Kind.TWO_PLAYER else LENGTHS[room.options.lasts]
    room.round = Round(
        number=number,
        status=Status.PLAYING,
        secret=secret,
        goes={at: Go() for at, seat in enumerate(room.seats) if not seat.removed},
        began=now,
        closes=length and now + length,
    )


def _end(room: Room, seat: int, ending: Ending, now: float) -> None:
    room.round.goes[seat].ending, room.round.goes[seat].due = ending, None
    if room.kind is Kind.TWO_PLAYER:
        other = room.round.goes[1 - seat]
        other.ending = Ending.PLAYED if ending is Ending.PLAYED else Ending.CLOSED
    _close_if_all_are_done(room, now)


def _close_if_all_are_done(room: Room, now: float) -> None:
    if not room.round.closes and all(go.ending for go in room.round.goes.values()):
        _close(room, now)


def _close(room: Room, now: float) -> None:
    current = room.round
    if current.status is Status.OVER:
        return
    current.status, current.ended, current.closes = Status.OVER, now, None
    for go in current.goes.values():
        go.ending, go.due = go.ending or Ending.CLOSED, None
    for seat, place in places(room).items():
        current.goes[seat].place = place
    winners = [seat for seat, go in current.goes.items() if go.place == 1]
    for seat in winners if room.kind is not Kind.TWO_PLAYER or len(winners) == 1 else ():
        room.seats[seat].wins += 1


def places(room: Room) -> dict[int, int]:
    """Of those who have a result. Equal results share a place."""
    goes = room.round.goes
    if room.kind is Kind.RACE:
        merits = {seat: -go.seconds for seat, go in goes.items() if go.seconds is not None}
    elif room.kind is Kind.TOURNAMENT:
        merits = {seat: go.score for seat, go in goes.items() if go.moves}
    elif all(go.ending is Ending.CLOSED for go in goes.values()):
        merits = {}  # it was abandoned
    else:
        lost = (Ending.RESIGNED, Ending.TIME)
        merits = {seat: -1 if go.ending in lost else go.score for seat, go in goes.items()}
    return {seat: 1 + sum(other > own for other in merits.values()) for seat, own in merits.items()}


def _need(condition: object, otherwise: str) -> None:
    if not condition:
        raise RefusedError(409, otherwise)
