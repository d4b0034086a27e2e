"""The end of a game of Ishido. It appears at once, and fills in as the coach catches up."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from fourways.core.words import dotted, number, percent, spaced, tr
from fourways.ishido.view import View
from fourways.play import coach
from fourways.play.flows import Chore
from fourways.play.ishido import wording
from fourways.play.ishido.session import IshidoSession
from fourways.play.modes import setup_to_open
from fourways.play.records import columns, days
from fourways.play.records.sharing import message_of
from fourways.screens.art.marks import plate
from fourways.screens.display import Focus
from fourways.screens.ishido import slips
from fourways.screens.ishido.board import BoardMarks
from fourways.screens.ishido.panel import board_scene
from fourways.screens.ishido.replay import ReplayScreen
from fourways.screens.ishido.review import ReviewScreen
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Host, Shape
from fourways.screens.kit.name_fields import NameFields
from fourways.screens.kit.screen import Screen
from fourways.screens.page import Actions, Block, Group, Style, Table, Text, column, row
from fourways.screens.scene import Align, Box, Scene
from fourways.search.levels import RUNGS, nearest_rung
from fourways.storage.entries import Listing


class ResultScreen(Screen):
    """Making it stores the game."""

    lessons = (Command.LESSON,)

    def __init__(self, host: Host, session: IshidoSession) -> None:
        super().__init__(host)
        self.session, self.study, profile = session, session.study, self.profile
        self.name_fields = NameFields(profile.hall, profile.hall.store(session))
        self._noted = False
        mode, self.match = session.mode, session.match
        self._sequel = mode.sequel(self.match, profile)
        self._streak = days.streak(profile.storage).words if mode.dated else ""
        self._again_label, self._again = mode.again(self.match, profile)

    @property
    def title(self) -> str:
        return self.session.verdict

    @property
    def listing(self) -> Listing:
        return self.session.listing

    @property
    def ratings(self) -> list[coach.Rating] | None:
        """None until every move is rated."""
        ratings = self.study.ratings(self.match.line)
        return ratings if len(ratings) == len(self.match.game.moves) else None

    @property
    def slip(self) -> coach.Rating | None:
        return next(iter(coach.costliest(self.ratings or (), self.match.people)), None)

    @property
    def _way_out(self) -> Command:
        """A game that earned a place leads to the hall of fame, as in the original."""
        return Command.HALL if self.name_fields.placings else Command.HOME

    def settle(self) -> None:
        self.focus = self.name_fields.focus or Command.AGAIN.name

    def page(self) -> Group:
        shape, card = self.host.shape, self._card()
        if self.match.allowed.refused:
            return column(card, widest=480, grows=True)
        if shape is Shape.UPRIGHT:
            return column(card, self._costliest())
        return row(self._costliest(), card, shares=(2, 1) if self.host.width > 1000 else (1, 1))

    def handlers(self) -> Handlers:
        host, session = self.host, self.session
        handlers: Handlers = {
            self._way_out: self._leave,
            Command.AGAIN: lambda: host.play(self._again),
        }
        if self.match.allowed.refused:
            return handlers
        if self.match.racer:
            handlers[Command.RIVAL] = lambda: host.visit(ReplayScreen(host, self.match.rival[-1]))
        return handlers | {
            Command.REVIEW: self.review,
            Command.TRY_AGAIN: self._try_again,
            Command.COPY: lambda: self.share(message_of(session)),
        }

    def idle(self) -> Collection[Command]:
        able = {Command.TRY_AGAIN: self.slip, Command.COPY: self.match.deal}
        return [command for command, can in able.items() if not can]

    def chores(self) -> Iterator[Chore]:
        return self.session.chores()

    def arrive(self) -> None:
        session = self.session
        self.host.review_last = None if self.match.allowed.refused else self.review
        self.say("", spaced(session.verdict, session.results, self._sequel))
        self.chore_done()

    def chore_done(self) -> None:
        if (ratings := self.ratings) and not self._noted:
            self._noted = True
            for entry in self.session.entries():
                self.profile.storage.note_accuracy(
                    entry.id, coach.accuracy(ratings, [entry.player])
                )

    def key(self, name: str, repeat: bool) -> bool:
        if name == "Escape" and not repeat:
            self._leave()
        elif name == "Enter" and self.name_fields.placings and not repeat:
            self.say(tr("The name is stored."))
            self.name_fields.move_on()
            self.host.request(Focus(self.name_fields.focus))
        return name in ("Escape", "Enter")

    def review(self) -> None:
        self.host.visit(ReviewScreen(self.host, self.match.game, self.match.opponent, self.study))

    def _card(self) -> Group:
        host, session, game = self.host, self.session, self.match.game
        sequel, low = spaced(self._sequel, self._streak), host.shape is Shape.LOW
        alone, roomy = game.players == 1, host.shape is Shape.WIDE and host.height > 690
        blocks: list[Block | None] = [
            Text(
                dotted(session.mode.heading(self.match), session.verdict), Style.QUIET, Align.CENTRE
            ),
            Text(" : ".join(map(number, game.scores)), Style.SCORE, Align.CENTRE),
        ]
        if self.match.allowed.refused:
            blocks += [*self.name_fields.blocks(), self._standings()]
        else:
            blocks += [
                self._figures(),
                Text(sequel, Style.ACCENT) if sequel else None,
            ]
            blocks += [self._rungs(), Text(self._standard())] if alone and not low else []
            blocks += self._chart() if roomy and not (sequel and self.name_fields.placings) else []
            blocks += self.name_fields.blocks(
                None if len(self.match.people) == 1 else session.names
            )
        again = host.button(Command.AGAIN, primary=True, label=self._again_label)
        others = [
            each
            for each in (Command.RIVAL, Command.REVIEW, Command.COPY, self._way_out)
            if each in self.handlers()
        ]
        return column(
            *blocks,
            Text(self.message, Style.QUIET),
            Actions((again,), 1),
            Actions(tuple(map(host.button, others)), len(others) if len(others) < 4 else 2),
            Text(self._standard()) if alone and low and not self.match.allowed.refused else None,
            card=True,
            centred=True,
        )

    def _figures(self) -> Block:
        game, ratings = self.match.game, self.ratings
        *others, last = (coach.accuracy(ratings or (), [n]) for n in self.match.people)
        accuracy = ["–" if each is None else str(round(100 * each)) for each in others]
        accuracy.append("–" if last is None else percent(last))
        figures = {
            tr("four-ways"): " : ".join(map(str, game.four_ways)),
            tr("stones left"): str(game.stones_left),
            tr("accuracy"): "…" if ratings is None else " : ".join(accuracy),
            tr("helps"): " : ".join(str(self.match.helps[n]) for n in self.match.people),
        }
        style = Style.FIGURE if len(self.match.people) == 1 else Style.BODY
        return row(
            *(
                column(Text(b, style, Align.CENTRE), Text(a, Style.QUIET, Align.CENTRE))
                for a, b in figures.items()
            ),
            shares=() if len(self.match.people) == 1 else (3, 3, 4, 2),
        )

    def _rungs(self) -> Scene:
        palette, reached = self.host.palette, nearest_rung(self.match.game.four_ways[0])
        bars = (
            plate(
                f"rung {n}",
                Box(40 * (n - 1), 32 - 4 * n, 38, 6 + 4 * n),
                3,
                palette.fill if n <= reached else palette.line,
            )
            for n in RUNGS
        )
        return Scene("rungs", "", 318, 38, tuple(bars), tall=38)

    def _standard(self) -> str:
        master = self.study.master
        made = tr("The master is playing these stones…")
        if master.stopped:
            made = tr(
                "The master made {four_ways} and {points} of these stones.",
                four_ways=wording.four_ways(master.four_ways[0]),
                points=wording.points(master.scores[0]),
            )
        return spaced(tr("A rung {n} game.", n=nearest_rung(self.match.game.four_ways[0])), made)

    def _chart(self) -> list[Block]:
        session, palette = self.session, self.host.palette
        name, ratings = (
            slips.chart_name(self.match.game, session.names),
            self.study.ratings(self.match.line),
        )
        chart = slips.chart_for(
            self.match.game, ratings, [*filter(None, [self.slip])], palette, 340, 100
        )
        return [Text(name, Style.QUIET), replace(chart.scene("chart", name, palette), tall=100)]

    def _standings(self) -> Table:
        entries = self.profile.storage.best(self.listing)
        rows = tuple(tuple(columns.cells(rank, each)[:3]) for rank, each in enumerate(entries, 1))
        headings, own = (
            tuple(columns.headings(self.listing)[:3]),
            tuple(p.rank - 1 for p in self.name_fields.placings),
        )
        return Table(
            "standings",
            tr("Standings"),
            headings,
            (Align.RIGHT, Align.LEFT, Align.RIGHT),
            rows,
            own[0] if own else 0,
            own,
        )

    def _costliest(self) -> Group:
        host, line, slip = self.host, self.match.line, self.slip
        shown, marks = line[-1], BoardMarks()
        caption, bars = tr("The final position"), None
        words = host.thinking.chore_failure or tr("Weighing each move…")
        if self.ratings is not None:
            words = (
                tr("No move lost much. Well played.")
                if shown.stopped
                else tr("No move lost much, but there were moves left to make.")
            )
        if slip:
            reason = self.study.reason(line[slip.number])
            shown, marks, words = (
                line[slip.number - 1],
                slips.marks_for(slip, reason),
                slips.words_for(slip, reason),
            )
            caption = tr("The costliest move: {n} of {all}", n=slip.number, all=len(line) - 1)
            bars = slips.bars_for(slip, reason, host.palette)
        board, again = (
            board_scene(host, View.of(shown), marks, None),
            Actions((host.button(Command.TRY_AGAIN),), 1),
        )
        if host.shape is Shape.UPRIGHT:
            return column(Text(caption, Style.QUIET), Text(words), replace(board, tall=420), again)
        if host.width <= 1000:
            return column(Text(caption, Style.QUIET), board, Text(words, lines=3), again)
        foot = row(
            Text(words, lines=4), column(bars, again, centred=True), shares=(5, 4), card=True
        )
        return column(Text(caption, Style.QUIET), board, foot)

    def _try_again(self) -> None:
        if slip := self.slip:
            self.host.play(setup_to_open(self.match.line[slip.number - 1], self.match.opponent))

    def _leave(self) -> None:
        host, placings = self.host, self.name_fields.placings
        host.show_hall(placings, self.listing) if placings else host.show_home()
