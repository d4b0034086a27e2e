"""Every screen on the smallest phone, as axe-core and a ruler find it."""

from playwright.sync_api import expect

from scripts.site import ROOT
from tests.screens.player import ROUTES
from tests.web.visitor import LAPTOP, SMALLEST

_FAULTS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
    for (const it of document.querySelectorAll("main :is(button, input, .text), dialog[open] *")) {
        const { width, height, right } = it.getBoundingClientRect();
        if (it.matches("button, input") && Math.min(width, height) < 43.9) {
            faults.push(`small: ${it.outerHTML}`);
        }
        if (it.matches("button, .text") && (right > innerWidth || it.scrollWidth > width + 1)) {
            faults.push(`clipped: ${it.outerHTML}`);
        }
    }
    return faults;
}"""


def test_every_screen_passes_axe_and_fits_a_finger(visit):
    axe = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
    player, faults = visit("?play=ishido&deal=7", SMALLEST), {}
    player.page.evaluate(axe)
    player.tap("b1")
    player.choose("End game", "End game")
    faults["the end"] = player.page.evaluate(_FAULTS)
    for name, route in sorted(ROUTES.items(), key=lambda it: "High scores" not in it[1]):
        player.go_home()
        player.choose(*route, hurried=True)
        faults[name] = player.page.evaluate(_FAULTS)
    assert {name: found for name, found in faults.items() if found} == {}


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
