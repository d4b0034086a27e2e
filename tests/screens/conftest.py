import importlib
import pkgutil
import time

import pytest

from fourways import play, screens
from fourways.foursquare import read_puzzle
from fourways.play.modes import setup_to_open
from fourways.play.modes.foursquare import FOURSQUARE
from tests.rules.examples import SOLVED, recorded
from tests.screens.player import Clock, Player


@pytest.fixture(scope="session")
def timed_modules():
    """Searches and file locks keep the real time, or they would never end."""
    modules = [
        importlib.import_module(found.name)
        for package in (play, screens)
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    ]
    return [module for module in modules if getattr(module, "time", None) is time]


@pytest.fixture
def clock(timed_modules, monkeypatch):
    clock = Clock()
    for module in timed_modules:
        monkeypatch.setattr(module, "time", clock)
    return clock


@pytest.fixture
def hasty(monkeypatch):
    """The master and the coach hardly search, for tests that do not care what they find."""
    from fourways.search.ishido import players

    for name in ("_ALONE", "_DUEL"):
        monkeypatch.setattr(players, name, players.Effort(depth=2, reach=0.6, rounds=((3, 4),)))
    monkeypatch.setattr(players, "_RATED_ON", 4)
    monkeypatch.setattr("fourways.play.coach.advice._POUCHES", 8)


@pytest.fixture
def launch(clock, set_time):
    """Starts the program. It takes a `Player`'s arguments."""
    players = []

    def launch(*arguments, **options):
        players.append(Player(clock, *arguments, **options))
        return players[-1]

    yield launch
    for player in players:
        player.close()


@pytest.fixture
def open_anew(launch):
    """Opens a game or a puzzle, in place of any that the test has left unfinished."""

    def open_anew(opened, **options):
        player = launch(setup_to_open(opened), **options)
        if player.requester and player.requester.title == "Start a new game?":
            player.choose("New game")
        return player

    return open_anew


@pytest.fixture
def record(open_anew):
    """Opens a known record after so many of its moves, and gives the rest."""

    def record(name, moves=0, **options):
        game = recorded(name)
        start = game.rewound(moves if moves >= 0 else len(game.moves) + moves)
        rest = [str(square) for square in game.moves[len(start.moves) :]]
        return open_anew(start, **options), rest

    return record


@pytest.fixture
def puzzle(open_anew):
    """Opens a puzzle. By default each store tile belongs on the same square of the board."""
    return lambda text=SOLVED, **options: open_anew(read_puzzle(text), **options)


@pytest.fixture
def ishido(record):
    """A game in which b1, c1 and so on can be played."""
    return record("corner-four-way")[0]


@pytest.fixture
def foursquare(puzzle):
    return puzzle()


@pytest.fixture
def dealt(launch):
    """A puzzle whose solution is known without a search."""
    return launch(FOURSQUARE.setup(deal=1, size=3, digits=10))
