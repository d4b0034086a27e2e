"""Every screen on the smallest phone and in each language, as axe-core and a ruler find it."""

import json

import pytest
from playwright.sync_api import expect

from fourways.core.words import languages
from fourways.screens.midend import MidEnd
from fourways.storage.store import Storage
from fourways.web.bridge import platform
from fourways.web.encoding import Encoder
from scripts.site import ROOT
from tests.screens.tour import tour
from tests.web.visitor import LAPTOP, SMALLEST, staged

_FAULTS = """async ([update, audit]) => {
    stage.show(JSON.parse(update));
    const top = stage.top.root;
    const violations = audit ? (await axe.run({ resultTypes: ["violations"] })).violations : [];
    const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
    for (const it of top.querySelectorAll("button, input, .text, .label, [role=spinbutton]")) {
        const { width, height, right } = it.getBoundingClientRect();
        if (it.matches("button, input") && Math.min(width, height) < 43.9) {
            faults.push(`small: ${it.textContent}`);
        }
        if (right > innerWidth || (!it.matches("input") && it.scrollWidth > width + 1)) {
            faults.push(`clipped: ${it.textContent}`);
        }
    }
    for (const { firstChild: text } of top.querySelectorAll(".text, .label")) {
        for (const { 0: word, index } of text?.data.matchAll(/(?<!\\S)\\p{sc=Latin}{4,}/gu) ?? []) {
            const range = new Range();
            range.setStart(text, index), range.setEnd(text, index + word.length);
            if (range.getClientRects().length > 1) faults.push(`broken: ${word}`);
        }
    }
    const main = document.querySelector("main");
    const scrolls = main.scrollHeight > main.clientHeight;
    if (scrolls && main.querySelector(".live")) faults.push("scrolls");
    return faults;
}"""


@pytest.mark.parametrize("language", languages())
def test_every_screen_passes_axe_and_fits_a_finger(browser, address, language):
    midend, encoder, faults = (
        MidEnd(Storage(), None, platform(address, False, language)),
        Encoder(),
        {},
    )
    midend.resize(*SMALLEST)
    midend.host.profile.remember(animate=False)
    with staged(browser, address, SMALLEST) as page:
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        for at, stop in enumerate(tour(midend)):
            midend.system(light=at % 2)
            update = json.dumps(encoder.update(midend.display()))
            faults[stop] = page.evaluate(_FAULTS, [update, language == "en"])
    assert len(faults) > 60
    assert {stop: found for stop, found in faults.items() if found} == {}


def test_the_keyboard_and_a_screen_reader_play(visit):
    player = visit("?play=ishido&deal=7", LAPTOP)
    player.page.emulate_media(reduced_motion="reduce")
    player.key("ArrowLeft", "Enter")
    expect(player.page.locator(":focus")).to_have_attribute("aria-label", "e4, empty")
    expect(player.page.get_by_role("log")).to_contain_text("e4")
    player.spot("b1").evaluate("(spot) => spot.click()")
    expect(player.spot("b1")).to_have_attribute("aria-label", "b1, red peak")
    assert player.page.evaluate("document.getAnimations().length") == 0
    player.key("Escape")
    player.sees("End this game?")
    player.key("Escape", "u")
    assert player.name("b1") == "b1, empty"
    player.key("Control+Shift+M", "ArrowDown")
    expect(player.page.locator("button:focus")).to_be_visible()
