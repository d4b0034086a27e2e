"""The result is a place. It says what happened, praises what earned it, and offers a next step."""

import pytest

from fourways.play.modes.daily import DAILY
from fourways.play.modes.daily_puzzle import DAILY_PUZZLE
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.ladder import LADDER
from fourways.play.modes.single import SINGLE
from fourways.play.modes.two_player import TWO_PLAYER
from fourways.screens.home.home import HomeScreen
from fourways.screens.kit.result import ResultScreen
from fourways.screens.page import Button, Field, Style, Text, walk
from fourways.screens.scene import Scene
from fourways.storage.entries import Listing
from tests.play.days import ways_on
from tests.screens.looking import advance
from tests.screens.player import PHONE, SIZES, UPRIGHT
from tests.storage.examples import add, entry

both_games = pytest.mark.parametrize("mode", [SINGLE, FOURSQUARE], ids=lambda mode: mode.name)


def finish(player):
    if player.session.listing.size:
        player.wait(3)
        for move in [*ways_on(player.session)]:
            player.drag(*str(move).split())
    else:
        advance(player, 4)
        player.choose("End game", "End game")
    return player


def shown(player):
    """Whose result it is, and its large figure."""
    assert isinstance(player.screen, ResultScreen)
    return player.screen.entry.id, [t.text for t in player.all(Text) if t.style is Style.SCORE]


def next_steps(player):
    """They are the foot or, on a wide screen, the end of the first column."""
    steps = player.display.foot or player.display.page.blocks[1].blocks[0].blocks[-1]
    blocks = [each for each in walk(steps) if isinstance(each, Button | Text)]
    return [each.label if isinstance(each, Button) else each.text for each in blocks]


def add_days_deal(player, day, four_ways):
    dated = {"deal": day, "day": day, "options": {"daily": day}, "record": f"Deal: {day}"}
    listing = Listing(DAILY.page.name, "ishid-o-matic")
    made = entry(f"with {four_ways}", listing, mode=DAILY.name, four_ways=four_ways, **dated)
    add(player.profile.storage, made)


@both_games
def test_back_a_reload_and_history_all_return_to_it(launch, mode):
    player = finish(launch(mode.setup(deal=7), UPRIGHT, PHONE))
    result, link = shown(player), player.display.link
    player.choose("High scores")
    assert player.table.marked == (0,)
    player.send("back")
    assert shown(player) == result
    player.choose("Back")
    assert isinstance(player.screen, HomeScreen)
    player.choose("History")
    player.select_row(0, opens=True)
    assert shown(player) == result
    player.choose("Back")
    assert player.display.title == "History"
    player.close()
    (player := launch(size=UPRIGHT, platform=PHONE)).send("open_link", link)
    assert (shown(player), player.display.link, player.profile.storage.count()) == (result, link, 1)


def test_a_link_to_someone_elses_result_says_why_it_leads_nowhere(launch):
    (player := launch(platform=PHONE)).send("open_link", "result=0123abcd")
    assert player.text == "That result is not among the games stored here."


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("order", [(DAILY, DAILY_PUZZLE), (DAILY_PUZZLE, DAILY)])
def test_a_days_game_leads_to_share_the_other_game_and_then_tomorrow(launch, order, size):
    first, second = (str(mode.title) for mode in order)
    (player := launch(size=size)).choose(f"{first}: Play")
    assert next_steps(finish(player)) == ["Share", second]
    assert [each.label for each in player.all(Button) if each.primary] == ["Share"]
    player.choose(second)
    assert next_steps(finish(player)) == ["Share", "New games in 12 hours."]
    result = shown(player)
    player.choose("Home", f"{second}: Result")
    assert shown(player) == result


@both_games
def test_any_other_game_leads_to_another(launch, mode):
    player = finish(launch(mode.setup(deal=7)))
    (again,) = next_steps(player)
    player.choose(again)
    assert (player.session.mode, player.match.tree.done, player.match.deal != 7) == (mode, 0, True)


def test_the_medals_are_shown_before_the_days_deal_and_in_no_other_game(launch):
    def medals():
        return [each.name for each in player.all(Scene) if each.key == "medals"]

    player, said = launch(size=UPRIGHT), "Medals: bronze at 2 four-ways, silver at 5, gold at 8."
    assert medals() == [said]
    player.choose("Today's deal: Play")
    assert medals() == [said]
    player.choose("Home", "Single player")
    assert medals() == []


