"""Every screen in each layout and in each language, as axe-core and a ruler find it."""

import json
from itertools import product

import pytest
from playwright.sync_api import expect
from PySide6.QtGui import QImage, qGray

from fourways.core.words import languages
from fourways.ishido import Game
from fourways.screens.ishido.review import ReviewScreen
from fourways.screens.midend import MidEnd
from fourways.storage.store import Storage
from fourways.web.bridge import platform
from fourways.web.encoding import Encoder
from scripts.site import ROOT
from tests.screens.tour import tour
from tests.web.visitor import LAPTOP, ON_ITS_SIDE, SMALLEST, staged

# A group is begun first, so the site is built before the other process wants it.
pytestmark = pytest.mark.xdist_group("access")

_FAULTS = """async ([update, audit, mayScroll]) => {
    stage.show(JSON.parse(update));
    const top = stage.top.root;
    const options = { resultTypes: ["violations"], preload: false, selectors: false };
    const violations = audit ? (await axe.run(options)).violations : [];
    const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
    for (const it of top.querySelectorAll("button, input, .text, .words > *, [role=spinbutton]")) {
        const { width, height, right } = it.getBoundingClientRect();
        if (it.matches("button, input") && Math.min(width, height) < 43.9) {
            faults.push(`small: ${it.textContent}`);
        }
        if (right > innerWidth || (!it.matches("input") && it.scrollWidth > width + 1)) {
            faults.push(`clipped: ${it.textContent}`);
        }
    }
    for (const it of top.querySelectorAll("*")) {
        const written = [...it.childNodes].some((node) => node.data);
        if (written && parseFloat(getComputedStyle(it).fontSize) < 12) {
            faults.push(`under 12 px: ${it.textContent}`);
        }
        if (it.matches(".tall") && it.scrollHeight > it.clientHeight + 1) {
            faults.push(`overflows: ${it.textContent}`);
        }
    }
    for (const { lastChild: text } of top.querySelectorAll(".text, .label, .detail")) {
        for (const { 0: word, index } of text?.data.matchAll(/(?<!\\S)\\p{sc=Latin}{4,}/gu) ?? []) {
            if (word.startsWith("Ẃ")) continue; // the tour's longest name, which no line can hold
            const range = new Range();
            range.setStart(text, index), range.setEnd(text, index + word.length);
            if (range.getClientRects().length > 1) faults.push(`broken: ${word}`);
        }
    }
    const main = document.querySelector("main .page");
    const scrolls = main.scrollHeight > main.clientHeight;
    if (scrolls && !mayScroll && main.querySelector(".live")) faults.push("scrolls");
    return faults;
}"""


def contrast(control):
    """Between the lightest and the darkest of what is drawn inside its border, from 0 to 255."""
    image = QImage.fromData(control.screenshot())
    inside = product(range(8, image.width() - 8), range(8, image.height() - 8))
    greys = {qGray(image.pixel(x, y)) for x, y in inside}
    return max(greys) - min(greys)


def text_size(page):
    """In the screen's own pixels."""
    return page.evaluate("parseFloat(getComputedStyle(document.body).fontSize) * devicePixelRatio")


@pytest.mark.parametrize(
    ("language", "screen", "zoom"),
    [*product(languages(), (SMALLEST, ON_ITS_SIDE, LAPTOP), [1]), ("en", SMALLEST, 2)],
    ids=str,
)
def test_every_screen_passes_axe_and_fits_a_finger(browser, address, language, screen, zoom):
    size = tuple(side // zoom for side in screen)
    audit = size == SMALLEST or (language, size) == ("en", LAPTOP)
    midend, encoder, faults = (
        MidEnd(Storage(), None, platform(address, False, language, touch=screen != LAPTOP)),
        Encoder(),
        {},
    )
    midend.resize(*size)
    midend.host.profile.remember(animate=False)
    with staged(browser, address, size) as page:
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        for at, stop in enumerate(tour(midend)):
            midend.system(light=at % 2)
            update = json.dumps(encoder.update(midend.display()))
            faults[stop] = page.evaluate(_FAULTS, [update, audit, zoom > 1])
    assert len(faults) > 60
    found = [f"{stop}: {fault}" for stop in faults for fault in faults[stop]]
    assert not found, "\n".join(found)


def test_a_reviews_list_of_moves_keeps_the_chosen_one_in_view(browser, address):
    game, midend, encoder = Game.from_deal(7), MidEnd(Storage(), None, platform(address)), Encoder()
    for _ in range(30):
        game = game.place(game.legal[0])
    midend.resize(*LAPTOP)
    midend.host.show(review := ReviewScreen(midend.host, game))
    with staged(browser, address, LAPTOP) as page:
        for done in (25, 30, 2):
            review.go(done)
            update = json.dumps(encoder.update(midend.display()))
            page.evaluate("(it) => stage.show(JSON.parse(it))", update)
            expect(page.get_by_role("row", selected=True)).to_be_in_viewport(ratio=0.95)
            expect(page.locator(".live").first).to_be_in_viewport(ratio=0.95)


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


def test_text_doubles_with_the_browsers_text_size_or_zoom_in_a_large_window(visit):
    player = visit(size=LAPTOP, first="window.outerWidth = 1920, window.outerHeight = 1080;")
    page = player.page
    page.set_viewport_size({"width": 1920, "height": 1000})
    plain = text_size(page)
    assert plain > 15
    player.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert text_size(page) == pytest.approx(2 * plain)
    player.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    zoomed = {"width": 960, "height": 500, "deviceScaleFactor": 2, "mobile": False}
    player.devtools.send("Emulation.setDeviceMetricsOverride", zoomed)
    page.evaluate("dispatchEvent(new Event('resize'))")
    assert text_size(page) == pytest.approx(2 * plain)


def test_forced_colours_leave_arrows_and_the_chosen_tab_to_be_seen(visit):
    player = visit("?play=foursquare&size=3&deal=7", LAPTOP)
    player.tap("sa1", "b2")
    player.choose("Tools")
    for scheme in ("light", "dark"):
        player.page.emulate_media(forced_colors="active", color_scheme=scheme)
        assert contrast(player.page.locator("button.sign:enabled").first) > 150
    player.choose("Close")
    assert contrast(player.button("Back")) > 150
    player.choose("Back", "You", "History")
    chosen, other = (player.page.get_by_role("radio", checked=on).first for on in (True, False))
    assert contrast(chosen) > 150
    ground = "(it) => getComputedStyle(it).backgroundColor"
    assert chosen.evaluate(ground) != other.evaluate(ground)


def test_automatic_dark_mode_leaves_the_light_theme_alone(visit):
    player = visit("?play=ishido&deal=7")
    player.choose("Settings", "Theme: Dark", "Theme: Light", "Close")
    player.page.emulate_media(color_scheme="dark")  # as it is wherever that mode is on
    player.settle()
    plain = player.page.screenshot(animations="disabled")
    player.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert player.page.screenshot(animations="disabled") == plain


def test_the_enter_that_confirms_an_input_methods_word_does_no_more(visit):
    player = visit("?play=ishido&deal=7", LAPTOP)
    player.choose("New game")
    field = player.page.get_by_label("Deal")
    field.fill("8")
    for composing in ({"isComposing": True}, {"keyCode": 229}):
        field.dispatch_event("keydown", {"key": "Enter", **composing})
        player.settle()
        expect(field).to_be_visible()
    field.dispatch_event("keydown", {"key": "Enter", "keyCode": 13})
    expect(field).to_be_hidden()
