"""A game reviewed: each position with the move played and the better one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from fourways.ishido import Game
from fourways.play import coach
from fourways.play.request import Request
from fourways.play.wording import tr
from fourways.window.ishido.replay import ReplayScreen
from fourways.window.ishido.review_panel import ReviewPanel
from fourways.window.shared.commands import Command, Handlers
from fourways.window.shared.screen import Host

_BEST_LINE_SECONDS = 6


@dataclass
class Findings:
    """What has been worked out, kept while the player watches the best line and comes back."""

    ratings: list[coach.Rating] | None = None
    best_line: Game | None = None
    at: int = 0


class ReviewScreen(ReplayScreen):
    buttons = (
        Command.PREVIOUS,
        Command.NEXT,
        Command.REVIEW,
        Command.PLAY_ON,
        Command.BEST_LINE,
        Command.BACK,
    )
    panel_class = ReviewPanel
    panel_width = 4.4
    panel: ReviewPanel

    def __init__(
        self,
        host: Host,
        game: Game,
        back: Callable[[], object],
        opponent: str | None = None,
        findings: Findings | None = None,
    ) -> None:
        super().__init__(host, game, back, opponent)
        self.findings = findings or Findings()
        self.setAccessibleName(tr("Review"))
        self.thinking.shown.connect(self._offer_review)

    def handlers(self) -> Handlers:
        return super().handlers() | {
            Command.REVIEW: self._rate,
            Command.PLAY_ON: self._play_on,
            Command.BEST_LINE: self._find_best_line,
        }

    def enter(self) -> None:
        if self.findings.ratings is None:
            self.go(len(self.game.moves))
            self._rate()
        else:
            self._plot(self.findings.ratings)
            self.go(self.findings.at)

    def annotate(self) -> None:
        history, ratings = self.history, self.findings.ratings
        if not ratings or not history.can_redo:
            super().annotate()
            return
        rating = ratings[history.done]
        self.board.marks.best = rating.best.square
        if rating.played == rating.best.square:
            self.say(tr("Move {n} was the best: {why}", n=rating.number, why=rating.best.phrase))
            return
        if not rating.slip:
            text = "{played} lost next to nothing. The master's move: {why}"
            self.say(tr(text, played=rating.played, why=rating.best.phrase))
            return
        self.board.marks.played = rating.played
        self.say(
            tr(
                "{played} lost {loss}. Better: {why}",
                played=rating.played,
                loss=f"{rating.loss:.2f}",
                why=rating.best.phrase,
            )
        )

    def _rate(self) -> None:
        def rated(ratings: list[coach.Rating]) -> None:
            self.findings.ratings = ratings
            slips = self._plot(ratings)
            self.go(slips[0].number - 1 if slips else 0)

        if self.findings.ratings is None:
            self.thinking.start(tr("Weighing each move…"), coach.review, self.game, then=rated)

    def _offer_review(self) -> None:
        """The button is for a review that was cancelled."""
        idle = self.findings.ratings is None and not self.thinking.busy
        self.footer.buttons[Command.REVIEW].setVisible(idle)
        self.footer.arrange()

    def progress(self) -> str:
        if self.findings.ratings and self.history.can_redo:  # the move that is being judged
            return tr("move {n} of {all}", n=self.history.done + 1, all=len(self.game.moves))
        return super().progress()

    def _plot(self, ratings: list[coach.Rating]) -> list[coach.Rating]:
        slips = coach.costliest(ratings, (0,) if self.opponent else (0, 1))
        self._offer_review()
        self.panel.show_ratings(self.game, ratings, slips, self.go)
        return slips

    def _play_on(self) -> None:
        self.host.play(Request.to_open(self.history.now, self.opponent))

    def _find_best_line(self) -> None:
        if self.findings.best_line:
            self._watch_best_line(self.findings.best_line)
        else:
            self.thinking.start(
                tr("Seeking the best line, knowing the stones' order…"),
                coach.best_line_for_deal,
                self.game,
                _BEST_LINE_SECONDS,
                then=self._watch_best_line,
            )

    def _watch_best_line(self, line: Game) -> None:
        host, findings = self.host, self.findings
        findings.best_line, findings.at = line, self.history.done
        review = partial(ReviewScreen, host, self.game, self.back, self.opponent, findings)
        screen = ReplayScreen(host, line, lambda: host.show_screen(review()))
        screen.caption = tr("best line: {n} points", n=f"{sum(line.scores):,}")
        if line == self.game:
            screen.caption = tr("no better line was found than the one played")
        host.show_screen(screen)
        screen.watch()
