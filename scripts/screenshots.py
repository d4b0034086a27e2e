"""Takes the README's screenshots: `python scripts/screenshots.py`."""

import os
import tempfile
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["SDL_AUDIODRIVER"] = "dummy"

from PySide6.QtWidgets import QApplication

from fourways.audio.speaker import Speaker
from fourways.foursquare import Place, Square, Swap
from fourways.ishido import read_record
from fourways.play.lobby import Lobby
from fourways.play.request import Request
from fourways.play.session import Mode
from fourways.search.thinker import Thinker
from fourways.storage.store import Storage
from fourways.window.director import Director
from fourways.window.main_window import MainWindow
from fourways.window.shared import theme
from fourways.window.shared.commands import Command

ROOT = Path(__file__).parent.parent


def ishido(director: Director) -> None:
    game = read_record((ROOT / "tests/cases/ishido/fourteen-four-ways.ishido").read_bytes())
    positions = (game.rewound(moves) for moves in range(38, len(game.moves)))
    director.play(Request.to_open(next(p for p in positions if any(map(p.is_four_way, p.legal)))))
    director.run(Command.MOVES)


def foursquare(director: Director) -> None:
    director.play(Request(Mode.FOURSQUARE, deal=7741, size=4, digits=10))
    screen = director.stage.current
    puzzle = screen.session.puzzle
    for square, tile in list(zip(puzzle.grid.squares, puzzle.made_from, strict=True))[:7]:
        position = screen.session.position
        source = next(at for at in position.places() if at.in_store and position[at] == tile)
        screen.view.moved.emit(Swap(source, Place(square)))
    screen.view.asked.emit(Square.parse("a3"))


def main() -> None:
    application = QApplication([])
    theme.apply(application)
    lobby = Lobby(Storage())
    director = Director(MainWindow(lobby.settings), lobby, Speaker(), Thinker())
    director.lobby.remember(animate=False)
    director.window.show()
    for scene in (ishido, foursquare):
        scene(director)
        application.processEvents()
        director.window.grab().save(str(ROOT / "docs/images" / f"{scene.__name__}.png"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["FOURWAYS_HOME"] = home
        main()
