"""Taking everything along: export to one file, and import from one."""

import os
from pathlib import Path

from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase, counted, tr
from fourways.play.files import write_file
from fourways.play.profile import Profile

_GAMES_BETWEEN_REMINDERS = 15


def export_to(profile: Profile, name: str) -> None:
    if Path(os.path.realpath(name)) == profile.storage.path:
        raise FourwaysError(Phrase("That is the data file itself. Name another file."))
    write_file(name, profile.storage.exported())
    profile.remember(exported=profile.storage.count())


def import_from(profile: Profile, name: str) -> str:
    """Says what it brought."""
    before = profile.storage.count()
    profile.storage.merge(Path(name))
    profile.read_settings()
    if new := profile.storage.count() - before:
        return counted(new, "Imported {n} finished game.", "Imported {n} finished games.")
    return tr("Imported. It held no finished game that was not here already.")


def export_is_due(profile: Profile) -> bool:
    return profile.storage.count() - profile.settings.exported >= _GAMES_BETWEEN_REMINDERS
