"""`fourways serve` as a host meets it, and the manual's bot."""

import asyncio
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx2
import pytest

from fourways.server.database import Database
from fourways.server.events import Events
from fourways.server.room import Options, Room
from fourways.server.rooms import Rooms
from tests.cli.conftest import fourways
from tests.server.hosting import PATIENCE, Caller, Server, Stream

__all__ = ["fourways"]

_NO_URLS = "rooms.sqlite", "sqlite://", "sqlite://a/b", "mysql:///a", "postgresql://127.0.0.1:x/a"


def test_the_manuals_bot_plays_a_game_to_its_end(server, remote):
    manual = (Path(__file__).parents[2] / "docs/server.md").read_text("utf-8")
    (bot,) = re.findall("```python\n(.*?)```", manual, re.DOTALL)
    assert len([*filter(None, bot.splitlines())]) <= 20
    ann = Caller.host(remote, "two-player")
    command = [sys.executable, "-c", bot, f"{server.address}api/rooms/{ann.room}"]
    with subprocess.Popen(command) as process, Stream(ann) as stream:
        made = []

        def has_answered(state):
            return state["status"] == "over" or (state["turn"] == 0 and state["moves"] >= made)

        while stream.until(has_answered)["status"] == "playing":
            made = ann.moves()["moves"]
        assert process.wait(PATIENCE) == 0
    assert ann.state["seats"][1]["score"] > 0


def test_it_listens_on_the_loopback_address_and_with_a_host_prints_a_code(fourways_home):
    with Server() as plain, Server("--host=127.0.0.1") as named:
        assert plain.address.startswith("http://127.0.0.1:")
    assert ("█" in plain.log, "█" in named.log) == (False, True)
    assert "Only this computer can reach it" in plain.log
    assert (fourways_home / "rooms.sqlite").exists()


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--workers=2", "needs --database postgresql"),
        ("--site=nowhere", "holds no site"),
        ("--database=milk", "the database cannot be opened"),
        *((f"--database={url}", "must be sqlite:///FILE or postgresql://") for url in _NO_URLS),
        ("--port={taken}", "cannot listen on port"),
        ("--trust-proxy=nginx", "takes an IP address or a network, not nginx"),
    ],
)
def test_what_it_cannot_start_with_is_named(fourways, monkeypatch, option, cause):
    monkeypatch.setenv("FOURWAYS_SERVER_SETTINGS", "")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = fourways("serve", option.format(taken=taken.getsockname()[1]))
    assert (result.status, cause in result.err) == (2, True), result.err


def test_a_stream_that_is_never_read_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr("fourways.server.events.PATIENCE", 0)
    (database := Database(f"sqlite:///{tmp_path}/rooms")).add(
        Room(id="a", kind="race", options=Options())
    )
    held, let_go = ExitStack(), []
    held.callback(let_go.append, True)

    async def stuck(message=None):
        if not message or message["type"] == "http.response.body":
            await asyncio.Event().wait()

    events = Events(Rooms(database), "a", None, held)({}, stuck, stuck)
    with ThreadPoolExecutor() as pool:  # Playwright may have this thread's loop
        pool.submit(asyncio.run, asyncio.wait_for(events, PATIENCE)).result()
    database.engine.dispose()
    assert let_go == [True]


def test_a_player_loads_nothing_of_the_server_or_the_network():
    script = "import sys, fourways.cli.play, fourways.window.services; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert not re.search(r"fourways\.server|screens\.friends|fastapi|QtNetwork", loaded)


def test_it_stops_with_no_error_while_players_are_connected(tmp_path):
    with ExitStack() as later, Server(f"--database=sqlite:///{tmp_path}/rooms") as server:
        client = later.enter_context(httpx2.Client(base_url=server.address))
        later.enter_context(Stream(Caller.host(client, "race"))).until(bool)
    assert not re.search("Traceback|ERROR", server.log), server.log
