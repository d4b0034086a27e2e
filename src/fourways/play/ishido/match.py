"""A game of Ishido in progress. Every help is allowed and counted here."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Self

from fourways.core.digests import digest
from fourways.core.errors import FourwaysError, IllegalMoveError
from fourways.core.tree import Tree
from fourways.core.words import Phrase
from fourways.ishido import Game, Square, read_record, write_record
from fourways.ishido.view import View
from fourways.play.matches.actions import (
    Action,
    Aid,
    Expose,
    Play,
    Race,
    Redo,
    Restart,
    Reveal,
    Undo,
)
from fourways.play.matches.match import Match
from fourways.play.matches.stored import Stored, built, expect, tree_in
from fourways.search.levels import Strength
from fourways.storage.entries import Entry, Listing

OUT_OF_TIME = Phrase("Play has stopped: the time ran out.")


class HelpRefusedError(FourwaysError):
    """A help that the mode does not allow, or that has nothing to do. It is not counted."""


@dataclass(frozen=True, kw_only=True)
class IshidoMatch(Match[Game, Square]):
    """With more seats at the board than the game has players, they take turns for one score."""

    aided: bool = False  # the stones left and the four-way marks are shown
    restarts: int = 0
    first_stop: str = ""  # if play has gone on from a stop, a digest of the moves until then
    race: tuple[Square, ...] = ()  # the moves of the seat that is apart, worked out ahead

    @property
    def game(self) -> Game:
        return self.tree.now

    @cached_property
    def view(self) -> View:
        return View.of(self.game)

    @property
    def line(self) -> tuple[Game, ...]:
        return self.tree.states[: self.tree.done + 1]

    @property
    def deal(self) -> int | None:
        return self.game.deal

    @property
    def fingerprint(self) -> str:
        return digest(self.game.stones)

    @property
    def people(self) -> list[int]:
        """The players who are not the computer."""
        return [player for player in range(self.game.players) if not self.seats[player].computer]

    @property
    def opponent(self) -> str | None:
        """The computer's level, if it takes turns."""
        return next((str(level) for level, apart in self.seats if level and not apart), None)

    @property
    def racer(self) -> Strength | None:
        return next((seat.computer for seat in self.seats if seat.apart), None)

    @property
    def rival(self) -> tuple[Game, ...]:
        """The racer's positions."""
        return _positions(self.tree.start, self.race)

    @property
    def mover(self) -> int | None:
        """Whose turn it is, if two take turns."""
        turns = sum(not seat.apart for seat in self.seats) == 2
        return len(self.game.moves) % 2 if turns and not self.played_out else None

    @property
    def computers_turn(self) -> bool:
        return self.game.turn not in self.people and not self.played_out

    @property
    def winner(self) -> int | None:
        """Of two players. To end early is to resign to the computer, and between people no win."""
        if not self.game.stopped:
            return 1 if self.opponent else None
        first, last = self.game.scores[0], self.game.scores[-1]
        return None if first == last else int(last > first)

    @property
    def timed_out(self) -> bool:
        return self.seconds >= float(self.options.get("clock", "inf"))

    @property
    def played_out(self) -> bool:
        game = self.game
        return game.reached if game.goal else game.stopped or self.timed_out

    @property
    def earned(self) -> bool:
        return self.played_out or bool(self.first_stop)

    @property
    def has_work(self) -> bool:
        return bool(self.tree.line)

    @property
    def clock_runs(self) -> bool:
        return "clock" in self.options and not (self.played_out or self.computers_turn)

    @property
    def essence(self) -> Self:
        return replace(self, seconds=float(self.timed_out), race=())

    def allow(self, possible: object = True, otherwise: Phrase | None = None) -> None:
        """Refuse a help, if the mode has none or this one is not `possible`."""
        if why := self.allowed.refused or (None if possible else otherwise):
            raise HelpRefusedError(why)

    def check_own_turn(self) -> None:
        if self.computers_turn:
            raise IllegalMoveError(Phrase("It is the computer's turn."))

    def after(self, action: Action) -> Self:
        game, tree = self.game, self.tree
        match action:
            case Play(square, by_computer):
                if not by_computer:
                    self.check_own_turn()
                if self.timed_out:
                    raise IllegalMoveError(OUT_OF_TIME)
                return self._moved_to(tree.then(square, game.place(square)))
            case Undo():  # against the computer, these two pass over its move
                self.allow(tree.can_undo, Phrase("There is no move to take back."))
                back = self._moved_to(tree.undo())
                back = replace(back, tree=back.tree.undo()) if back.computers_turn else back
                return back._charged([back.game.turn if len(self.people) > 1 else 0])
            case Redo():
                self.allow(tree.can_redo, Phrase("There is no move to repeat."))
                on = self._moved_to(tree.redo())
                on = replace(on, tree=on.tree.redo()) if on.computers_turn else on
                return on._charged([game.turn if len(self.people) > 1 else 0])
            case Restart():
                seen = self.after(Expose()) if self.has_work else self
                anew = Tree[Game, Square](tree.start)
                return replace(
                    seen, tree=anew, seconds=0, restarts=self.restarts + 1, first_stop=""
                )
            case Reveal(help_name, to_all):
                self.allow()
                to = self.people if to_all or len(self.people) == 1 else [game.turn]
                return self._revealed(help_name, game.moves, to)
            case Aid(shown):  # one help in a whole game
                self.allow(not shown, self.allowed.no_aids)
                free = self.allowed.free_aids or not shown
                return replace(
                    self if free else self._revealed("aids", (), self.people), aided=shown
                )
            case Race(moves):
                return replace(self, race=moves)
        return super().after(action)

    def entries(self, listing: Listing) -> list[Entry]:
        """A try is known by where it first stopped: on two machines, one game can have two ends."""
        game, rival = self.game, self.rival[-1]
        return [
            self._entry(
                player,
                [self.restarts, self.first_stop or digest(game.moves)],
                listing=listing,
                record=write_record(game),
                ranked=len(game.moves) > player,
                score=game.scores[player],
                four_ways=game.four_ways[player],
                stones_left=game.stones_left,
                rival=rival.scores[0] if self.racer and rival.stopped else None,
            )
            for player in self.people
        ]

    def stored(self) -> dict[str, object]:
        record, start = write_record(self.tree.states[-1]), len(self.tree.start.moves)
        return super().stored() | {"record": record, "start": start}

    @classmethod
    def tree_in(cls, stored: Stored) -> Tree[Game, Square]:
        game = read_record(built(str, stored.get("record")))
        return tree_in(
            stored, game.rewound(built(int, stored.get("start"))), Square.parse, Game.place
        )

    def restored(self, stored: Stored) -> Self:
        match = super().restored(stored)
        expect(match.rival)  # which refuses an illegal move
        return match

    def _moved_to(self, tree: Tree[Game, Square]) -> Self:
        stop = self.first_stop or (digest(self.game.moves) if self.played_out else "")
        return replace(self, tree=tree, seconds=0, first_stop=stop)


def tree_of(game: Game) -> Tree[Game, Square]:
    return Tree.grown(game.rewound(), game.moves, Game.place)


@lru_cache(maxsize=4)
def _positions(start: Game, moves: tuple[Square, ...]) -> tuple[Game, ...]:
    return Tree.grown(start, moves, Game.place).states
