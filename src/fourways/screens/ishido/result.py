"""The result of a game of Ishido. It appears at once, and fills in as the coach catches up."""

from collections.abc import Collection, Iterator, Sequence
from typing import Self

from fourways.core.words import counted, number, percent, spaced, tr
from fourways.ishido.maxims import MAXIMS
from fourways.ishido.view import View
from fourways.play import coach
from fourways.play.coach import habits
from fourways.play.flows import Chore
from fourways.play.ishido.session import IshidoSession
from fourways.play.ishido.wording import RUNG_NAMES, names_against
from fourways.play.records import columns, results
from fourways.play.records.hall import Placing, own_side
from fourways.screens.ishido import slips
from fourways.screens.ishido.board import BoardMarks
from fourways.screens.ishido.panel import board_scene, excerpt
from fourways.screens.ishido.replay import ModelGameScreen, show_master
from fourways.screens.ishido.review import ReviewScreen
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Host, Shape
from fourways.screens.kit.result import ResultScreen, figures
from fourways.screens.page import Actions, Block, Style, Table, Text, column
from fourways.screens.scene import Align
from fourways.search.levels import nearest_rung
from fourways.storage.entries import Entry


class IshidoResultScreen(ResultScreen):
    """Its lesson is the costliest move."""

    lessons = (Command.LESSON,)

    def __init__(
        self,
        host: Host,
        entry: Entry,
        ended: IshidoSession | None = None,
        placings: Sequence[Placing] = (),
    ) -> None:
        self.session = session = ended or results.revisited(entry)
        self.match, self.study, mode = session.match, session.study, session.mode
        several = len(self.match.people) > 1 or bool(entry.listing.tournament)
        super().__init__(host, entry, [*placings], several)
        self.heading, self.again = mode.heading(self.match), mode.again(self.match, self.profile)
        # An entry keeps the racer's score, but not its game.
        told = ended or not (self.match.racer or mode.remote)
        self.verdict = (
            session.verdict if told else columns.outcome(entry).capitalize() or session.verdict
        )
        self.sequel = mode.sequel(self.match, self.profile) if ended else ""
        self._unrated = [
            each for each in (ended.entries() if ended else [entry]) if each.slips is None
        ]
        self._you = own_side(entry)
        self._climbs = any(each.page == "ladder" for each in self.profile.storage.listings())
        self._best = self.profile.storage.best(entry.listing)

    @classmethod
    def after(cls, host: Host, session: IshidoSession) -> Self:
        """Making it stores the game."""
        placings = host.profile.hall.store(session)
        return cls(host, session.entries()[0], session, placings)

    @property
    def ratings(self) -> list[coach.Rating] | None:
        """None until every move is rated."""
        ratings = self.study.ratings(self.match.line)
        return ratings if len(ratings) == len(self.match.game.moves) else None

    @property
    def slip(self) -> coach.Rating | None:
        """The costliest move of the game's habit or, with none, of all."""
        return next(iter(habits.worst_of(self._own(self.ratings or ()), self.match.people)), None)

    def _own(self, ratings: Sequence[coach.Rating]) -> list[coach.Rating]:
        return [each for each in ratings if self._you in (None, each.player)]

    def handlers(self) -> Handlers:
        host, handlers = self.host, super().handlers()
        if self.match.racer:
            handlers[Command.RIVAL] = lambda: host.follow(self.session.catch_up(), self._show_rival)
        if self.match.allowed.refused:
            return handlers
        if self.match.game.players == 1:
            handlers[Command.MASTER] = lambda: show_master(host, self.study)
        return handlers | {Command.REVIEW: self.review, Command.TRY_AGAIN: self._try_again}

    def idle(self) -> Collection[Command]:
        able = {Command.TRY_AGAIN: self.slip, Command.REVIEW: self.match.game.moves}
        return [*super().idle(), *(command for command, can in able.items() if not can)]

    def chores(self) -> Iterator[Chore]:
        return self.session.chores()

    def arrive(self) -> None:
        self.host.review_last = None if self.match.allowed.refused else self.review
        self.say("", spaced(self.verdict, self.session.results, self.sequel))
        self.chore_done()

    def settle(self) -> None:
        super().settle()
        if self.match.allowed.refused:  # the standings show the name as it is typed
            self._best = self.profile.storage.best(self.listing)

    def chore_done(self) -> None:
        while (ratings := self.ratings) and self._unrated:
            entry = self._unrated.pop()
            accuracy, slipped = (
                coach.accuracy(ratings, [entry.player]),
                habits.slips_of(self._own(ratings)),
            )
            self.profile.storage.note_study(entry.id, accuracy, habits.written(slipped))

    def review(self) -> None:
        if self.match.game.moves:
            self.host.visit(self._review())

    def _review(self) -> ReviewScreen:
        return ReviewScreen(self.host, self.match.game, self.match.opponent, self.study, self._you)

    def figure(self) -> str:
        return " : ".join(map(number, self.match.game.scores))

    def details(self) -> list[Block | None]:
        match, game, master = self.match, self.match.game, self.study.master
        names = self.name_fields.blocks(self.session.names if match.people[1:] else None)
        if match.allowed.refused:
            return [*names]
        shares = [coach.accuracy(self.ratings or (), [n]) for n in match.people]
        accuracy = " : ".join("–" if each is None else percent(each) for each in shares)
        # Under two players' figures, a noun is plural.
        made = counted(game.four_ways[0] if game.players == 1 else 2, "four-way", "four-ways")
        named = {made: " : ".join(map(str, game.four_ways))}
        if game.players == 1:
            named[tr("the master's")] = str(master.four_ways[0]) if master.stopped else "…"
        named[tr("accuracy")] = "…" if self.ratings is None else accuracy
        if match.all_helps:
            helps = counted(2 if match.people[1:] else match.all_helps, "help", "helps")
            named[helps] = " : ".join(str(match.helps[n]) for n in match.people)
        elif game.players == 1:
            named[counted(game.stones_left, "stone left", "stones left")] = str(game.stones_left)
        rung = tr("A rung {n} game.", n=nearest_rung(game.four_ways[0]))
        known = self._climbs and game.players == 1 and not match.racer
        sides = "" if self._you is None else " : ".join(names_against(you=self._you))
        return [
            Text(sides, Style.QUIET, Align.CENTRE) if sides else None,
            figures(named),
            Text(rung, Style.QUIET, Align.CENTRE) if known else None,
            *names,
        ]

    def lesson(self) -> Block:
        if self.match.allowed.refused:
            return self._standings()
        host, line, slip = self.host, self.match.line, self.slip
        shown, marks, heading, bars = line[-1], BoardMarks(), "", None
        words = (
            host.thinking.chore_failure or host.thinking.chore_delay or tr("Weighing each move…")
        )
        if self.ratings is not None and shown.stopped:
            words = tr("No move lost much. Well played.")
        elif self.ratings is not None:
            words = tr("No move lost much, but there were moves left to make.")
        if slip:
            reason = self.study.reason(line[slip.number])
            shown, marks = line[slip.number - 1], slips.marks_for(slip, reason)
            heading = tr("The costliest move: {n} of {all}", n=slip.number, all=len(line) - 1)
            words, bars = slips.words_for(slip, reason), slips.bars_for(slip, reason, host.palette)
            if slip.maxim:
                heading, words = self._habit(slip)
                words = spaced(tr(reason.breach.why) if reason and reason.breach else "", words)
        board: Block | None = None
        if host.shape is Shape.WIDE:
            scale = min((host.width / 2 - 64) / 1260, max(160, host.height - 380) / 860)
            board = board_scene(host, View.of(shown), marks, None, scale=scale)
        elif slip:
            part = excerpt(
                host, View.of(shown), marks, [*marks.tags, *filter(None, [marks.spoken_of])]
            )
            board = column(part, tall=part.tall + 1)  # or long words would squeeze it
        again = host.button(
            Command.TRY_AGAIN, label=tr("Try it again"), name=Command.TRY_AGAIN.label
        )
        buttons = (*([again] if slip else []), host.button(Command.REVIEW))
        all_seen = host.shape is Shape.WIDE or host.height >= 780
        return column(
            Text(tr("One thing to take away"), Style.CAPTION),
            Text(heading, Style.HEADING) if heading else None,
            # Where the card runs past the foot, its words come first.
            *((board, Text(words)) if all_seen else (Text(words), board)),
            bars if host.shape is Shape.UPRIGHT or host.height > 800 else None,
            Actions(buttons, len(buttons)),
            card=True,
        )

    def _habit(self, slip: coach.Rating) -> tuple[str, str]:
        losses = [each.loss for each in self.ratings or () if each.maxim == slip.maxim]
        cost = counted(
            len(losses),
            "You broke this maxim once, at move {move}. In four-ways, that cost about {loss}.",
            "You broke this maxim {n} times, worst at move {move}. In four-ways, that cost about "
            "{loss} in all.",
            move=slip.number,
            loss=number(sum(losses), 1),
        )
        return tr(MAXIMS[(slip.maxim or 1) - 1].name), cost

    def _standings(self) -> Table:
        rows = tuple(
            tuple(columns.cells(rank, each)[:3]) for rank, each in enumerate(self._best, 1)
        )
        own = tuple(at for at, each in enumerate(self._best) if each.id == self.entry.id)
        headings, aligns = (
            tuple(columns.headings(self.listing)[:3]),
            (Align.RIGHT, Align.LEFT, Align.RIGHT),
        )
        return Table(
            "standings", tr("Standings"), headings, aligns, rows, own[0] if own else 0, own
        )

    def _show_rival(self, _: None) -> None:
        whose = tr("The game of {name}", name=RUNG_NAMES[self.match.options["rung"] - 1])
        self.host.visit(ModelGameScreen(self.host, self.session.match.rival[-1], whose))

    def _try_again(self) -> None:
        if slip := self.slip:
            self.host.visit(screen := self._review())
            screen.set_problem(slip.number - 1)
