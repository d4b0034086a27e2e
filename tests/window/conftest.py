import pytest

from fourways.foursquare import read_puzzle
from fourways.play.lobby import Lobby
from fourways.play.request import Request
from fourways.window.shared import theme
from tests.rules.examples import SOLVED, recorded
from tests.window.player import Player


@pytest.fixture(scope="session")
def themed(qapp):
    theme.apply(qapp)


@pytest.fixture
def launch(themed, qtbot):
    """Starts the program. qtbot fails the test if anything raises inside Qt."""
    players = []

    def launch(request=None, size=None):
        players.append(Player(Lobby(), request, size))
        return players[-1]

    yield launch
    for player in players:
        player.close()


@pytest.fixture
def ishido(launch):
    """Opens a known record after so many of its moves, and gives the rest."""

    def ishido(name, moves=0):
        game = recorded(name)
        start = game.rewound(moves if moves >= 0 else len(game.moves) + moves)
        rest = [str(square) for square in game.moves[len(start.moves) :]]
        return launch(Request.to_open(start)), rest

    return ishido


@pytest.fixture
def foursquare(launch):
    """Opens a puzzle. By default each store tile belongs on the same square of the board."""
    return lambda text=SOLVED: launch(Request.to_open(read_puzzle(text)))
