"""Browsers that lack something, refuse it or take it away, as imitated in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from scripts.site import PACKAGE
from tests.web.visitor import HELD, LAPTOP

ISHIDO = "?play=ishido&deal=7"
_CONNECTIONS = """const begin = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (name, mode) {
        if (mode) window.connection = this;
        return begin.call(this, name, mode);
    };"""
_CUT_IN_A_WRITE = """() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function () {
        IDBObjectStore.prototype.put = put;
        connection.close();
        this.transaction.abort();
        throw new DOMException("", "UnknownError");
    };
}"""
_GERMAN = "Object.defineProperty(navigator, 'languages', { value: ['de-CH'] });"


@pytest.mark.parametrize("cut", ["connection.close()", _CUT_IN_A_WRITE], ids=["idle", "writing"])
def test_a_closed_connection_is_made_again_and_loses_no_move(visit, cut):
    player = visit(ISHIDO, first=_CONNECTIONS)
    player.tap("b1")
    player.page.evaluate("void (window.first = connection)")
    player.page.evaluate(cut)
    player.tap("c1")
    player.page.wait_for_function("connection !== first")
    player.settle()
    expect(player.page.locator("dialog[open]")).to_have_count(0)
    assert visit(ISHIDO, beside=player).name("c1") == "c1, purple peak"


def test_a_page_in_the_back_forward_cache_holds_nothing_and_goes_on_when_it_is_back(visit):
    player = visit(ISHIDO)
    player.page.evaluate("dispatchEvent(new Event('pagehide'))")
    player.tap("b1")
    assert player.name("b1").startswith("b1, empty")
    player.page.evaluate("dispatchEvent(new Event('pageshow'))")
    expect(player.spot("b1")).to_have_attribute("aria-label", "b1, red peak")
    assert visit(ISHIDO, beside=player).name("b1") == "b1, red peak"


def test_moves_made_while_storage_was_out_of_reach_are_written_later(visit):
    player = visit(ISHIDO, first=_CONNECTIONS)
    player.page.evaluate("connection.close(), (indexedDB.open = null)")
    player.tap("b1")
    player.sees("nothing is being saved")
    player.page.evaluate("delete indexedDB.open")
    player.choose("OK")
    expect(player.page.locator("dialog[open]")).to_have_count(0)
    assert visit(ISHIDO, beside=player).name("b1") == "b1, red peak"


@pytest.mark.parametrize(
    "lack",
    ["delete Navigator.prototype.clipboard", "Clipboard.prototype.writeText = async () => a.b"],
    ids=["plain HTTP", "refused"],
)
def test_what_cannot_be_copied_is_shown(visit, lack):
    player = visit(ISHIDO, first=lack)
    player.tap("b1")
    player.choose("Share")
    field = player.page.get_by_role("textbox", name="Share")
    expect(field).to_be_focused()
    assert field.input_value().startswith("Fourways Ishido, deal 7: 1 point")
    assert field.input_value().endswith(f"{player.address}{ISHIDO}&target=1")
    assert "Copied" not in player.page.locator("body").text_content()


@pytest.mark.parametrize(
    ("lack", "cause"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("CSS.supports = () => false", "too old"),
        ("CSS.supports = () => false;" + _GERMAN, "zu alt"),
    ],
)
def test_a_browser_that_cannot_run_the_game_is_told_why(visit, lack, cause):
    player = visit(first=lack, ready=False)
    expect(player.page.get_by_role("alert")).to_contain_text(cause)


def test_a_failure_after_the_download_does_not_blame_the_network(visit):
    player = visit(first="Object.defineProperty(navigator, 'vendor', { value: 0 })", ready=False)
    expect(player.page.get_by_role("alert")).to_contain_text(
        re.compile("could not start.*Error", re.S)
    )


def test_no_nested_style_starts_with_a_tag_which_the_oldest_browsers_would_drop():
    style = (PACKAGE / "web" / "static" / "style.css").read_text("utf-8")
    nested, found = [], []
    for head, brace in re.findall(r"([^{};]*)([{}])", re.sub(r"(?s)/\*.*?\*/", "", style)):
        if brace == "}":
            nested.pop()
            continue
        if any(nested) and re.match(r"\s*[a-z]", head):
            found.append(head.strip())
        nested.append(not head.strip().startswith("@"))
    assert found == []


@pytest.mark.parametrize("able", [True, False])
def test_full_screen_is_offered_only_where_there_is_one(visit, able):
    first = f"Object.defineProperty(document, 'fullscreenEnabled', {{ value: {int(able)} }})"
    player = visit(ISHIDO, first=first)
    player.choose("Settings")
    expect(player.button("Close")).to_be_visible()
    assert player.button("Full screen").count() == able


def test_the_first_screen_is_laid_out_for_the_browsers_text_size(visit):
    def layout():
        """Only a roomy home screen lists the ways to play. Any other has a bar of tabs."""
        expect(player.button("Learn")).to_be_visible()
        return player.button("Two players").count(), player.page.locator(".foot > .card").count()

    player = visit(size=LAPTOP, first=HELD, ready=False)
    roomy = layout()
    player.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    player.page.reload(wait_until="commit")
    first = layout()
    player.page.evaluate("letIn()")
    player.wait()
    assert layout() == first != roomy
