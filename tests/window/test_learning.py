"""How to play, and the lesson."""

import pytest
from PySide6.QtWidgets import QLabel

from fourways.ishido import Square
from fourways.play.lesson import STEPS
from fourways.play.lobby import Lobby
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.storage.store import Storage
from fourways.window.learning.pages import FOURSQUARE, ISHIDO
from fourways.window.shared.commands import Command

OFFER = "New here? See how to play"


def offered(player):
    return OFFER in [button.text() for button in player.buttons()]


def test_it_is_offered_on_the_first_menu_and_never_stands_before_a_game(launch):
    player = launch(Request(Mode.SINGLE))
    assert (player.requester, player.screen.accessibleName()) == (None, "Ishido")
    player.close()
    player = launch()
    assert player.requester is None
    player.choose(OFFER)
    assert player.screen.accessibleName() == "How to play"
    player.close()
    assert not offered(launch())


def test_it_opens_at_the_game_being_played_and_goes_back_to_it_uncounted(launch):
    player = launch(Request(Mode.FOURSQUARE))
    player.drag("sa1", "a1")
    session = player.session
    player.key("F1")
    assert (player.screen.number, session.clock.running) == (len(ISHIDO), False)
    player.key("Esc")
    assert (player.session, session.helps, session.clock.running) == (session, 0, True)


def test_going_back_shows_moves_made_meanwhile_in_another_copy(launch):
    player = launch(Request(Mode.SINGLE, deal=7))
    player.key("Shift+F1")
    Lobby(Storage()).unfinished(Mode.SINGLE).place(Square.parse("b1"))
    player.key("Esc")
    assert len(player.screen.board.game.moves) == 1


@pytest.mark.usefixtures("themed")
def test_each_picture_shows_what_its_caption_says():
    for page in (*ISHIDO, *FOURSQUARE):
        for kind, rows, caption in page.figures:
            assert kind(rows).legal != caption.startswith("No:"), caption


def assert_text_fits(widget):
    for text in widget.findChildren(QLabel):
        assert text.heightForWidth(text.width()) <= text.height(), text.text()


def test_every_page_fits_the_smallest_window(launch):
    player = launch(size=(800, 520))
    player.key("F1")
    for number in range(len(ISHIDO + FOURSQUARE)):
        assert player.screen.number == number
        assert_text_fits(player.screen.card)
        player.key("Right")


def test_the_lesson_meets_both_refusals_and_ends_in_the_corner_four_way(launch):
    player = launch(size=(800, 520))
    player.from_menu_bar(Command.LESSON)
    player.click("h4")
    assert player.message == "h4 would be legal, but the lesson goes on at g3."
    said = []
    for step in STEPS[:-1]:
        assert_text_fits(player.screen.panel)
        player.key(*step.square, "Return")
        said.append(player.message)
    assert said[:2] == ["g3: 1 point.", "f4: 2 points."]
    assert "neither colour nor symbol with f5" in said[2]
    assert "2 match by colour and 0 by symbol" in said[3]
    assert said[-1] == "A four-way at b2! 33 points."
    assert player.lobby.unfinished(Mode.SINGLE) is None
    player.choose("Play a real game")
    assert player.session.game.moves == ()


def test_the_lesson_survives_a_tab_and_a_look_at_the_rules(launch):
    player = launch(Request(Mode.SINGLE))
    player.from_menu_bar(Command.LESSON)
    player.key("Tab", "g", "3", "Return", "F1", "Esc")
    assert player.screen.lesson.done == 1
    player.key("Esc")
    assert player.screen.accessibleName() == "Ishido"


def test_the_legal_squares_can_always_be_shown_at_a_help_for_each_stone(launch):
    player = launch(Request(Mode.SINGLE, deal=7))
    player.from_menu_bar(Command.SHOW_LEGAL)
    player.click("b1")
    player.key("m")
    assert tuple(player.screen.board.marks.points) == player.session.game.legal
    player.close()
    player = launch(Request(Mode.SINGLE))
    assert (bool(player.screen.board.marks.points), player.session.helps) == (True, (2,))
    player.from_menu_bar(Command.SHOW_LEGAL)
    assert player.screen.board.marks.points == {}


def test_that_setting_shows_nothing_in_a_tournament(launch):
    player = launch(Request(Mode.TOURNAMENT))
    player.choose("Continue")
    player.from_menu_bar(Command.SHOW_LEGAL)
    assert player.message == "No help is allowed in a tournament."
    player.click(str(player.session.game.legal[0]))
    assert (player.screen.board.marks.points, player.session.helps) == ({}, (0,))
