"""What is said where the clipboard may refuse, and where storage may be erased."""

import pytest

from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.screens.display import Platform
from fourways.screens.page import Field
from tests.screens.player import UPRIGHT

SITE = Platform(menu_bar=False, address="https://example.org/")


def test_a_refused_copy_is_shown_over_a_result_and_plays_when_pasted(launch):
    player = launch(FOURSQUARE.setup(deal=7, size=3), platform=SITE)
    puzzle = player.match.puzzle
    left = dict(zip(puzzle.grid.squares, puzzle.tiles, strict=True))
    for square, tile in zip(puzzle.grid.squares, puzzle.made_from, strict=True):
        del left[source := next(at for at, other in left.items() if other == tile)]
        player.drag(f"s{source}", str(square))
    player.may_copy = False
    player.choose("Share")
    shown = player.control(Field).text
    player.choose("Close")
    assert "Copied" not in " ".join([player.text, *player.announced])
    player.may_copy = True
    player.choose("Share")
    assert ("Copied" in player.text, shown.split()) == (True, player.clipboard.split())
    player.choose("Home")
    player.send("pasted", shown)
    assert player.match.puzzle == puzzle


def test_no_english_follows_share_in_another_language(launch):
    player = launch(SINGLE.setup(deal=7), platform=Platform(languages=("de",)))
    player.key("Ctrl+C")
    assert (player.message, player.clipboard[:23]) == ("Kopiert", "Fourways Ishido, deal 7")


@pytest.mark.parametrize("forgets", [True, False])
def test_a_browser_that_erases_storage_warns_once_there_is_a_game_to_lose(
    launch, tmp_path, forgets
):
    player = launch(size=UPRIGHT, platform=SITE._replace(forgets=forgets))
    assert "Home Screen" not in player.text
    player.go(["High scores", "Back", "Today"])
    assert ("Home Screen" in player.text) == forgets
    if forgets:
        player.choose("Export everything…")
        player.pick_file(tmp_path / "export")
        player.key("Escape")
        assert ("Today's deal" in player.texts, "Home Screen" in player.text) == (True, False)
