"""From asking for a game to getting it."""

from fourways.core import dates
from fourways.core.words import tr
from fourways.play.flows import Flow, confirm
from fourways.play.matches.session import AnySession
from fourways.play.modes import SESSIONS
from fourways.play.profile import Profile
from fourways.play.setup import Setup


def enter(profile: Profile, setup: Setup) -> Flow[AnySession | None]:
    """Resume the game or deal it, asking first if another would be lost."""
    session = profile.saves.resumable(setup)
    admitted = setup.new or (session and setup.linked)
    if not (admitted or (yield from SESSIONS[setup.mode].admit(profile))):
        return None
    if session := profile.saves.resumable(setup):
        if setup.target is not None:
            session.target = setup.target
            session.changed()
        return session
    if setup.daily:
        dates.past_day(str(setup.deal))  # an entry can be of a day that has not come here
    session = yield from SESSIONS[setup.mode].deal_out(setup, profile)
    # Asked again if another copy has played on while the question stood.
    agreed = None
    while (old := profile.saves.unfinished(setup.slot)) and old.in_progress and old is not agreed:
        text = tr("The unfinished game ({mode}) will be lost.", mode=old.title)
        if old.played_out:
            text = tr("The last game will be ended, and its score kept under the last name used.")
        title = tr("Start a new game?")
        if not (yield from confirm(title, text, tr("New game"), tr("Keep the old one"))):
            return profile.saves.unfinished(setup.slot)
        agreed = old
        if old.played_out:
            yield from old.catch_up()
    return start(profile, setup, session)


def start(profile: Profile, setup: Setup, session: AnySession | None = None) -> AnySession:
    """Put a new game in place of the mode's unfinished one."""
    session = session or SESSIONS[setup.mode].dealt(setup, profile)
    if (old := profile.saves.unfinished(setup.slot)) and old.played_out:
        profile.hall.store(old)
    named = bool(setup.deal or setup.opened)
    tried = setup.daily and any(
        each.listing == session.listing
        for each in profile.storage.of_days(setup.deal or 0, setup.deal or 0)
    )
    # Many people play a tournament here, so only a name can say who has seen its stones.
    seen = not session.listing.tournament and profile.storage.has_seen(session.fingerprint)
    session.first_try = not (tried or seen)
    session.known_deal = (named and not setup.daily) or not session.first_try
    session.target = setup.target
    profile.remember(**session.choices(setup))
    profile.saves.keep(session)
    # Another mode's unfinished game on the same stones is a known deal from now on.
    for other in profile.saves.all_unfinished().values() if named else ():
        if other is not session and other.fingerprint == session.fingerprint:
            other.known_deal, other.first_try = True, False
            other.changed()
    return session
