"""Playing the day's games with no front end."""

from datetime import date

from fourways.core import dates
from fourways.foursquare.routes import moves_to
from fourways.play.records import days
from fourways.play.setup import Mode, Setup
from fourways.play.starting import enter
from tests.play.flows import answer


def begin(profile, mode=Mode.DAILY, day=None):
    day = date.fromisoformat(day) if day else dates.today()
    return answer(enter(profile, Setup.of_the_day(mode, day)))


def ways_on(session, choice=0):
    """Moves that lead to the end. Each `choice` takes Ishido another way."""
    if session.listing.size:
        yield from (move for move, _ in moves_to(session.position, session.puzzle.made_from))
    else:
        while legal := session.game.legal:
            yield legal[choice % len(legal)]


def step(session):
    (session.play if session.listing.size else session.place)(next(ways_on(session)))
    return session


def play_out(session, choice=0):
    """With one save, to be quick."""
    hooks = session.on_change, session.on_result
    session.on_change = session.on_result = None
    for move in ways_on(session, choice):
        (session.play if session.listing.size else session.place)(move)
    session.on_change, session.on_result = hooks
    session.changed()
    return session


def restart(session):
    asks = session.restart_warning or not session.listing.size
    answer(session.restart(), *["yes"] * bool(asks))


def result(profile, session):
    found = days.results(profile.storage, session.day, session.day)
    return found[session.day, session.mode].tries[0]


def streak(profile):
    now, best, finished = days.streak(profile.storage)
    return now, best, len(finished)
