"""One short problem. It enters no hall of fame, and a wrong move is never made."""

from fourways.core.errors import IllegalMoveError
from fourways.core.tree import Tree
from fourways.core.words import Phrase, dotted, tr
from fourways.ishido import Colour, Game, problems
from fourways.play.coach import Advice
from fourways.play.ishido import practice
from fourways.play.ishido.match import IshidoMatch
from fourways.play.ishido.mode import IshidoMode
from fourways.play.ishido.practice import PROBLEMS
from fourways.play.matches.actions import Action, Play
from fourways.play.matches.match import Helps
from fourways.play.matches.mode import Door, Setup
from fourways.play.matches.options import Option, number_in
from fourways.play.matches.stored import Stored, expect
from fourways.play.memory import Memory

_SOLVED = Phrase("The problem is solved.")
PROBLEM = Option(
    "practice",
    number_in(PROBLEMS),
    f"that Ishido problem, 1 to {len(PROBLEMS)}",
    deals=True,
    usual=practice.next_problem,
)


class Practice(IshidoMode):
    """A problem from a file has no number."""

    def note(self, memory: Memory) -> str:
        return tr("{n} of {all} solved", n=len(practice.solved(memory)), all=len(PROBLEMS))

    def deal(self, setup: Setup, memory: Memory) -> IshidoMatch:
        if isinstance(setup.opened, Game):
            return self.begin(Tree(setup.opened), {})
        options = setup.completed(memory)
        return self.begin(Tree(practice.problem(options["practice"])), options)

    def restored(self, stored: Stored) -> IshidoMatch:
        match = super().restored(stored)
        expect(problems.is_problem(match.tree.start))
        expect(match.options.get("practice") in (None, *PROBLEMS))
        expect(problems.line_to_goal(match.tree.states[-1]) is not None)
        return match

    def after(self, match: IshidoMatch, action: Action) -> IshidoMatch:
        if not isinstance(action, Play):
            return match.after(action)
        if match.played_out:
            raise IllegalMoveError(_SOLVED)
        if problems.line_to_goal((after := match.after(action)).game) is None:
            why = practice.fault(match.game, after.game)
            raise IllegalMoveError(
                Phrase("{square} is taken back. {why}", square=action.move, why=why)
            )
        return after

    def advice(self, match: IshidoMatch) -> Advice:
        match.allow(line := problems.line_to_goal(match.game), _SOLVED)
        assert line
        return Advice(line[0], None, practice.plan(match.game, line))

    def again(self, match: IshidoMatch, memory: Memory) -> tuple[str, Setup]:
        following = practice.next_problem(memory, match.options.get("practice", 0))
        return tr("Next problem"), self.setup(practice=following)

    def status(self, match: IshidoMatch) -> str:
        number = match.options.get("practice")
        place = tr("problem {n} of {all}", n=number, all=len(PROBLEMS)) if number else ""
        return dotted(tr(self.title), place)

    def verdict(self, match: IshidoMatch) -> str:
        return tr("Solved!") if match.played_out else tr("Not solved")

    def result(self, match: IshidoMatch, player: int) -> str:
        return ""

    def restart_warning(self, match: IshidoMatch) -> str:
        return ""

    def achievements(self, match: IshidoMatch, memory: Memory) -> list[str]:
        number = match.options.get("practice")
        return [f"problem {number}"] if number and match.played_out else []


PRACTICE = Practice(
    "practice",
    Phrase("Practice"),
    number=9,
    options=(PROBLEM,),
    key=PROBLEM,
    refusal=Phrase("a practice problem has its own stones, and takes no other option"),
    helps=Helps(no_aids=Phrase("The four-way marks are off in practice.")),
    brief=True,
    swatch=Colour.CYAN,
    icon="target",
    door=Door.CHAPTERS,
)
