"""The ladder: a race against a rung, which plays the same stones on a board of its own."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Self

from fourways.core.words import Phrase, spaced, tr
from fourways.ishido import Game, Square
from fourways.play import coach
from fourways.play.flows import Chore, Flow, think
from fourways.play.ishido import wording
from fourways.play.ishido.session import IshidoSession, history_of
from fourways.play.matches.stored import Stored, expect
from fourways.play.setup import Mode, Setup
from fourways.search.levels import RUNGS
from fourways.storage.entries import Entry, HallPage

if TYPE_CHECKING:
    from fourways.play.profile import Profile


class LadderSession(IshidoSession):
    """The rung's game is worked out ahead, and shown move for move beside the player's."""

    mode = Mode.LADDER
    title = Phrase("Ladder")
    page = HallPage.LADDER
    free_aids = True
    rung = 1

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._race = self.history.states[:1]

    @classmethod
    def dealt(cls, setup: Setup, profile: "Profile") -> Self:
        session = super().dealt(setup, profile)
        session.rung = setup.rung or highest_open(profile)
        return session

    @classmethod
    def restored(cls, stored: Stored) -> Self:
        session = super().restored(stored)
        session.rung = stored.take("rung", int)
        expect(session.rung in RUNGS)
        game = session.rival
        for square in stored.each("race", str):
            game = game.place(Square.parse(square))
        session._race = history_of(game).states
        return session

    def stored(self) -> dict[str, object]:
        return super().stored() | {"rung": self.rung, "race": [*map(str, self.rival.moves)]}

    def suits(self, setup: Setup) -> bool:
        return super().suits(setup) and setup.rung in (None, self.rung)

    @property
    def setup(self) -> Setup:
        return replace(super().setup, rung=self.rung)

    @property
    def rival(self) -> Game:
        """As far as it has been worked out."""
        return self._race[-1]

    @property
    def beside(self) -> tuple[str, Game | None]:
        """The rung's name, and its game after as many moves as the player's, if that is known."""
        moves = len(self.game.stones) if self.played_out else len(self.game.moves)
        known = self.rival.stopped or moves < len(self._race)
        return wording.rung(self.rung), self._race[
            min(moves, len(self._race) - 1)
        ] if known else None

    @property
    def heading(self) -> str:
        return tr("Ladder, rung {n}", n=self.rung)

    @property
    def won(self) -> bool:
        return self.rival.stopped and self.game.scores[0] > self.rival.scores[0]

    @property
    def verdict(self) -> str:
        if self.won:
            return tr("You beat rung {n}!", n=self.rung)
        return (
            tr("A draw")
            if self.game.scores == self.rival.scores
            else tr("Rung {n} wins", n=self.rung)
        )

    @property
    def sequel(self) -> str:
        """What the rung made, and what follows from that."""
        made = f"{wording.rung(self.rung)}: {wording.result(self.rival, 0)}."
        made = spaced(super().sequel, made)
        if not self.won or self.rung == RUNGS[-1]:
            return made
        if self.achievements or self.rung <= highest_beaten(self.progress):
            return spaced(made, tr("Rung {n} is open.", n=self.rung + 1))
        if self.rung > highest_beaten(self.progress) + 1:
            return spaced(made, tr("This rung is not open yet, so the win opens no other."))
        if self.all_helps:
            return spaced(made, tr("Only a win without help opens the next rung."))
        return spaced(made, tr("Only a first try at a deal opens the next rung."))

    @property
    def achievements(self) -> list[str]:
        is_open = self.rung <= highest_beaten(self.progress) + 1
        fair = is_open and self.first_try and not self.all_helps
        return [f"rung {self.rung}"] if self.won and fair else []

    def entries(self) -> list[Entry]:
        rival = self.rival.scores[0] if self.rival.stopped else None
        return [replace(entry, rung=self.rung, rival=rival) for entry in super().entries()]

    def chores(self) -> Iterator[Chore]:
        if self.rung == RUNGS[-1] and len(self.study.master.moves) > len(self.rival.moves):
            self._raced(self.study.master)
        if not self.rival.stopped and self.rung == RUNGS[-1]:
            yield from self.study.mastering()
        elif not self.rival.stopped:
            yield Chore(partial(coach.autoplay, self.rival, self.rung), self._raced)
        yield from super().chores()

    def catch_up(self) -> Flow[None]:
        if not self.rival.stopped:
            text = tr("Rung {n} is playing its stones…", n=self.rung)
            self._raced((yield from think(text, coach.autoplay, self.rival, self.rung)))

    def _raced(self, game: Game) -> None:
        """It is saved with the next move: a chore may end after this game has been replaced."""
        self._race = history_of(game).states


def highest_beaten(progress: Collection[str]) -> int:
    return max((rung for rung in RUNGS if f"rung {rung}" in progress), default=0)


def highest_open(profile: "Profile") -> int:
    return min(highest_beaten(profile.storage.progress()) + 1, RUNGS[-1])
