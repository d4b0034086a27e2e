"""The aids while playing, the ways to play from The Way of Stones, and the end of a game."""

import pytest

from fourways.core.words import Phrase
from fourways.ishido import Square
from fourways.ishido.prospects import stones_that_fit
from fourways.ishido.view import View
from fourways.play import coach
from fourways.play.coach import Rating
from fourways.play.coach.reasons import Kind, Reason
from fourways.play.modes import MODES
from fourways.play.modes.tournament import TOURNAMENT
from fourways.play.modes.two_player import TWO_PLAYER
from fourways.screens.art import marks as art
from fourways.screens.home.home import HomeScreen
from fourways.screens.ishido.slips import words_for
from fourways.screens.page import Field
from fourways.screens.palette import BRONZE
from fourways.screens.records.hall import HallScreen
from fourways.search.ishido import choose
from fourways.search.levels import Level
from tests.rules.examples import recorded
from tests.screens.looking import advance, column
from tests.screens.player import SIZES
from tests.storage.examples import SINGLE, add, entry


@pytest.fixture
def slipped(open_anew, monkeypatch):
    """It has passed over a four-way with its last move. The expert stands in for the master."""
    monkeypatch.setattr("fourways.play.coach.study.Level", type("Level", (), {"MASTER": 7}))
    return open_anew(recorded("corner-four-way").rewound(6).place("b4"))


def scores(player):
    return [(each.score, each.moves) for each in player.profile.storage.best(SINGLE)]


def start(launch, *options):
    player = launch(MODES["single"].setup())
    player.key("Ctrl+N")
    for option in options:
        player.select(option)
    player.type("7")
    player.choose("OK")
    return player


def test_the_result_appears_at_once_and_fills_in(slipped):
    player = slipped
    player.choose("End game", "End game")
    assert {"…", "Weighing each move…"} <= {*player.texts}
    assert not player.menu_items["Try that move again"].enabled
    assert "Try it again" not in player.labels
    assert scores(player) == [(player.match.game.scores[0], 7)]
    player.study()
    accuracy = coach.accuracy(player.screen.ratings)
    assert f"{accuracy:.0%}" in player.texts
    assert player.profile.storage.best(SINGLE)[0].accuracy == accuracy
    for size in SIZES:
        player.resize(*size)
        made = str(player.screen.study.master.four_ways[0])
        assert player.texts[player.texts.index("the master's") - 1] == made
        for words in ("once, at move 7", "b2 makes a four-way now."):
            assert words in player.text
    player.choose("Try that move again")
    assert player.screen.view.moves == recorded("corner-four-way").moves[:6]


def test_what_was_studied_during_play_is_not_studied_again_nor_shown_early(slipped):
    player = slipped
    player.study()
    assert (player.marked("tag"), player.helps) == ([], 1)
    player.choose("End game", "End game")
    assert (player.chore, "b2 makes a four-way now." in player.text) == (None, True)


def test_a_loss_that_is_in_the_clearing_says_what_that_counts_as():
    a1, b1 = map(Square.parse, ("a1", "b1"))
    rating, reason = (
        Rating(60, 0, a1, b1, 3, None, 3, True),
        Reason(Kind.STRANDS, Phrase("Why."), (1, 0)),
    )
    assert words_for(rating, reason) == (
        "a1 lost about 3 four-ways. Why. A cleared board counts as 3 four-ways."
    )


def test_enter_only_stores_the_name_and_escape_leads_to_the_hall_and_then_home(slipped):
    player = slipped
    player.choose("End game", "End game")
    result = player.screen
    assert player.display.focus == "name0"
    player.type("Zoë")
    player.key("Enter")
    assert player.screen is result
    player.key("Escape")
    assert (type(player.screen), column(player, 1)) == (HallScreen, ["Zoë"])
    player.key("Escape")
    assert isinstance(player.screen, HomeScreen)


def test_enter_leads_from_the_first_name_to_the_second(launch):
    player = launch(TWO_PLAYER.setup(deal=7))
    advance(player, 12)
    player.choose("End game", "End game")
    assert player.display.focus == "name0"
    for _ in range(2):
        player.key("Enter")
        assert player.display.focus == player.focused == "name1"


def test_a_game_given_up_is_not_praised(launch):
    player = launch(MODES["single"].setup(deal=7))
    player.click(str(choose(View.of(player.match.game), Level.EXPERT)))
    player.choose("End game", "End game")
    player.answer(player.chore)
    assert "No move lost much, but there were moves left to make." in player.texts


def test_a_game_that_earns_no_place_asks_no_name(slipped):
    add(slipped.profile.storage, *(entry(str(n), score=1000) for n in range(10)))
    slipped.choose("End game", "End game")
    assert slipped.all(Field) == []
    slipped.key("Escape")
    assert isinstance(slipped.screen, HomeScreen)


def test_a_player_who_never_moved_has_no_accuracy(launch):
    player = launch(TWO_PLAYER.setup())
    advance(player, 1)
    player.choose("End game", "End game")
    player.study()
    first = coach.accuracy(player.screen.ratings, [0])
    assert f"{first:.0%} : –" in player.texts


def test_a_tournament_shows_no_coaching(launch):
    player = launch(TOURNAMENT.setup())
    player.choose("Continue")
    advance(player, 2)
    player.key("v")
    assert (player.beeps, player.marked("left")) == (1, [])
    player.choose("End game", "End game")
    assert (player.chore, len(player.table.rows)) == (None, 1)
    assert not any(word in player.text for word in ("accuracy", "rung", "master"))
    assert not {"Review", "Share", "Try it again"} & {*player.labels}


