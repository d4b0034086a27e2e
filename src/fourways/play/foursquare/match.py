"""A game of FourSquare in progress."""

from dataclasses import dataclass, replace
from typing import Any, Self

from fourways.core.deals import DEALS
from fourways.core.digests import digest
from fourways.core.errors import IllegalMoveError
from fourways.core.tree import Tree
from fourways.core.words import Phrase
from fourways.foursquare import Place, Position, Puzzle, Tile, read_puzzle, write_puzzle
from fourways.foursquare.moves import Move, parse_move
from fourways.foursquare.puzzle import grade_named
from fourways.foursquare.regrouping import back_to
from fourways.foursquare.routes import moves_to
from fourways.play.foursquare.notes import Clearing, Notes
from fourways.play.matches import actions
from fourways.play.matches.actions import Action, Play, Redo, Undo
from fourways.play.matches.match import Match
from fourways.play.matches.stored import Stored, built, expect, tree_in
from fourways.storage.entries import Entry, Listing

Journeys = dict[Place, Place]
NO_CHECKPOINT = Phrase("There is no checkpoint.")


@dataclass(frozen=True, kw_only=True)
class FourSquareMatch(Match[Position, Move]):
    """A puzzle, its time and the player's notes."""

    paused: bool = False
    gave_up: bool = False
    notes: Notes = Notes()  # noqa: RUF009
    cleared: tuple[Clearing, ...] = ()  # for Undo, with the latest last
    uncleared: tuple[Clearing, ...] = ()  # for Redo

    @property
    def position(self) -> Position:
        return self.tree.now

    @property
    def puzzle(self) -> Puzzle:
        return self.tree.start.puzzle

    @property
    def deal(self) -> int | None:
        return self.puzzle.deal

    @property
    def fingerprint(self) -> str:
        return digest(self.puzzle.tiles)

    @property
    def played_out(self) -> bool:
        return self.position.solved

    @property
    def earned(self) -> bool:
        return self.played_out and self.has_work and not self.gave_up

    @property
    def given_away(self) -> bool:
        """Whether it is from a file that shows so much of the solution that it earns no place."""
        return not self.deal and self.puzzle.given_away

    @property
    def has_work(self) -> bool:
        return self.tree.done > 0

    @property
    def clock_runs(self) -> bool:
        return not (self.paused or self.played_out)

    @property
    def essence(self) -> Self:
        return replace(self, seconds=0, paused=False)

    def check_unpaused(self) -> None:
        if self.paused:
            raise IllegalMoveError(Phrase("The game is paused."))

    def check_live(self) -> None:
        self.check_unpaused()
        if self.played_out:
            raise IllegalMoveError(Phrase("The puzzle is solved."))

    def check_helps(self) -> None:
        """Refuse a hint or a solution, if the mode has no helps."""
        if self.allowed.refused:
            raise IllegalMoveError(self.allowed.refused)

    def clearing(self, action: Action) -> Clearing | None:
        """The clearing that an Undo or a Redo would cross."""
        waiting = {Undo(): self.cleared, Redo(): self.uncleared}.get(action, ())
        return next((last for last in waiting[-1:] if last.at == self.tree.done), None)

    def journeys(self, action: Action) -> Journeys:
        """Where a Play, a Take back, an Undo or a Redo that is allowed takes the tiles."""
        tree = self.tree
        if isinstance(action, Play):
            return tree.now.journeys(action.move)
        if isinstance(action, actions.TakeBack):
            return tree.now.journeys(back_to(tree.now, self.notes.checkpoint or ()))
        if (clearing := self.clearing(action)) and not clearing.moves:
            return {}
        if isinstance(action, Redo):
            return tree.now.journeys(tree.moves[tree.done])
        forth = tree.states[tree.done - 1].journeys(tree.moves[tree.done - 1])
        return {target: source for source, target in forth.items()}

    def after(self, action: Action) -> Self:
        tree, notes = self.tree, self.notes
        match action:
            case actions.Time() | actions.Begin() | actions.Challenge() | actions.Expose():
                return super().after(action)
            case actions.Pause(paused):
                return replace(self, paused=paused and not self.played_out)
        self.check_live()
        if clearing := self.clearing(action):
            across, back = (self._stepped(action) if clearing.moves else self)._crossed(clearing)
            if isinstance(action, Undo):
                return replace(across, cleared=self.cleared[:-1], uncleared=(*self.uncleared, back))
            return replace(across, cleared=(*self.cleared, back), uncleared=self.uncleared[:-1])
        match action:
            case Play(move):
                return replace(
                    self._moved(action, tree.then(move, tree.now.play(move))), uncleared=()
                )
            case Undo() | Redo():
                return self._stepped(action)
            case actions.TakeBack():
                return self._taken_back()
            case actions.Restart():  # the clock goes on, since the tiles have been seen
                start = Clearing(tree.done, Notes(), tree.tip + 1)
                return self._clear(start) if tree.done or notes != Notes() else self
            case actions.Reveal(help_name):
                self.check_helps()
                struck = sorted(notes.pencil.struck(tree.now))  # other strikes give another hint
                return self._revealed(help_name, (*tree.now.board, *struck), [0])
            case actions.GiveUp(solution):
                self.check_helps()
                for move, position in moves_to(tree.now, solution):
                    tree = tree.then(move, position)
                return replace(self._charged([0]), tree=tree, gave_up=True, notes=Notes())
        return self._noted(action)

    def entries(self, listing: Listing) -> list[Entry]:
        record, seconds = write_puzzle(self.puzzle), round(self.seconds, 3)
        apart = *self.tree.moves[: self.tree.done], self.all_helps, seconds
        ranked = self.earned and not self.given_away
        return [
            self._entry(0, apart, listing=listing, record=record, ranked=ranked, seconds=seconds)
        ]

    def stored(self) -> dict[str, object]:
        puzzle = self.puzzle
        return super().stored() | {
            "puzzle": write_puzzle(puzzle),
            "deal": puzzle.deal,
            "digits": puzzle.dealt_digits,
            "grade": puzzle.dealt_grade,
            "made_from": " ".join(map(str, puzzle.made_from or ())),
        }

    @classmethod
    def tree_in(cls, stored: Stored) -> Tree[Position, Move]:
        grade = built(str | None, stored.get("grade"))
        solution = tuple(map(Tile.parse, built(str, stored.get("made_from")).split()))
        puzzle = replace(
            read_puzzle(built(str, stored.get("puzzle"))),
            deal=built(int | None, stored.get("deal")),
            dealt_digits=built(int | None, stored.get("digits")),
            dealt_grade=grade_named(grade) if grade else None,
            made_from=solution or None,
        )
        expect(
            not solution or (sorted(solution) == sorted(puzzle.tiles) and Puzzle(solution).solved)
        )
        expect(puzzle.digits <= 10 and (puzzle.deal or 1) in DEALS)
        return tree_in(stored, Position.start(puzzle), parse_move, Position.play)

    def restored(self, stored: Stored) -> Self:
        match = super().restored(stored)
        clearings = (*match.cleared, *match.uncleared)
        expect(
            all(each.suit(self.position) for each in (match.notes, *(c.notes for c in clearings)))
        )
        expect(all((each.line or 0) <= len(self.tree.nodes) for each in clearings))
        expect(all(each.pencil.suits(self.position) for each in clearings if each.pencil))
        return replace(match, notes=match.notes.lettered(self.position))

    def _stepped(self, action: Action) -> Self:
        tree = self.tree
        if isinstance(action, Undo):
            _need(tree.can_undo, Phrase("There is no move to take back."))
            return self._moved(action, tree.undo())
        _need(tree.can_redo, Phrase("There is no move to repeat."))
        return self._moved(action, tree.redo())

    def _taken_back(self) -> Self:
        position, notes = self.position, self.notes
        _need(notes.checkpoint, NO_CHECKPOINT)
        play = Play(back_to(position, notes.checkpoint or ()))
        if notes.pencil == notes.pencil_then:
            return self.after(play)
        moves = notes.moved_since_checkpoint(position)
        match = self.after(play) if moves else self
        return match._clear(
            Clearing(match.tree.done, Notes(), pencil=notes.pencil_then, moves=moves)
        )

    def _moved(self, action: Action, tree: Tree[Position, Move]) -> Self:
        for place in sorted(self.notes.locks & self.journeys(action).keys()):
            raise IllegalMoveError(Phrase("The tile at {place} is locked.", place=place))
        return replace(
            self, tree=tree, notes=Notes() if tree.now.solved else self.notes.lettered(tree.now)
        )

    def _noted(self, action: Action) -> Self:
        position, notes = self.position, self.notes
        change: dict[str, Any]
        match action:
            case actions.Noting():
                return replace(self, notes=notes.after(action, position))
            case actions.Lock(place):
                pinned = Phrase("The tile at {place} is pinned.", place=place)
                _need(not position.is_pinned(place), pinned)
                _need(position[place], Phrase("There is no tile at {place}.", place=place))
                change = {"locks": notes.locks ^ {place}}
            case actions.Light(digit):
                change = {"digit": digit}
            case actions.Checkpoint():
                change = {
                    "checkpoint": position.board + position.store,
                    "pencil_then": notes.pencil,
                }
                if notes.checkpoint is not None and notes._replace(**change) != notes:
                    return self._clear(Clearing(self.tree.done, Notes(**change)))
            case actions.Keep():
                _need(notes.checkpoint, NO_CHECKPOINT)
                return self._clear(Clearing(self.tree.done, Notes()))
            case _:
                return super().after(action)
        return replace(self, notes=notes._replace(**change))

    def _clear(self, clearing: Clearing) -> Self:
        across, back = self._crossed(clearing)
        return replace(across, cleared=(*self.cleared, back), uncleared=())

    def _crossed(self, clearing: Clearing) -> tuple[Self, Clearing]:
        """The game on the other side, and the way back."""
        tree, notes = self.tree, self.notes
        if clearing.pencil is not None:
            back = clearing._replace(at=tree.done, pencil=notes.pencil)
            return replace(
                self, notes=notes._replace(pencil=clearing.pencil).lettered(tree.now)
            ), back
        if clearing.line is None:
            back = Clearing(clearing.at, Notes().with_checkpoint_of(notes))
            return replace(self, notes=notes.with_checkpoint_of(clearing.notes)), back
        there = tree.along(clearing.line - 1).at(clearing.made)
        back = Clearing(there.done, notes, tree.tip + 1, tree.done)
        return replace(self, tree=there, notes=clearing.notes.lettered(there.now)), back


def _need(condition: object, otherwise: Phrase) -> None:
    if not condition:
        raise IllegalMoveError(otherwise)
