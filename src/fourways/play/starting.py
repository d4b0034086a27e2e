"""From asking for a game to getting it."""

from dataclasses import replace

from fourways.core import dates
from fourways.core.words import tr
from fourways.ishido import Game
from fourways.play.flows import Flow, confirm
from fourways.play.ishido.session import IshidoSession
from fourways.play.matches.actions import Challenge, Expose
from fourways.play.matches.match import AnyMatch
from fourways.play.matches.mode import AnyMode, Setup
from fourways.play.matches.options import Options
from fourways.play.matches.session import AnySession
from fourways.play.memory import Memory
from fourways.play.profile import Profile


def enter(profile: Profile, setup: Setup) -> Flow[AnySession | None]:
    """Resume the game or deal it, asking first if another would be lost."""
    if session := _answered(profile, setup):
        return session
    session = profile.saves.resumable(setup)
    admitted = setup.new or (session and setup.linked and not setup.sent)
    if not (admitted or (yield from setup.mode.admit(setup, profile))):
        return None
    if session := profile.saves.resumable(setup):
        if setup.target is not None:
            session.do(Challenge(setup.target))
        return session
    if setup.mode.dated:
        dates.past_day(str(setup.deal))  # an entry can be of a day that has not come here
    match = yield from setup.mode.deal_out(setup, profile)
    # Asked again if another copy has played on while the question stood.
    agreed = None
    while (old := profile.saves.unfinished(setup.slot)) and old.in_progress and old is not agreed:
        text = tr("The unfinished game ({mode}) will be lost.", mode=old.mode.title)
        if old.match.played_out:
            text = tr("The last game will be ended, and its score kept under the last name used.")
        title = tr("Start a new game?")
        if not (yield from confirm(title, text, tr("New game"), tr("Keep the old one"))):
            return profile.saves.unfinished(setup.slot)
        agreed = old
        if old.match.played_out:
            yield from old.catch_up()
    return start(profile, setup, match)


def greeting(setup: Setup, session: AnySession) -> str:
    """What is expected of someone who has been sent a move."""
    if not (setup.linked and isinstance(session, IshidoSession) and session.match.people[1:]):
        return ""
    if session.match.game != setup.opened or session.match.played_out:
        return ""
    return tr(
        "{name} is to move. Place the stone, then choose Send your move, under More.",
        name=session.names[session.match.game.turn],
    )


def _answered(profile: Profile, setup: Setup) -> AnySession | None:
    """A game between two people, if a link adds no more to it than the other's move."""
    session, sent = profile.saves.unfinished(setup.slot), setup.opened
    if not (setup.linked and isinstance(sent, Game) and isinstance(session, IshidoSession)):
        return None
    game = session.match.game
    if game != sent and (session.match.people[1:] and game == sent.rewound(len(sent.moves) - 1)):
        session.place(sent.moves[-1])
    return session if session.match.game == sent else None


def start(profile: Profile, setup: Setup, match: AnyMatch | None = None) -> AnySession:
    """Put a new game in place of the mode's unfinished one."""
    mode, storage = setup.mode, profile.storage
    match = match or mode.deal(setup, profile)
    if (old := profile.saves.unfinished(setup.slot)) and old.match.played_out:
        profile.hall.store(old)
    named, listing = bool(setup.deal or setup.opened), mode.listing(match)
    tries = storage.of_days(setup.deal, setup.deal) if mode.dated and setup.deal else []
    # Many people play a tournament here, so only a name can say who has seen its stones.
    seen = not listing.tournament and storage.has_seen(match.fingerprint)
    seen |= any(each.listing == listing for each in tries)
    known = seen or (named and not mode.dated)
    if mode.remembers and not setup.opened:
        remember(profile, mode, match.options)
    match = replace(match, first_try=not seen, known_deal=known, target=setup.target)
    session = profile.saves.begin(mode, match)
    # Another mode's unfinished game on the same stones is a known deal from now on.
    for other in profile.saves.all_unfinished().values() if named else ():
        if other is not session and other.match.fingerprint == match.fingerprint:
            other.do(Expose())
    return session


def remember(memory: Memory, mode: AnyMode, options: Options) -> None:
    """Offer these first next time."""
    kept = (each for each in mode.options if each.setting)
    chosen = (each for each in kept if each.name in options or not each.usual)
    memory.remember(**{each.setting: options.get(each.name, "") for each in chosen})
