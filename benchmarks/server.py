"""The server under three loads, all on the loopback address: python -m benchmarks.server.

`crowd` is many games at a person's pace. `rush` is moves as fast as they will go, beside a bare
endpoint that makes one synced write. `kills` ends the server at random moments.
"""

import argparse
import asyncio
import json
import os
import random
import re
import resource
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from fastapi import FastAPI

from fourways.ishido.rules import GRID
from tests.server.hosting import Server

UNLIMITED = [f"--most-{what}=0" for what in ("rooms", "seats", "streams", "actions", "requests")]
AROUND = {str(square): [*map(str, GRID.around(square))] for square in GRID.squares}
PACE = 5  # seconds between the moves of one game


class Line:
    """One connection. A full HTTP client would cost more than the server that it measures."""

    def __init__(self, port: int, token: str = "") -> None:
        self.port, self.token, self._ends = port, token, None

    async def send(self, path: str, body: object = None) -> asyncio.StreamReader:
        if not self._ends or self._ends[0].at_eof():
            self._ends = await asyncio.open_connection("127.0.0.1", self.port)
        data = json.dumps(body) if body else ""
        lines = [f"{'POST' if body else 'GET'} {path} HTTP/1.1", "Host: localhost"]
        lines += ["Content-Type: application/json", f"Content-Length: {len(data)}"]
        lines += [f"Authorization: Bearer {self.token}"] if self.token else []
        self._ends[1].write("\r\n".join([*lines, "", data]).encode())
        return self._ends[0]

    async def call(self, path: str, body: object = None) -> Any:
        while True:  # a request is sent until it is answered, as the game sends it
            try:
                reader = await self.send(path, body)
                head = await reader.readuntil(b"\r\n\r\n")
                answer = await reader.readexactly(int(re.search(rb"length: (\d+)", head)[1]))
            except (OSError, asyncio.IncompleteReadError) as error:
                self._ends = None
                await asyncio.sleep(0.05 if isinstance(error, ConnectionRefusedError) else 0)
            else:
                assert head.startswith(b"HTTP/1.1 20"), (body, answer)
                return json.loads(answer)


def a_legal_square(state: dict[str, Any]) -> str:
    """From the text alone, so that this process is not what limits the rate."""
    board, (symbol, colour) = state["board"], state["touchstone"]
    for taken in reversed(board):
        for square in AROUND[taken] if symbol in board[taken] or colour in board[taken] else ():
            beside = [board[at] for at in AROUND[square] if at in board]
            symbols, colours = (sum(sign in each for each in beside) for sign in (symbol, colour))
            matches = all(symbol in each or colour in each for each in beside)
            if square not in board and matches and abs(symbols - colours) <= 1:
                return square
    raise AssertionError(state)


class Pair:
    """Two players in a room."""

    async def meet(self, port: int) -> "Pair":
        line, keys = Line(port), [os.urandom(16).hex() for _ in range(2)]
        made = await line.call("/api/rooms", {"kind": "two-player", "name": "A", "key": keys[0]})
        self.path, self.port = f"/api/rooms/{made['room']}", port
        guest = await line.call(f"{self.path}/seats", {"name": "B", "key": keys[1]})
        self.tokens, self.line = [made["token"], guest["token"]], line
        self.state = await line.call(self.path)
        self.answered: dict[int, list[str]] = {}
        return self

    async def move(self) -> float:
        """Gives the time at which it was sent."""
        if self.state["status"] == "over":
            again = {"round": self.state["round"], "do": "again"}
            self.state = await self.line.call(f"{self.path}/actions", again)
        state, square = self.state, a_legal_square(self.state)
        move = {"round": state["round"], "do": "place", "move": len(state["moves"])}
        self.line.token, sent = self.tokens[state["turn"]], time.perf_counter()
        self.state = await self.line.call(f"{self.path}/actions", move | {"square": square})
        self.answered.setdefault(state["round"], []).append(square)
        return sent


