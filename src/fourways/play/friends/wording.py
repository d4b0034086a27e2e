"""What is said about a room."""

from fourways.core.names import shortened
from fourways.core.words import Phrase, counted, dotted, number, stopwatch, tr
from fourways.play.friends.invitations import NONSENSE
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
UNREACHED = Phrase("The server cannot be reached.")
NO_SEAT = Phrase("No seat is free just now. You can watch.")
NOT_YOUR_SEAT = Phrase("The server does not know that seat. Its link may have been cut short.")
REMOVED = Phrase("The host has removed you from this room.")
GONE = Phrase("That room is not on the server. A room is deleted after 30 idle days.")
# By the server's own words, since a proxy or another program gives the same statuses.
_SAID = {
    (401, "no seat's"): NOT_YOUR_SEAT,
    (403, "removed you"): REMOVED,
    (404, "no such room"): GONE,
}
_REFUSALS = {
    0: UNREACHED,
    200: NONSENSE,
    201: NONSENSE,
    403: Phrase("The server does not allow that."),
    **dict.fromkeys((404, 405, 501), Phrase("There is no Fourways server at that address.")),
    409: Phrase("That came too late: the room has changed."),
    429: Phrase("The server is getting too many calls from this address. Try again later."),
}


def refusal(status: int, text: str) -> Phrase:
    """Why an answer is of no use."""
    said = next((why for (n, words), why in _SAID.items() if n == status and words in text), None)
    other = Phrase("The server refused that (status {n}).", n=status)
    return said or _REFUSALS.get(status, other)


def time_left(due: float, now: float) -> str:
    left = max(0, due - now)
    if left < 3600:
        return stopwatch(left)
    if left < 48 * 3600:
        return counted(round(left / 3600), "{n} hour", "{n} hours")
    return counted(round(left / 86_400), "{n} day", "{n} days")


def is_abandoned(state: RoomState, now: float) -> bool:
    """Whether a two-player game may be ended with no winner."""
    other = state.seats[1 - (state.you or 0)]
    timed = any(seat.due for seat in state.seats)
    return not (timed or other.connected) and now - other.seen >= 86_400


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
        tr("you") if at == state.you else tr("connected") if seat.connected else tr("away"),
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
    return dotted(*(f"{shortened(it.name, 12)} {figure(state, it)}" for it in seats if it.playing))


def verdict(state: RoomState) -> str:
    winners = [at for at, seat in enumerate(state.seats) if seat.place == 1]
    if winners[1:] and state.kind != TWO_PLAYER:
        return tr("You share first place") if state.you in winners else tr("First place is shared")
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
    title = dotted(tr(TITLES[state.kind]), shortened(others, 24))
    if state.status == OVER:
        return title, verdict(state)
    if state.status == WAITING:
        return title, tr("Waiting for players")
    return title, tr("Your turn") if state.your_turn else tr("Waiting for the others")
