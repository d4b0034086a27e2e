"""The rooms as one process serves them: it changes them, and tells its streams of every change."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar

from fourways.server.database import CHANNEL, SILENCE, Change, Database
from fourways.server.room import RefusedError, Room

T = TypeVar("T")
_LOG = logging.getLogger("fourways")


class Follower:
    """One stream. It holds only the latest room, so a slow reader costs no memory."""

    def __init__(self) -> None:
        self.room: Room | None = None
        self.changed = asyncio.Event()

    def tell(self, room: Room) -> None:
        if not self.room or room.version > self.room.version:
            self.room = room
            self.changed.set()


class Rooms:
    def __init__(self, database: Database) -> None:
        self.database, self.process = database, secrets.token_hex(8)
        self._followers: dict[str, set[Follower]] = {}
        self._waiting: list[tuple[Change, asyncio.Future[Room | Exception]]] = []

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """SQLite has one writer, and takes less time than handing work to a thread does."""
        return (
            await asyncio.to_thread(work, *arguments) if self.database.shared else work(*arguments)
        )

    async def change(
        self, key: str, work: Callable[[Room, float], object] = lambda *_: None
    ) -> Room:
        """With SQLite, all the changes of one turn of the loop share one sync of the disk."""
        if self.database.shared:
            (result,) = await self.run(self.database.change, [(key, work)])
        else:
            loop = asyncio.get_running_loop()
            if not self._waiting:
                loop.call_soon(self._commit)
            self._waiting.append(((key, work), done := loop.create_future()))
            result = await done
        if isinstance(result, Exception):
            raise result
        for follower in self._followers.get(key, ()):
            follower.tell(result)
        return result

    def _commit(self) -> None:
        waiting, self._waiting = self._waiting, []
        try:
            results = self.database.change([change for change, _ in waiting])
        except Exception as error:
            results = [error] * len(waiting)
        for (_, done), result in zip(waiting, results, strict=True):
            if not done.cancelled():
                done.set_result(result)

    @contextmanager
    def following(self, key: str) -> Iterator[Follower]:
        self._followers.setdefault(key, set()).add(follower := Follower())
        try:
            yield follower
        finally:
            self._followers[key].remove(follower)
            if not self._followers[key]:
                del self._followers[key]

    async def tend(self) -> None:
        """For as long as the process lives."""
        chores = [_every(0.5, self._run_clocks), _every(SILENCE / 3, self._bury_the_dead)]
        chores.append(_every(3600, partial(self.run, self.database.delete_idle)))
        await asyncio.gather(*chores, *([_every(1, self._listen)] if self.database.shared else []))

    async def _run_clocks(self) -> None:
        await asyncio.gather(*map(self.change, await self.run(self.database.due)))

    async def _bury_the_dead(self) -> None:
        for process, keys in (await self.run(self.database.beat, self.process)).items():
            await asyncio.gather(*(self.change(key, partial(disconnect, process)) for key in keys))
            await self.run(self.database.forget, process)

    async def _listen(self) -> None:
        """To the other processes."""
        import psycopg

        url = self.database.engine.url.set(drivername="postgresql").render_as_string(False)
        async with await psycopg.AsyncConnection.connect(url, autocommit=True) as db:
            await db.execute(f"LISTEN {CHANNEL}")
            for key in [*self._followers]:  # what was missed while there was no connection
                await self._refresh(key)
            async for notice in db.notifies():
                key, version = notice.payload.split()
                held = (each.room for each in self._followers.get(key, ()))
                if any(not room or room.version < int(version) for room in held):
                    await self._refresh(key)

    async def _refresh(self, key: str) -> None:
        with suppress(RefusedError):
            await self.change(key)


def disconnect(stream: str, room: Room, now: float) -> None:
    """Of every stream whose name begins so."""
    for seat in room.seats:
        if (left := [each for each in seat.streams if not each.startswith(stream)]) != seat.streams:
            seat.streams, seat.seen = left, now


async def _every(seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await chore()
        except Exception as error:  # the database may be away for a while
            _LOG.warning("The database did not answer: %s", type(error).__name__)
        await asyncio.sleep(seconds)
