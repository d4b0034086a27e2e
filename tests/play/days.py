"""Playing the day's games with no front end."""

from datetime import date

from fourways.core import dates
from fourways.foursquare.routes import moves_to
from fourways.play.matches.actions import Play
from fourways.play.matches.of_the_day import day_of
from fourways.play.modes.daily import DAILY
from fourways.play.records import days
from fourways.play.records.saves import session_of
from fourways.play.starting import enter
from tests.play.flows import answer


def begin(profile, mode=DAILY, day=None):
    day = date.fromisoformat(day) if day else dates.today()
    return answer(enter(profile, mode.setup(daily=day)))


def ways_on(session, choice=0):
    """Moves that lead to the end. Each `choice` takes Ishido another way."""
    if session.listing.size:
        yield from (
            move for move, _ in moves_to(session.match.position, session.match.puzzle.made_from)
        )
    else:
        while legal := session.match.game.legal:
            yield legal[choice % len(legal)]


def step(session):
    (session.play if session.listing.size else session.place)(next(ways_on(session)))
    return session


def play_out(session, choice=0):
    """With one save, to be quick."""
    rehearsal = session_of(session.mode, session.match)
    for move in ways_on(rehearsal, choice):
        rehearsal.do(Play(move))
    session.do(*map(Play, rehearsal.match.tree.moves[session.match.tree.done :]))
    return session


def restart(session):
    asks = session.mode.restart_warning(session.match) or not session.listing.size
    answer(session.restart(), *(["yes"] if asks else []))


def result(profile, session):
    found = days.results(profile.storage, day := day_of(session.match), day)
    return found[day, session.mode.name].tries[0]


def streak(profile):
    now, best, finished = days.streak(profile.storage)
    return now, best, len(finished)
