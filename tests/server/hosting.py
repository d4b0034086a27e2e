"""A real server on the loopback address, and a caller who knows only its API."""

import json
import queue
import re
import socket
import subprocess
import sys
import threading
from contextlib import suppress

import httpx2

from fourways.foursquare import read_puzzle
from fourways.ishido import Square, Stone
from fourways.ishido.board import legal_squares
from fourways.ishido.rules import ISHID_O_MATIC

PATIENCE = 60  # seconds, after which a test that waits has failed


class Server:
    """`fourways serve`. Started again, it has the same address."""

    def __init__(self, *options, python=sys.executable):
        self._python = python
        self.options, self.port, self.log = [*map(str, options)], 0, ""
        self.start()

    def start(self):
        command = [self._python, "-m", "fourways", "serve", f"--port={self.port}", *self.options]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
        )
        said = self.process.stdout.readline()
        found = re.search(r"http://\S+:(\d+)/", said)
        assert found, said + self.process.stdout.read()
        self.address, self.port = found[0], int(found[1])
        self._reader = threading.Thread(target=self._keep_log)
        self._reader.start()
        httpx2.get(f"{self.address}api/health", timeout=PATIENCE).raise_for_status()

    def _keep_log(self):
        with self.process.stdout as lines:
            for line in lines:
                self.log += line

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._reader.join()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(PATIENCE)
        self._reader.join()


class Caller:
    """A seat or, with no token, a watcher. `heard` has every byte that it was sent."""

    def __init__(self, client, room, token=None):
        self.client, self.room, self.token, self.heard = client, room, token, []
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    @classmethod
    def host(cls, client, kind, name="Ann", **options):
        answer = client.post("/api/rooms", json={"kind": kind, "name": name, **options})
        assert answer.status_code == 201, answer.text
        return cls(client, **answer.json())

    def guest(self, name="Bob", client=None):
        client = client or self.client
        answer = client.post(f"/api/rooms/{self.room}/seats", json={"name": name})
        assert answer.status_code == 201, answer.text
        return Caller(client, self.room, answer.json()["token"])

    def watcher(self):
        return Caller(self.client, self.room)

    def call(self, path="", body=None):
        method, url = "POST" if body else "GET", f"/api/rooms/{self.room}{path}"
        answer = self.client.request(method, url, headers=self.headers, json=body)
        self.heard.append(f"{answer.headers.raw} {answer.text}")
        return answer

    @property
    def state(self):
        return self.call().raise_for_status().json()

    def tries(self, do, **more):
        return self.call("/actions", {"round": self.state["round"], "do": do} | more)

    def does(self, do, **more):
        answer = self.tries(do, **more)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def moves(self, choice=0):
        state = self.state
        squares = legal(state)
        return self.does("place", square=squares[choice % len(squares)], move=len(state["moves"]))


class Stream:
    """A caller's events, from a real server."""

    def __init__(self, caller):
        self.caller, self._states = caller, queue.Queue()
        request = caller.client.build_request(
            "GET", f"/api/rooms/{caller.room}/events", headers=caller.headers, timeout=PATIENCE
        )
        self._response = caller.client.send(request, stream=True)
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def _read(self):
        with suppress(httpx2.HTTPError):
            for line in self._response.iter_lines():
                self.caller.heard.append(line)
                if line.startswith("data: "):
                    self._states.put(json.loads(line.removeprefix("data: ")))

    def until(self, condition):
        while not condition(state := self._states.get(timeout=PATIENCE)):
            pass
        return state

    def close(self):
        hang_up(self._response)
        self._reader.join()
        self._response.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


def hang_up(response):
    """Closing it would not wake the thread that reads it."""
    with suppress(OSError):
        response.extensions["network_stream"].get_extra_info("socket").shutdown(socket.SHUT_RDWR)


def legal(state):
    board = {Square.parse(at): Stone.parse(stone) for at, stone in state["board"].items()}
    stone = Stone.parse(state["touchstone"])
    return [str(at) for at in legal_squares(board, stone, ISHID_O_MATIC)]


def solution(written):
    """Of a small puzzle, row by row."""
    puzzle = read_puzzle(written)
    size, pins = puzzle.size, {*map(puzzle.grid.index, puzzle.pinned)}

    def ways(laid, left):
        at = len(laid)
        for tile in {puzzle.tiles[at]} & {*left} if at in pins else sorted({*left}):
            beside = not at % size or laid[-1].right == tile.left
            if beside and (at < size or laid[-size].bottom == tile.top):
                (rest := [*left]).remove(tile)
                yield from ways([*laid, tile], rest) if rest else [[*laid, tile]]

    return [*map(str, next(ways([], puzzle.tiles)))]
