"""A calm game: few controls, a board that holds still, its own type, and small movements."""

import json
from itertools import product

import pytest
from playwright.sync_api import expect

from fourways.core.words import languages
from fourways.foursquare import Grade, Puzzle
from fourways.ishido import write_record
from fourways.play.modes import setup_to_open
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.screens.display import Think
from fourways.screens.midend import MidEnd
from fourways.search.watch import News, Watch
from fourways.storage.store import Storage
from fourways.web.bridge import platform
from fourways.web.encoding import Encoder
from tests.rules.examples import recorded
from tests.web.visitor import LAPTOP, ON_ITS_SIDE, SMALLEST, staged

ISHIDO = "?play=ishido&deal=7"
_BOARD = """(update) => {
    stage.show(JSON.parse(update));
    const { x, y, width, height } = document.querySelector("main .grows > .room > .field")
        .getBoundingClientRect();
    return [x, y, width, height];
}"""
_MOVEMENTS = """window.moved = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
        if (this.matches(".page, dialog")) moved.push([...Object.keys(frames), timing.duration]);
        return animate.call(this, frames, timing);
    };"""


def ishido(midend):
    """Plays the second half of a game, and yields after each input."""
    game = recorded("fourteen-four-ways")
    midend.host.play(setup_to_open(game.rewound(44)))
    yield
    for at, square in enumerate(game.moves[44:]):
        asked = at % 8 == 0
        for spot, key in [(game.moves[0], "Enter"), (square, "Shift+Enter")] if asked else []:
            midend.focus("board", str(spot))
            midend.key(key)
            yield
        for key in ("M", "?") if asked else ():
            midend.key(key)
            yield
        for request in midend.requests():
            if isinstance(request, Think) and request.job and not request.chore:
                midend.heard(request.number, News.ANSWER, request.job(Watch()))
                yield
        midend.focus("board", str(square))
        midend.key("Enter")
        yield
    assert midend.host.screen.match.played_out


def foursquare(midend):
    """Plays all but the last tile, which leads to the result."""
    options = {"size": 5, "digits": 8, "grade": Grade.EXPERT}
    puzzle = Puzzle.from_deal(2, **options)
    midend.host.play(FOURSQUARE.setup(deal=2, **options))
    midend.activate()
    yield
    for key in ("U", "?", "?", "?", "U", "C", "7", "7", "X", "P", "P", "F", "Escape"):
        midend.key(key)
        yield
    position = midend.host.screen.match.position
    assert sum(map(bool, position.board)) == len(puzzle.pinned)
    store = dict(zip(puzzle.grid.squares, position.store, strict=True))
    for square, tile in [*zip(puzzle.grid.squares, puzzle.made_from, strict=True)]:
        if square in puzzle.pinned or sum(map(bool, store.values())) == 1:
            continue
        store[source := next(at for at in store if store[at] == tile)] = None
        for spot in (f"s{source}", str(square)):
            midend.focus("trays", spot)
            midend.key("Space")
            yield
    assert sum(map(bool, midend.host.screen.match.position.store)) == 1


@pytest.mark.parametrize(
    ("language", "size"), [*product(languages(), (SMALLEST, ON_ITS_SIDE, LAPTOP))], ids=str
)
def test_no_refusal_hint_or_advice_moves_the_board(browser, address, language, size):
    midend = MidEnd(Storage(), None, platform(address, False, language, touch=size != LAPTOP))
    midend.resize(*size)
    midend.host.profile.remember(guided="ishido foursquare")
    encoder = Encoder()
    with staged(browser, address, size) as page:
        for game in (ishido, foursquare):
            places, said = {}, set()
            for _ in game(midend):
                screen = midend.host.screen
                place = page.evaluate(_BOARD, json.dumps(encoder.update(midend.display())))
                places.setdefault(tuple(place), screen.message)
                said.add((screen.message, screen.alarm))
            assert len(places) == 1, places
            assert len(said) > 8
            assert any(refused for _, refused in said)


def test_the_smallest_phone_has_few_controls_on_today_a_board_and_more(visit):
    player = visit(ISHIDO, SMALLEST)
    player.tap("b1")
    assert player.top.locator("button").count() <= 1 + 5
    player.choose("More")
    assert 0 < player.top.locator(".list button").count() <= 8
    player.choose("Cancel", "Back")
    player.turn_to("Play")
    player.choose("Ladder", "Back", "Original", "Skip")
    player.tap("sa1", "a1")
    player.choose("Back", "Today")
    player.sees("Continue")
    assert player.top.locator("button, input").count() <= 12
    expect(player.button("You")).to_be_in_viewport(ratio=1)


def test_a_requester_that_scrolls_keeps_its_answers_in_view(visit):
    player = visit(size=ON_ITS_SIDE)
    player.choose("Settings")
    expect(player.button("Import…")).not_to_be_in_viewport()
    expect(player.button("Close")).to_be_in_viewport(ratio=1)


def test_a_tab_an_entry_and_a_tool_say_what_they_are(visit):
    player = visit(size=LAPTOP)
    page = player.page
    expect(page.locator("[aria-current]")).to_have_accessible_name("Today")
    expect(player.button("Two players")).to_have_accessible_name(
        "Two players Against a friend, or the computer"
    )
    player.choose("Single player", "Skip")
    expect(player.button("Moves")).to_have_accessible_name("Moves")
    expect(player.button("Moves")).to_have_attribute("title", "Moves (M)")


def test_a_touch_screen_is_told_of_no_key_however_wide_it_is(visit):
    player = visit(ISHIDO, (1200, 714))
    assert player.button("Moves").get_attribute("title") is None


def test_the_typefaces_are_the_games_own_and_their_figures_are_tabular(visit):
    page = visit().page
    assert page.evaluate("[...document.fonts].map((it) => it.status)") == ["loaded"] * 3
    for control in ("h2.title", ".quiet", "button .label:not(:empty)"):
        family, ones, noughts = page.locator(control).first.evaluate(
            """(it) => [getComputedStyle(it).fontFamily, ...["1111", "0000"].map((figures) => {
                const range = new Range();
                it.textContent = figures;
                range.selectNodeContents(it);
                return range.getBoundingClientRect().width;
            })]"""
        )
        assert (family.startswith('"Fourways S'), ones) == (True, noughts)


def test_screens_fade_and_sheets_slide_unless_motion_is_reduced_or_animate_is_off(visit):
    player = visit(first=_MOVEMENTS)
    player.choose("Learn", "Settings")
    assert player.page.evaluate("moved.splice(0)") == [["opacity", 150], ["translate", 150]]
    player.page.emulate_media(reduced_motion="reduce")
    player.choose("Close", "You", "Settings", "Animate moves")
    player.page.emulate_media(reduced_motion="no-preference")
    player.choose("Close", "Learn", "Settings")
    assert player.page.evaluate("moved") == []


def test_a_stone_a_refusal_and_a_four_way_vibrate_unless_the_sound_is_off(visit):
    player = visit(first="window.felt = []; navigator.vibrate = (it) => felt.push(String(it))")
    game = recorded("fourteen-four-ways")
    first = next(at for at in range(1, 60) if game.rewound(at).four_ways[0])
    player.open("game.ishido", write_record(game.rewound(first - 2)))
    player.tap(*map(str, (game.moves[0], *game.moves[first - 2 : first])))
    felt = player.page.evaluate("felt.splice(0)")
    assert len(felt) == len(set(felt)) == 3
    player.key("s", "s")
    player.sees("Sound: silence.")
    player.tap(str(game.moves[0]), str(game.moves[first]))
    assert player.page.evaluate("felt") == []
