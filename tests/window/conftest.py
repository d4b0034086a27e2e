import pytest

from fourways.foursquare import read_puzzle
from fourways.play.modes import setup_to_open
from fourways.play.modes.single import SINGLE
from tests.rules.examples import SOLVED
from tests.screens.conftest import hasty
from tests.window.player import Player

__all__ = ["hasty"]


@pytest.fixture
def launch(qapp, qtbot, set_time):
    """Starts the program. qtbot fails the test if anything raises inside Qt."""
    qapp.setStyle("Fusion")
    players = []

    def launch(*arguments, **options):
        players.append(Player(*arguments, **options))
        return players[-1]

    yield launch
    for player in players:
        player.close()


@pytest.fixture
def ishido(launch):
    """A game in which b1 can be played."""
    return launch(SINGLE.setup(deal=7))


@pytest.fixture
def foursquare(launch):
    """A puzzle in which each store tile belongs on the same square of the board."""
    return launch(setup_to_open(read_puzzle(SOLVED)))
