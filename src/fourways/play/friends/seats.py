"""The player's seats, and what a round that is over enters in their history."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from fourways.core.digests import digest
from fourways.core.errors import FourwaysError
from fourways.core.tree import Tree
from fourways.foursquare import Position, read_puzzle
from fourways.ishido import read_record
from fourways.play.friends.invitations import Invitation
from fourways.play.friends.state import RACE, TWO_PLAYER, RoomState, state_in
from fourways.play.ishido.match import tree_of
from fourways.play.matches.options import Options
from fourways.play.matches.stored import built, parse, plain
from fourways.play.modes.rooms import ROOM_FOR_TWO, ROOM_RACE, ROOM_TOURNAMENT
from fourways.storage import seats
from fourways.storage.entries import Entry, Listing
from fourways.storage.store import Storage


class Seat(NamedTuple):
    """It is saved field by field. A watcher's has no token, and is saved only once asked for."""

    at: Invitation
    said: str = ""  # the last state, as the server wrote it
    entered: int = 0  # the last round that is in the history
    unsent: str = ""  # an action, or the request for the seat, that has had no answer
    puzzle: str = ""  # the match of a race in hand

    @property
    def state(self) -> RoomState | None:
        with suppress(FourwaysError):
            return state_in(self.said)
        return None


def seats_in(storage: Storage) -> list[Seat]:
    found = []
    for text in seats.stored(storage.file):
        with suppress(FourwaysError):
            found.append(built(Seat, parse(text)))
    return found


def seat_in(storage: Storage, room: Invitation) -> Seat | None:
    return next((seat for seat in seats_in(storage) if seat.at.api == room.api), None)


def keep(storage: Storage, seat: Seat) -> None:
    if seat.at.token or seat.unsent:
        seats.keep(storage.file, seat.at.api, json.dumps(plain(seat)))


def give_up(storage: Storage, seat: Seat) -> None:
    seats.keep(storage.file, seat.at.api, None)


def entry_for(seat: Seat, state: RoomState) -> Entry | None:
    """Of a round that is over, if the player took part. It is the same on every device."""
    own = state.own
    if not (own and own.playing and state.record and (own.began or state.moves)):
        return None
    attempt, begun = digest([seat.at.api, state.round, state.you], 32), _time(state.began)
    options: Options = {"place": own.place, "among": sum(each.playing for each in state.seats)}
    if state.kind == RACE:
        puzzle = read_puzzle(state.puzzle or "")
        race = ROOM_RACE.begin(Tree(Position.start(puzzle)), {})
        race = replace(race, seconds=own.seconds or 0, id=attempt, begun=begun)
        grade = puzzle.grade if puzzle.pinned else None
        listing = Listing("race", size=puzzle.size, digits=puzzle.digits, grade=grade)
        entry = replace(race.entries(listing)[0], ranked=own.seconds is not None)
    else:
        game, two = read_record(state.record), state.kind == TWO_PLAYER
        match = (ROOM_FOR_TWO if two else ROOM_TOURNAMENT).begin(tree_of(game), {})
        entries = replace(match, id=attempt, begun=begun).entries(Listing("room", game.rules.name))
        entry = entries[int(two and state.you != state.first)]
        options = match.options | ({"outcome": _outcome(state)} if two else options)
    options = {name: value for name, value in options.items() if value}
    return replace(entry, name=own.name, date=_time(state.ended), options=options)


def _outcome(state: RoomState) -> str | None:
    places, own = [each.place for each in state.seats], state.own and state.own.place
    return None if not own else "drawn" if places == [1, 1] else "won" if own == 1 else "lost"


def _time(seconds: float | None) -> str:
    return datetime.fromtimestamp(seconds or 86_400).astimezone().isoformat(timespec="seconds")
