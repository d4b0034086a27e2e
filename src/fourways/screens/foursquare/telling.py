"""A screen that tells a hint, press by press and reason by reason."""

from abc import abstractmethod

from fourways.core.words import tr
from fourways.foursquare import Swap
from fourways.play.foursquare.hints import Hint
from fourways.play.foursquare.session import HINT_PRESSES
from fourways.screens.foursquare.hinting import Pointing, hinted
from fourways.screens.foursquare.noting import NotingScreen
from fourways.screens.foursquare.picture import TrayMarks
from fourways.screens.kit.commands import Command
from fourways.screens.kit.host import Shape
from fourways.screens.page import Button


class TellingScreen(NotingScreen):
    """The subclass finds the hint."""

    pointing: Pointing | None = None  # the hint, as far as it has been asked for
    _turned = 0  # to which of a long hint's reasons

    @property
    @abstractmethod
    def asked_for(self) -> tuple[Hint | None, int]:
        """The hint to show, and how many presses it has had."""

    @property
    def hint_title(self) -> str:
        """Only while the hint's own words are shown."""
        return self.pointing.title if self.pointing and self.message == self.pointing.text else ""

    def settle(self) -> None:
        super().settle()
        before, self.pointing = self.pointing, self._pointing()
        if before and self.pointing and self.message == before.text:
            self.message = self.pointing.text  # a new shape may change the room
        self.has_more_to_say = bool(self.pointing and self.pointing.more and self.hint_title)

    def say_more(self) -> None:
        self._turned += 1
        self.say(self.lasting_message())

    def button(self, command: Command) -> Button:
        hint, presses = self.asked_for
        if command is Command.HINT and hint and hint.step and presses < HINT_PRESSES:
            return self.host.button(command, label=tr("Why?") if presses == 1 else tr("Show it"))
        return super().button(command)

    def clear_marks(self) -> None:
        super().clear_marks()
        self.message, self.alarm = self.lasting_message(), False

    def lasting_message(self) -> str:
        """What is said while there is no news."""
        return pointing.text if (pointing := self._pointing()) else ""

    def show_hint(self, hint: Hint) -> None:
        (kept, presses), self.marks, self._turned = self.asked_for, TrayMarks(), 0
        # The last press only points, so a screen reader is told the squares.
        pointed = presses == HINT_PRESSES if hint.step else isinstance(hint.move, Swap)
        self.say(
            self.lasting_message() if kept else tr(hint.phrase), tr(hint.phrase) if pointed else ""
        )

    def _pointing(self) -> Pointing | None:
        (hint, presses), room = self.asked_for, 2 if self.host.shape is Shape.WIDE else 1
        return hinted(self.picture, hint, presses, room, self._turned) if hint else None
