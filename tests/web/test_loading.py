"""What plays while Python loads, and what is fetched for it."""

import json
from datetime import date

import pytest
from playwright.sync_api import expect

from fourways.core import dates
from fourways.ishido import Game, write_record
from fourways.play.links import link_to_tournament
from scripts.site import recordings, serving
from tests.storage.examples import entry
from tests.web.network import Line, hosted_over
from tests.web.visitor import HELD, LAPTOP, NOTHING_FOLLOWS, ON_ITS_SIDE, PHONE, SMALLEST, hosted

ISHIDO, PUZZLE = "?play=ishido&deal=7", "?play=foursquare&size=3&deal=7"
RECORD = write_record(Game.from_deal(7).place("b1"))
_GERMAN = "Object.defineProperty(navigator, 'languages', { value: ['de-CH'] });"
_AS_IF_SQUAT = """const matching = matchMedia;
    window.matchMedia = (query) => matching(query.includes("aspect") ? "not all" : query);"""


@pytest.fixture
def early(visit):
    """A visitor whose Python is held back."""

    def early(link="", size=PHONE, first="", **options):
        player = visit(link, size, first=HELD + first, ready=False, guided=True, **options)
        expect(player.page.locator("main .sheet")).to_be_visible()
        return player

    return early


def marked(player):
    return player.page.locator('.spot[tabindex="0"]').get_attribute("data-key")


def board(player):
    return player.page.locator(".spot").evaluate_all("(all) => all.map((it) => it.ariaLabel)")


@pytest.mark.parametrize("size", [SMALLEST, LAPTOP])
def test_ishidos_guide_plays_before_python_and_leads_to_the_game_of_the_link(early, size):
    player = early(ISHIDO, size)
    player.tap("l5")
    player.sees("Try the marked square.")
    for move in (1, 2, 3):
        player.sees(f"move {move} of 3")
        player.tap(square := marked(player))
        assert "empty" not in player.name(square)
    player.sees("Loading the game")
    player.let_python_in()
    player.tap("b1")
    assert player.name("b1") == "b1, red peak"
    assert player.page.url.endswith(ISHIDO)


def test_python_takes_over_at_the_same_move_of_the_game_chosen_on_a_tab(early):
    player = early()
    player.press(player.button("Today's deal: Play"))
    player.choose("Back")
    player.turn_to("Play")
    player.choose("Single player")
    player.tap(marked(player))
    player.sees("move 2 of 3")
    before = board(player)
    player.let_python_in()
    assert board(player) == before
    player.sees("move 2 of 3")
    player.choose("Skip")
    player.sees("Single player")


def test_tiles_are_tapped_and_dragged_and_python_takes_over_under_a_finger(early):
    player = early(PUZZLE)
    player.drag("sa2", "a1")
    player.sees("Try the marked tile")
    player.tap("sa2", "sa2", "sa2")
    assert "lifted" in player.name("sa2")
    player.drag("sa1", "b1")
    player.sees("Try the marked tile")
    player.tap("sa2", "b1")
    player.sees("move 2 of 3")
    player.carry("sb2", "a2")
    x, y = player.middle("a2")
    carried = player.page.locator('.pieces img[style*="will-change"]').bounding_box()
    assert (carried["x"] + carried["width"] / 2, carried["y"] < y) == (
        pytest.approx(x, abs=2),
        True,
    )
    player.let_python_in()
    assert "lifted" in player.name("sb2")
    player.up()
    player.sees("move 3 of 3")
    assert ["empty" in player.name(at) for at in ("b1", "a2", "b2")] == [False, False, True]


def test_a_button_that_only_python_can_answer_waits_for_it(early):
    player = early(first=_GERMAN)
    player.press(player.page.locator('[data-key="tab you"]'))
    # No browser would open its file chooser so long after the tap.
    for key in ("OPEN", "IMPORT"):
        expect(player.page.locator(f'[data-key="{key}"]')).to_be_disabled()
    player.press(history := player.page.locator('[data-key="HISTORY"]'))
    expect(history).to_have_attribute("aria-busy", "true")
    name = history.locator(".label").text_content()
    player.let_python_in()
    expect(player.page.locator("main > h1")).to_have_text(name)


