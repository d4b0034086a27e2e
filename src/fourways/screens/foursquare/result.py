"""The result of a puzzle: the time, the finished board, and what its grade asked for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Self

from fourways.core import dates
from fourways.core.words import counted, dotted, spaced, stopwatch, tr
from fourways.foursquare import Position, Puzzle, read_puzzle
from fourways.play.foursquare import wording
from fourways.play.foursquare.mode import GRADE
from fourways.play.foursquare.notes import Notes
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.records import columns, days
from fourways.play.records.hall import Placing
from fourways.screens.foursquare.picture import Picture
from fourways.screens.foursquare.saving import save_puzzle, save_solution
from fourways.screens.foursquare.trays import Trays
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Host, Shape
from fourways.screens.kit.result import ResultScreen, figures
from fourways.screens.page import Block, Style, Text, column
from fourways.screens.scene import Align, Item, Motion, Scene
from fourways.storage.entries import Entry


class PuzzleResultScreen(ResultScreen):
    """An entry keeps no moves, so later it shows the board only if logic alone solves it."""

    lessons = (Command.PUZZLE_LESSON,)
    _celebrating = False

    def __init__(
        self,
        host: Host,
        entry: Entry,
        ended: FourSquareSession | None = None,
        placings: Sequence[Placing] = (),
    ) -> None:
        super().__init__(host, entry, [*placings], several=False)
        self.session, listing, puzzle = ended, entry.listing, read_puzzle(entry.record)
        day = dates.day_of(entry.day or 0)
        kind = f"{listing.size}×{listing.size} {tr(wording.KINDS[listing.grade])}"
        when = tr(self.mode.title) if self.mode.remote else day and dates.written(day, "MMMMd")
        self.heading = dotted(when or "", kind, days.remarks(entry))
        self.verdict = tr("Solved!") if entry.ranked else tr("No time is recorded.")
        another = FOURSQUARE.setup(grade=self.profile.settings.kind, new=True)
        self.again = tr("Next puzzle"), another
        self._solved, self._best = entry.ranked, self.profile.storage.best(listing)[:1]
        tiles = (
            puzzle.reasoned.solution if entry.ranked and puzzle.pinned and puzzle.reasoned else None
        )
        if ended:
            self.verdict, self.sequel = ended.verdict, ended.mode.sequel(ended.match, self.profile)
            self._solved, tiles = True, ended.solution().tiles
        self._puzzle = ended.match.puzzle if ended else replace(puzzle, deal=entry.deal)
        self._solution = tiles and replace(puzzle, tiles=tiles, deal=entry.deal)

    @classmethod
    def after(cls, host: Host, session: FourSquareSession) -> Self:
        """Making it stores the game."""
        placings = host.profile.hall.store(session)
        return cls(host, session.entries()[0], session, placings)

    def handlers(self) -> Handlers:
        handlers = super().handlers() | {
            Command.NEW_GAME: partial(self.host.play, self.again[1]),
            Command.EXPORT: partial(save_puzzle, self.host, self._puzzle),
        }
        if self._solution:
            handlers[Command.SAVE_SOLUTION] = partial(save_solution, self.host, self._solution)
        return handlers

    def arrive(self) -> None:
        self.say(
            "", spaced(self.verdict, self.session.result() if self.session else "", self.sequel)
        )
        if self.session and not self._celebrating:  # nothing moves on a screen that is new
            self.host.timers.set("wave", 0.2, partial(setattr, self, "_celebrating", True))

    def figure(self) -> str:
        return stopwatch(self.entry.seconds or 0) if self._solved else ""

    def details(self) -> list[Block | None]:
        if self.mode.remote:  # a server counts no moves
            return [Text(columns.outcome(self.entry), Style.QUIET, Align.CENTRE)]
        named = {
            tr("moves"): str(self.entry.moves),
            counted(self.entry.helps, "help", "helps"): str(self.entry.helps),
        }
        named |= {
            tr("best time"): days.summary(best) for best in self._best if best.id != self.entry.id
        }
        return [figures(named), *self.name_fields.blocks()]

    def lesson(self) -> Block:
        assert GRADE.about
        return column(
            Text(tr("What this kind asks of you"), Style.CAPTION),
            self._board(self._solution) if self._solution else None,
            Text(GRADE.about(self.entry.listing.grade)),
            card=True,
        )

    def _board(self, solution: Puzzle) -> Scene:
        trays, start = Trays(solution.size), Position.start(solution)
        position = replace(start, board=solution.tiles, store=(None,) * len(solution.tiles))
        picture, box = Picture(trays, position, Notes(), Motion.STILL, None), trays.tray_box(False)
        items: list[Item] = [picture.empty[0], *picture.pieces.values()]
        items += picture.celebration() if self._celebrating else ()
        tall = 0 if self.host.shape is Shape.WIDE else 190
        return Scene("solved", "", box.width, box.height, tuple(items), tall=tall)
