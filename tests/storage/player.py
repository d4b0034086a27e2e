"""A copy of the program that plays without pause: `player.py FOLDER MODE [GAMES NAME]`."""

import json
import sys
from contextlib import suppress
from pathlib import Path

from fourways.foursquare import Place
from fourways.foursquare.moves import Swap
from fourways.play.modes import MODES
from fourways.play.profile import Profile
from fourways.play.starting import start
from fourways.storage.store import Storage


def move(session):
    """Make one move that leads to the end, if any is left."""
    if not session.listing.size:
        if session.match.game.stopped:
            return False
        if session.match.computers_turn:
            next(turn := session.computer_moves())
            with suppress(StopIteration):
                turn.send(session.match.game.legal[0])
        else:
            session.place(session.match.game.legal[0])
        return True
    position, puzzle = session.match.position, session.match.puzzle
    if position.solved:
        return False
    index = position.board.index(None)
    source = Place(puzzle.grid.squares[position.store.index(puzzle.made_from[index])], True)
    session.play(Swap(source, Place(puzzle.grid.squares[index])))
    return True


def progress(finished, session):
    """How many games are over, and the moves of the one in hand."""
    return [finished, session and [str(made) for made in session.match.tree.moves]]


def steps(profile, mode):
    """Carry on from what is stored, and give the progress after each start, move and end."""
    finished, session = profile.storage.count(), profile.saves.unfinished(mode.name)
    while True:
        yield progress(finished, session)
        if session is None:
            session = start(profile, mode.setup(deal=finished + 1, size=4, digits=10))
        elif not move(session):
            profile.hall.store(session)
            finished, session = finished + 1, None


def play_games(profile, mode, games, name):
    for deal in range(1, games + 1):
        session = start(profile, mode.setup(deal=deal, size=3, digits=10))
        while session.match.tree.done < 9 and move(session):
            pass
        for placing in profile.hall.store(session):
            profile.hall.sign(placing.entry, name)
    profile.storage.close()
    # It never catches up, so the other copy's games overtake its own.
    print(json.dumps([n for n in map(str, profile.storage.notices) if "Another copy" not in n]))


def main(folder, mode, games=None, name=None):
    if games:
        print("ready", flush=True)
        sys.stdin.readline()
    profile, mode = Profile(Storage(Path(folder))), MODES[mode]
    if games:
        play_games(profile, mode, int(games), name)
    else:
        for step in steps(profile, mode):
            print(json.dumps(step), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