def test_a_tap_on_the_days_game_is_kept(early):
    player = early()
    expect(player.button("Today")).to_have_attribute("aria-current", "true")
    player.press(player.button("Today's deal: Play"))
    expect(player.page.locator("progress")).to_be_visible()
    player.let_python_in()
    expect(player.spot("a1")).to_be_attached()
    assert "daily=" in player.page.url


def test_a_phone_that_is_turned_keeps_its_place(early):
    player = early(ISHIDO)
    player.tap(marked(player))
    player.sees("move 2 of 3")
    player.page.set_viewport_size(dict(zip(("width", "height"), ON_ITS_SIDE, strict=True)))
    player.page.wait_for_function(
        "(it => it.clientWidth > it.clientHeight)(document.querySelector('.field'))"
    )
    player.tap(marked(player))
    player.sees("move 3 of 3")
    before = player.middle(square := marked(player))
    player.let_python_in()
    assert player.middle(square) == pytest.approx(before, abs=6)


def test_a_finger_is_let_go_if_python_lays_the_board_out_another_way(early):
    player = early(ISHIDO, (900, 420), first=_AS_IF_SQUAT)
    player.down(*player.middle("f2"))
    player.let_python_in()
    player.up()
    player.settle()
    expect(player.page.locator('.pieces > [style*="opacity: 0.45"]')).to_have_count(0)


def test_moves_made_after_a_bad_link_are_dropped(early):
    player = early("?play=ishido&deal=x")
    player.choose("Skip")
    player.let_python_in()
    player.sees("This link cannot be followed")


def test_a_link_that_leads_to_no_guide_shows_none(early):
    player = early(ISHIDO.upper())
    player.sees("move 1 of 3")
    sent = link_to_tournament(player.address, "cat", entry("Ann")).removeprefix(player.address)
    moves = f"{ISHIDO}&moves=b1", f"{ISHIDO}&amp;Moves=b1"
    for link in (*moves, sent, "?result=0a", "?room=abc", "?play=chess"):
        player.page.goto(player.address + link, wait_until="commit")
        player.sees("Loading the game")


def test_whoever_returns_is_shown_no_guide_and_no_tab_of_a_newcomer(visit):
    first = visit(ISHIDO)
    first.tap("b1")
    player = visit(ISHIDO, beside=first, first=HELD, ready=False)
    player.sees("Loading the game")
    player.page.goto(player.address, wait_until="commit")
    player.turn_to("You")
    expect(player.button("Today")).to_have_attribute("aria-current", "true")
    player.let_python_in()
    expect(player.button("You")).to_have_attribute("aria-current", "true")


def test_a_recording_is_the_same_on_any_day(monkeypatch, newcomer):
    made = set()
    for day in (date(2027, 1, 4), date(2027, 6, 20)):
        monkeypatch.setattr(dates, "today", lambda day=day: day)
        frames = recordings.recording("en", "dark", PHONE, whole=True)["frames"]
        made.add(json.dumps([frame["display"]["page"] for frame in frames.values()]))
    assert len(made) == 1


def test_the_first_move_takes_under_six_megabytes_from_a_host_that_only_gzips(visit, site):
    with hosted_over(line := Line(), site) as address:
        player = visit(ISHIDO, at=address, first=NOTHING_FOLLOWS)
        player.tap("b1")
        assert 4e6 < line.sent < 6e6


def test_the_screens_need_nothing_that_follows_and_a_file_waits_for_it(visit, site):
    lost = {"rest.bin"}

    class Failing(serving.Files):
        def do_GET(self):
            if self.path.rpartition("/")[2] not in lost:
                super().do_GET()

    with hosted(site, Failing) as address:
        player = visit(f"{ISHIDO}&amp;fbclid=1", at=address)  # as a messenger leaves it
        player.tap("b1")
        player.choose("End game", "End game", "Back", "You", "History", hurried=True)
        player.sees(dates.written(dates.today(), "MMMd"))
        player.choose("Back", "Settings", hurried=True)
        player.page.get_by_role("spinbutton", name="Language").press("ArrowRight")
        player.key("Escape")
        player.open("a.ishido", RECORD)
        player.sees("could not be downloaded")
        lost.clear()
        player.choose("OK")
        player.open("a.ishido", RECORD)
        expect(player.spot("b1")).to_have_attribute("aria-label", "b1, red peak")
