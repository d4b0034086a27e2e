"""The tournament: the same stones for everyone, and no help."""

import hashlib
import os
import random
import unicodedata
from dataclasses import replace

from fourways.core import dates
from fourways.core.names import shown_name
from fourways.core.tree import Tree
from fourways.core.words import Phrase, number, tr
from fourways.ishido import ISHID_O_MATIC, Colour, Game, Stone
from fourways.ishido.stones import shuffled_stones
from fourways.play.flows import Answer, Blank, Flow, Question, ask, confirm
from fourways.play.ishido.match import IshidoMatch
from fourways.play.ishido.mode import IshidoMode
from fourways.play.matches.match import Helps
from fourways.play.matches.mode import Page, Setup
from fourways.play.matches.options import Option, Options, switch
from fourways.play.memory import Memory
from fourways.storage.entries import FRIEND, Entry, Listing, Tournament
from fourways.storage.store import Storage
from fourways.storage.tournaments import listing_of
from fourways.storage.unfinished import is_touched

NO_HELP = Phrase("No help is allowed in a tournament.")
ENTER = Option("tournament", switch, "Ishido's tournament", form="")


class TournamentGo(IshidoMode):
    """One go at the current tournament's stones."""

    def admit(self, setup: Setup, memory: Memory) -> Flow[bool]:
        if "word" in setup.sent:
            return (yield from _follow_link(memory.storage, setup.sent))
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
    word = " ".join(word.encode(errors="ignore").decode().split()) or _made_up_word()
    key = unicodedata.normalize("NFKC", word).casefold().encode()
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
    return reply.word == "start" and (yield from _replace_by(new_tournament(reply.typed), storage))


def _made_up_word() -> str:
    choose = random.SystemRandom().choice
    return "".join(choose("bdfgklmnprstvz") + choose("aeiou") for _ in range(5))


def _follow_link(storage: Storage, sent: Options) -> Flow[bool]:
    """A link with a result adds that to the standings, and starts no game."""
    wanted, current = new_tournament(sent["word"]), storage.tournament()
    if not (
        (current and current.stones == wanted.stones) or (yield from _replace_by(wanted, storage))
    ):
        return False
    if "score" not in sent:
        return True
    listing = current_listing(storage)
    if not storage.entry(sent["id"]):
        figures = {name: sent[name] for name in ("score", "four_ways", "stones_left", "name")}
        blank: Options = {"helps": 0, "deal": None, "known_deal": False, "moves": 0, "record": ""}
        when = dates.now().isoformat(timespec="seconds")
        storage.add(
            [
                Entry(
                    id=sent["id"],
                    listing=listing,
                    mode=FRIEND,
                    options={},
                    date=when,
                    ranked=True,
                    **blank,
                    **figures,
                )
            ]
        )
    lines = (
        f"{n}. {shown_name(each.name)}: {number(each.score or 0)}"
        for n, each in enumerate(storage.best(listing), 1)
    )
    answers = Answer("play", tr("Play")), Answer("cancel", tr("Close"))
    return (
        yield from ask(Question(tr("Standings"), "\n".join(lines), answers, safe="cancel"))
    ).word == "play"


def _replace_by(tournament: Tournament, storage: Storage) -> Flow[bool]:
    unfinished = storage.latest(TOURNAMENT.name)
    if (unfinished and is_touched(unfinished)) or storage.best(current_listing(storage)):
        text = tr("Its page in the hall of fame and any unfinished game will be erased.")
        if not (yield from confirm(tr("Erase the old tournament?"), text, tr("Erase it"))):
            return False
    storage.start_tournament(tournament)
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
