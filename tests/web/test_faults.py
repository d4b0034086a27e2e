"""What has broken other games on the web. docs/browser.md lists what must happen instead."""

import re
import shutil
import time
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from fourways.server import referee
from fourways.server.room import Options, Room
from fourways.server.states import state_of
from scripts.site import serving
from tests.web.visitor import SMALLEST, hosted

ISHIDO, PUZZLE = "?play=ishido&deal=7", "?play=foursquare&size=3&deal=7"
MARKUP = "<img src=x onerror=a()>"
_LISTEN = """window.sounded = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
        sounded.push(this.buffer.getChannelData(0).some(Boolean));
        window.audio = this.context;
        start.apply(this, when);
    };"""
_STOP_TIME = "() => { window.now = performance.now(); performance.now = () => now; }"
_FULL = "IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;"
_NO_DELAY = """const later = setTimeout;
    window.setTimeout = (work, ...delay) =>
        delay.length ? later(work, ...delay) : queueMicrotask(work);"""


def hide(player, hidden):
    """Chromium without a screen never hides a tab by itself."""
    player.page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )
    player.settle()


def kept_offline(player):
    player.page.wait_for_function("navigator.serviceWorker.controller")


def test_gestures_move_tiles_and_never_the_page(visit):
    player = visit(PUZZLE, SMALLEST)
    player.drag("sa1", "a1")
    player.drag("a1", "sa1")
    player.tap("b2", "b2")
    view = "[scrollY, visualViewport.scale, visualViewport.offsetTop]"
    assert (player.page.evaluate(view), player.name("a1")) == ([0, 1, 0], "a1, empty")
    for interrupt in (lambda: None, lambda: hide(player, True)):
        player.carry("sa1", "a1")
        expect(player.spot("sa1")).to_have_attribute("aria-label", re.compile("lifted"))
        interrupt()
        player.finger("touchCancel")
        player.settle()
        assert (player.name("a1"), "lifted" in player.name("sa1")) == ("a1, empty", False)


def test_back_pushes_no_entry_since_chromium_would_then_skip_the_site(visit):
    player = visit(ISHIDO)
    player.key("Shift+F1")
    expect(player.spot("b1")).not_to_be_attached()
    player.page.evaluate("history.pushState = () => (window.pushed = true), history.back()")
    expect(player.spot("b1")).to_be_attached()
    player.page.wait_for_function("history.state")
    assert not player.page.evaluate("window.pushed")
    assert player.page.url == player.address + ISHIDO


def test_two_tabs_and_a_closed_one_lose_no_move(visit):
    asks = "navigator.storage.persist = async () => (window.asked = true)"
    one = visit(ISHIDO, first=asks)
    one.tap("b1")
    assert one.page.evaluate("window.asked")
    other = visit(ISHIDO, beside=one)
    other.page.touchscreen.tap(*other.middle("c1"))
    other.page.wait_for_selector('[aria-label="c1, purple peak"]', state="attached")
    other.page.close()
    one.tap("d1")
    one.sees("played on in another copy")
    assert [one.name(at) for at in ("c1", "d1")] == ["c1, purple peak", "d1, empty"]


@pytest.mark.parametrize(
    "fault",
    [
        "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }",
        _FULL,
        _FULL + _NO_DELAY,
    ],
    ids=["refused", "full", "full before the page is ready"],
)
def test_without_storage_play_goes_on_and_is_told_once(visit, fault):
    player = visit(ISHIDO, first=fault, guided=True)
    player.sees("nothing is being saved")
    player.choose("OK", "Skip")
    player.tap("b1", "c1")
    expect(player.spot("c1")).to_have_attribute("aria-label", "c1, purple peak")
    expect(player.page.locator("dialog[open]")).to_have_count(0)


def test_sound_waits_for_a_tap_and_stops_with_the_clock_in_a_hidden_tab(visit):
    player = visit(PUZZLE, first=_LISTEN, thinks=True)
    player.page.reload()  # to be rid of the click on Skip
    player.wait()
    kept_offline(player)  # by when the music is allowed too
    assert player.page.evaluate("sounded") == []
    player.drag("sa1", "a1")
    player.page.wait_for_function("sounded.filter(Boolean).length > 3")
    player.page.evaluate(_STOP_TIME)
    hide(player, True)
    player.page.wait_for_function("audio.state === 'suspended'")
    clock = player.page.locator(".figure")
    before = clock.text_content()
    player.page.evaluate("now += 3000")
    hide(player, False)
    assert clock.text_content() == before
    player.page.evaluate("now += 3000")
    expect(clock).not_to_have_text(before)


