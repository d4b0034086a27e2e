import pytest

from fourways.foursquare import read_puzzle
from fourways.play.lobby import Lobby
from fourways.play.request import Request
from fourways.storage.store import Storage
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
        players.append(Player(Lobby(Storage()), request, size))
        return players[-1]

    yield launch
    for player in players:
        player.close()


@pytest.fixture
def open_anew(launch):
    """Opens a game or a puzzle, in place of any that the test has left unfinished."""

    def open_anew(opened):
        player = launch(Request.to_open(opened))
        if player.requester and player.requester.title == "Start a new game?":
            player.choose("New game")
        return player

    return open_anew


@pytest.fixture
def ishido(open_anew):
    """Opens a known record after so many of its moves, and gives the rest."""

    def ishido(name, moves=0):
        game = recorded(name)
        start = game.rewound(moves if moves >= 0 else len(game.moves) + moves)
        rest = [str(square) for square in game.moves[len(start.moves) :]]
        return open_anew(start), rest

    return ishido


@pytest.fixture
def foursquare(open_anew):
    """Opens a puzzle. By default each store tile belongs on the same square of the board."""
    return lambda text=SOLVED: open_anew(read_puzzle(text))
