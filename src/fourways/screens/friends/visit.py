"""A seat's connection to its room. To lose it is ordinary: it is made again, and play goes on."""

import json
import os
import time
from collections.abc import Callable
from functools import partial

from fourways.audio.sounds import Effect
from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase
from fourways.play.friends import seats, wording
from fourways.play.friends.invitations import NONSENSE, token_in
from fourways.play.friends.seats import Seat
from fourways.play.friends.state import OVER, RoomState, state_in
from fourways.screens.kit.host import Host

_WAITS = (0.5, 1, 2, 4, 8)  # seconds before each further try
_DELAY = 5  # seconds by which an event may be late, without either clock being wrong


class Visit:
    """`changed` is called after anything that a screen may show, with the state before."""

    def __init__(
        self, host: Host, seat: Seat, changed: Callable[["Visit", RoomState | None], object]
    ):
        self.host, self.seat, self.state, self._changed = host, seat, seat.state, changed
        self.trouble: Phrase | None = None  # what went wrong last
        self.unseated: Phrase | None = None  # why a token is no longer used
        self.closed = False  # no screen shows it, so another visit may be changing its seat
        self._stream = self._failures = self._fetching = 0
        self._sending = self._stalled = self._looking = self._new_stream = False
        self._version = -1  # of this connection, since a server may go back to a backup
        self._skew = 0.0  # how far the server's clock is ahead

    @property
    def lost(self) -> bool:
        return bool(self._failures) or self._stalled

    @property
    def now(self) -> float:
        """By the server's clock."""
        return time.time() + self._skew

    @property
    def unsent(self) -> dict[str, object]:
        return json.loads(self.seat.unsent or "{}")  # type: ignore[no-any-return]

    def connect(self) -> None:
        """It also sends whatever had no answer last time."""
        if self.closed:
            return
        network, at = self.host.network, self.seat.at
        network.hang_up(self._stream)
        self._version, self._new_stream = -1, True
        self._stream = network.call(f"{at.api}/events", self._heard, at.token, stream=True)
        self._send()

    def look(self) -> None:
        """Once, with no stream and no further try."""
        self.closed = self._looking = True
        if self.seat.unsent:
            self._send()
        else:
            self.host.network.call(self.seat.at.api, self._heard_once, self.seat.at.token)

    def close(self) -> None:
        """What has had no answer is still sent."""
        self.closed = True
        self.host.network.hang_up(self._stream)

    def sit(self, name: str) -> None:
        """The request is kept with its key, so that not even a reload takes a second seat."""
        if held := seats.seat_in(self.host.profile.storage, self.seat.at):  # by another tab
            self.seat = held
            self.connect()
        else:
            self._ask({"name": name, "key": os.urandom(16).hex()})

    def act(self, do: str, **more: object) -> None:
        """It is kept, and sent until it is answered. A count of tiles replaces only another."""
        if self.state and (do != "progress" or self.unsent.get("do", do) == do):
            self._ask({"round": self.state.round, "do": do} | more)

    def keep(self, **changes: object) -> None:
        self._catch_up()
        if (seat := self.seat._replace(**changes)) != self.seat:  # type: ignore[arg-type]
            self.seat = seat
            seats.keep(self.host.profile.storage, seat)

    def give_up(self) -> None:
        """It goes on with the seat that is stored, if that is another, or else only watches."""
        storage, at = self.host.profile.storage, self.seat.at
        if (held := seats.seat_in(storage, at)) and held.at == at:
            seats.give_up(storage, held)
        self.seat = seats.seat_in(storage, at) or Seat(at._replace(token=""))

    def _catch_up(self) -> None:
        if self.closed:
            held = seats.seat_in(self.host.profile.storage, at := self.seat.at)
            self.seat = held if held and held.at == at else Seat(at._replace(token=""))

    def _ask(self, body: dict[str, object]) -> None:
        self.trouble = self.unseated = None
        self.keep(unsent=json.dumps(body))
        self._send()

    def _send(self) -> None:
        self._catch_up()
        if (body := self.seat.unsent) and not self._sending:
            at, self._sending = self.seat.at, True
            url = f"{at.api}/{'actions' if at.token else 'seats'}"
            self.host.network.call(url, partial(self._answered, body), at.token, body)

    def _answered(self, body: str, status: int, text: str) -> None:
        self._sending, self._stalled = False, _may_pass(status)
        self._catch_up()
        do = json.loads(body).get("do")
        if self._stalled:
            if not self._looking:
                self.host.network.timers.set(f"action {id(self)}", 2, self._send)
        elif body != self.seat.unsent:
            self._send()
        elif not do:
            self._seated(status, text)
        else:
            self.keep(unsent="")
            if status != 200 and do != "progress":
                self.trouble = wording.refusal(status, text)
        self._take(text) if status == 200 else self._changed(self, self.state)

    def _seated(self, status: int, text: str) -> None:
        if status == 201 and (token := token_in(text)):
            at, entered = self.seat.at._replace(token=token), self.state.round if self.state else 1
            self.keep(at=at, unsent="", entered=entered - 1)
            self.connect()
        else:
            self.give_up()
            self.trouble = wording.NO_SEAT if status == 409 else wording.refusal(status, text)

    def _heard(self, status: int, text: str) -> None:
        new, self._new_stream = self._new_stream, False
        if new and status == 200 and (first := Seat(self.seat.at, text).state) and first.own:
            skew = first.own.seen - time.time()  # the server saw it connect just now
            self._skew = skew if abs(skew) > _DELAY else 0
        if _may_pass(status):
            wait = _WAITS[min(self._failures, len(_WAITS) - 1)]
            self.host.network.timers.set(f"stream {id(self)}", wait, self.connect)
        self._failures = self._failures + 1 if _may_pass(status) else 0
        self._heard_once(status, text)

    def _heard_once(self, status: int, text: str) -> None:
        if status == 200:
            return self._take(text)
        why = wording.refusal(status, text)
        if self.seat.at.token and why in (wording.REMOVED, wording.NOT_YOUR_SEAT):
            self._unseat(why)
        elif not _may_pass(status):
            self.trouble = why
        self._changed(self, self.state)
        return None

    def _unseat(self, why: Phrase) -> None:
        self.give_up()
        self.unseated = why
        self.connect()

    def _take(self, text: str) -> None:
        before = self.state
        try:
            state = state_in(text)
        except FourwaysError:
            self.trouble = NONSENSE
        else:
            if state.version >= self._version:
                self._move_on(state, text)
        self._changed(self, before)

    def _move_on(self, state: RoomState, text: str) -> None:
        before, self.state, self._version = self.state, state, state.version
        if self.seat.at.token and not state.own:  # a removed player's stream is a watcher's
            self._unseat(wording.REMOVED)
            return
        if self.trouble is NONSENSE or not before or _gist(before) != _gist(state):
            self.trouble = None
            self.keep(said=text)
        if state.your_turn and before and not before.your_turn and not self.host.seen:
            self.host.request(Effect.CALL)
        self._enter_rounds(state)

    def _enter_rounds(self, state: RoomState) -> None:
        """Each that is over, even if it ended while the player was away."""
        at, wanted = self.seat.at, self.seat.entered + 1
        if wanted == state.round and state.status == OVER:
            self._enter(state)
        elif at.token and self._fetching < wanted < state.round:
            self._fetching = wanted
            self.host.network.call(f"{at.api}/rounds/{wanted}", self._enter_past, at.token)

    def _enter_past(self, status: int, text: str) -> None:
        wanted, self._fetching = self._fetching, 0
        if status == 200 and (past := Seat(self.seat.at, text).state) and past.round == wanted:
            self._enter(past)
            self._enter_rounds(self.state or past)

    def _enter(self, state: RoomState) -> None:
        if entry := seats.entry_for(self.seat, state):
            self.host.profile.storage.add([entry])
        self.keep(entered=state.round)


def _gist(state: RoomState) -> object:
    """What is worth a write to the disk. The others' scores change too often."""
    seated = state.you, len(state.seats)
    return state.round, state.status, state.your_turn, state.moves, state.puzzle, seated


def _may_pass(status: int) -> bool:
    return status in (0, 408, 429) or status >= 500
