"""A room's state, as a server sent it. No server is trusted: all of it is checked, by the rules."""

from collections import Counter
from functools import lru_cache, reduce
from typing import NamedTuple

from fourways.core.errors import FourwaysError
from fourways.core.names import tidy_name
from fourways.foursquare import Position, read_puzzle
from fourways.ishido import Game, Square, Stone, read_record
from fourways.ishido.rules import rules_named
from fourways.ishido.stones import KINDS
from fourways.play.friends.invitations import NONSENSE
from fourways.play.matches.stored import built, expect, parse

TWO_PLAYER, TOURNAMENT, RACE = KINDS_OF_ROOM = ("two-player", "tournament", "race")
WAITING, PLAYING, OVER = _STATUSES = ("waiting", "playing", "over")


class Sitter(NamedTuple):
    """One seat. Times are seconds since 1970."""

    name: str
    done: bool
    playing: bool = True
    connected: bool = False
    seen: float = 0
    removed: bool = False
    wins: int = 0
    place: int | None = None
    ending: str | None = None
    due: float | None = None
    score: int | None = None
    four_ways: int | None = None
    stones_left: int | None = None
    began: float | None = None
    placed: int | None = None
    seconds: float | None = None


class RoomOptions(NamedTuple):
    rules: str
    clock: int | None
    lasts: str
    size: int
    digits: int
    grade: str | None


class RoomState(NamedTuple):
    """docs/server.md says what each key holds."""

    version: int
    kind: str
    status: str
    round: int
    options: RoomOptions
    seats: tuple[Sitter, ...]
    you: int | None
    turn: int | None
    first: int | None
    began: float | None
    closes: float | None
    ended: float | None
    board: dict[str, str] | None
    touchstone: Stone | None
    moves: tuple[Square, ...] | None
    puzzle: str | None
    record: str | None
    records: tuple[str | None, ...] = ()  # only of a round that is asked for by its number

    @property
    def own(self) -> Sitter | None:
        return None if self.you is None else self.seats[self.you]

    @property
    def your_turn(self) -> bool:
        own = self.own
        playing = self.status == PLAYING and own is not None and own.playing and not own.done
        return playing and (self.kind != TWO_PLAYER or self.turn == self.you)

    @property
    def game(self) -> Game | None:
        """The stones that nobody knows come in any order here, so show only its `View`."""
        if self.board is None or self.moves is None:
            return None
        rules = rules_named(self.options.rules)
        laid = (self.board.get(str(square), "") for square in rules.start_squares + self.moves)
        known = (*map(Stone.parse, laid), *filter(None, [self.touchstone]))
        return _game(known, self.moves, rules.name, 2 if self.kind == TWO_PLAYER else 1)

    @property
    def names(self) -> list[str]:
        """Of two players, the one who began comes first."""
        names = [seat.name for seat in self.seats]
        return names[::-1] if self.first else names


@lru_cache(maxsize=8)
def _game(known: tuple[Stone, ...], moves: tuple[Square, ...], rules: str, players: int) -> Game:
    stones = *known, *(Counter(KINDS * 2) - Counter(known)).elements()
    return reduce(
        Game.place, moves, Game.from_stones(stones, rules=rules_named(rules), players=players)
    )


def state_in(text: str) -> RoomState:
    try:
        state: RoomState = built(RoomState, parse(text))
        seats, two = len(state.seats), state.kind == TWO_PLAYER
        expect(state.kind in KINDS_OF_ROOM and state.status in _STATUSES and 0 < seats <= 128)
        expect(max(state.you or 0, state.turn or 0, len(state.records) - 1) < seats)
        expect(not two or seats == (1 if state.status == WAITING else 2))
        expect(state.options.grade in (None, "easy", "medium", "hard", "expert"))
        expect(max(state.began or 0, state.ended or 0, state.closes or 0) < 1e11)
        expect(3 <= state.options.size <= 8)
        rules_named(state.options.rules)
        game = state.game
        expect(
            not (game and state.kind == RACE) and (not game or game.touchstone == state.touchstone)
        )
        expect(game or state.kind == RACE or not state.your_turn)
        if two:
            expect(state.first in (0, 1))
            scores = [seat.score for seat in state.seats][:: -1 if state.first else 1]
            expect(not game or scores == [*game.scores])
        if state.puzzle:
            Position.start(read_puzzle(state.puzzle))
        for record in filter(None, (state.record, *state.records) if state.kind != RACE else ()):
            expect(read_record(record).players == (2 if two else 1))
        expect(not (game and state.record) or _agree(game, read_record(state.record or "")))
    except FourwaysError:
        raise FourwaysError(NONSENSE) from None
    return state._replace(seats=tuple(it._replace(name=tidy_name(it.name)) for it in state.seats))


def _agree(shown: Game, recorded: Game) -> bool:
    return (shown.moves, shown.board, shown.rules) == (
        recorded.moves,
        recorded.board,
        recorded.rules,
    )
