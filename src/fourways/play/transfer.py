"""Taking everything along: export to one file, and import from one."""

import os
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from fourways.core.errors import FourwaysError
from fourways.core.words import Counted, Phrase, counted, spaced, tr
from fourways.play.files import replacing
from fourways.play.profile import Profile
from fourways.play.records.saves import described, restored
from fourways.storage import datafile, exporting, importing
from fourways.storage.unfinished import Kept


class Done(NamedTuple):
    """What to tell the player, and whether all was done that they asked."""

    said: str
    whole: bool = True


Steps = Generator[float, None, Done]  # it yields the share done; to stop it, close it


def export_to(profile: Profile, name: str, shown: str = "") -> Steps:
    """A file that is there already gives way only to a whole export."""
    path, shown = Path(os.path.realpath(name)), shown or Path(name).name
    if path == profile.storage.path:
        raise FourwaysError(Phrase("That is the data file itself. Name another file."))
    with replacing(name) as draft:
        try:
            made = yield from exporting.export(profile.storage.file, draft)
        except datafile.FAULTS as fault:
            cause = datafile.cause_of(fault)
            raise FourwaysError(Phrase("Nothing was exported: {cause}.", cause=cause)) from None
        if made.empty and made.whole:
            raise FourwaysError(Phrase("Nothing was exported: no game has been played here."))
        if made.empty:
            raise FourwaysError(Phrase("Nothing was exported: the data file cannot be read."))
        if not made.whole and path.exists():
            raise FourwaysError(
                Phrase(
                    "The data file is damaged, so {name} is left as it was. "
                    "Export to a new name, to save what can still be read.",
                    name=shown,
                )
            )
        if (held := exporting.games_in(path)) > made.games:
            raise FourwaysError(
                Phrase(
                    "{name} holds more finished games than are here ({n}), so it is left as it "
                    "was. Import it first, or export to a new name.",
                    name=shown,
                    n=held,
                )
            )
    games = Counted(made.games, "{n} finished game", "{n} finished games")
    if made.whole:
        profile.remember(exported=made.games)
        return Done(tr("Everything is in {name}, with {games}.", name=shown, games=games))
    saved = tr(
        "The data file is damaged. What could be read is in {name}, with {games}.",
        name=shown,
        games=games,
    )
    lost = counted(made.lost, "{n} more could not be read.", "{n} others could not be read.")
    return Done(spaced(saved, lost if made.lost else ""), whole=False)


def import_from(profile: Profile, name: str) -> Steps:
    games, joined = yield from importing.bring_in(profile.storage.file, Path(name))
    profile.read_settings()
    lines = [tr("Imported. It held no finished game that was not here already.")]
    if games:
        lines = [counted(games, "Imported {n} finished game.", "Imported {n} finished games.")]
    lines += [tr("Ready to continue: {game}", game=each) for each in _named(joined.taken_up)]
    lines += [tr("Already finished there: {game}", game=each) for each in _named(joined.ended)]
    if aside := [tr("Set aside: {game}", game=each) for each in _named(joined.set_aside)]:
        lines += [
            *aside,
            tr("You can open a game that is set aside from Home, or from the terminal's menu."),
        ]
    return Done("\n".join(lines))


def _named(games: list[Kept]) -> list[str]:
    names = []
    for slot, save in games:
        with suppress(FourwaysError):
            names.append(described(restored(slot, save)))
    return names
