"""A room's stream of server-sent events: its whole state, at once and after each change."""

import asyncio
import secrets
from contextlib import ExitStack, suppress
from functools import partial

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from fourways.server.room import RefusedError, Room
from fourways.server.rooms import Follower, Rooms, disconnect
from fourways.server.states import state_of

HEARTBEAT = 15  # seconds. It keeps proxies from closing a quiet stream, and shows that it lives.
PATIENCE = 10  # seconds for which a stream may go unread, once its buffers are full
_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
]


class Events(Response):
    """`held` is given up when it ends."""

    media_type = "text/event-stream"

    def __init__(self, rooms: Rooms, key: str, seat: int | None, held: ExitStack) -> None:
        super().__init__()
        self._rooms, self._key, self._seat, self._held = rooms, key, seat, held
        self._name = f"{rooms.process} {secrets.token_hex(4)}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A server that stops cancels each stream, and would print a traceback for every player.
        stopping = suppress(asyncio.CancelledError)
        with stopping, self._held, self._rooms.following(self._key) as follower:
            try:
                await self._rooms.change(self._key, self._connect)
                await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
                tasks = [*map(asyncio.create_task, (self._tell(follower, send), _gone(receive)))]
                try:
                    await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                except asyncio.CancelledError:
                    await send({"type": "http.response.body"})
                finally:
                    for task in tasks:
                        task.cancel()
            finally:
                if self._seat is not None:
                    with suppress(RefusedError):
                        await self._rooms.change(self._key, partial(disconnect, self._name))

    def _connect(self, room: Room, now: float) -> None:
        if self._seat is not None:
            room.seats[self._seat].streams.append(self._name)
            room.seats[self._seat].seen = now  # by which its caller can tell the server's time

    async def _tell(self, follower: Follower, send: Send) -> None:
        with suppress(TimeoutError, OSError):
            while True:
                text = ": alive\n\n"
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT):
                        await follower.changed.wait()
                if follower.changed.is_set() and (room := follower.room):
                    follower.changed.clear()
                    seat = (
                        None if self._seat is None or room.seats[self._seat].removed else self._seat
                    )
                    text = f"data: {state_of(room, seat).model_dump_json()}\n\n"
                async with asyncio.timeout(PATIENCE):
                    await send(
                        {"type": "http.response.body", "body": text.encode(), "more_body": True}
                    )


async def _gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
