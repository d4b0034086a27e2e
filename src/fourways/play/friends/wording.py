"""What is said about a room."""

import time

from fourways.core.words import Phrase, counted, dotted, number, stopwatch, tr
from fourways.play.friends.state import (
    OVER,
    RACE,
    TOURNAMENT,
    TWO_PLAYER,
    WAITING,
    RoomState,
    Sitter,
)
from fourways.play.ishido.wording import four_ways

TITLES = {TWO_PLAYER: Phrase("Two players"), TOURNAMENT: Phrase("Tournament"), RACE: Phrase("Race")}
ABOUT = {
    TWO_PLAYER: Phrase("Two take turns on one board of Ishido, with no help and no Undo."),
    TOURNAMENT: Phrase("The same stones for all, one try each, with no help and no Undo."),
    RACE: Phrase("The same puzzle for all, with no hint. The shortest time wins."),
}
RECONNECTING = Phrase("Reconnecting… Your game is safe on the server.")
_ENDINGS = {"resigned": Phrase("resigned"), "time": Phrase("out of time")}
_REFUSALS = {
    0: Phrase("The server cannot be reached."),
    401: Phrase("The server no longer knows your seat."),
    403: Phrase("The server does not allow that."),
    404: Phrase("That room is not on the server. A room is deleted after 30 idle days."),
    409: Phrase("That came too late: the room has changed."),
    429: Phrase("The server is getting too many calls from this address. Try again later."),
}


def refusal(status: int) -> Phrase:
    return _REFUSALS.get(status) or Phrase("The server refused that (status {n}).", n=status)


def time_left(due: float) -> str:
    left = max(0, due - time.time())
    if left < 3600:
        return stopwatch(left)
    if left < 48 * 3600:
        return counted(round(left / 3600), "{n} hour", "{n} hours")
    return counted(round(left / 86_400), "{n} day", "{n} days")


def is_abandoned(state: RoomState) -> bool:
    """Whether a two-player game may be ended with no winner."""
    other = state.seats[1 - (state.you or 0)]
    return not (state.options.clock or other.connected) and time.time() - other.seen >= 86_400


def figure(state: RoomState, seat: Sitter) -> str:
    """Its score, or its time."""
    if state.status == WAITING or not seat.playing:
        return ""
    if state.kind != RACE:
        return number(seat.score or 0)
    if seat.seconds is not None:
        return stopwatch(seat.seconds)
    return f"{seat.placed or 0}/{state.options.size**2}" if seat.began else "–"


def about_seat(state: RoomState, at: int) -> str:
    seat, ending = state.seats[at], _ENDINGS.get(state.seats[at].ending or "")
    played = state.kind != RACE and state.status != WAITING and seat.playing
    return dotted(
        tr("you") if at == state.you else tr("here") if seat.connected else tr("away"),
        tr(four_ways(seat.four_ways or 0)) if played else "",
        tr(ending) if ending else tr("finished") if seat.done and state.status != OVER else "",
        counted(seat.wins, "{n} round won", "{n} rounds won") if seat.wins else "",
    )


def ranked(state: RoomState) -> list[int]:
    seats = [at for at, seat in enumerate(state.seats) if not seat.removed]
    return sorted(
        seats, key=lambda at: (state.seats[at].place or 999, -(state.seats[at].placed or 0))
    )


def standings(state: RoomState) -> str:
    """In a line: the leaders."""
    seats = (state.seats[at] for at in ranked(state)[:4])
    return dotted(*(f"{seat.name} {figure(state, seat)}" for seat in seats if seat.playing))


def verdict(state: RoomState) -> str:
    winners = [at for at, seat in enumerate(state.seats) if seat.place == 1]
    if len(winners) != 1:
        return tr("A draw") if winners else tr("Ended early, with no winner")
    return (
        tr("You win!")
        if winners == [state.you]
        else tr("{name} wins", name=state.seats[winners[0]].name)
    )


def summary(state: RoomState) -> tuple[str, str]:
    """For its entry on Today."""
    others = ", ".join(
        seat.name for at, seat in enumerate(state.seats) if at != state.you and not seat.removed
    )
    title = dotted(tr(TITLES[state.kind]), others[:40])
    if state.status == OVER:
        return title, verdict(state)
    if state.status == WAITING:
        return title, tr("Waiting for players")
    return title, tr("Your turn") if state.your_turn else tr("Waiting for the others")
