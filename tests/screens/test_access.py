"""Playing without sight, without a mouse and without colour."""

import re
from itertools import product

import pytest

from fourways.ishido import Colour, Stone, Symbol
from fourways.play.modes.single import SINGLE
from fourways.screens import palette
from fourways.screens.art import stones, tiles
from tests.rules.examples import SOLVED


def under_cursor(player):
    return player.spot(player.scene.cursor).name


def test_each_ishido_square_has_its_name_content_and_place(record):
    player, _ = record("corner-four-way", 1)
    player.key("m", "c", "1")
    names = [spot.name for spot in player.scene.spots]
    assert len(names) == 96
    assert names[:4] == ["a1, blue ring", "b1, red ring", "c1, empty, legal, 1 point", "d1, empty"]
    assert player.spot("b1").box == player.items["stone 6"].box
    assert (player.scene.name, player.scene.cursor) == ("Ishido board", "c1")


def test_the_next_stone_each_result_and_each_refusal_are_heard(record):
    player, _ = record("corner-four-way", 5)
    heard = player.announced
    assert heard[-1] == "Next stone: blue star."
    assert player.scene.description.startswith(heard[-1])
    player.key("e", "1", "Enter")
    assert heard[-1] == "e1 has no neighbour: a stone must touch another."
    player.key("b", "3", "Enter")
    assert heard[-1] == "b3: 1 point. Next stone: blue ring."
    player.key("Up")
    assert under_cursor(player) == "b2, empty"
    player.key("m")
    assert "b2 +33" in heard[-1]
    player.key("Space", "t")
    assert heard[-2].startswith("A four-way at b2! 33 points.")
    assert heard[-1].startswith("The stones to come purple moon, blue peak")


def test_each_tile_is_read_by_its_sides_but_not_in_a_pause(puzzle):
    player = puzzle(SOLVED.replace("6134", "6134 @"))
    heard = player.announced
    assert under_cursor(player) == "store a1, top 0, left 1, right 2, bottom 3"
    player.key("Space")
    assert heard[-1] == "Lifted sa1."
    player.key("Left", "Space")
    assert heard[-1] == "sa1 to c1. 7 tiles left."
    player.key("Left", "f")
    assert heard[-1] == "Nothing in the store fits b1."
    assert player.spot("b2").name == "b2, top 6, left 1, right 3, bottom 4, pinned"
    player.key("p")
    assert {spot.name.split(", ")[1] for spot in player.scene.spots} == {"hidden"}


def test_a_screen_reader_can_move_the_cursor(ishido):
    ishido.send("focus", ishido.scene.key, "b1")
    ishido.key("Enter")
    assert len(ishido.match.game.moves) == 1


def test_the_switches_are_kept_and_reach_the_board(launch):
    player = launch(SINGLE.setup(deal=7))
    plain = player.items["stone 0"]
    player.from_menu_bar("Mark each stone with its colour's letter")
    marked = player.items["stone 0"]
    assert marked != plain
    player.choose("Home", "Settings", "Animate moves", "Close")
    player.close()
    player = launch(SINGLE.setup())
    assert (player.items["stone 0"], player.display.animate) == (marked, False)


def test_a_mark_tells_colours_apart_by_shape_alone():
    def uncoloured(stone, marks):
        drawn = stones.stone(stone, stones.Look("polished", marks))
        return re.sub(r'(fill|stroke|id|color|opacity)="[^"]*"', "", drawn)

    for marks, different in ((False, 1), (True, 6)):
        shapes = {uncoloured(Stone(Symbol.STAR, colour), marks) for colour in Colour}
        assert len(shapes) == different


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        channels = (byte / 255 for byte in bytes.fromhex(colour[1:]))
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("colours", [palette.DARK, palette.LIGHT], ids=lambda each: each.name)
def test_text_on_a_page_has_a_contrast_of_four_and_a_half_to_one(colours):
    inks = (colours.text, colours.quiet, colours.accent, colours.second, colours.alarm)
    fills = (colours.fill, *(palette.mixed(colours.fill, c, 0.2) for c in ("#000000", "#FFFFFF")))
    pairs = [
        *product(inks, (colours.window, colours.glow, colours.bar, colours.panel, colours.raised)),
        *product([colours.on_accent], fills),  # at rest, pressed and pointed at
        *product([colours.text], (colours.line, palette.mixed(colours.panel, "#000000", 0.2))),
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_so_has_text_on_the_boards_and_pieces():
    ink_on, mixed = palette.ink_on, palette.mixed
    grounds = (palette.BOARD, palette.STORE, palette.YELLOW, palette.SALMON, palette.MINT)
    faces = product(enumerate(palette.DIGITS), range(4))
    pairs = [
        *product([palette.DARK_INK], (*grounds, *palette.PLAYERS)),
        *((ink_on(colour), tiles.face_colour(n, side)) for (n, colour), side in faces),
        *((ink_on(c), mixed(c, "#000000", by)) for c in palette.STONES for by in (0, 0.09)),
        (palette.SQUARE, palette.FRAME),
        (palette.FRAME, palette.DARK.text),
    ]
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
