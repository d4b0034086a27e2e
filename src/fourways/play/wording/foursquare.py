"""What is said about a game of FourSquare."""

from collections.abc import Sequence

from fourways.core.words import listed, stopwatch
from fourways.foursquare import Place, Square, Tile
from fourways.play.foursquare import FourSquareSession, Journeys
from fourways.play.wording import counted, dotted, helps_used, tr


def setting(size: int, digits: int) -> str:
    return dotted(f"{size}×{size}", counted(digits, "1 digit", "{n} digits"))


def status(session: FourSquareSession) -> str:
    puzzle = session.puzzle
    return dotted(
        setting(puzzle.size, puzzle.digits),
        tr("deal {n}", n=puzzle.deal) if puzzle.deal else "",
        "" if session.gave_up else counted(session.history.done, "1 move", "{n} moves"),
        helps_used(session.helps),
    )


def verdict(session: FourSquareSession) -> str:
    return tr("Solved for you") if session.gave_up else tr("Solved!")


def result(session: FourSquareSession) -> str:
    if session.gave_up:
        return tr("No time is recorded.")
    moves = counted(session.history.done, "1 move", "{n} moves")
    return tr("{time}, in {moves}.", time=stopwatch(session.clock.seconds), moves=moves)


def tile_name(tile: Tile) -> str:
    return tr("top {top}, left {left}, right {right}, bottom {bottom}", **tile._asdict())


def places(some: Sequence[Place]) -> str:
    return f"{tr(listed(some))}." if some else ""


def moved(session: FourSquareSession, journeys: Journeys) -> str:
    if not journeys:
        return ""
    steps = [tr("{one} to {other}.", one=one, other=other) for one, other in journeys.items()]
    if len(steps) > 2:
        steps = [tr("{n} tiles moved.", n=len(steps))]
    return " ".join([*steps, tiles_left(session) + "."])


def tiles_left(session: FourSquareSession) -> str:
    return counted(sum(map(bool, session.position.store)), "1 tile left", "{n} tiles left")


def fits(square: Square, fitting: Sequence[Place]) -> str:
    if not fitting:
        return tr("Nothing in the store fits {square}.", square=square)
    if len(fitting) == 1:
        return tr("1 tile fits {square}.", square=square)
    return tr("{n} tiles fit {square}.", n=len(fitting), square=square)
