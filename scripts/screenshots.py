"""Takes the README's screenshots: `python scripts/screenshots.py`."""

import os
import tempfile
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["SDL_AUDIODRIVER"] = "dummy"

from PySide6.QtWidgets import QApplication

from fourways.foursquare import Place, Square, Swap
from fourways.ishido import read_record
from fourways.play.setup import Mode, Setup
from fourways.screens.commands import Command
from fourways.screens.host import Host
from fourways.screens.midend import MidEnd
from fourways.storage.store import Storage
from fourways.window.main_window import MainWindow

ROOT = Path(__file__).parent.parent


def ishido(host: Host) -> None:
    game = read_record((ROOT / "tests/cases/ishido/fourteen-four-ways.ishido").read_bytes())
    positions = (game.rewound(moves) for moves in range(38, len(game.moves)))
    host.play(Setup.to_open(next(p for p in positions if any(map(p.is_four_way, p.legal)))))
    host.run(Command.MOVES)


def foursquare(host: Host) -> None:
    host.play(Setup(Mode.FOURSQUARE, deal=7741, size=4, digits=10))
    screen = host.screen
    puzzle = screen.session.puzzle
    for square, tile in list(zip(puzzle.grid.squares, puzzle.made_from, strict=True))[:7]:
        position = screen.position
        source = next(at for at in position.places() if at.in_store and position[at] == tile)
        screen.play(Swap(source, Place(square)))
    screen.ask_about(Square.parse("a3"))


def main() -> None:
    application = QApplication(["fourways", "-style", "Fusion"])
    midend = MidEnd(Storage())
    midend.host.profile.remember(animate=False)
    window = MainWindow(midend)
    window.resize(1200, 740)
    window.show()
    for arrange in (ishido, foursquare):
        arrange(midend.host)
        window.send(midend.settle)
        application.processEvents()
        window.grab().save(str(ROOT / "docs/images" / f"{arrange.__name__}.png"))
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["FOURWAYS_HOME"] = home
        main()
