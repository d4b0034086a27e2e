"""Take back, Keep and Restart lose nothing that Undo cannot bring back."""

import json

import pytest

from fourways.play.modes.foursquare import FOURSQUARE
from fourways.storage import format_2
from tests.screens.looking import on_board


def seen(player):
    """Both grids as they are spoken, with each lock and pencil mark."""
    return {spot.key: spot.name for spot in player.scene.spots}


def lock(player, square):
    player.choose("Tools", "Lock or unlock a tile")
    player.click(square)


@pytest.fixture
def worked(foursquare):
    """A tile on the board, a locked one in the store, and two that are pencilled in."""
    foursquare.click("sa1", "a1")
    lock(foursquare, "sc3")
    foursquare.key("c")
    foursquare.click("sb1", "b1", "sa2", "a2")
    return foursquare


@pytest.fixture
def reopened(launch):
    def reopened(player):
        player.close()
        return launch(FOURSQUARE.setup())

    return reopened


def test_take_back_restores_the_store_as_well_as_the_board(foursquare, reopened):
    foursquare.click("sa1", "a1")
    foursquare.key("c")
    before = seen(foursquare)
    foursquare.click("sb2", "b2", "sc3", "c3", "sa3", "sb2")
    foursquare.key("Shift+Left")
    player, after = reopened(foursquare), seen(foursquare)
    player.key("x")
    assert seen(player) == before
    player.key("u")
    assert seen(player) == after


def test_take_back_is_offered_when_only_the_store_has_changed(foursquare):
    foursquare.key("c")
    before = seen(foursquare)
    assert not foursquare.menu_items["Take back"].enabled
    foursquare.key("Shift+Left")
    assert foursquare.button("Take back").enabled
    foursquare.choose("Take back")
    assert seen(foursquare) == before


@pytest.mark.parametrize("command", ["Keep", "Set a checkpoint", "Restart"])
def test_what_clears_work_away_is_undone_and_redone_even_after_a_new_start(
    worked, reopened, command
):
    before = seen(worked)
    worked.from_menu_bar(command)
    cleared = seen(worked)
    worked.click("sa3", "sb1")
    player, last = reopened(worked), seen(worked)
    player.key("u")
    assert (seen(player), player.button("Undo").enabled) == (cleared, True)
    player.key("u")
    assert seen(player) == before != cleared
    player = reopened(player)
    assert player.menu_items["Redo"].enabled
    player.key("r")
    assert seen(player) == cleared
    player.key("r")
    assert seen(player) == last
    player.key("u", "u", "x")
    assert (on_board(player), player.menu_items["Redo"].enabled) == ("a1", False)


def test_undoing_keep_leaves_a_later_lock(worked):
    worked.key("k")
    lock(worked, "b1")
    worked.key("u")
    assert worked.spot("b1").name.endswith("locked, pencilled")
    assert worked.message == "The checkpoint is back."


def test_redo_repeats_the_moves_after_a_restart(worked):
    worked.from_menu_bar("Restart")
    worked.key("r", "r")
    assert on_board(worked) == "a1 b1"


def test_a_saved_checkpoint_that_holds_only_the_board_is_taken_back(worked, launch):
    before, storage = seen(worked), worked.profile.storage
    save = storage.latest(FOURSQUARE.name)
    state = json.loads(save.state) | {"checkpoint": ["0123", *[""] * 8], "helps": 0}
    state["locks"], state["digit"] = state["notes"]["locks"], state["notes"]["digit"]
    del state["cleared"], state["uncleared"], state["notes"]
    old = save._replace(state=format_2.state(json.dumps(state).encode()), version="old")
    storage.save_unfinished(FOURSQUARE.name, old, save.version, None)
    player = launch(FOURSQUARE.setup())
    assert seen(player) == before
    player.key("x")
    assert (on_board(player), player.beeps) == ("a1", 0)
