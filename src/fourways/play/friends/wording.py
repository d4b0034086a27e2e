"""What is said about a room."""

from fourways.core.names import shortened
from fourways.core.words import Phrase, counted, dotted, number, spaced, stopwatch, tr
from fourways.ishido.rules import rules_label
from fourways.ishido.view import View
from fourways.play.foursquare.wording import KINDS, setting
from fourways.play.friends.invitations import NONSENSE
from fourways.play.friends.state import (
    OVER,
    PLAYING,
    RACE,
    TOURNAMENT,
    TWO_PLAYER,
    WAITING,
    RoomState,
    Sitter,
)
from fourways.play.ishido.wording import four_ways, stop_reason

TITLES = {TWO_PLAYER: Phrase("Two players"), TOURNAMENT: Phrase("Tournament"), RACE: Phrase("Race")}
ABOUT = {
    TWO_PLAYER: Phrase("Two take turns on one board of Ishido, with no help and no Undo."),
    TOURNAMENT: Phrase("The same stones for all, one try each, with no help and no Undo."),
    RACE: Phrase("The same puzzle for all, with no hint. The shortest time wins."),
}
_OPEN = {"day": Phrase("open for a day"), "week": Phrase("open for a week")}
ONLY_HERE = Phrase(
    "This link works only on this computer. To let others in, start the server with "
    "--host 0.0.0.0, and use the address that it prints."
)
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


def clock(seconds: int) -> str:
    if seconds < 86_400:
        return tr("{n} s a move", n=seconds)
    return counted(seconds // 86_400, "{n} day a move", "{n} days a move")


def terms(state: RoomState) -> str:
    """What its host chose, which a guest must know before a clock runs."""
    options = state.options
    length = tr(_OPEN[options.lasts]) if options.lasts in _OPEN and state.kind != TWO_PLAYER else ""
    if state.kind == RACE:
        return dotted(setting(options.size, options.digits), tr(KINDS[options.grade]), length)
    return dotted(rules_label(options.rules), clock(options.clock) if options.clock else "", length)


def situation(state: RoomState) -> str:
    """Why there is no board in hand, and what the caller is waiting for."""
    own, two = state.own, state.kind == TWO_PLAYER
    if state.status == OVER:
        waits = own and state.you and not two
        host = tr("{name} can start another round.", name=state.seats[0].name) if waits else ""
        return spaced(_ending(state), host)
    if state.status != PLAYING:
        return ""
    if not own and two:
        return tr("Both seats are taken, so you are watching.")
    if state.closes:
        return _ending(state)
    if not own:
        return tr("This round has begun. You can watch, and join the next.")
    return spaced(_ending(state), tr("The round ends when everyone is done.")) if own.done else ""


def _ending(state: RoomState) -> str:
    """Of the caller's game, or the one that two share."""
    for at, seat in enumerate(state.seats):
        own = at == state.you
        if not (own or state.kind == TWO_PLAYER):
            continue
        if seat.ending == "resigned":
            return tr("You resigned.") if own else tr("{name} resigned.", name=seat.name)
        if seat.ending == "time":
            late = tr("{name} ran out of time.", name=seat.name)
            return tr("You ran out of time.") if own else late
        if seat.seconds is not None:
            return tr("You solved it in {time}.", time=stopwatch(seat.seconds))
        if seat.ending == "closed" and state.kind != TWO_PLAYER:
            return tr("The round ended before you had finished.")
    game = state.game
    return stop_reason(View.of(game)) if game and game.stopped else ""


def time_left(due: float, now: float) -> str:
    left = max(0, due - now)
    if left < 3600:
        return stopwatch(left)
    if left < 48 * 3600:
        return counted(round(left / 3600), "{n} hour", "{n} hours")
    return counted(round(left / 86_400), "{n} day", "{n} days")


def absence(state: RoomState, now: float) -> str:
    """Of the opponent or the host, once it lets the caller end a round that nothing else will."""
    if state.you is None or state.status != PLAYING:
        return ""
    other = state.seats[1 - state.you if state.kind == TWO_PLAYER else 0]
    timed = state.closes or any(seat.due for seat in state.seats)
    if timed or other is state.own or other.connected or now - other.seen < 86_400:
        return ""
    return tr("{name} has been away for a day.", name=other.name)


def way_out(state: RoomState, now: float) -> str:
    away = absence(state, now)
    return away and spaced(away, tr("You can end the round, under More."))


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
        _stones_left(seat) if played and state.kind == TOURNAMENT else "",
        tr(ending) if ending else tr("finished") if seat.done and state.status != OVER else "",
        counted(seat.wins, "{n} round won", "{n} rounds won") if seat.wins else "",
    )


def _stones_left(seat: Sitter) -> str:
    return counted(seat.stones_left or 0, "{n} stone left", "{n} stones left")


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
    if not winners:  # a round for many may have run its whole time
        return tr("Ended early, with no winner") if state.kind == TWO_PLAYER else tr("No winner")
    if winners[1:]:
        return tr("A draw")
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
    if state.your_turn:
        return title, tr("Your turn")
    if state.turn is not None:
        return title, tr("Waiting for {name}", name=state.seats[state.turn].name)
    return title, tr("Waiting for the others")
