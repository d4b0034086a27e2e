"""Export and import show their progress, and the game goes on meanwhile."""

import pytest

from fourways.screens.display import FileDone
from fourways.storage.store import Storage
from tests.screens.looking import advance
from tests.storage.examples import games, stocked


@pytest.fixture
def slow(clock, monkeypatch):
    """Time passes at each look, so that a slice holds one step."""

    def monotonic():
        clock.now += 0.015
        return clock.now

    monkeypatch.setattr(clock, "monotonic", monotonic)


def finish(player):
    while not (player.requester and "OK" in player.labels):
        assert player.display.wake_in == 0
        player.send("tick")


def test_an_export_says_that_it_is_done(launch, fourways_home, tmp_path):
    stocked(fourways_home, 2, unfinished=False)
    (player := launch()).choose("Settings", "Export everything…")
    player.pick_file(file := tmp_path / "all")
    assert player.text == "Everything is in all, with 2 finished games."
    assert player.asked.count(FileDone(str(file))) == 1


def test_a_game_finished_during_an_import_is_kept(launch, tmp_path, slow):
    (player := launch()).choose("Single player")
    player.from_menu_bar("Import…")
    player.pick_file(file := stocked(tmp_path, 2000, unfinished=False))
    assert player.text.endswith("%")
    player.choose("Go on in the background")
    advance(player, 1)
    player.choose("End game", "End game")
    assert FileDone(str(file)) not in player.asked
    finish(player)
    assert player.text == "Imported 2,000 finished games."
    assert (len(games(Storage())), FileDone(str(file)) in player.asked) == (2001, True)


@pytest.mark.parametrize("how", ["Stop", "close"])
def test_an_export_that_is_stopped_leaves_the_old_file(launch, fourways_home, tmp_path, slow, how):
    stocked(fourways_home, 2000, unfinished=False)
    (file := tmp_path / "all").write_text("the old one")
    (player := launch()).from_menu_bar("Export everything…")
    player.pick_file(file)
    player.choose(how) if how == "Stop" else player.send(how)
    assert player.text.startswith("Stopped.")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["the old one"]


def test_a_game_that_an_import_sets_aside_is_named_and_is_on_home(launch, tmp_path, monkeypatch):
    (there := launch()).send("open_link", "play=ishido&deal=7")
    there.click("b1", "c1")
    there.from_menu_bar("Export everything…")
    there.pick_file(tmp_path / "all")
    monkeypatch.setenv("FOURWAYS_HOME", str(tmp_path / "here"))
    (here := launch()).send("open_link", "play=ishido&deal=326")
    here.click("k1")
    here.from_menu_bar("Import…")
    here.pick_file(tmp_path / "all")
    named = "Single player · deal 7 · 2 moves"
    assert f"Set aside: {named}" in here.text
    here.choose("OK", "Home")
    assert here.button("Set aside").detail == named
    here.choose("Set aside")
    assert "deal 7" in here.text
    here.choose("Home")
    assert here.button("Set aside").detail == "Single player · deal 326 · 1 move"