def test_stones_left_starts_off_and_costs_one_help_a_game(record, launch):
    player, (move, *_) = record("corner-four-way", 4)
    assert (player.marked("left"), player.marked("prospect"), player.helps) == ([], [], 1)
    player.key("v")
    assert (player.marked("prospect"), "pouch" in player.items, player.helps) == (["b2"], True, 2)
    pouch = player.match.game.pouch
    there = [kind for kind in player.marked("left") if player.items[f"left {kind}"].opacity > 0.5]
    assert sorted(there + player.marked("twin")) == sorted(map(str, pouch))
    player.click(move)
    player.key("v")
    assert (player.marked("left"), player.marked("prospect")) == ([], [])
    player.close()
    player = launch(MODES["single"].setup())
    player.key("v")
    assert (player.marked("prospect"), player.helps) == (["b2"], 2)


def test_diamonds_are_not_spoken_of_as_there_when_there_are_none(launch):
    player = launch(MODES["single"].setup(deal=7))
    player.key("v")
    assert (player.marked("prospect"), player.message[:18]) == ([], "No square is close")


def test_the_diamond_of_a_reason_counts_twins_as_its_sentence_does(launch):
    player, square = launch(MODES["single"].setup(deal=7)), Square.parse("e6")
    stones = tuple(sorted(player.match.game.pouch)[:12])
    assert 4 < len({*stones}) < 12
    reason = Reason(Kind.BUILDS, Phrase("Review"), (0.8, 0.2), square, stones)
    player.screen.marks.explain(reason)
    player.send("tick")
    assert player.items["finishers"].picture == art.diamond(BRONZE, "12")


def test_pointing_at_a_square_lights_the_stones_that_fit_it(record):
    player, _ = record("corner-four-way", 4)
    player.key("v")
    player.move("k1")
    game = player.match.game
    fitting = {*stones_that_fit(View.of(game), Square.parse("k1"))} & {*game.pouch}
    lit = {kind for kind in player.marked("left") if player.items[f"left {kind}"].opacity > 0.5}
    assert lit == {*map(str, fitting)}


def test_a_square_that_pays_less_than_the_best_is_not_called_obvious(record):
    player, _ = record("corner-four-way", -1)
    player.key("?")
    assert sorted(player.items[f"word {at}"].text for at in player.marked("tag")) == [
        "best",
        "worse",
    ]


def test_together_two_people_take_turns_for_one_score(launch):
    player = start(launch, "Together, for one score")
    turns = []
    for _ in range(3):
        turns += [text for text in player.texts if text.startswith("Player")]
        advance(player, 1)
    assert turns == ["Player 1", "Player 2", "Player 1"]
    player.choose("End game", "End game")
    (stored,) = player.profile.storage.best(SINGLE)
    assert (stored.options["together"], stored.score) == (True, 3)
    player.choose("Play again")
    assert player.match.options["together"]


def test_the_move_clock_starts_afresh_at_each_move_and_stops_play(launch):
    player = start(launch, "10 s a move")
    for _ in range(2):
        player.wait(9)
        advance(player, 1)
    player.send("attend", False)
    player.wait(60)
    player.send("attend", True)
    player.wait(4)
    player.close()
    player = launch(MODES["single"].setup())
    player.wait(5)
    assert not player.match.played_out
    player.wait(2)
    assert "the time ran out" in player.text
    advance(player, 1)
    assert len(player.match.game.moves) == 2
    player.choose("End game")
    assert [each.options["clock"] for each in player.profile.storage.best(SINGLE)] == [10]


def test_no_move_is_suggested_once_the_time_has_run_out(launch):
    player = start(launch, "5 s a move")
    player.wait(6)
    player.key("?", "m")
    assert (player.helps, player.marked("tag"), player.marked("legal")) == (0, [], [])


def test_the_hall_ranks_the_ancient_way_and_without_help(launch):
    player = launch()
    add(
        player.profile.storage,
        *(entry(f"rich {n}", score=900 + n) for n in range(10)),
        entry("tidy", score=10, stones_left=0, four_ways=1),
        entry("helped", score=5, stones_left=0, four_ways=2, helps=1),
    )
    player.choose("High scores")
    assert column(player, 1)[0] == "rich 9"
    player.choose("Ancient ranking")
    assert column(player, 1)[:3] == ["helped", "tidy", "rich 9"]
    player.choose("Without help")
    assert column(player, 1)[:2] == ["tidy", "rich 9"]


def test_a_stopped_game_is_kept_on_leaving_and_never_doubled(record, launch):
    player, (last,) = record("cleared", -1)
    player.click(last)
    kept = [(recorded("cleared").scores[0], 66)]
    assert scores(player) == []
    player.close()
    player = launch(MODES["single"].setup())
    assert (scores(player), player.session.ended) == (kept, False)
    player.key("u")
    player.click(last)
    player.key("Ctrl+M")
    assert scores(player) == kept
    player = launch(MODES["single"].setup())
    player.choose("End game")
    player.type("Ann")
    (stored,) = player.profile.storage.best(SINGLE)
    assert (stored.name, stored.helps, scores(player)) == ("Ann", 2, kept)


def test_a_new_game_in_place_of_a_stopped_one_keeps_its_score_once(record):
    player, _ = record("three-left", 66)
    player.key("Ctrl+N", "Enter")
    player.choose("New game")
    assert scores(player) == [(recorded("three-left").scores[0], 63)]
