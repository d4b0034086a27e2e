"""What there is to say of a finished game, from its entry alone."""

from dataclasses import replace
from datetime import timedelta

from fourways.core import dates
from fourways.core.words import Phrase, counted, tr
from fourways.play.coach.study import study_of
from fourways.play.ishido.match import tree_of
from fourways.play.ishido.mode import IshidoMode
from fourways.play.ishido.session import IshidoSession
from fourways.play.matches.mode import AnyMode
from fourways.play.records.hall import mode_of, recorded_game
from fourways.storage.entries import Entry
from fourways.storage.store import Storage

MEDALS = (Phrase("Bronze"), Phrase("Silver"), Phrase("Gold"))


def medal(entry: Entry) -> int | None:
    """Its place in `MEDALS`. Practice earns none."""
    won = sum((entry.four_ways or 0) >= needed for needed in mode_of(entry).medals)
    return won - 1 if won and entry.first_try else None


def about_medals(mode: AnyMode) -> str:
    bronze, silver, gold = mode.medals
    return tr(
        "Medals: bronze at {bronze} four-ways, silver at {silver}, gold at {gold}.",
        bronze=bronze,
        silver=silver,
        gold=gold,
    )


def praise(entry: Entry, storage: Storage) -> str:
    """A place is worth a word only if it has beaten at least as many games as it has not."""
    best = [each.id for each in storage.best(entry.listing)]
    rank = best.index(entry.id) + 1 if entry.id in best else len(best)
    if len(best) < 3 or rank > (len(best) + 1) // 2:
        return ""
    return tr("That is number {rank} in High scores.", rank=rank)


def until_tomorrow() -> str:
    now = dates.now()
    midnight = now.replace(hour=0, minute=0, second=0) + timedelta(1)
    minutes = max(1, round((midnight - now).total_seconds() / 60))
    if minutes < 60:
        return counted(minutes, "New games in {n} minute.", "New games in {n} minutes.")
    return counted(round(minutes / 60), "New games in {n} hour.", "New games in {n} hours.")


def revisited(entry: Entry) -> IshidoSession:
    """A stored game of Ishido, for the coach to study again."""
    mode, game = mode_of(entry), recorded_game(entry)
    assert isinstance(mode, IshidoMode)
    helps = (entry.helps, entry.other_helps)[:: -1 if entry.player else 1][: game.players]
    match = mode.begin(tree_of(game), entry.options)
    match = replace(match, helps=helps, first_try=entry.first_try, begun=entry.begun)
    (session := IshidoSession(mode, match)).ended = True
    session.study = study_of(match.tree.start)
    return session
