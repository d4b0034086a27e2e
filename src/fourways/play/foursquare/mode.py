"""What the modes of FourSquare have in common."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from fourways.core.tree import Tree
from fourways.core.words import Phrase, counted, dotted, stopwatch, tr
from fourways.foursquare import Grade, Position, Puzzle
from fourways.foursquare.puzzle import DIGITS as DIGIT_COUNTS
from fourways.foursquare.puzzle import SIZES, grade_named
from fourways.play.flows import Flow, Job
from fourways.play.foursquare import hints, wording
from fourways.play.foursquare.match import FourSquareMatch
from fourways.play.matches.mode import Mode, Page, Setup, against_friend
from fourways.play.matches.options import Option, Options, number_in
from fourways.play.memory import Memory
from fourways.search.watch import Watch
from fourways.storage.entries import Listing

_DEALT_AT_ONCE = 5  # up to this size, dealing is quicker than handing it over
_INCOMPLETE = Phrase("A puzzle needs a size, 3×3 to 8×8, and 4 to 10 digits.")
_ABOUT = {
    None: Phrase("No tile is pinned. From 5×5 up, expect trial and error."),
    Grade.EASY: Phrase("No guessing: there is always a square that just one tile fits."),
    Grade.MEDIUM: Phrase("No guessing, but you must notice which tiles lie on the rim."),
    Grade.HARD: Phrase("No guessing, but you must look one tile ahead."),
    Grade.EXPERT: Phrase("No guessing, but you must follow a chain of up to four tiles."),
}
NO_PLACE = Phrase("This file gives much of the solution away, so it earns no place in High scores.")

SIZE = Option(
    "size",
    number_in(SIZES),
    "FourSquare's size, 3 to 8",
    deals=True,
    usual=lambda memory: memory.settings.size,
    setting="size",
    line="{0}×{0}",
    heard=r"(\d+) ?[x×] ?\1",
    missing=_INCOMPLETE,
    label=Phrase("Size"),
    prompt=Phrase("Size"),
    choices=lambda memory: SIZES,
    shown="{0} × {0}".format,
    note="{0}×{0}".format,
)
DIGITS = Option(
    "digits",
    number_in(DIGIT_COUNTS),
    "FourSquare's digits, 4 to 10",
    deals=True,
    usual=lambda memory: memory.settings.digits,
    setting="digits",
    line="{} digits",
    missing=_INCOMPLETE,
    label=Phrase("Digits"),
    prompt=Phrase("Digits"),
    choices=lambda memory: DIGIT_COUNTS,
    shown=lambda count: tr("{n} (0 to {last})", n=count, last=count - 1),
    note=wording.digits,
)
GRADE = Option(
    "grade",
    lambda text: grade_named(text).value,
    "easy, medium, hard or expert; with none, an Original",
    "G",
    deals=True,
    setting="grade",
    line="{}",
    heard=f"({'|'.join(Grade)})",
    label=Phrase("Kind"),
    choices=lambda memory: wording.KINDS,
    shown=lambda grade: tr(wording.KINDS[grade]),
    about=lambda grade: tr(_ABOUT[grade]),
    note=lambda grade: tr(wording.KINDS[grade]),
)
PUZZLES = Page("foursquare", Phrase("FourSquare"), 4, (SIZE, DIGITS, GRADE))


@dataclass(frozen=True, eq=False, repr=False)
class FourSquareMode(Mode[FourSquareMatch]):
    """As it stands, one person solves a puzzle against the clock."""

    game, game_title, match_type = "foursquare", Phrase("FourSquare"), FourSquareMatch

    def setup_of(self, match: FourSquareMatch) -> Setup:
        """A file may hold a puzzle that no options give."""
        return super().setup_of(match) if match.deal else self.setup()

    def deal(self, setup: Setup, memory: Memory) -> FourSquareMatch:
        if isinstance(opened := setup.opened, Puzzle):
            # Only its pins make a file a graded puzzle.
            puzzle = replace(opened, dealt_grade=opened.grade if opened.pinned else None)
            return replace(self._begin_on(puzzle, setup.options), helps=(1,))
        options = setup.completed(memory)
        return self._begin_on(_dealing(options)(Watch()), options)

    def deal_out(self, setup: Setup, memory: Memory) -> Flow[FourSquareMatch]:
        options = setup.completed(memory)
        if setup.opened or "grade" not in options or options["size"] <= _DEALT_AT_ONCE:
            return self.deal(setup, memory)
        return self._begin_on(
            (yield Job(tr("Dealing…"), _dealing(options), compiles=False)), options
        )

    def begin(self, tree: Tree[Any, Any], options: Options) -> FourSquareMatch:
        puzzle: Puzzle = tree.start.puzzle
        shown = {"size": puzzle.size, "digits": puzzle.digits, "grade": puzzle.dealt_grade}
        options = self.setup(**options | shown | {"deal": puzzle.deal}).options
        return FourSquareMatch(
            mode=self.name,
            options=options,
            seats=self.seats(options),
            allowed=self.helps,
            tree=tree,
            helps=(0,),
        )

    def heading(self, match: FourSquareMatch) -> str:
        return tr("deal {n}", n=match.deal) if match.deal else ""

    def status(self, match: FourSquareMatch) -> str:
        puzzle, helps = match.puzzle, match.all_helps
        return dotted(
            wording.setting(puzzle.size, puzzle.digits),
            wording.kind_of(puzzle),
            self.heading(match),
            "" if match.target is None else tr("to beat: {target}", target=stopwatch(match.target)),
            "" if match.gave_up else counted(match.tree.done, "{n} move", "{n} moves"),
            counted(helps, "{n} help", "{n} helps") if helps else "",
        )

    def verdict(self, match: FourSquareMatch) -> str:
        if not match.played_out:
            return tr("Game over")
        return tr("Solved for you") if match.gave_up else tr("Solved!")

    def result(self, match: FourSquareMatch, player: int) -> str:
        if not match.earned:
            return tr("No time is recorded.")
        time, moves = stopwatch(match.seconds), match.tree.done
        return counted(moves, "{time}, in {n} move.", "{time}, in {n} moves.", time=time)

    def sequel(self, match: FourSquareMatch, memory: Memory) -> str:
        if match.earned and match.given_away:
            return tr(NO_PLACE)
        if match.target is None or not match.earned:
            return ""
        return against_friend(match.target - int(match.seconds), stopwatch(match.target))

    def listing(self, match: FourSquareMatch) -> Listing:
        page, puzzle = self.page.name if self.page else "", match.puzzle
        return Listing(page, size=puzzle.size, digits=puzzle.digits, grade=puzzle.dealt_grade)

    def _begin_on(self, puzzle: Puzzle, options: Options) -> FourSquareMatch:
        return self.begin(Tree(Position.start(puzzle)), options)


def _dealing(options: Options) -> partial[Puzzle]:
    size, digits, grade = options["size"], options["digits"], options.get("grade")
    return partial(hints.deal, options["deal"], size, digits, grade)
