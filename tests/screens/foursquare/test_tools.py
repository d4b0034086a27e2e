"""FourSquare's working tools, by mouse, finger and keyboard. None is a help, and all are saved."""

import pytest

from fourways.foursquare import Tile
from fourways.play.foursquare.notes import Notes
from fourways.play.modes.foursquare import FOURSQUARE
from tests.screens.looking import assert_every_tile_is_drawn_once_at_home, on_board
from tests.screens.player import UPRIGHT, WIDE

by_hand = pytest.mark.parametrize("hand", ["mouse", "touch", "keyboard"])


class Hands:
    """The same wishes, by one kind of input."""

    def __init__(self, player, hand):
        self.player, self.keys, self.touch = player, hand == "keyboard", hand == "touch"

    def steer(self, spot):
        player = self.player
        player.key("Up")
        while player.scene.cursor != spot:
            (x, y), (to_x, to_y) = (
                player.spot(at).box.centre for at in (player.scene.cursor, spot)
            )
            player.key(
                "Right" if x < to_x else "Left" if x > to_x else "Down" if y < to_y else "Up"
            )

    def pick(self, *spots):
        for spot in spots:
            if self.keys:
                self.steer(spot)
                self.player.key("Space")
            else:
                self.player.click(spot, touch=self.touch)

    def use(self, label, key, on=None):
        if self.keys:
            if on:
                self.steer(on)
            self.player.key(key)
        else:
            self.player.choose("Tools", label)
            if on:
                self.pick(on)


@pytest.fixture
def hands(puzzle, launch, hand):
    """Afterwards, checks that no help was counted and that the next start finds all as it was."""
    player = puzzle(size=UPRIGHT if hand == "touch" else WIDE)
    yield Hands(player, hand)
    assert_every_tile_is_drawn_once_at_home(player)
    session = player.session
    player.close()
    again = launch(FOURSQUARE.setup()).session
    assert (again.match.tree, again.match.notes, again.match.all_helps) == (
        session.match.tree,
        session.match.notes,
        1,
    )


@by_hand
def test_a_block_moves_as_one_move_that_undo_takes_back(hands):
    player = hands.player
    hands.pick("sa1", "a1", "sb1", "b1", "sc3", "a3")
    hands.use("Lift a block", "b", on="b1")
    assert player.marked("held") == ["b1", "a1"]
    hands.pick("c1")
    assert (on_board(player), player.match.tree.done) == ("b1 c1 a3", 4)
    player.key("u")
    assert on_board(player) == "a1 b1 a3"


@pytest.mark.parametrize("how", [{"touch": True}, {"touch": False}, {"control": True}])
def test_a_long_press_or_a_modifier_lifts_a_block(foursquare, how):
    foursquare.click("sa1", "a1", "sb1", "b1")
    foursquare.wait(1)
    foursquare.press("a1", **how)
    foursquare.wait(0 if "control" in how else 0.7)
    foursquare.move("b2", **how)
    foursquare.release("b2", **how)
    assert (on_board(foursquare), foursquare.match.tree.done) == ("b2 c2", 3)


def test_a_click_whose_release_is_heard_late_is_no_long_press(foursquare):
    foursquare.press("sa1")
    foursquare.clock.now += 1  # a busy page, where the release waits ahead of any tick
    foursquare.release("sa1")
    foursquare.click("a1")
    assert on_board(foursquare) == "a1"


def test_a_block_goes_between_the_grids_and_needs_room(foursquare):
    player = foursquare
    player.click("sa3", "a3", "sb3", "b3")
    player.drag("a3", "c1", control=True)
    assert (player.message, on_board(player)) == ("There is no room for the block there.", "a3 b3")
    player.drag("b3", "sb3", control=True)
    assert player.match.position == player.match.tree.states[0]
    player.drag("sb2", "b2", control=True)
    assert player.match.position.solved


@by_hand
def test_a_locked_tile_does_not_move_until_it_is_unlocked(hands):
    player = hands.player
    hands.pick("sa1", "a1")
    hands.use("Lock or unlock a tile", "l", on="a1")
    hands.pick("a1", "sb1", "a1")
    player.key("u", "Ctrl+Right")
    assert (player.match.tree.done, player.beeps) == (1, 4)
    hands.use("Lock or unlock a tile", "l", on="a1")
    hands.pick("a1", "b2")
    hands.use("Lock or unlock a tile", "l", on="b2")
    assert player.spot("b2").name.endswith(", locked")


@by_hand
def test_tiles_after_a_checkpoint_are_pencilled_and_taken_back_or_kept(hands):
    player = hands.player

    def pencilled():
        return [spot.key for spot in player.scene.spots if "pencilled" in spot.name]

    hands.pick("sa1", "a1")
    hands.use("Set a checkpoint", "c")
    hands.pick("sb1", "b1", "sc3", "c3", "a1", "a3")
    assert pencilled() == ["b1", "a3", "c3"]
    hands.use("Take back", "x")
    assert (on_board(player), pencilled()) == ("a1", [])
    player.key("u")
    hands.use("Keep", "k")
    assert (on_board(player), pencilled()) == ("b1 a3 c3", [])
    hands.use("Set a checkpoint", "c")


@by_hand
def test_the_store_is_sorted_by_any_side(hands):
    for side, key in enumerate(("Up", "Left", "Right", "Down")):
        hands.use(f"Sort by the {Tile._fields[side]}", f"Shift+{key}")
        digits = [tile[side] for tile in hands.player.match.position.store]
        assert digits == sorted(digits)


@by_hand
def test_a_digit_is_lit_and_counted_until_it_is_chosen_again(hands):
    player, plain = hands.player, hands.player.items["tile 0"]
    hands.use("3", "3")
    assert player.message == "Sides with 3: top 1, bottom 2; left 1, right 1."
    assert player.items["tile 0"] != plain
    hands.use("3", "3")
    assert player.items["tile 0"] == plain
    hands.use("0", "0")


@by_hand
def test_choosing_a_tile_that_fits_places_it(hands):
    player = hands.player
    hands.pick("sa1", "a1", "b1")
    tiles = [item for key, item in player.items.items() if key.startswith("tile ")]
    assert [tile.opacity < 1 for tile in tiles] == [False] * 2 + [True] * 7
    hands.pick("sb1")
    assert (on_board(player), player.marked("fits")) == ("a1 b1", [])


def test_restart_clears_the_board_and_the_notes_but_not_the_clock(foursquare):
    foursquare.click("sa1", "a1")
    foursquare.key("c", "Up", "l")
    foursquare.from_menu_bar("Restart")
    session = foursquare.session
    assert (on_board(foursquare), session.match.notes, session.clock.seconds) == ("", Notes(), 1)
