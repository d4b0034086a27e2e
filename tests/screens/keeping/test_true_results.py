"""A result is kept, and says only what happened."""

import pytest

from fourways.foursquare.routes import moves_to
from fourways.screens.art.icons import icon
from fourways.screens.display import Platform
from fourways.screens.page import Field
from tests.screens.looking import advance
from tests.screens.player import UPRIGHT

SITE = Platform(menu_bar=False, quits=False, address="https://example.org/")


def follow(launch, link, **options):
    (player := launch(platform=SITE, **options)).send("open_link", link)
    return player


def test_to_end_while_the_computer_thinks_is_to_resign(launch):
    player = follow(launch, "play=ishido&opponent=master&deal=7", patient=True)
    player.click("b1")
    player.wait(1)
    player.choose("Cancel", "End game")
    assert "is to resign" in player.text
    player.choose("End game")
    assert "You resigned: the computer wins" in player.text
    player.choose("High scores")
    assert player.table.rows[0][2] == "1"
    assert player.table.rows[0][-1].startswith("Against the master · resigned")


def test_a_leader_who_lets_the_clock_run_out_does_not_win(launch):
    player = follow(launch, "play=ishido&players=2&deal=7&clock=5")
    player.click("b1")
    player.wait(6)
    player.choose("End game")
    assert "with no winner" in player.text


def test_the_next_entrant_has_no_name_and_can_be_given_one_later(launch):
    (player := launch()).choose("Tournament", "Continue")
    advance(player, 1)
    player.choose("End game", "End game")
    player.type("Anna")
    player.choose("Next player")
    advance(player, 1)
    player.choose("End game", "End game")
    assert player.control(Field).text == ""
    player.choose("High scores", "Rename…")
    player.type("Ben")
    player.choose("Rename")
    assert [(row[1], row[-1]) for row in player.table.rows] == [("Ben", ""), ("Anna", "")]


def test_a_reload_gives_no_time_back(launch):
    player = follow(launch, link := "play=ishido&deal=7&clock=15", size=UPRIGHT)
    player.wait(10.1)
    player.midend = None  # a page is given no time to save
    assert "0:05" in follow(launch, link, size=UPRIGHT).texts


def test_together_and_the_clock_survive_every_route(launch):
    (player := launch(platform=SITE)).key("Ctrl+N")
    player.select("Together, for one score")
    player.select("15 s a move")
    player.type("7")
    player.choose("OK")
    assert (link := player.display.link) == "play=ishido&deal=7&together=1&clock=15"
    player.click("b1")
    player.choose("End game", "End game", "Share")
    assert player.clipboard.endswith(f"{link}&target=1")
    player.choose("Play again")
    assert player.display.link.endswith("&together=1&clock=15")
    player.choose("Home", "High scores", "Play this deal")
    assert player.display.link == link


def test_a_puzzle_solved_after_a_restart_is_not_called_unsolved(launch):
    player = launch()
    player.choose("Today's puzzle: Play")
    player.drag("sb2", "sc3")
    player.from_menu_bar("Restart")
    player.choose("Restart")
    session = player.session
    for move, _ in moves_to(session.match.position, session.match.puzzle.made_from):
        player.drag(str(move.source), str(move.target))
    player.wait(3)
    player.choose("Home")
    assert "1 day in a row" in player.text
    assert player.day("Today's puzzle")[0] == "Today's puzzle · solved on a later try"
    assert player.button("Result").icon == icon("tick")
    player.choose("Calendar")
    assert "FourSquare: solved on a later try" in player.labels


@pytest.mark.parametrize("game", ["ishido", "foursquare"])
def test_a_link_from_further_east_can_be_followed(launch, set_time, game):
    set_time("2027-03-01T22:00Z")
    player = follow(launch, link := f"play={game}&daily=2027-03-02")
    assert (player.requester, player.display.link) == (None, link)


def test_a_restarted_game_is_the_same_after_a_reload(launch):
    player = follow(launch, link := "play=ishido&deal=7")
    advance(player, 1)
    player.choose("Help", "Restart", "Restart")
    assert player.match.begun == follow(launch, link).match.begun != ""