@pytest.mark.parametrize(
    ("four_ways", "first_try", "won"),
    [
        *(
            (n, True, [name])
            for name, ns in {"Bronze": (2, 4), "Silver": (5, 7)}.items()
            for n in ns
        ),
        (1, True, []),
        (8, True, ["Gold"]),
        (8, False, []),
    ],
)
def test_a_medal_is_on_the_result_and_on_the_calendar(launch, four_ways, first_try, won):
    def named(text):
        return [name for name in ("Bronze", "Silver", "Gold") if name in text]

    player = launch()
    for made in [four_ways] if first_try else [0, four_ways]:
        add_days_deal(player, 20270301, made)
    player.choose("History", "Result")
    assert named(player.text) == won
    player.choose("Back", "Calendar")
    assert named(player.spot("2027-03-01").name) == won
    assert player.marked("medal") == ["2027-03-01" for _ in won]


@pytest.mark.parametrize(
    ("earlier", "praise"),
    [([], None), ([0], None), ([0, 0], 1), ([99, 0], 2), ([99, 99, 0], None), ([99] * 10, None)],
)
def test_a_place_is_praised_only_if_it_has_beaten_other_games(launch, earlier, praise):
    player = launch(SINGLE.setup(deal=7))
    add(player.profile.storage, *(entry(str(n), score=score) for n, score in enumerate(earlier)))
    said = [text for text in finish(player).texts if "number" in text]
    assert said == ([f"That is number {praise} in High scores."] if praise else [])


def test_a_rung_is_named_only_to_someone_who_has_raced_one(launch):
    assert "rung" not in finish(launch(SINGLE.setup(deal=7))).text
    finish(launch(LADDER.setup(deal=8, rung=1)))
    assert "A rung 1 game." in finish(launch(SINGLE.setup(deal=9))).texts


@both_games
def test_the_name_is_asked_once_and_then_shown_for_a_tap_to_change(launch, mode):
    player = finish(launch(mode.setup(deal=7), UPRIGHT, PHONE))
    player.type("Ann")
    player.close()
    player = finish(launch(mode.setup(deal=8), UPRIGHT, PHONE))
    assert (player.all(Field), player.focused) == ([], "")
    player.choose("Ann")
    assert (player.control(Field).text, player.focused) == ("Ann", "name0")
    player.type("Ben")
    assert [each.name for each in player.profile.storage.history(0, 9)] == ["Ben", "Ann"]


@both_games
def test_a_name_left_blank_is_not_asked_for_again(launch, mode):
    player = finish(launch(mode.setup(deal=7), UPRIGHT, PHONE))
    assert player.control(Field).text == ""
    player.close()
    player = finish(launch(mode.setup(deal=8), UPRIGHT, PHONE))
    assert player.all(Field) == []
    player.choose("Add your name")
    player.type("Ben")
    assert player.profile.storage.history(0, 9)[0].name == "Ben"


def test_one_of_a_thing_is_named_in_the_singular(record, hasty):
    player, _ = record("corner-four-way", -1)
    player.click("b2")
    player.choose("End game", "End game")
    assert "\n1\nfour-way\n" in player.text
    assert "\n1\nhelp\n" in player.text


def test_two_people_at_one_screen_are_each_asked_every_time(launch):
    player = launch(TWO_PLAYER.setup(deal=7))
    player.profile.remember(name="Ann", second_name="Ben")
    assert [field.text for field in finish(player).all(Field)] == ["Ann", "Ben"]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("mode", [SINGLE, TWO_PLAYER, FOURSQUARE], ids=lambda mode: mode.name)
def test_a_phones_keyboard_never_opens_unasked(launch, mode, size):
    player = finish(launch(mode.setup(deal=7), size, PHONE))
    fields = {field.key for field in player.all(Field)}
    assert (bool(fields), fields & {player.display.focus, player.focused}) == (True, set())
    for route in (["Home", "New puzzle"], ["Cancel", "Tournament", "New"]):
        player.choose(*route)
        assert player.control(Field).key not in (player.requester.focus, player.focused)
