"""A deal number gives the same game for good. If a test here fails, mend the code."""

import datetime
import hashlib
from collections import Counter

import pytest

from fourways.core import dates
from fourways.core.deals import Dice
from fourways.foursquare import Puzzle, write_puzzle
from fourways.ishido import CLASSIC, FourwaysError, Game
from tests.rules.examples import graded, names

STONES = {
    1: """
        1P 2C 4Y 3G 5R 6B 6B 5C 4G 6Y 3C 2C 5C 5Y 5G 1B 2Y 5R 3C 2Y 6C 1Y 6R 4C
        1G 1P 4G 1Y 4P 3Y 3R 1B 3P 2P 6Y 3R 2R 1G 4B 6G 4P 5B 4R 5P 4B 3G 2G 5Y
        3B 1C 5P 5G 1R 6C 6G 2P 1C 2G 4Y 6P 3Y 3B 6P 2B 5B 3P 2B 2R 4C 1R 6R 4R""",
    48213: """
        6Y 4B 3P 1R 2C 5G 1P 3C 6G 3R 4R 2R 6P 1G 6G 4Y 5R 6R 3Y 4R 3C 1G 2B 2G
        1B 2B 4C 1C 4P 3G 2P 3Y 1Y 5B 6Y 5R 3B 6B 1P 5B 5Y 4C 6P 4G 6B 1B 6C 3P
        2P 2C 1C 5G 4Y 5C 2Y 1R 5P 2R 4G 3B 6C 3R 2G 3G 6R 4P 1Y 5C 4B 2Y 5P 5Y""",
    20261225: """
        3Y 6R 4B 2P 1C 5G 1Y 1B 2B 4Y 2G 3C 1P 1Y 3G 3B 4Y 4R 4P 5B 4P 2B 1G 5P
        6R 5C 5G 5C 5B 2R 4G 2C 6C 1R 5R 2P 3R 1C 6B 2Y 6C 3Y 3R 6Y 4B 5P 3P 3G
        6G 1P 2R 6G 5R 6P 2G 1B 6P 3C 2C 4C 3B 5Y 4C 2Y 6B 5Y 4G 4R 6Y 1G 1R 3P""",
    999999999: """
        4R 6Y 1C 3P 2B 5G 6R 3P 5B 6C 4C 1Y 6B 5C 6P 2P 4Y 2Y 6P 6B 3Y 2C 3G 3G
        2P 5Y 6C 3B 1P 1B 1P 2G 3B 4B 1R 3Y 1G 1B 4P 1Y 5B 2B 6Y 3C 1G 3R 5G 5Y
        3C 4C 2G 2R 4R 6R 1C 4B 4G 6G 1R 4P 3R 5P 5R 5R 4G 5P 2R 4Y 2Y 6G 5C 2C""",
}
TILES = {
    (1, 3, 10): "7548 7420 7367 3980 3276 1336 0937 8837 6633",
    (48213, 3, 4): "3003 3223 3203 1323 3220 0010 1321 3102 0013",
    (20261225, 4, 10): """
        2351 8055 8423 5737 9406 3819 5888 2845 0013 2235 8389 6175 1988 5540 5992 9542""",
    (999999999, 5, 7): """
        5035 5230 2623 3262 0003 3235 1042 1220 5125 5202 2020 5201 6605
        6562 2541 2026 2016 0565 0201 6400 0664 1321 6151 1251 1455""",
}
GRADED = {
    "easy": "b365b44f8bdce0b9e34ca0a4",
    "medium": "2109623d385e2167bac897fd",
    "hard": "41370689776b914c20744f1b",
    "expert": "68c0ca8dc95e1dea42d3588c",
}
SETTINGS = [(size, digits) for size in range(3, 9) for digits in range(4, 11)]


@pytest.mark.parametrize(
    ("seed", "outputs"),
    [
        (0, [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]),
        (1234567, [6457827717110365317, 3203168211198807973, 9817491932198370423]),
    ],
)
def test_the_dice_give_the_known_outputs_of_splitmix64(seed, outputs):
    dice = Dice(seed)
    assert [dice.below(2**64) for _ in outputs] == outputs


def test_a_shuffle_favours_no_order():
    orders = Counter("".join(Dice(seed).shuffled("abc")) for seed in range(3000))
    assert len(orders) == 6
    assert all(430 < count < 570 for count in orders.values())


@pytest.mark.parametrize("deal", STONES)
def test_a_deal_gives_these_stones_whatever_the_rules_and_players(deal):
    for game in Game.from_deal(deal), Game.from_deal(deal, rules=CLASSIC, players=2):
        assert names(game.stones) == names(STONES[deal].split())


@pytest.mark.parametrize(("deal", "size", "digits"), TILES)
def test_a_deal_gives_these_tiles(deal, size, digits):
    puzzle = Puzzle.from_deal(deal, size=size, digits=digits)
    assert names(puzzle.tiles) == names(TILES[deal, size, digits].split())


def test_deal_7_is_pinned_in_all_42_settings():
    text = "".join(write_puzzle(Puzzle.from_deal(7, size=s, digits=d)) for s, d in SETTINGS)
    assert hashlib.sha256(text.encode()).hexdigest() == (
        "2fcca774c858c1ce063ba096785c1a19a2d7a7eebebe3344796643849e98fdb7"
    )


@pytest.mark.parametrize("grade", GRADED)
def test_deal_1_of_each_grade_is_pinned_in_all_42_settings(grade):
    text = "".join(write_puzzle(graded(grade, *setting)) for setting in SETTINGS)
    assert hashlib.sha256(text.encode()).hexdigest()[:24] == GRADED[grade]


@pytest.mark.parametrize("kind", [Game, Puzzle])
@pytest.mark.parametrize("deal", [0, -1, 1_000_000_000, 1.0, "7"])
def test_a_deal_is_a_whole_number_in_range(kind, deal):
    with pytest.raises(FourwaysError, match="1 to 999,999,999"):
        kind.from_deal(deal)


def test_the_deal_of_the_day_is_the_local_date():
    before = datetime.date.today()
    deal, after = dates.deal_of(dates.today()), datetime.date.today()
    assert datetime.date(deal // 10_000, deal // 100 % 100, deal % 100) in (before, after)
