"""What the data file says of the player. Home reads it once, and again when it may have changed."""

from collections.abc import Sequence

from fourways.core import dates
from fourways.core.words import dotted, tr
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.foursquare.wording import tiles_left
from fourways.play.ishido.course import own_drills
from fourways.play.ishido.wording import stones_left
from fourways.play.matches.session import AnySession
from fourways.play.modes import MODES
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.profile import Profile
from fourways.play.records import days
from fourways.screens.page import Button

_GAMES_BETWEEN_REMINDERS = 15


class Standing:
    """The day's results, the games to continue, and whether an export is called for."""

    your_turn: Sequence[Button] = ()  # the entries of rooms
    other_rooms: Sequence[Button] = ()

    def __init__(self, profile: Profile, learning: bool) -> None:
        self.habit = own_drills(profile.storage) if learning else (None, [])
        self.today, storage = dates.today(), profile.storage
        self.streak = days.streak(storage)
        self.results = days.results(storage, self.today, self.today)
        unfinished = profile.saves.all_unfinished()
        self.unfinished = {slot: game for slot, game in unfinished.items() if game.in_progress}
        self.puzzle = unfinished.get(FOURSQUARE.name)  # even with no move, it has cost thought
        self.set_aside = profile.saves.set_aside()
        self.notes = {mode: mode.note(profile) for mode in MODES.values()}
        self.games, self.progress = storage.count(), storage.progress()
        self.export_is_due = self.games - profile.settings.exported >= _GAMES_BETWEEN_REMINDERS
        begun = bool(self.progress or self.unfinished)
        self.unexported = self.games > profile.settings.exported if self.games else begun


def to_continue(session: AnySession) -> str:
    match = session.match
    left = (
        tiles_left(match.position)
        if isinstance(session, FourSquareSession)
        else stones_left(match.view)
    )
    return dotted(tr("Continue"), left)
