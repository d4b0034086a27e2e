"""Fingers, which are broad and slip, in both games."""

import pytest

from fourways.play.modes.foursquare import FOURSQUARE
from tests.rules.examples import names
from tests.screens.looking import drawn_tiles, inside, on_board
from tests.screens.player import LOW, UPRIGHT

FINGER = {"touch": True, "pixel": 4}  # as on a phone
by_hand = pytest.mark.parametrize("how", [FINGER, {"pixel": 4}], ids=["finger", "mouse or pen"])


def slipping_tap(player, spot, how, slip=(0, -11), start=(0, 0)):
    player.wait(1)
    player.press(spot, slip=start, **how)
    player.move(spot, slip=slip, **how)
    player.wait(0.1)
    player.release(spot, slip=slip, **how)


@by_hand
@pytest.mark.parametrize("slip", [(0, -11), (11, 11), (-30, 30)])
def test_a_drag_that_ends_on_its_own_square_is_a_tap(foursquare, how, slip):
    def tap(*spots):
        for spot in spots:
            slipping_tap(foursquare, spot, how, slip)

    tap("sb2")
    assert (foursquare.marked("held"), foursquare.match.tree.done) == (["sb2"], 0)
    tap("b2", "c2")
    assert (on_board(foursquare), foursquare.marked("fits")) == ("b2", ["sc2"])
    tap("sc2")
    assert on_board(foursquare) == "b2 c2"
    tap("sa3", "sb3")
    assert (foursquare.marked("held"), foursquare.match.tree.done) == ([], 3)
    for locked in (True, False):
        foursquare.choose("Tools", "Lock or unlock a tile")
        tap("b2")
        assert foursquare.spot("b2").name.endswith("locked") == locked
    assert foursquare.beeps == 0


def test_a_finger_that_slips_over_the_edge_of_a_small_tile_still_taps_it(launch):
    player = launch(FOURSQUARE.setup(deal=7, size=8), UPRIGHT)
    slipping_tap(player, "sd4", FINGER, start=(0, -10), slip=(0, -21))
    assert (player.marked("held"), player.match.tree.done) == (["sd4"], 0)


@by_hand
@pytest.mark.parametrize("size", [UPRIGHT, LOW])
def test_every_square_is_reached_and_is_lit_beforehand(launch, how, size):
    player = launch(FOURSQUARE.setup(deal=7, size=5), size)
    player.carry("sc3", "sc3", **how)
    grids = player.items["tray False"].box, player.items["tray True"].box
    whole = grids[0]._replace(width=grids[1].right, height=grids[1].bottom)
    for spot in player.scene.spots:
        player.move(spot.key, **how)
        assert player.marked("target") == [spot.key]
        assert inside(drawn_tiles(player)[-1].box, whole)
    player.move("a1", slip=(-99, 0), **how)
    assert player.marked("target") == ["sc3"]  # to which it would go back
    player.release("a1", **how)
    assert on_board(player) == "a1"


@by_hand
@pytest.mark.parametrize("pause", [0, 1])
def test_a_drag_after_lift_a_block_moves_the_block(foursquare, how, pause):
    foursquare.click("sa1", "a1", "sb1", "b1")
    foursquare.choose("Tools", "Lift a block")
    foursquare.wait(1)
    foursquare.press("b1", **how)
    foursquare.wait(pause)
    foursquare.move("c2", **how)
    assert foursquare.marked("target") == ["c2", "b2"]
    foursquare.release("c2", **how)
    assert (on_board(foursquare), foursquare.match.tree.done) == ("b2 c2", 3)


def test_a_slow_tap_gives_a_tool_its_tile_and_lifts_no_block(foursquare):
    foursquare.choose("Tools", "Lock or unlock a tile")
    foursquare.press("sa1", **FINGER)
    foursquare.wait(1)
    foursquare.release("sa1", **FINGER)
    assert (foursquare.spot("sa1").name.endswith("locked"), foursquare.marked("held")) == (True, [])


def test_a_tap_and_then_a_quick_drag_is_no_double_tap(foursquare):
    foursquare.click("sa1", "a1", "a1", **FINGER)
    foursquare.drag("a1", "b2", **FINGER)
    assert on_board(foursquare) == "b2"


@pytest.mark.parametrize("route", [["Play the FourSquare lesson"], ["Original", "Hint"]])
def test_the_words_wait_for_the_finger_to_lift(launch, route):
    player = launch(size=UPRIGHT)
    player.choose(*route)
    player.click("b1", **FINGER)
    said, lit = player.texts, player.marked("fits")[0]
    player.press(lit, **FINGER)
    assert player.texts == said


def test_the_faint_stone_is_where_a_slipping_finger_will_play(ishido):
    ishido.press("b1", slip=(10, 0), **FINGER)
    ishido.move("b1", slip=(21, 0), **FINGER)
    assert ishido.marked("ghost") == ["b1"]
    ishido.release("b1", slip=(21, 0), **FINGER)
    assert names(ishido.match.game.moves) == "b1"
