"""What a player can ask for in a game of Ishido, in the window or the terminal alike."""

from collections.abc import Iterator
from functools import partial

from fourways.core.words import Phrase, dotted, spaced, tr
from fourways.ishido import Game, Square, Stone, write_record
from fourways.ishido.board import neighbours
from fourways.ishido.prospects import stones_that_fit
from fourways.ishido.rules import GRID
from fourways.ishido.view import View
from fourways.play import coach
from fourways.play.coach.breaches import Breach, why_stuck
from fourways.play.coach.study import Study
from fourways.play.files import write_file
from fourways.play.flows import Chore, Flow, confirm, think
from fourways.play.ishido import wording
from fourways.play.ishido.match import OUT_OF_TIME, IshidoMatch
from fourways.play.ishido.mode import IshidoMode
from fourways.play.matches.actions import Play, Race, Restart, Reveal
from fourways.play.matches.session import Session
from fourways.search.levels import RUNGS, Level


class IshidoSession(Session[IshidoMatch]):
    """Beside the match, it holds the coach's study of the deal."""

    mode: IshidoMode

    def __init__(self, mode: IshidoMode, match: IshidoMatch) -> None:
        super().__init__(mode, match)
        self.study = Study(match.tree.start)

    @property
    def names(self) -> list[str]:
        return wording.names_against(self.match.opponent)

    @property
    def beside(self) -> tuple[str, View | None] | None:
        """The racer's name, and its game after as many moves as the player's, if that is known."""
        match = self.match
        if not isinstance(match.racer, int):
            return None
        moves, rival = len(match.game.stones if match.played_out else match.game.moves), match.rival
        known = rival[-1].stopped or moves < len(rival)
        return wording.rung(match.racer), View.of(rival[: moves + 1][-1]) if known else None

    @property
    def seconds_left(self) -> float | None:
        limit = self.match.options.get("clock")
        return max(0, limit - self.clock.seconds) if limit else None

    @property
    def stop_reason(self) -> str:
        if self.match.timed_out:
            return tr(OUT_OF_TIME)
        why = None if self.match.allowed.refused else why_stuck(self.match.line)
        return spaced(wording.stop_reason(self.match.view), tr(why) if why else "")

    @property
    def results(self) -> str:
        return "\n".join(map(self.result, range(self.mode.players)))

    def place(self, square: Square) -> Breach | None:
        """It returns what the mode has to say against the move."""
        if self.seconds_left == 0:
            self.do()  # so that the stop is kept, though the move is refused
        breach = self.mode.question(self.match, square) if square in self.match.game.legal else None
        self.do(*([Reveal(f"question {square}")] if breach else []), Play(square))
        return breach

    def computer_moves(self) -> Flow[str]:
        """Take its turn, and say what it did."""
        before, level = self.match.view, Level(self.match.opponent or "")
        square = yield from think(
            tr("The computer is thinking…"), coach.computer_move, before, level
        )
        self.do(Play(square, by_computer=True))
        return dotted(self.names[1], wording.move(before, square))

    def restart(self) -> Flow[bool]:
        text = tr("The board is cleared, and the same stones come in the same order.")
        text = spaced(text, self.mode.restart_warning(self.match))
        if agreed := (yield from confirm(tr("Start again?"), text, tr("Restart"))):
            if self.match.played_out:
                yield from self.catch_up()
            self.do(Restart())
        return agreed

    def confirm_end(self) -> Flow[bool]:
        text = tr("The stone on the touchstone can still be placed.")
        asking = confirm(
            tr("End this game?"), spaced(text, self.mode.end_warning()), tr("End game")
        )
        if agreed := self.match.played_out or (yield from asking):
            yield from self.catch_up()
        return agreed

    def moves(self) -> dict[Square, int]:
        """The legal squares, and what each pays."""
        match, view = self.match, self.match.view
        match.allow(view.legal and not match.timed_out, Phrase("There is no legal square."))
        match.check_own_turn()
        self.do(Reveal("moves"))
        return {square: view.points(square) for square in view.legal}

    def tiles(self) -> tuple[Stone, ...]:
        self.match.allow(self.match.game.pouch, Phrase("The pouch is empty."))
        self.do(Reveal("tiles", to_all=True))
        return self.match.game.pouch

    def stones_for(self, square: Square) -> tuple[Stone, ...]:
        """The stones left that fit an empty square, in no telling order."""
        allow, view = self.match.allow, self.match.view
        allow(square in GRID, Phrase("{square} is off the board.", square=square))
        allow(square not in view.board, Phrase("{square} already holds a stone.", square=square))
        lonely = Phrase("Nothing fits {square}: it has no neighbour.", square=square)
        allow(neighbours(view.board, square), lonely)
        allow(view.stones_left, Phrase("No stones are left."))
        if not self.match.aided:
            self.do(Reveal(f"fits {square}"))
        return stones_that_fit(view, square)

    def best_move(self) -> Flow[coach.Advice]:
        """It is counted only once there is an answer to show."""
        match = self.match
        if known := self.mode.advice(match):
            return known
        match.allow(
            not match.played_out, Phrase("Play has stopped, so there is no move to suggest.")
        )
        match.check_own_turn()
        advice = yield from think(tr("Thinking…"), coach.best_move, match.view)
        self.do(Reveal("best"))
        return advice

    def check_reviewable(self) -> None:
        self.match.allow(self.match.game.moves, Phrase("There is no move to review."))

    def review(self) -> Game:
        self.check_reviewable()
        self.do(Reveal("review"))
        return self.match.game

    def save_record(self, path: str) -> None:
        self.match.allow()
        write_file(path, write_record(self.match.game))
        self.do(Reveal("record"))

    def chores(self) -> Iterator[Chore]:
        """Play the racer's game and study the player's, so that the result is ready in time."""
        if self.match.racer == RUNGS[-1] and len(self.study.master.moves) > len(self.match.race):
            self._raced(self.study.master)
        match = self.match
        if match.racer and not match.rival[-1].stopped:
            racing = Chore(partial(coach.autoplay, match.rival[-1], match.racer), self._raced)
            yield from self.study.mastering() if match.racer == RUNGS[-1] else [racing]
        if match.game.moves and not (match.allowed.refused or match.game.goal):
            yield from self.study.chores(match.line, match.people)

    def catch_up(self) -> Flow[None]:
        if (racer := self.match.racer) and not (rival := self.match.rival[-1]).stopped:
            text = tr("Rung {n} is playing its stones…", n=racer)
            self._raced((yield from think(text, coach.autoplay, rival, racer)))

    def _raced(self, game: Game) -> None:
        self.do(Race(game.moves))
