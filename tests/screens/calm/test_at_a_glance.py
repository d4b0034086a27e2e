"""What a newcomer reads first is what they need, and it is where they look."""

import pytest
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from fourways.foursquare import Tile
from fourways.play.modes.daily import DAILY
from fourways.play.modes.single import SINGLE
from fourways.screens.art import digits, tiles
from fourways.screens.page import Button, Face, Group
from scripts.site.fonts import SANS
from tests.screens.looking import advance
from tests.screens.player import LOW, PHONE, SIZES, UPRIGHT
from tests.storage.examples import add, entry


@pytest.mark.parametrize(
    ("mode", "said"),
    [
        (DAILY, "Medals: bronze at 2 four-ways, silver at 5, gold at 8."),
        (SINGLE, "Put the waiting stone beside one with its colour or its symbol."),
    ],
    ids=["daily", "single"],
)
def test_a_board_says_what_to_aim_for_until_the_first_move(launch, mode, said):
    player = launch(mode.setup(), UPRIGHT, PHONE)
    assert said in player.texts
    advance(player, 1)
    assert said not in player.texts


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("sheet", ["More", "Help"])
def test_cancel_is_not_the_next_step_of_a_list(launch, size, sheet):
    player = launch(SINGLE.setup(deal=7), size, PHONE)
    player.choose(sheet)
    assert [each.label for each in player.all(Button) if each.face is not Face.ENTRY] == ["Cancel"]
    assert not any(each.primary for each in player.all(Button))


def test_learn_starts_with_the_rules_until_a_game_has_been_finished(launch):
    def first_entry():
        player.choose("Today", "Learn")
        return next(each.label for each in player.all(Button) if each.face is Face.ENTRY)

    player = launch(None, UPRIGHT, PHONE)
    assert first_entry() == "How to play"
    add(player.profile.storage, entry("Ann"))
    assert first_entry() == "A home for every stone"


def test_the_next_bonus_stands_under_the_score_and_not_as_its_label(launch):
    items = launch(SINGLE.setup(deal=7), UPRIGHT, PHONE).items
    assert items["bonus"].box.y >= items["score 0"].box.bottom


@pytest.mark.parametrize(("size", "above"), [(LOW, True), ((844, 390), False)])
def test_on_its_side_a_phone_has_the_panel_where_the_board_is_larger(launch, size, above):
    items = launch(SINGLE.setup(deal=7), size, PHONE).items
    assert (items["touchstone"].box.bottom <= items["board"].box.y) == above


@pytest.mark.parametrize(("height", "tall"), [(640, 142), (759, 150), (760, 210), (932, 210)])
def test_a_tall_phone_has_taller_banners(launch, height, tall):
    cards = launch(None, (360, height), PHONE).all(Group)
    assert [each.banner_tall for each in cards if each.banner] == [tall, tall]


def test_a_tiles_digits_are_those_of_the_games_typeface():
    with TTFont(SANS / "SourceSansPro-Semibold.ttf") as font:
        glyphs, names = font.getGlyphSet(), font.getBestCmap()
        for digit, outline in enumerate(digits.OUTLINES):
            pen = SVGPathPen(glyphs, ntos=lambda value: str(round(value)))
            glyphs[names[ord(str(digit))]].draw(pen)
            assert pen.getCommands() == outline
    drawn = tiles.tile(Tile(1, 2, 3, 7))
    assert [n for n, outline in enumerate(digits.OUTLINES) if outline in drawn] == [1, 2, 3, 7]
