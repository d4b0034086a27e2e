"""The API. docs/server.md describes it for those who write bots."""

import asyncio
import hashlib
import hmac
import secrets
import time
from base64 import urlsafe_b64encode
from contextlib import ExitStack
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from fourways.core.names import tidy_name
from fourways.server import games, referee
from fourways.server.events import Events
from fourways.server.guards import Limits, address
from fourways.server.referee import Action
from fourways.server.room import Kind, Options, RefusedError, Room, Status
from fourways.server.rooms import Rooms
from fourways.server.states import RoundOver, State, round_over, state_of

_LONG_KEY = 16  # characters. A shorter one could be guessed, so it holds only for its own address.


class Guest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = Field(max_length=4000)
    key: str | None = Field(
        None,
        min_length=1,
        max_length=200,
        description="Random, and secret: sent again, it gives the same answer.",
    )


class NewRoom(Guest, Options):
    kind: Kind


class Seated(BaseModel):
    room: str
    token: str


class Refusal(BaseModel):
    error: str


_REFUSALS: dict[int | str, Any] = {
    n: {"model": Refusal} for n in (401, 403, 404, 409, 413, 422, 429, 503)
}
_SIGNED: dict[str, Any] = {"openapi_extra": {"security": [{"token": []}]}}
_SIGNED_OR_NOT: dict[str, Any] = {"openapi_extra": {"security": [{"token": []}, {}]}}


def routes(rooms: Rooms, limits: Limits) -> APIRouter:
    api, database = APIRouter(prefix="/api", responses=_REFUSALS), rooms.database

    def secret(request: Request, guest: Guest, *purpose: str) -> str:
        """Random or, with a key, the same for the same request."""
        if not guest.key:
            return secrets.token_urlsafe(24)
        parts = [
            *purpose,
            guest.model_dump_json(),
            "" if len(guest.key) >= _LONG_KEY else address(request),
        ]
        return urlsafe_b64encode(
            hmac.digest(database.secret.encode(), ascii(parts).encode(), "sha256")
        ).decode()[:32]

    async def read(request: Request, room: str) -> tuple[Room, int | None]:
        limits.count("requests", request)
        found = await rooms.change(_plausible(room))
        return found, _seat_of(request, found)

    @api.post("/rooms", status_code=201)
    async def make_room(request: Request, wanted: NewRoom) -> Seated:
        """Its maker takes the first seat, and is the host."""
        limits.count("rooms", request)
        key = hashlib.sha256(secret(request, wanted, "room").encode()).hexdigest()[:24]
        options = Options(**wanted.model_dump(include=set(Options.model_fields)))
        room, token = (
            Room(id=key, kind=wanted.kind, options=options),
            secret(request, wanted, "host"),
        )
        referee.sit(room, _name(wanted), _hashed(token), time.time())
        await rooms.run(database.add, room)
        return Seated(room=key, token=token)

    @api.post("/rooms/{room}/seats", status_code=201)
    async def take_seat(request: Request, room: str, guest: Guest) -> Seated:
        limits.count("seats", request)
        name, token = _name(guest), secret(request, guest, "seat", room)
        await rooms.change(
            _plausible(room), lambda it, now: referee.sit(it, name, _hashed(token), now)
        )
        return Seated(room=room, token=token)

    @api.get("/rooms/{room}", **_SIGNED_OR_NOT)
    async def state(request: Request, room: str) -> State:
        """Without a token, the caller watches."""
        return state_of(*await read(request, room))

    @api.get("/rooms/{room}/events", response_class=Events, status_code=200, **_SIGNED_OR_NOT)
    async def events(request: Request, room: str) -> Response:
        """Server-sent events: the whole state, at once and after each change."""
        _, seat = await read(request, room)
        (held := ExitStack()).enter_context(limits.stream(request))
        return Events(rooms, room, seat, held)

    @api.post("/rooms/{room}/actions", response_model=State, **_SIGNED)
    async def act(request: Request, room: str, action: Action) -> Response:
        """It is answered only once it is on disk. Sent again, it changes nothing."""
        limits.count("actions", request)
        dealt, seat = "", None
        if action.do in ("start", "again"):  # a hard puzzle takes too long to deal in a transaction
            found, seat = await read(request, room)
            if seat is not None and found.round.status is not Status.PLAYING:
                limits.count("rooms", request)
                dealt = await asyncio.to_thread(games.secret_for, found.kind, found.options)

        def work(it: Room, now: float) -> None:
            nonlocal seat
            if (seat := _seat_of(request, it)) is None:
                raise RefusedError(401, "An action needs a seat's token.")
            before = it.round.model_dump_json()
            referee.act(
                it, seat, action, lambda: dealt or games.secret_for(it.kind, it.options), now
            )
            if it.round.model_dump_json() != before:
                it.seats[seat].seen = now

        changed = await rooms.change(_plausible(room), work)
        return Response(state_of(changed, seat).model_dump_json(), media_type="application/json")

    @api.get("/rooms/{room}/rounds/{n}", **_SIGNED_OR_NOT)
    async def past_round(
        request: Request, room: str, n: Annotated[int, Path(ge=0, le=10**6)]
    ) -> RoundOver:
        """A round that is over, with every record."""
        found, seat = await read(request, room)
        if n == found.round.number and found.round.status is not Status.OVER:
            raise RefusedError(409, "That round is not over.")
        then = found if n == found.round.number else await rooms.run(database.past_round, room, n)
        if not then:
            raise RefusedError(404, "There is no such round.")
        return round_over(then, seat if seat is not None and seat < len(then.seats) else None)

    @api.get("/rooms/{room}/code")
    async def code(
        request: Request, room: str, link: Annotated[str, Query(max_length=400)]
    ) -> list[str]:
        """An invitation to this room as a QR code: rows of 1 for dark and 0 for light."""
        await read(request, room)
        if room not in link or not link.isascii():
            raise RefusedError(422, "That link is no invitation to this room.")
        return ["".join(map(str, row)) for row in segno.make(link, micro=False).matrix]

    @api.get("/health")
    async def health() -> dict[str, bool]:
        await rooms.run(database.due)
        return {"ok": True}

    return api


def _plausible(room: str) -> str:
    if not (room.isascii() and room.isalnum()):
        raise RefusedError(404, "There is no such room.")
    return room


def _name(guest: Guest) -> str:
    if not (name := tidy_name(guest.name)):
        raise RefusedError(422, "A name is needed.")
    return name


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _seat_of(request: Request, room: Room) -> int | None:
    if (header := request.headers.get("authorization")) is None:
        return None
    scheme, _, token = header.partition(" ")
    hashed = _hashed(token.strip()) if scheme.lower() == "bearer" else ""
    for at, seat in enumerate(room.seats):
        if hmac.compare_digest(seat.token, hashed):
            if seat.removed:
                raise RefusedError(403, "The host has removed you from this room.")
            return at
    raise RefusedError(401, "That token is no seat's in this room.")
