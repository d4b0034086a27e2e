"""Taking notes: with Notes on, choosing a square pencils it, and choosing a lit tile strikes it."""

from abc import abstractmethod

from fourways.audio.sounds import Effect
from fourways.core.words import counted, spaced, tr
from fourways.foursquare import Place, Square
from fourways.foursquare.steps import Candidate
from fourways.play.foursquare import wording
from fourways.play.matches.actions import FillNotes, Note, Noting, RubOut, StrikeOut
from fourways.screens.foursquare.gestures import TraysScreen
from fourways.screens.foursquare.picture import TrayMarks
from fourways.screens.kit.commands import Command, Handlers


class NotingScreen(TraysScreen):
    """Tiles are dragged and lifted as ever. The subclass keeps the notes."""

    noting = False

    @abstractmethod
    def note(self, action: Noting) -> None: ...

    def handlers(self) -> Handlers:
        return super().handlers() | {Command.NOTES: self._switch, Command.FILL_NOTES: self._fill}

    def ask_about(self, place: Place) -> None:
        if not self.noting or place.in_store or self.position[place]:
            super().ask_about(place)
            return
        self.note(Note(square := place.square))
        fitting = self._choose(square)
        how = tr("Choose a lit tile to strike it from this square.") if fitting else ""
        aloud = spaced(self._read(square), wording.places(fitting)) if fitting else ""
        self.say(spaced(wording.fits(square, fitting), how), aloud)

    def choose_again(self, marks: TrayMarks) -> None:
        if marks.noting and marks.asked:
            self.note(RubOut(marks.asked))
            self.say(
                tr("The note on {at} is rubbed out. Choose it to bring it back.", at=marks.asked)
            )

    def choose_fit(self, place: Place, marks: TrayMarks) -> None:
        square, tile = marks.asked, self.position[place]
        if not (marks.noting and square and tile):
            super().choose_fit(place, marks)
            return
        self.note(StrikeOut(square, tile))
        self._choose(square)
        self.host.request(Effect.CLICK)
        values = {"tile": dict(self.notes.letters)[tile], "square": square}
        done = (
            tr("Tile {tile} is struck from {square}.", **values)
            if Candidate(square, tile) in self.notes.pencil.strikes
            else tr("Tile {tile} is back on the note for {square}.", **values)
        )
        left = [each.name for each in self.picture.noted[square] if not each.struck]
        if len(left) == 1:
            self.say(spaced(done, tr("That leaves tile {tile}.", tile=left[0])))
        elif not left:
            self.say(spaced(done, tr("That leaves no tile, so something is wrong.")))
        else:
            self.say(done, self._read(square))

    def _choose(self, square: Square) -> tuple[Place, ...]:
        self.marks = TrayMarks(square, self.position.fits(square), noting=True)
        return self.marks.fitting

    def _read(self, square: Square) -> str:
        return f"{self.picture.note_aloud(square)}."

    def _switch(self) -> None:
        self.noting, asked = not self.noting, self.marks.asked
        self.clear_marks()
        if not self.noting:
            self.say(self.message, tr("Notes are off."))
        elif asked and not self.position[Place(asked)]:
            self.ask_about(Place(asked))
        else:
            self.say(tr("Notes are on. Choose an empty square to note the tiles that fit it."))

    def _fill(self) -> None:
        squares = sorted(self.notes.pencil.to_fill(self.position))
        self.note(FillNotes())
        self.noting, self.marks = True, TrayMarks()
        said = counted(len(squares), "{n} square is noted.", "{n} squares are noted.")
        self.say(said, wording.places([*map(Place, squares)]))
