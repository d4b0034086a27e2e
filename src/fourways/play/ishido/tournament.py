"""The tournament: the same stones for everyone, and no help."""

import hashlib
import os
import unicodedata
from typing import TYPE_CHECKING, Self

from fourways.core.words import Phrase, tr
from fourways.ishido import ISHID_O_MATIC, Game, Stone
from fourways.ishido.stones import shuffled_stones
from fourways.play.flows import Answer, Blank, Flow, Question, ask, confirm
from fourways.play.ishido.session import IshidoSession
from fourways.play.matches.stored import Stored
from fourways.play.setup import Mode, Setup
from fourways.storage.entries import HallPage, Listing, Tournament
from fourways.storage.store import Storage

if TYPE_CHECKING:
    from fourways.play.profile import Profile


class TournamentSession(IshidoSession):
    """One go at the current tournament's stones."""

    mode = Mode.TOURNAMENT
    title = Phrase("Tournament")
    page = HallPage.TOURNAMENT
    no_help = Phrase("No help is allowed in a tournament.")
    word = ""

    @classmethod
    def admit(cls, profile: "Profile") -> Flow[bool]:
        text = tr("Everyone plays the same stones, as often as they like, with no help.")
        if (current := profile.storage.tournament()) and current.word:
            text += "\n\n" + tr("This tournament's word is “{word}”.", word=current.word)
        cancel = Answer("cancel", tr("Cancel"))
        answers = Answer("continue", tr("Continue")), Answer("new", tr("New")), cancel
        reply = yield from ask(Question(tr("Tournament"), text, answers, safe="continue"))
        if reply.word == "new":
            return (yield from _start_anew(profile, cancel))
        return reply.word == "continue"

    @classmethod
    def dealt(cls, setup: Setup, profile: "Profile") -> Self:
        if (tournament := profile.storage.tournament()) is None:
            profile.storage.start_tournament(tournament := new_tournament())
        session = cls(Game.from_stones(map(Stone.parse, tournament.stones.split())))
        session.tournament, session.word = tournament.id, tournament.word
        return session

    @classmethod
    def restored(cls, stored: Stored) -> Self:
        session = super().restored(stored)
        session.tournament = stored.take("tournament", str)
        session.word = stored.take("word", str, "")
        return session

    def stored(self) -> dict[str, object]:
        return super().stored() | {"word": self.word}

    @property
    def heading(self) -> str:
        return tr("Tournament “{word}”", word=self.word) if self.word else tr(self.title)


def current_listing(storage: Storage) -> Listing:
    current = storage.tournament()
    return Listing(
        HallPage.TOURNAMENT, ISHID_O_MATIC.name, tournament=current.id if current else ""
    )


def new_tournament(word: str = "") -> Tournament:
    """A word gives the same stones everywhere, however it is spaced or capitalised.

    This may never change: distant friends may run different releases.
    """
    word = " ".join(word.encode(errors="ignore").decode().split())
    key = unicodedata.normalize("NFKC", word).casefold().encode() or os.urandom(16)
    seed = int.from_bytes(hashlib.sha256(b"tournament " + key).digest()[:8], "big")
    return Tournament(os.urandom(16).hex(), " ".join(map(str, shuffled_stones(seed))), word)


def _start_anew(profile: "Profile", cancel: Answer) -> Flow[bool]:
    storage = profile.storage
    reply = yield from ask(
        Question(
            tr("New tournament"),
            tr("Friends who type the same word get the same stones, on any machine."),
            (Answer("start", tr("Start")), cancel),
            safe="start",
            blank=Blank(tr("Word (optional)")),
        )
    )
    if reply.word != "start":
        return False
    if profile.saves.would_lose(Mode.TOURNAMENT) or storage.best(current_listing(storage)):
        text = tr("Its page in the hall of fame and any unfinished game will be erased.")
        if not (yield from confirm(tr("Erase the old tournament?"), text, tr("Erase it"))):
            return False
    storage.start_tournament(new_tournament(reply.typed))
    return True
