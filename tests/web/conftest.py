import subprocess
import sys

import pytest
from filelock import FileLock

from scripts.site import ROOT
from tests.web.visitor import PHONE, Visitor, chromium, device, hosted

# Each worker is another Python to load, or the whole site to fetch and keep.
_NO_WORKERS = """window.Worker = class { postMessage() {} terminate() {} };
    if (navigator.serviceWorker) navigator.serviceWorker.register = async () => {};"""
# Optimising Pyodide takes longer than a short visit does, so only the hottest code is worth it.
_BRIEF = "--js-flags=--wasm-tiering-budget=1000000000 --wasm-lazy-validation"


@pytest.fixture(scope="package")
def site(tmp_path_factory, worker_id):
    """In a sub-folder of its host, as on most. One process builds it for all."""
    run = tmp_path_factory.getbasetemp()
    run = run if worker_id == "master" else run.parent
    folder = run / "host" / "games" / "four ways"
    with FileLock(run / "site.lock"):
        if not (folder / "index.html").exists():
            build = [sys.executable, "-m", "scripts.site", "site", folder]
            subprocess.run(build, cwd=ROOT, check=True)
    return folder


@pytest.fixture(scope="package")
def address(site):
    with hosted(site.parents[1]) as host:
        yield f"{host}games/four%20ways/"


@pytest.fixture(scope="package")
def browser():
    with chromium(_BRIEF) as browser:
        yield browser


@pytest.fixture
def visit(browser, address):
    """Opens the site on a new device, or in another tab `beside` a visitor.

    A newcomer's guided moves are skipped, unless the visit is to be `guided`.
    """
    visitors, asked = [], []

    def visit(
        link="",
        size=PHONE,
        beside=None,
        first="",
        at=address,
        thinks=False,
        guided=False,
        **options,
    ):
        context = beside.page.context if beside else device(browser, size)
        context.on("request", lambda request: asked.append(request.url))
        context.add_init_script(first if thinks else _NO_WORKERS + first)
        visitors.append(Visitor(context, at, link, **options))
        if link and not (guided or beside or "room=" in link):
            visitors[-1].skip_guide()
        return visitors[-1]

    yield visit
    for context in browser.contexts:
        context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
    own = ("data:", "blob:", *(visitor.address for visitor in visitors))
    assert [url for url in asked if not url.startswith(own)] == []
