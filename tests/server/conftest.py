import time
from contextlib import ExitStack
from types import SimpleNamespace

import httpx2
import pytest
from fastapi.testclient import TestClient

from fourways.server.app import Settings, application
from tests.server.hosting import PATIENCE, Server

NO_LIMITS = dict.fromkeys(("rooms", "seats", "streams", "actions", "requests"), 0)


@pytest.fixture
def serve(fourways_home):
    """Starts the application in this process. Each start has the same database."""
    with ExitStack() as stack:

        def serve(limits=None, **settings):
            database = f"sqlite:///{fourways_home / 'rooms.sqlite'}"
            limits = NO_LIMITS | (limits or {})
            app = application(Settings(database=database, limits=limits, **settings))
            return stack.enter_context(TestClient(app))

        yield serve


@pytest.fixture
def client(serve):
    return serve()


@pytest.fixture
def pass_time(monkeypatch):
    """Moves on the clock of a server in this process."""
    passed = []
    clock = SimpleNamespace(time=lambda: time.time() + sum(passed))
    monkeypatch.setattr("fourways.server.database.time", clock)
    return passed.append


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(f"--database=sqlite:///{tmp_path_factory.mktemp('server')}/rooms") as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture
def remote(server):
    with httpx2.Client(base_url=server.address, timeout=PATIENCE) as client:
        yield client
