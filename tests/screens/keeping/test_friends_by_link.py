"""Playing with friends by links alone, with no server."""

import pytest

from fourways.play.modes.tournament import TOURNAMENT
from fourways.play.modes.two_player import TWO_PLAYER
from tests.screens.looking import advance, column
from tests.screens.player import PHONE


@pytest.fixture
def friend(launch, tmp_path, monkeypatch):
    """Each has a home of their own."""

    def friend(name, setup=None):
        monkeypatch.setenv("FOURWAYS_HOME", str(tmp_path / name))
        return launch(setup, platform=PHONE)

    return friend


def send(sender, what, receiver):
    sender.choose(what)
    receiver.send("open_link", sender.clipboard.partition("?")[2])


def test_a_link_that_adds_the_others_move_goes_on_with_the_game_and_is_no_help(friend):
    ann, bob = friend("ann", TWO_PLAYER.setup(deal=7)), friend("bob")
    for sender, receiver in ((ann, bob), (bob, ann)) * 2:
        advance(sender, 1)
        send(sender, "Send your move", receiver)
        assert (receiver.requester, receiver.match.game) == (None, sender.match.game)
        assert receiver.message == (
            f"Player {1 + (receiver is bob)} is to move. "
            "Place the stone, then choose Send your move, under More."
        )
    assert (len(ann.match.game.moves), ann.helps) == (4, 0)
    advance(bob, 2)
    send(bob, "Send your move", ann)
    assert (ann.requester.title, len(ann.match.game.moves)) == ("Start a new game?", 4)
    ann.choose("Keep the old one")
    assert "Send your move" not in ann.message


def test_a_newcomer_keeps_a_tournaments_word_in_the_guide_and_needs_none_for_a_result(
    newcomer, friend
):
    (bob := friend("bob")).send("open_link", link := "play=ishido&word=abc&tournament=1")
    assert (bob.display.title, bob.display.link) == ("How to play", link)
    result = f"name=Zoe&id={'a' * 32}&score=55&four_ways=1&stones_left=3&{link}"
    (cy := friend("cy")).send("open_link", result)
    assert "1. Zoe: 55" in cy.text


def test_a_tournaments_link_gives_its_stones_and_a_results_link_adds_to_it_once(friend):
    ann, bob = friend("ann", TOURNAMENT.setup()), friend("bob", TOURNAMENT.setup())
    for player in (ann, bob):
        player.choose("Continue")
        advance(player, 1)
    send(ann, "Send the link", bob)
    assert bob.requester.title == "Erase the old tournament?"
    bob.choose("Erase it")
    assert bob.match.game.stones == ann.match.game.stones
    advance(bob, 3)
    bob.choose("End game", "End game")
    bob.type("Zoë & <b>")
    for _ in range(2):
        send(bob, "Send your result", ann)
        assert "1. Zoë & <b>: " in ann.text
        ann.choose("Close")
    assert "moves" not in bob.clipboard
    ann.choose("End game", "End game", "High scores")
    assert column(ann, 1).count("Zoë & <b>") == 1 and "a friend's, by link" in ann.table.rows[0][-1]
    assert [entry.moves for entry in ann.profile.storage.history(0, 9)] == [1]
