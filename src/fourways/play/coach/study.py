"""The coach's work on one deal, done a little at a time while the game goes on."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from operator import setitem

from fourways.core.tree import Tree
from fourways.ishido import Game, Square
from fourways.ishido.view import View
from fourways.play.coach import advice, computer, habits, ratings
from fourways.play.coach.ratings import Rating
from fourways.play.coach.reasons import Reason
from fourways.play.flows import Chore
from fourways.search.levels import Level

MOVES_A_CHORE = 3  # of the master's, so that a job that the player waits for is not held up


class Study:
    """A `line` is a game's positions, from its first. Undo and a restart lose nothing."""

    def __init__(self, start: Game) -> None:
        self.master = start  # its own game on the same stones, as far as it has come
        self._ratings: dict[tuple[Square, ...], Rating] = {}
        self.trees: dict[tuple[Square, ...], Tree[Game, Square]] = {}  # each review's, by its game
        self._losses: dict[tuple[Square, ...], dict[Square, float]] = {}
        self._reasons: dict[tuple[Square, ...], Reason] = {}

    def ratings(self, line: Sequence[Game]) -> list[Rating]:
        """Those that are ready."""
        return [rated for game in line[1:] if (rated := self._ratings.get(game.moves))]

    def reason(self, after: Game) -> Reason | None:
        """Why the last move was not the best."""
        return self._reasons.get(after.moves)

    def rating_of(self, after: Game) -> Rating | None:
        return self._ratings.get(after.moves)

    def losses(self, game: Game) -> dict[Square, float]:
        """Of its legal squares, once known. One that has been played is judged more closely."""
        found = self._losses.get(game.moves, {})
        rated = (self._ratings.get((*game.moves, square)) for square in found)
        return found | {r.played: r.loss if r.win_loss is None else r.win_loss for r in rated if r}

    def weighing(self, game: Game) -> Iterator[Chore]:
        if game.legal and game.moves not in self._losses:
            work = partial(ratings.losses, View.of(game))
            yield Chore(work, partial(setitem, self._losses, game.moves))

    def chores(self, line: Sequence[Game], people: Container[int]) -> Iterator[Chore]:
        """What a result needs, the most wanted first."""
        yield from self.rating(line)
        for slip in habits.worst_of(self.ratings(line), people)[:1]:
            yield from self.explaining(line, slip)
        if self.master.players == 1:
            yield from self.mastering()

    def rating(self, line: Sequence[Game]) -> Iterator[Chore]:
        for before, after in pairwise(line):
            if after.moves not in self._ratings:
                work = partial(ratings.rating, before, after.moves[-1])
                yield Chore(work, partial(setitem, self._ratings, after.moves))

    def explaining(self, line: Sequence[Game], slip: Rating) -> Iterator[Chore]:
        before, after = line[slip.number - 1 : slip.number + 1]
        if slip.best != slip.played and after.moves not in self._reasons:
            work = partial(advice.reason_for, View.of(before), slip.best, slip.played)
            yield Chore(work, partial(setitem, self._reasons, after.moves))

    def mastering(self) -> Iterator[Chore]:
        if not self.master.stopped:
            work = partial(computer.play_on, self.master, Level.MASTER, MOVES_A_CHORE)
            yield Chore(work, partial(setattr, self, "master"))


@lru_cache(maxsize=8)
def study_of(start: Game) -> Study:
    """The same one on return to a stored game, with its ratings and its variations."""
    return Study(start)
