"""The rooms, in SQLite or PostgreSQL. A process holds nothing of a game that is not here."""

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sql

from fourways.core.errors import FourwaysError
from fourways.server import referee
from fourways.server.room import DAY, RefusedError, Room, Status

FORMAT = 1
CHANNEL = "fourways"  # PostgreSQL's, on which each change is announced by its room's id
IDLE_DAYS = 30
SILENCE = 30  # seconds after which a process is taken for dead

_TABLES = sql.MetaData()
_FACTS = sql.Table(
    "facts", _TABLES, sql.Column("name", sql.Text, primary_key=True), sql.Column("value", sql.Text)
)
_ROOMS = sql.Table(
    "rooms",
    _TABLES,
    sql.Column("id", sql.Text, primary_key=True),
    sql.Column("version", sql.BigInteger, nullable=False),
    sql.Column("room", sql.Text, nullable=False),
    sql.Column("changed", sql.Double, nullable=False),
    sql.Column("due", sql.Double, index=True),
)
_ROUNDS = sql.Table(
    "rounds",
    _TABLES,
    sql.Column("id", sql.Text, sql.ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    sql.Column("number", sql.Integer, primary_key=True),
    sql.Column("room", sql.Text, nullable=False),  # as it was when the next round began
)
_PROCESSES = sql.Table(
    "processes",
    _TABLES,
    sql.Column("name", sql.Text, primary_key=True),
    sql.Column("heard", sql.Double),
)
_READ = sql.select(_ROOMS.c.id, _ROOMS.c.room).where(_ROOMS.c.id.in_(sql.bindparam("keys")))
_WRITE = _ROOMS.update().where(
    _ROOMS.c.id == sql.bindparam("key"), _ROOMS.c.version == sql.bindparam("was")
)
_NO_ROOM = f"There is no such room. A room is deleted after {IDLE_DAYS} idle days."

Change = tuple[str, Callable[[Room, float], object]]  # a room's id, and what alters it or refuses


class _Batch:
    """Changes made in turn, and the rows that they come to."""

    def __init__(self, texts: dict[str, str]) -> None:
        self._texts = texts
        self.rows: dict[str, dict[str, object]] = {}
        self.rounds: list[dict[str, object]] = []

    def apply(self, key: str, work: Callable[[Room, float], object]) -> Room | Exception:
        if key not in self._texts:
            return RefusedError(404, _NO_ROOM)
        try:
            room, now = Room.model_validate_json(self._texts[key]), time.time()
            referee.expire(room, now)
            last = room.round
            ended = last.status is Status.OVER and room.model_dump_json()
            work(room, now)
        except Exception as error:  # it is its caller's alone
            return error
        if room.model_dump_json() != self._texts[key]:
            row = self.rows.setdefault(key, {"key": key, "was": room.version})
            room.version += 1
            row |= _row(room)
            self._texts[key] = str(row["room"])
            if room.round.number != last.number:
                self.rounds.append({"id": key, "number": last.number, "room": ended})
        return room


class Database:
    """Every method blocks, and returns only once what it wrote is on disk."""

    def __init__(self, url: str) -> None:
        address = _address(url)
        self.shared = address.get_backend_name() == "postgresql"
        self.engine = sql.create_engine(address, hide_parameters=True, pool_pre_ping=self.shared)
        if not self.shared:
            sql.event.listen(self.engine, "connect", _prepare_sqlite)
        with self.engine.begin() as db:
            if self.shared:  # several processes may start at once
                db.execute(sql.select(sql.func.pg_advisory_xact_lock(0x466F7572)))
            _TABLES.create_all(db)
            facts = {row.name: row.value for row in db.execute(sql.select(_FACTS))}
            if not facts:
                facts = {"format": str(FORMAT), "secret": secrets.token_hex(32)}
                db.execute(_FACTS.insert(), [{"name": k, "value": v} for k, v in facts.items()])
        if int(facts["format"]) > FORMAT:
            raise FourwaysError("the database is from a newer release of Fourways")
        self.secret: str = facts["secret"]

    def past_round(self, key: str, number: int) -> Room | None:
        with self.engine.connect() as db:
            chosen = sql.select(_ROUNDS.c.room).where(
                _ROUNDS.c.id == key, _ROUNDS.c.number == number
            )
            return Room.model_validate_json(text) if (text := db.scalar(chosen)) else None

    def add(self, room: Room) -> None:
        """Unless it is there already."""
        with suppress(sql.exc.IntegrityError), self.engine.begin() as db:
            db.execute(_ROOMS.insert(), {"id": room.id, **_row(room)})

    def change(self, changes: Sequence[Change]) -> list[Room | Exception]:
        """In one transaction, which is tried again if another process was quicker."""
        while True:
            with self.engine.connect() as db:
                found = db.execute(_READ, {"keys": [key for key, _ in changes]})
                batch = _Batch({row.id: row.room for row in found})
                results = [batch.apply(*change) for change in changes]
                rows = [*batch.rows.values()]
                if rows and db.execute(_WRITE, rows).rowcount < len(rows):
                    continue
                if batch.rounds:
                    db.execute(_ROUNDS.insert(), batch.rounds)
                for row in rows if self.shared else ():
                    news = f"{row['key']} {row['version']}"
                    db.execute(sql.select(sql.func.pg_notify(CHANNEL, news)))
                db.commit()
                return results

    def due(self) -> list[str]:
        with self.engine.connect() as db:
            return [*db.scalars(sql.select(_ROOMS.c.id).where(_ROOMS.c.due <= time.time()))]

    def delete_idle(self) -> None:
        with self.engine.begin() as db:
            db.execute(_ROOMS.delete().where(_ROOMS.c.changed < time.time() - IDLE_DAYS * DAY))

    def beat(self, process: str) -> dict[str, list[str]]:
        """Say that this process lives. Gives each dead one, with the rooms of its streams."""
        now, name = time.time(), _PROCESSES.c.name
        with self.engine.begin() as db:
            if not db.execute(_PROCESSES.update().where(name == process), {"heard": now}).rowcount:
                db.execute(_PROCESSES.insert(), {"name": process, "heard": now})
            silent = _PROCESSES.c.heard < now - SILENCE if self.shared else name != process
            dead = [*db.scalars(sql.select(name).where(silent))]
            held = sql.select(_ROOMS.c.id)
            return {each: [*db.scalars(held.where(_ROOMS.c.room.contains(each)))] for each in dead}

    def forget(self, process: str) -> None:
        with self.engine.begin() as db:
            db.execute(_PROCESSES.delete().where(_PROCESSES.c.name == process))


def _address(url: str) -> sql.URL:
    """A refusal does not quote it, since it may hold a password."""
    with suppress(sql.exc.ArgumentError, ValueError):
        address = sql.make_url(url)
        if address.get_backend_name() in ("postgresql", "postgres"):
            return address.set(drivername="postgresql+psycopg")
        on_disk = address.database not in (None, "", ":memory:") and not address.host
        if address.get_backend_name() == "sqlite" and on_disk:
            return address.set(drivername="sqlite")
    raise FourwaysError(
        "the database cannot be opened: its URL must be sqlite:///FILE or "
        "postgresql://USER:PASSWORD@HOST:PORT/NAME"
    )


def _prepare_sqlite(connection: Any, _: object) -> None:
    for pragma in (
        "journal_mode = WAL",
        "synchronous = FULL",
        "fullfsync = ON",
        "foreign_keys = ON",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _row(room: Room) -> dict[str, object]:
    row = {"version": room.version, "room": room.model_dump_json()}
    return row | {"changed": time.time(), "due": room.due}
