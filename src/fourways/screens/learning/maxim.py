"""One maxim of the course: a board that shows it at work, its drills, and a game to try it in."""

from collections.abc import Collection
from functools import partial

from fourways.core.words import number, percent, spaced, tr
from fourways.ishido import maxims
from fourways.ishido.maxims import MAXIMS
from fourways.ishido.prospects import four_way_marks
from fourways.ishido.view import View
from fourways.play.coach import breaches
from fourways.play.ishido import course
from fourways.play.ishido.course import DRILLS, TEACHINGS
from fourways.play.modes.course import COURSE
from fourways.screens.ishido.board import BoardMarks
from fourways.screens.ishido.panel import Panel, board_scene, is_roomy
from fourways.screens.ishido.requesters import StonesLeftForm
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Host, Shape
from fourways.screens.kit.lists import entry, listed
from fourways.screens.kit.screen import Screen
from fourways.screens.learning.drills import DrillScreen
from fourways.screens.page import Group, Style, Text, column, row
from fourways.screens.palette import BLUE, GREEN, MINT, RED, SALMON, YELLOW


def worth(maxim: int) -> str:
    """With the maxims before it."""
    measured = MAXIMS[maxim - 1]
    return tr(
        "Four-ways a game: {n}. Boards cleared: {share}.",
        n=number(measured.four_ways, 1),
        share=percent(measured.cleared),
    )


class MaximScreen(Screen):
    """What it says, how a follower counts it, and the three ways to learn it."""

    focus = "show"

    def __init__(self, host: Host, maxim: int) -> None:
        super().__init__(host)
        self.maxim = maxim

    @property
    def title(self) -> str:
        return tr(MAXIMS[self.maxim - 1].name)

    def handlers(self) -> Handlers:
        return {Command.BACK: self.host.back}

    def arrive(self) -> None:
        self._solved = course.solved(self.profile.storage.progress(), self.maxim)

    def page(self) -> Group:
        host, maxim, teaching = self.host, self.maxim, TEACHINGS[self.maxim]
        done = tr("{n} of {all} solved", n=len(self._solved), all=len(DRILLS))
        show = lambda: host.visit(ShowingScreen(host, maxim))  # noqa: E731
        play = partial(host.play, COURSE.setup(maxims=maxim))
        questions = tr("A move that breaks a maxim is questioned, which counts as a help")
        ways = [
            entry("show", tr("See it at work"), show, "eye", RED, tr("One position, step by step")),
            entry(
                "drills", tr("Drills"), partial(begin_drills, host, maxim), "target", YELLOW, done
            ),
            entry("game", tr("Try it in a game"), play, "play", GREEN, questions),
        ]
        if maxim < len(MAXIMS):
            onward = lambda: host.replace(MaximScreen(host, maxim + 1))  # noqa: E731
            ways.append(
                entry("next", tr("Next maxim"), onward, "cap", BLUE, tr(MAXIMS[maxim].name))
            )
        counting = tr(
            "These points are not your score. Count them for the board after each move, and play "
            "the square with the most. Only what the moves change makes a difference. Of equals, "
            "take the lowest number, then the earliest letter."
        )
        lesson = Text(tr(teaching.idea)), listed(ways)
        sums = (
            Text(tr("How to count it"), Style.CAPTION),
            column(
                *(
                    Text(
                        f"{n}. {tr(TEACHINGS[n].points)}", Style.BODY if n == maxim else Style.QUIET
                    )
                    for n in range(1, maxim + 1)
                ),
                Text(counting, Style.QUIET),
                card=True,
            ),
            Text(tr("What the maxims so far are worth"), Style.CAPTION),
            Text(worth(maxim)),
        )
        if host.shape is Shape.WIDE:
            halves = (column(*half, grows=True) for half in (lesson, sums))
            body = column(row(*halves), widest=1000, grows=True)
        else:
            body = column(*lesson, *sums, widest=640, grows=True)
        return column(
            self.bar(self.title, tr("maxim {n} of {all}", n=maxim, all=len(MAXIMS))), body
        )


def begin_drills(host: Host, maxim: int) -> None:
    """At the first that is not solved."""
    solved = course.solved(host.profile.storage.progress(), maxim)
    first = next((at for at, each in enumerate(DRILLS) if each not in solved), 0)
    host.visit(DrillScreen(host, [course.drill(maxim, each) for each in DRILLS], first, host.back))


class ShowingScreen(Screen):
    """A position, the tempting move, the maxim's move, and the points of each."""

    focus = Command.NEXT.name

    def __init__(self, host: Host, maxim: int) -> None:
        super().__init__(host)
        self.maxim, self.step, drill = maxim, 0, course.drill(maxim, 0)
        view, best, tempting = View.of(drill.game), drill.right[0], drill.tempting
        breach, outlooks = breaches.between(view, best, tempting), maxims.outlooks(view)
        assert breach
        better, worse, own = outlooks[best], outlooks[tempting], MAXIMS[maxim - 1].points
        counted = tr(
            "This maxim puts {best} ahead of {worse} by {lead}. With all that you count so far, "
            "it leads by {total}. Now try the drills.",
            best=best,
            worse=tempting,
            lead=own(better) - own(worse),
            total=maxims.points(better, maxim) - maxims.points(worse, maxim),
        )
        task = tr(
            "The {stone} must go on one of the lit squares.",
            stone=view.touchstone and view.touchstone.phrase,
        )
        diamonds = tr("A diamond can still become a four-way, with that many of the stones left.")
        lit = BoardMarks(
            pays={at: view.points(at) for at in view.legal}, prospects=four_way_marks(view)
        )
        wrong, right = (
            BoardMarks(tags={tempting: (tr("obvious"), SALMON)}),
            BoardMarks(tags={best: (tr("better"), MINT)}),
        )
        wrong.point_at(breach._replace(stones=()))
        right.point_at(breach._replace(squares=breach.squares[:1]))
        self._view, self._steps = (
            view,
            [
                (lit, spaced(task, diamonds if lit.prospects else "")),
                (wrong, spaced(tr("{square} is tempting.", square=tempting), tr(breach.why_not))),
                (right, tr(breach.kept)),
                (BoardMarks(tags=wrong.tags | right.tags), counted),
            ],
        )

    @property
    def title(self) -> str:
        return tr(MAXIMS[self.maxim - 1].name)

    def page(self) -> Group:
        board = board_scene(
            self.host, self._view, self._steps[self.step][0], Panel(stones_left=True)
        )
        status = tr("step {n} of {all}", n=self.step + 1, all=len(self._steps))
        tools = [Command.PREVIOUS, Command.NEXT]
        tools = tools if is_roomy(self.host) else [Command.STONES_LEFT, *tools]
        return self.framed(board, tools, "", status, Command.NEXT)

    def handlers(self) -> Handlers:
        host, turn = self.host, {Command.PREVIOUS: -1, Command.NEXT: 1}
        return {each: partial(self._turn, by) for each, by in turn.items()} | {
            Command.STONES_LEFT: lambda: host.ask(StonesLeftForm(host, self._view)),
            Command.BACK: host.back,
        }

    def idle(self) -> Collection[Command]:
        return [] if self.step else [Command.PREVIOUS]

    def arrive(self) -> None:
        self._turn(0)

    def _turn(self, by: int) -> None:
        if self.step + by == len(self._steps):
            self.host.back()
            begin_drills(self.host, self.maxim)
        else:
            self.step = max(0, self.step + by)
            self.say(self._steps[self.step][1])
