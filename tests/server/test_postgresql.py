"""Several processes on one real PostgreSQL, which this starts for itself."""

import os
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import httpx2
import pytest

from fourways.ishido import read_record
from run import postgresql_folder
from tests.server.hosting import PATIENCE, Caller, Server, Stream, legal

pytestmark = pytest.mark.xdist_group("postgresql")


@pytest.fixture(scope="module")
def database():
    """It listens only on a socket in its own folder. It refuses to run as root."""
    user = "postgres" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        run = partial(subprocess.run, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        data, programs = f"--pgdata={folder}/data", postgresql_folder()
        run([programs / "initdb", data, "-Ufourways", "--auth=trust", "-EUTF8", "--no-sync"])
        run([programs / "pg_ctl", data, "-o", f"-h '' -k {folder}", "start"])
        yield f"--database=postgresql://fourways@/postgres?host={folder}"
        run([programs / "pg_ctl", data, "--mode=immediate", "stop"])


def client_of(server):
    return httpx2.Client(base_url=server.address, timeout=PATIENCE)


def test_a_game_goes_through_two_processes_and_outlives_one(database):
    with ExitStack() as stack:
        first, second = (stack.enter_context(Server(database)) for _ in range(2))
        ann = Caller.host(stack.enter_context(client_of(first)), "two-player")
        bob = ann.guest(client=stack.enter_context(client_of(second)))
        streams = [stack.enter_context(Stream(each)) for each in (ann, bob)]
        state, made = ann.state, []
        while state["status"] == "playing":
            if len(made) == 6:
                first.kill()
                ann.client = bob.client
                streams[0] = stack.enter_context(Stream(ann))
            mover = state["turn"]
            made = (ann, bob)[mover].moves()["moves"]
            state = streams[1 - mover].until(lambda it, made=made: it["moves"] == made)
    assert len(made) > 6 and [*map(str, read_record(state["record"]).moves)] == made


def test_of_two_moves_at_once_through_two_workers_one_is_made(database):
    with Server(database, "--workers=2") as server, client_of(server) as client:
        ann = Caller.host(client, "tournament")
        state = ann.does("start")
        with ThreadPoolExecutor(4) as pool:
            while len(state["moves"]) < 10 and state["status"] == "playing":
                move = {"round": 1, "do": "place", "move": len(state["moves"])}
                tries = [move | {"square": square} for square in legal(state)[:4]]
                answers = pool.map(partial(ann.call, "/actions"), tries)
                statuses = sorted(each.status_code for each in answers)
                assert statuses == [200] + [409] * (len(tries) - 1)
                state = ann.state
