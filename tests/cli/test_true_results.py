"""A result is kept, and says only what happened."""

import pytest

from fourways.ishido import Game

STOPS_326 = "k1 h4 g3 a7 k2 b7"


@pytest.fixture
def home(homes):
    return homes[0]


def test_restart_keeps_a_score_that_was_played_out(home):
    assert "This score is kept" in home.play("ishido --deal 326", f"{STOPS_326} restart y")
    assert [score["deal"] for score in home.scores] == [326]
    home.play("ishido", "k1 end y Ann")
    assert len(home.scores) == 2


def test_between_two_people_ending_early_has_no_winner(home):
    out = home.play("ishido --deal 7 --players 2", "b1 end y Ann")
    assert ("nobody wins" in out, "with no winner" in out, "wins!" in out) == (True, True, False)
    assert "1 point to 0, ended early" in out
    assert (home.names, "ended early" in home.run("scores").out) == (["Ann"], True)


def test_ending_early_against_the_computer_is_resigning(home):
    out = home.play("ishido --deal 7 --opponent novice", "b1 end y Ann")
    assert "To end it now is to resign" in out
    assert "You resigned: the computer wins" in out
    assert (home.names, "resigned" in home.run("scores").out) == (["Ann"], True)


def test_the_next_entrant_has_no_name_yet_and_a_first_go_is_no_known_deal(home):
    home.play("ishido --tournament", "continue")
    move = home.position("tournament").legal[0]
    for name in ("Anna", "-", "Ben", "Anna"):
        assert "Name: " in home.play("ishido --tournament", f"continue {move} end y {name}")
    assert [(each["name"], each["known_deal"]) for each in home.scores] == [
        ("Anna", True),
        ("Ben", False),
        ("Anonymous", False),
        ("Anna", False),
    ]


def test_together_and_the_clock_are_in_the_shared_line_and_come_back_from_it(play):
    out = play("ishido --deal 7 --together --clock 600", "b1", "end", "y", "Ann")
    assert "Player 2 · 600 s for this move" in out
    assert (line := "Fourways Ishido, together, 600 s a move, deal 7: 1 point") in out
    assert "Player 1 · 600 s for this move" in play("", line)


@pytest.mark.parametrize(
    "arguments", ["--together --players 2", "--clock 5 --rung 1", "--daily --together", "--clock 0"]
)
def test_options_that_do_not_go_together_are_refused(home, arguments):
    status, out, err = home.run("play", "--terminal", "ishido", *arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)


def whole_game(deal):
    game = Game.from_deal(deal)
    while game.legal:
        game = game.place(game.legal[0])
    return " ".join(map(str, game.moves))


def test_a_try_begins_with_its_first_move(home, set_time):
    home.play("ishido --daily")
    set_time("2027-03-03T12:00")
    assert ", late\n" in home.play("ishido --daily 2027-03-01", f"{whole_game(20270301)} end Ann")
    assert home.stats["best_streak"] == 0


@pytest.mark.parametrize("game", ["ishido", "foursquare"])
def test_a_game_with_no_move_and_no_help_is_no_try(home, game):
    home.play(f"{game} --daily", "end y")
    assert home.finished == []
    assert "practice" not in home.play(f"{game} --daily")


def test_a_day_can_be_played_once_it_has_begun_anywhere(home, set_time):
    set_time("2027-03-01T09:59Z")
    assert "future" in home.run("play", "--terminal", "ishido", "--daily", "2027-03-02").err
    set_time("2027-03-01T21:00Z")
    out = home.play("ishido --daily 2027-03-02", f"{whole_game(20270302)} end Ann")
    assert ("late" in out, home.stats["streak"]) == (False, 1)


def test_no_name_is_shown_in_the_players_language(home, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    out = home.play("ishido --deal 7", "b1 end y -")
    assert ("Anonym " in out, "Anonymous" in out, home.names) == (True, False, ["Anonymous"])
