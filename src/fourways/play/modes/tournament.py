"""The tournament: the same stones for everyone, and no help."""

import hashlib
import os
import unicodedata
from dataclasses import replace

from fourways.core.tree import Tree
from fourways.core.words import Phrase, tr
from fourways.ishido import ISHID_O_MATIC, Colour, Game, Stone
from fourways.ishido.stones import shuffled_stones
from fourways.play.flows import Answer, Blank, Flow, Question, ask, confirm
from fourways.play.ishido.match import IshidoMatch
from fourways.play.ishido.mode import IshidoMode
from fourways.play.matches.match import Helps
from fourways.play.matches.mode import Page, Setup
from fourways.play.matches.options import Option, switch
from fourways.play.memory import Memory
from fourways.storage.entries import Listing, Tournament
from fourways.storage.store import Storage
from fourways.storage.tournaments import listing_of
from fourways.storage.unfinished import is_touched

NO_HELP = Phrase("No help is allowed in a tournament.")
ENTER = Option("tournament", switch, "Ishido's tournament", form="")


class TournamentGo(IshidoMode):
    """One go at the current tournament's stones."""

    def admit(self, memory: Memory) -> Flow[bool]:
        text = tr("Everyone plays the same stones, as often as they like, with no help.")
        if (current := memory.storage.tournament()) and current.word:
            text += "\n\n" + tr("This tournament's word is “{word}”.", word=current.word)
        cancel = Answer("cancel", tr("Cancel"))
        answers = Answer("continue", tr("Continue")), Answer("new", tr("New")), cancel
        reply = yield from ask(Question(tr("Tournament"), text, answers, safe="continue"))
        if reply.word == "new":
            return (yield from _start_anew(memory.storage, cancel))
        return reply.word == "continue"

    def deal(self, setup: Setup, memory: Memory) -> IshidoMatch:
        if (tournament := memory.storage.tournament()) is None:
            memory.storage.start_tournament(tournament := new_tournament())
        match = self.begin(Tree(Game.from_stones(map(Stone.parse, tournament.stones.split()))), {})
        return replace(match, own={"tournament": tournament.id, "word": tournament.word})

    def again(self, match: IshidoMatch, memory: Memory) -> tuple[str, Setup]:
        return tr("Next player"), self.setup(new=True)

    def heading(self, match: IshidoMatch) -> str:
        word = match.own.get("word")
        return tr("Tournament “{word}”", word=word) if word else tr(self.title)

    def listing(self, match: IshidoMatch) -> Listing:
        return listing_of(match.own.get("tournament", ""))


def current_listing(storage: Storage) -> Listing:
    current = storage.tournament()
    return listing_of(current.id if current else "")


def new_tournament(word: str = "") -> Tournament:
    """A word gives the same stones everywhere, however it is spaced or capitalised.

    This may never change: distant friends may run different releases.
    """
    word = " ".join(word.encode(errors="ignore").decode().split())
    key = unicodedata.normalize("NFKC", word).casefold().encode() or os.urandom(16)
    seed = int.from_bytes(hashlib.sha256(b"tournament " + key).digest()[:8], "big")
    return Tournament(os.urandom(16).hex(), " ".join(map(str, shuffled_stones(seed))), word)


def _start_anew(storage: Storage, cancel: Answer) -> Flow[bool]:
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
    unfinished = storage.latest(TOURNAMENT.name)
    if (unfinished and is_touched(unfinished)) or storage.best(current_listing(storage)):
        text = tr("Its page in the hall of fame and any unfinished game will be erased.")
        if not (yield from confirm(tr("Erase the old tournament?"), text, tr("Erase it"))):
            return False
    storage.start_tournament(new_tournament(reply.typed))
    return True


TOURNAMENT = TournamentGo(
    "tournament",
    Phrase("Tournament"),
    number=4,
    options=(ENTER,),
    page=Page("tournament", Phrase("Tournament"), 3, only=current_listing),
    key=ENTER,
    fixed={"tournament": True},
    implied={"players": 1, "rules": ISHID_O_MATIC.name},
    refusal=Phrase("a tournament has its own stones, one player and the default rules"),
    helps=Helps(refused=NO_HELP),
    swatch=Colour.BLUE,
    icon="cup",
    blurb=Phrase("The same stones for everyone"),
)
