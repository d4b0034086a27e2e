"""Fingers and pens, which stay down for a moment and never land twice on one point."""

import re

import pytest
from playwright.sync_api import expect

from fourways.foursquare import Puzzle
from tests.web.test_playing import solution
from tests.web.visitor import LAPTOP, SMALLEST, middle_of

PUZZLE = "?play=foursquare&size=3&deal=7"
_SLOW_STORAGE = """window.holdStorage = () => new Promise((held) => {
    indexedDB.open("fourways").onsuccess = ({ target: { result } }) => {
        const files = result.transaction("files", "readwrite").objectStore("files");
        const busy = () => (window.letGo ? result.close() : (files.count().onsuccess = busy));
        held(busy());
    };
});"""


def digits(player, key):
    return re.findall(r" (\d)\b", player.name(key))


def double_tap(player, label, apart=(14, 10)):
    x, y = middle_of(player.button(label).first)
    player.tap_at(x, y)
    player.settle()
    player.tap_at(x + apart[0], y + apart[1], after=0.28)
    player.settle()


def test_in_the_lesson_a_square_and_then_its_lit_tile_place_it(visit):
    player = visit(size=SMALLEST)
    player.choose("Learn", "Solving without a guess")
    player.tap("b1")
    lit = player.page.locator('.spot[aria-label*="fits"]').first.get_attribute("data-key")
    tile, box = digits(player, lit), player.spot(lit).bounding_box()
    player.down(*player.middle(lit))
    player.settle()
    assert player.spot(lit).bounding_box() == box
    player.up()
    player.settle()
    assert digits(player, "b1") == tile


def test_a_scene_stays_put_under_a_finger_though_the_words_change(visit):
    player = visit(PUZZLE, SMALLEST, thinks=True)
    for source, target in list(solution(Puzzle.from_deal(7, size=3)))[:2]:
        player.drag(source, target)
    player.choose("Hint")
    player.sees("Hint 1 of")
    tiles, box = [digits(player, at) for at in ("a1", "b1")], player.spot("b3").bounding_box()
    player.down(*player.middle("a1"))
    player.sees("Lifted a block of 2 tiles.")
    assert player.spot("b3").bounding_box() == box
    player.move(*player.middle("b3"))
    player.up()
    player.settle()
    assert [digits(player, at) for at in ("b3", "c3")] == tiles
    assert player.spot("b3").bounding_box() == box


@pytest.mark.parametrize(("pointer", "above"), [("pen", 0), ("touch", 40)])
def test_only_a_finger_carries_a_tile_above_itself(visit, pointer, above):
    player = visit(PUZZLE, LAPTOP if pointer == "pen" else SMALLEST)
    player.pointer, tile = pointer, digits(player, "sa1")
    player.carry("sa1", "b3")
    player.settle()
    x, y = player.middle("b3")
    carried = player.page.locator('.pieces > [style*="will-change"]')
    assert middle_of(carried.last) == pytest.approx((x, y - above), abs=2)
    player.up()
    player.settle()
    assert digits(player, "b3") == tile


def test_a_stone_lands_before_the_move_is_stored_and_the_next_tap_keeps_its_turn(visit):
    player = visit("?play=ishido&deal=7")
    faint = player.page.locator('.pieces > [style*="will-change: opacity"]')

    def press_while_storage_is_slow():
        player.down(*player.middle("b1"))
        expect(faint).to_have_css("opacity", "0.45")
        player.page.evaluate(f"window.letGo = false; {_SLOW_STORAGE} holdStorage()")

    press_while_storage_is_slow()
    player.page.evaluate(
        "dispatchEvent(new Event('resize'))"
    )  # an input that the slide must follow
    player.move(*player.middle("d3"))
    player.page.evaluate("addEventListener('pointerup', () => (window.lifted = true))")
    player.up()
    player.page.wait_for_function("window.lifted")
    assert faint.evaluate("(it) => it.style.opacity") == "0.45"  # the finger has left that square
    player.page.evaluate("window.letGo = true")
    expect(faint).to_have_count(0)
    player.settle()

    press_while_storage_is_slow()
    player.up()
    expect(faint).to_have_css("opacity", "1")
    assert player.name("b1") == "b1, empty"
    player.tap_at(*player.middle("c1"))
    player.page.evaluate("window.letGo = true")
    player.settle()
    assert ["empty" in player.name(at) for at in ("b1", "c1")] == [False, False]


def test_a_double_tap_is_one_press_unless_the_button_is_still_there(visit):
    player = visit(PUZZLE, SMALLEST)
    player.tap("sa1", "a1", "sb1", "c3", "sc1", "c1")
    double_tap(player, "Undo")
    assert [bool(digits(player, at)) for at in ("a1", "c3", "c1")] == [True, False, False]
    player.choose("More", "Pause")
    double_tap(player, "Resume")
    expect(player.button("Notes")).not_to_have_attribute("aria-current", "true")
    double_tap(player, "Back")
    expect(player.page.locator("h1").first).to_have_text("Fourways")
    player.choose("Learn", "The rules, move by move")
    double_tap(player, "Next board")
    player.sees("board 2 of")

    player.page.evaluate(_SLOW_STORAGE + "holdStorage()")
    x, y = middle_of(player.button("Next board"))
    player.tap_at(x, y)
    player.tap_at(x, y, after=0.2)
    player.page.evaluate("window.letGo = true")
    player.settle()
    player.sees("board 3 of")