async def crowd(server: Server, games: int, seconds: float) -> None:
    heard: dict[tuple[str, int, int, int], float] = {}
    sent: dict[tuple[str, int, int, int], float] = {}

    async def listen(pair: Pair, seat: int, reader: asyncio.StreamReader) -> None:
        async for line in reader:
            if line.startswith(b"data:"):
                now, state = time.perf_counter(), json.loads(line[5:])
                heard.setdefault((pair.path, seat, state["round"], len(state["moves"])), now)

    async def play(pair: Pair) -> None:
        due = began + random.uniform(0, PACE)
        while due < began + seconds:
            await asyncio.sleep(due - time.perf_counter())
            at, state, due = await pair.move(), pair.state, due + PACE
            sent[pair.path, 1 - state["you"], state["round"], len(state["moves"])] = at

    pairs, lines, listeners = [], [], []
    for _ in range(games):
        pairs.append(pair := await Pair().meet(server.port))
        for _ in range(random.randrange(40) if len(pairs) % 10 == 0 else 0):
            await pair.move()  # some games are well on
        for seat, token in enumerate(pair.tokens):
            lines.append(line := Line(server.port, token))
            reader = await line.send(f"{pair.path}/events")
            listeners.append(asyncio.create_task(listen(pair, seat, reader)))
    began, busy = time.perf_counter() + 1, processor_time(server)
    await asyncio.gather(*map(play, pairs))
    busy = (processor_time(server) - busy) / seconds
    await asyncio.sleep(1)
    waits = [1000 * (heard[key] - at) for key, at in sent.items()]
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    peak = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6
    print(
        f"{games} games, {len(lines)} streams, {len(waits)} moves: to the opponent's event, median "
        f"{median(waits):.1f} ms, 99th percentile {quantiles(waits, n=100)[-1]:.1f} ms; "
        f"{peak:.0f} MB; {busy:.0%} of a core"
    )


def processor_time(server: Server) -> float:
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def bare() -> FastAPI:
    app, db = FastAPI(), sqlite3.connect(os.environ["BARE"], check_same_thread=False)
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (x)")

    @app.post("/")
    async def write(body: dict[str, int]) -> dict[str, int]:
        with db:
            db.execute("INSERT INTO t VALUES (?)", [json.dumps(body)])
        return body

    return app


async def rush(server: Server, folder: str, callers: int = 32, seconds: float = 3) -> None:
    async def rate(steps: list[Any]) -> float:
        async def repeat(step: Any) -> int:
            done = 0
            while time.perf_counter() < began + seconds:
                await step()
                done += 1
            return done

        began = time.perf_counter()
        return sum(await asyncio.gather(*map(repeat, steps))) / (time.perf_counter() - began)

    command = [sys.executable, "-m", "uvicorn", "--factory", "benchmarks.server:bare", "--port=0"]
    options = {"env": os.environ | {"BARE": f"{folder}/bare"}, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command, "--no-access-log"], text=True, **options) as other:
        try:
            said = (re.search(r"127.0.0.1:(\d+)", line) for line in other.stderr)
            port = int(next(filter(None, said))[1])
            writes = [lambda line=Line(port): line.call("/", {"n": 1}) for _ in range(callers)]  # noqa: B008
            moves = [(await Pair().meet(server.port)).move for _ in range(callers)]
            rates = [(await rate(moves), await rate(writes)) for _ in range(5)]
        finally:
            other.terminate()
    ours, theirs = map(median, zip(*rates, strict=True))
    print(f"{ours:.0f} moves a second, and {theirs:.0f} bare writes: {ours / theirs:.2f}")


async def kills(server: Server, times: int) -> None:
    async def play(pair: Pair) -> None:
        while not stop.is_set():
            await pair.move()

    pairs, stop = [await Pair().meet(server.port) for _ in range(8)], asyncio.Event()
    playing = asyncio.gather(*map(play, pairs))
    for _ in range(times):
        await asyncio.sleep(random.uniform(0.02, 0.3))
        server.kill()
        await asyncio.to_thread(server.start)
    stop.set()
    await playing
    wrong = moves = 0
    for pair in pairs:
        for number, answered in pair.answered.items():
            past = "" if number == pair.state["round"] else f"/rounds/{number}"
            wrong += (await pair.line.call(pair.path + past))["moves"] != answered
            moves += len(answered)
    print(f"{times} kills, {moves} answered moves: {wrong} games with a move lost or doubled")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--loads", nargs="+", default=["crowd", "rush", "kills"])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--kills", type=int, default=100)
    options = parser.parse_args()
    random.seed(1)
    with suppress(ValueError):
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    for name in options.loads:
        with (
            tempfile.TemporaryDirectory(dir=".") as folder,  # /tmp may be in memory
            Server(f"--database=sqlite:///{folder}/rooms", *UNLIMITED) as server,
        ):
            load, *arguments = {
                "crowd": (crowd, options.games, options.seconds),
                "rush": (rush, folder),
                "kills": (kills, options.kills),
            }[name]
            asyncio.run(asyncio.wait_for(load(server, *arguments), 900))


if __name__ == "__main__":
    main()
