import subprocess
import sys

import pytest

from scripts.site import ROOT
from tests.web.visitor import PHONE, Visitor, chromium, device, hosted

# Each worker is another Python to load, for the music or the engine.
_NO_WORKERS = "window.Worker = class { postMessage() {} terminate() {} };"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One process builds the site, and has the browser."""
    for item in items:
        if "site" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("site"))


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """In a sub-folder of its host, as on most."""
    folder = tmp_path_factory.mktemp("host") / "games" / "four ways"
    subprocess.run([sys.executable, "-m", "scripts.site", "site", folder], cwd=ROOT, check=True)
    return folder


@pytest.fixture(scope="package")
def address(site):
    with hosted(site.parents[1]) as host:
        yield f"{host}games/four%20ways/"


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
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
