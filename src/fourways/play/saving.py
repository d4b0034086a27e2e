"""An unfinished game as stored text. Its keys are part of the stored format."""

import hashlib
import json
from dataclasses import replace
from typing import Any

from fourways.core.history import History
from fourways.foursquare import Tile, read_puzzle, write_puzzle
from fourways.foursquare.moves import parse_move
from fourways.ishido import read_record, write_record
from fourways.play.clock import Clock
from fourways.play.foursquare import FourSquareSession
from fourways.play.ishido import IshidoSession
from fourways.play.session import Mode
from fourways.search.levels import Level

AnySession = IshidoSession | FourSquareSession

DAMAGE = (ValueError, KeyError, TypeError, IndexError, AttributeError)
"""What `restore` raises for text that `dump` did not write."""


def dump(session: AnySession) -> str:
    history = session.history
    state: dict[str, Any] = {
        "id": session.id,
        "done": history.done,
        "helps": session.helps,
        "known_deal": session.known_deal,
    }
    if isinstance(session, IshidoSession):
        state |= {
            "record": write_record(session.history.states[-1]),
            "tournament": session.tournament,
            "opponent": session.opponent,
            "stones_marked": session.stones_marked,
        }
    else:
        puzzle = session.puzzle
        state |= {
            "puzzle": write_puzzle(puzzle),
            "deal": puzzle.deal,
            "digits": puzzle.dealt_digits,
            "made_from": " ".join(map(str, puzzle.made_from or ())),
            "moves": list(map(str, history.moves)),
            "seconds": session.clock.seconds,
            "paused": session.paused,
            "gave_up": session.gave_up,
        }
    return json.dumps(state)


def restore(mode: Mode, text: str) -> AnySession:
    state = json.loads(text)
    session = _foursquare(state) if mode is Mode.FOURSQUARE else _ishido(mode, state)
    session.id, session.known_deal = str(state["id"]), bool(state["known_deal"])
    return session


def agrees(session: AnySession, text: str) -> bool:
    """Whether `text` is this very game but for its clock. If so, the longer time is kept."""
    try:
        ours, theirs = json.loads(dump(session)), json.loads(text)
        if any(theirs.get(key) != ours[key] for key in ours.keys() - {"seconds", "paused"}):
            return False
        if isinstance(session, FourSquareSession):
            session.clock.reach(float(theirs["seconds"]))
    except DAMAGE:
        return False
    return True


def fingerprint(session: AnySession) -> str:
    """The same for the same stones or tiles, however they were come by."""
    pieces = session.game.stones if isinstance(session, IshidoSession) else session.puzzle.tiles
    return hashlib.sha256(" ".join(map(str, pieces)).encode()).hexdigest()[:24]


def _ishido(mode: Mode, state: dict[str, Any]) -> IshidoSession:
    game = read_record(state["record"])
    session = IshidoSession(
        mode,
        game,
        helps=[int(state["helps"][player]) for player in range(game.players)],
        tournament=state["tournament"],
        opponent=state["opponent"] and Level(state["opponent"]),
    )
    session.history = session.history.at(int(state["done"]))
    session.stones_marked = int(state.get("stones_marked", 0))
    return session


def _foursquare(state: dict[str, Any]) -> FourSquareSession:
    puzzle = replace(
        read_puzzle(state["puzzle"]),
        deal=state["deal"],
        dealt_digits=state["digits"],
        made_from=tuple(map(Tile.parse, state["made_from"].split())) or None,
    )
    session = FourSquareSession(puzzle, helps=int(state["helps"]))
    moves, states = tuple(map(parse_move, state["moves"])), [session.position]
    for move in moves:
        states.append(states[-1].play(move))
    session.history = History(tuple(states), moves).at(int(state["done"]))
    session.clock, session.paused = Clock(float(state["seconds"])), bool(state["paused"])
    session.gave_up = bool(state.get("gave_up"))
    return session
