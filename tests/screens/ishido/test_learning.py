"""How to play, and the lesson."""

from fourways.play.ishido.lesson import STEPS
from fourways.play.modes.ladder import LADDER
from fourways.play.modes.single import SINGLE
from fourways.play.modes.tournament import TOURNAMENT
from fourways.screens.home.topics import FOURSQUARE, ISHIDO
from fourways.screens.page import Group, Text
from fourways.screens.scene import Scene
from tests.screens.looking import advance

LESSON = "Play the Ishido lesson"
SHOW_LEGAL = "Always show the legal squares (a help)"


def test_it_is_under_learn_is_noted_when_done_and_never_stands_before_a_game(launch):
    player = launch(SINGLE.setup())
    assert (player.requester, player.display.title) == (None, "Ishido")
    player.close()
    player = launch()
    assert player.requester is None
    player.choose("Learn", "The rules, move by move")
    assert player.display.title == "Lesson"
    player.key(*"n" * (len(STEPS) - 1))
    player.click("b2")
    player.close()
    assert launch().profile.storage.progress() == {"lesson ishido"}


def test_it_opens_at_the_game_being_played_and_goes_back_to_it_uncounted(dealt):
    dealt.drag("sa1", "a1")
    session = dealt.session
    dealt.key("F1")
    assert (dealt.screen.number, session.clock.running) == (len(ISHIDO), False)
    dealt.key("Escape")
    assert (dealt.session, session.match.all_helps, session.clock.running) == (session, 0, True)


def test_going_back_shows_moves_made_meanwhile_in_another_copy(launch):
    player = launch(SINGLE.setup(deal=7))
    player.key("Shift+F1")
    launch(SINGLE.setup()).click("b1")
    player.key("Escape")
    assert len(player.match.game.moves) == 1


def test_each_picture_shows_what_its_caption_says(launch):
    player = launch()
    player.key("F1")
    for number, topic in enumerate(ISHIDO + FOURSQUARE):
        assert player.screen.number == number
        groups = [group.blocks for group in player.all(Group)]
        figures = [blocks for blocks in groups if [*map(type, blocks)] == [Scene, Text]]
        assert len(figures) == len(topic.figures)
        for scene, caption in figures:
            crossed = any(item.key.split()[0] == "no" for item in scene.items)
            assert crossed == caption.text.startswith("No:"), caption
        player.key("Right")


def test_the_lesson_leaves_each_move_to_be_found_and_ends_in_the_corner_four_way(launch):
    player = launch()
    player.from_menu_bar(LESSON)
    for step, square in zip(STEPS, ["k1", "l2", "a2", "b3", "b2"], strict=True):
        game = player.screen.lesson.game
        assert (str(step.task) in player.texts, player.marked("tag")) == (True, [])
        player.click("e8")
        assert "no neighbour" in player.text
        for wrong in [at for at in game.legal if not step.right(game, at)][:1]:
            player.click(str(wrong))
            assert (str(step.wrong) in player.texts, player.screen.lesson.game) == (True, game)
        player.key(*square, "Enter")
        assert str(step.praise) in player.texts
        player.key("n")
    assert player.screen.lesson.game.four_ways == (1,)
    assert player.profile.saves.all_unfinished() == {}
    player.choose("Play a real game")
    assert (player.session.mode, player.match.game.moves) == (LADDER, ())


def test_the_lesson_survives_a_look_at_the_rules(launch):
    player = launch(SINGLE.setup())
    player.from_menu_bar(LESSON)
    player.key("g", "3", "Enter", "F1", "Escape")
    assert player.screen.lesson.done
    player.key("Escape")
    assert player.display.title == "Ishido"


def test_the_legal_squares_can_always_be_shown_at_a_help_for_each_stone(launch):
    player = launch(SINGLE.setup(deal=7))
    player.from_menu_bar(SHOW_LEGAL)
    player.click("b1")
    player.key("m")
    assert player.marked("pay") == [*map(str, player.match.game.legal)]
    player.close()
    player = launch(SINGLE.setup())
    assert (bool(player.marked("pay")), player.helps) == (True, 2)
    player.from_menu_bar(SHOW_LEGAL)
    assert player.marked("pay") == []


def test_that_setting_shows_nothing_in_a_tournament(launch):
    player = launch(TOURNAMENT.setup())
    player.choose("Continue")
    player.from_menu_bar(SHOW_LEGAL)
    assert player.message == "No help is allowed in a tournament."
    advance(player, 1)
    assert (player.marked("pay"), player.helps) == ([], 0)