def test_a_hidden_tab_calls_when_it_becomes_the_players_turn(visit, address):
    room = Room(id="0" * 24, kind="two-player", options=Options())
    referee.sit(room, "Ann", "", time.time())
    player = visit(first=_LISTEN)

    def answer(route):
        route.fulfill(body=f"data: {state_of(room, 0).model_dump_json()}\n\n")

    player.page.route("**/api/**", answer)
    player.page.goto(f"{address}?{urlencode({'room': room.id, 'server': address})}#token=1")
    player.wait()
    player.choose("Go there")
    player.sees("Invite your friends")
    hide(player, True)
    referee.sit(room, "Bob", "2", time.time())
    player.page.wait_for_function("sounded.length === 1 && audio.state === 'closed'")  # it ran out
    expect(player.page).to_have_title(re.compile("Your turn"))


def test_markup_in_a_link_or_a_name_is_text(visit):
    linked = "<img src=x>1"  # without the digit, its bracket would be taken for the link's end
    player = visit(f"?play={linked}", guided=True)
    player.sees(linked)
    assert player.page.locator('img[src="x"]').count() == 0
    player.choose("OK")
    player.turn_to("Play")
    player.choose("Single player", "Skip", "New game")
    player.page.get_by_label("Deal").fill("7")
    player.choose("OK")
    player.tap("b1")
    player.choose("End game", "End game")
    player.page.get_by_label("Name").fill(MARKUP)
    player.key("Enter", "Escape")
    expect(player.page.get_by_role("gridcell", name=MARKUP)).to_be_visible()
    assert player.page.locator('img[src="x"]').count() == 0


def test_a_first_visit_that_loses_the_network_offers_to_try_again(visit, site):
    lost = {"pyodide.asm.wasm"}

    class Failing(serving.Files):
        def do_GET(self):
            if self.path.rpartition("/")[2] not in lost:
                super().do_GET()

    with hosted(site, Failing) as address:
        player = visit(at=address, ready=False)
        expect(player.page.get_by_role("alert")).to_contain_text("could not be loaded")
        lost.clear()
        player.page.get_by_role("button", name="Try again").tap()
        player.wait()
        player.errors.clear()  # Pyodide's own, of the download


def test_a_new_version_comes_whole_at_the_next_visit_and_works_offline(visit, site, tmp_path):
    shutil.copytree(site, copy := tmp_path / "site")
    (old,) = (path.name for path in copy.glob("v*"))
    with hosted(copy) as address:
        player = visit(ISHIDO, at=address, thinks=True)
        kept_offline(player)
        (copy / old).rename(copy / "vnew")
        for name in ("index.html", "sw.js", "manifest.webmanifest"):
            (copy / name).write_text((copy / name).read_text("utf-8").replace(old, "vnew"), "utf-8")
        player.tap("b1")
        player.choose("Best move")  # the old version has all its parts, though the host has none
        player.sees("best")
        assert player.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] in (
            [],
            [{"errorId": "in-incognito", "errorArguments": []}],
        )
        player.page.reload()
        player.wait()
        player.page.wait_for_function(
            """(navigator.serviceWorker.ready.then((it) => (window.registration = it)),
                window.registration?.waiting)"""
        )
    player.page.add_init_script("XMLHttpRequest.prototype.send = () => {};")  # as when offline
    player.page.reload()  # with the host gone
    player.wait()
    fetched = player.page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
    assert ("vnew/game.bin" in str(fetched), old in str(fetched)) == (True, False)
    assert player.name("b1") == "b1, red peak"
    assert player.page.evaluate("[...document.fonts].map((it) => it.status)") == ["loaded"] * 3
    player.open("a.ishido", "?")  # at once, with modules that do not come with the first
    expect(player.top).to_contain_text("This file cannot be opened")
    assert "could not be downloaded" not in player.top.text_content()
