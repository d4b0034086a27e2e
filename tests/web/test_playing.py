"""Whole games, links, files and the computer player, in real Chromium."""

import pickle
import re
from functools import partial

import pytest
from playwright.sync_api import expect

from fourways.foursquare import Puzzle, write_puzzle
from fourways.ishido import Game, read_record, write_record
from fourways.play import coach
from fourways.play.foursquare import hints
from fourways.search.levels import Level
from fourways.search.watch import News, Watch
from fourways.storage.store import Storage
from tests.rules.examples import recorded
from tests.storage.examples import add, entry, export, merge
from tests.web.visitor import LAPTOP, NOTHING_FOLLOWS, ON_ITS_SIDE, SMALLEST, think


def solution(puzzle):
    """Each store square with the board square that its tile belongs on."""
    left = dict(zip(puzzle.grid.squares, puzzle.tiles, strict=True))
    for square, tile in zip(puzzle.grid.squares, puzzle.made_from, strict=True):
        del left[source := next(at for at, other in left.items() if other == tile)]
        yield f"s{source}", str(square)


@pytest.mark.parametrize(("size", "across"), [(SMALLEST, 8), (ON_ITS_SIDE, 3), (LAPTOP, 3)])
def test_a_whole_game_of_each_kind(visit, size, across):
    player = visit(f"?play=foursquare&size={across}&deal=7", size)
    for at, (source, target) in enumerate(solution(Puzzle.from_deal(7, size=across))):
        assert at % 9 or not player.scrolls
        player.tap(source, target) if at % 4 else player.drag(source, target)
    player.sees("Solved!")
    player.key("Escape")

    game = recorded("fourteen-four-ways")
    player.open("game.ishido", write_record(game.rewound()))
    for at, square in enumerate(map(str, game.moves)):
        player.key(*square, "Enter") if size == LAPTOP and at % 2 else player.tap(square)
    assert not player.scrolls
    player.choose("End game")
    player.sees(f"{game.scores[0]:,}")


def test_back_leaves_a_screen_and_a_reload_returns_to_the_game(visit):
    player = visit("?play=ishido&deal=7&fbclid=x")
    player.tap("b1")
    player.page.reload()
    player.wait()
    assert player.name("b1") == "b1, red peak"
    player.key("Shift+F1")
    player.page.evaluate("dispatchEvent(new Event('paste'))")
    expect(player.page.locator("dialog[open]")).to_be_visible()
    for shown in ("How to play", "Ishido", "Fourways"):
        player.page.wait_for_function("history.state")  # the page steps forward after a Back
        player.page.go_back()
        expect(player.page.locator("dialog[open]")).to_have_count(0)
        expect(player.page.locator("h1").first).to_have_text(shown)
    assert player.page.url == player.address


def test_back_a_reload_and_history_return_to_a_result(visit):
    player = visit("?play=ishido&deal=7")
    player.tap("b1")
    player.choose("End game", "End game")
    score, link = player.page.locator(".score"), re.compile(r"\?result=\w+")
    expect(player.page).to_have_url(link)
    expect(player.page.locator("input:focus")).to_have_count(0)  # no keyboard comes up unasked
    player.choose("High scores")
    expect(score).to_be_hidden()
    player.page.go_back()
    expect(score).to_have_text("1")
    expect(player.page).to_have_url(link)
    player.page.reload()
    player.wait()
    expect(score).to_have_text("1")
    player.page.go_back()
    player.choose("You", "History", "Result")
    expect(score).to_have_text("1")
    expect(player.page).to_have_url(link)


def test_a_record_is_saved_and_a_result_is_shared_with_its_link(visit):
    player = visit(
        "?play=ishido&deal=7", first="navigator.share = async (it) => window.shared = it"
    )
    player.tap("b1")
    with player.page.expect_download() as saving:
        player.choose("Save the record…")
    assert read_record(saving.value.path().read_bytes()) == Game.from_deal(7).place("b1")
    player.choose("Share")
    lines = player.page.evaluate("shared.text").split("\n")
    assert lines[0].startswith("Fourways Ishido, deal 7: 1 point")
    assert lines[-1] == f"{player.address}?play=ishido&deal=7&target=1"


def test_an_export_moves_from_the_browser_to_the_desktop_and_back(visit, tmp_path):
    add(desktop := Storage(), entry("Ann"))
    export(desktop, tmp_path / "desktop")
    player = visit("?play=ishido&deal=7")
    player.tap("b1")
    player.choose("End game", "End game", "Back", "Settings", hurried=True)
    with player.page.expect_file_chooser() as choosing:
        player.choose("Import…")
    choosing.value.set_files(tmp_path / "desktop")
    player.sees("Imported 1 finished game.")
    player.choose("OK", "Settings")
    with player.page.expect_download() as saving:
        player.choose("Export everything…")
    merge(desktop, saving.value.path())
    assert {each.name for each in desktop.history(0, 9)} == {"Ann", "Anonymous"}


def test_the_days_puzzle_comes_in_the_browsers_language_as_the_desktop_deals_it(visit):
    german = "Object.defineProperty(navigator, 'languages', { value: ['de-CH'] });"
    player = visit("?play=foursquare&daily=2026-12-20", first=german, thinks=True, guided=True)
    player.choose("Überspringen")
    puzzle = Puzzle.from_deal(20261220, size=6, digits=10, grade="expert")
    player.page.wait_for_selector('.spot[data-key="f6"]', state="attached")
    for square, tile in zip(puzzle.grid.squares, puzzle.tiles, strict=True):
        name = player.name(str(square) if square in puzzle.pinned else f"s{square}")
        assert "".join(re.findall(r" (\d)\b", name)) == str(tile)
    expect(player.button("Rückgängig")).to_be_visible()


def test_the_site_carries_its_licences(site):
    text = (site / "licences.txt").read_text("utf-8")
    for name in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "NumPy Developers",
        "babel",
        "SIL OPEN FONT LICENSE",
    ):
        assert name in text


def test_the_kernels_answer_as_on_the_desktop(visit):
    page = visit(thinks=True).page
    late = recorded("fourteen-four-ways").rewound(46)
    duel = recorded("two-players").rewound(50)
    for game, level in ((late, Level.MASTER), (duel, Level.MASTER), (duel, Level.NOVICE)):
        job = partial(coach.autoplay, game, level)
        news, there = pickle.loads(think(page, job)[0])
        assert (news, there.moves) == (News.ANSWER, job(Watch()).moves)
    job = partial(hints.solve, Puzzle.from_deal(3, size=6), 60)
    assert pickle.loads(think(page, job)[0])[1].tiles == job(Watch()).tiles
    _, line = pickle.loads(think(page, partial(coach.best_line, late, 0.2))[0])
    assert line.stopped


def test_a_long_job_is_cancelled_and_the_next_is_answered(visit):
    player = visit(thinks=True, first=NOTHING_FOLLOWS)  # so the job comes before the engine
    player.open("hard.txt", write_puzzle(Puzzle.from_deal(1, size=8, digits=7)))
    player.choose("Solve…", "Solve")
    player.sees("%")
    player.choose("Cancel", "Back")
    player.turn_to("Play")
    player.choose("Single player", "Skip", "Best move")  # which marks each of equal moves
    expect(player.page.locator(".pieces").get_by_text("best", exact=True).first).to_be_visible()
