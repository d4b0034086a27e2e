"""A seat's connection to its room. To lose it is ordinary: it is made again, and play goes on."""

import json
from collections.abc import Callable
from functools import partial

from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase
from fourways.play.friends import seats, wording
from fourways.play.friends.seats import Seat
from fourways.play.friends.state import NONSENSE, OVER, RoomState, state_in
from fourways.screens.kit.host import Host

_WAITS = (0.5, 1, 2, 4, 8)  # seconds before each further try


class Visit:
    """`changed` is called after anything that a screen may show, with the state before."""

    def __init__(
        self, host: Host, seat: Seat, changed: Callable[["Visit", RoomState | None], object]
    ):
        self.host, self.seat, self.state, self._changed = host, seat, seat.state, changed
        self.lost = False  # the stream is down
        self.gone = False  # the server itself has said that the room is no more
        self.trouble: Phrase | None = None  # what went wrong last
        self._stream = self._failures = self._fetching = 0
        self._sending = self._passing = self.closed = False

    def connect(self) -> None:
        """It also sends whatever had no answer last time."""
        self.host.network.hang_up(self._stream)
        at = self.seat.at
        self._stream = self.host.network.call(
            f"{at.api}/events", self._heard, at.token, stream=True
        )
        self._send()

    def look(self) -> None:
        """Once, with no stream."""
        self._passing = True
        self.host.network.call(self.seat.at.api, self._heard_once, self.seat.at.token)

    def close(self) -> None:
        self.closed = True
        self.host.network.hang_up(self._stream)
        self.host.network.timers.drop(f"stream {id(self)}")

    def act(self, do: str, **more: object) -> None:
        """It is kept, and sent until it is answered. Only a count of tiles gives way to another."""
        if self.state and (do != "progress" or not self.seat.unsent):
            self.trouble = None
            self.keep(unsent=json.dumps({"round": self.state.round, "do": do} | more))
            self._send()

    @property
    def unsent(self) -> dict[str, object]:
        return json.loads(self.seat.unsent or "{}")  # type: ignore[no-any-return]

    def keep(self, **changes: object) -> None:
        if self._passing:  # the player may have gone in and moved while its answer was on the way
            held = seats.seats_in(self.host.profile.storage)
            gone = self.seat._replace(at=self.seat.at._replace(token=""))
            self.seat = next((each for each in held if each.at == self.seat.at), gone)
        if (seat := self.seat._replace(**changes)) != self.seat:  # type: ignore[arg-type]
            self.seat = seat
            seats.keep(self.host.profile.storage, seat)

    def _send(self) -> None:
        if (body := self.seat.unsent) and not self._sending:
            at, self._sending = self.seat.at, True
            self.host.network.call(
                f"{at.api}/actions", partial(self._answered, body), at.token, body
            )

    def _answered(self, body: str, status: int, text: str) -> None:
        self._sending = False
        if _may_pass(status):
            self.lost = True
            self.host.network.timers.set(f"action {id(self)}", 2, self._send)
        elif body == self.seat.unsent:
            self.keep(unsent="")
            if status != 200 and json.loads(body)["do"] != "progress":
                self.trouble = wording.refusal(status)
        else:
            self._send()
        self._take(text) if status == 200 else self._changed(self, self.state)

    def _heard(self, status: int, text: str) -> None:
        if status == 200:
            self.lost, self._failures = False, 0
        elif _may_pass(status) and not self.closed:
            wait = _WAITS[min(self._failures, len(_WAITS) - 1)]
            self.lost, self._failures = True, self._failures + 1
            self.host.network.timers.set(f"stream {id(self)}", wait, self.connect)
        self._heard_once(status, text)

    def _heard_once(self, status: int, text: str) -> None:
        if status == 200:
            return self._take(text)
        if not _may_pass(status):
            self.gone = status == 404 and "no such room" in text
            removed = Phrase("The host has removed you from this room.")
            self.lost, self.trouble = False, removed if status == 403 else wording.refusal(status)
        self._changed(self, self.state)
        return None

    def _take(self, text: str) -> None:
        before = self.state
        try:
            state = state_in(text)
        except FourwaysError:
            self.trouble = NONSENSE
        else:
            if not before or state.version >= before.version:
                self.state = state
                if not before or _gist(before) != _gist(state):
                    self.keep(said=text)
                self._enter_rounds(state)
        self._changed(self, before)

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
    return state.round, state.status, state.your_turn, state.moves, state.puzzle, len(state.seats)


def _may_pass(status: int) -> bool:
    return status in (0, 408, 429) or status >= 500
