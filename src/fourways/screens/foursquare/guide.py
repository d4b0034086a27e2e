"""A newcomer's first three moves of FourSquare."""

from fourways.audio.sounds import Effect
from fourways.core.errors import IllegalMoveError
from fourways.core.words import Phrase, tr
from fourways.foursquare import Position, Swap, read_puzzle
from fourways.foursquare.moves import Move, parse_move
from fourways.screens.art.marks import ring
from fourways.screens.foursquare.gestures import TraysScreen
from fourways.screens.foursquare.hinting import Pointing
from fourways.screens.kit.guide import PAUSE, TIMER, Guide
from fourways.screens.page import Group
from fourways.screens.palette import YELLOW

_PUZZLE = "7638 @ 5062 2345 8409"
_MOVES = (
    ("sa2 b1", Phrase("Move the marked tile to the marked square. Digits that touch must agree.")),
    ("sb2 a2", Phrase("The tile above has 8 at its foot, so this one needs 8 on top.")),
    ("sb1 b2", Phrase("Fill the board, and the puzzle is solved.")),
)


class PuzzleGuideScreen(Guide, TraysScreen):
    """The tile and its square are marked."""

    reminder = Phrase("Try the marked tile, on the marked square.")
    _position = Position.start(read_puzzle(_PUZZLE))

    @property
    def position(self) -> Position:
        return self._position

    @property
    def _wanted(self) -> Move:
        return parse_move(_MOVES[min(self.made, len(_MOVES) - 1)][0])

    @property
    def asked_for(self) -> tuple[str, ...]:
        return tuple(_MOVES[self.made][0].split())

    @property
    def over(self) -> bool:
        return self.position.solved

    def page(self) -> Group:
        wanted, sentence = self._wanted, tr(_MOVES[min(self.made, len(_MOVES) - 1)][1])
        assert isinstance(wanted, Swap)
        marked = () if self.position.solved else (wanted.source, wanted.target)
        rings = tuple(ring(f"hint {at}", self.trays.boxes[at], YELLOW) for at in marked)
        return self.guided(self.scene(Pointing("", "", rings, {})), sentence, len(_MOVES))

    def arrive(self) -> None:
        if self.position.solved:
            self.finish()
        else:
            self.say("", f"{tr(_MOVES[self.made][1])} {self._wanted}")

    def key(self, name: str, repeat: bool) -> bool:
        return (name != "Escape" or bool(self.held)) and super().key(name, repeat)

    def make(self, move: Move) -> None:
        after = self.position.play(move)
        if move != self._wanted:
            raise IllegalMoveError(self.reminder)
        self._position, self.made, self.won = after, self.made + 1, after.solved
        self.clear_marks()
        self.host.request(Effect.CHIME if after.solved else Effect.CLICK)
        if after.solved:
            self.say(tr("Solved!"))
            self.host.timers.set(TIMER, PAUSE, self.finish)
        else:
            self.arrive()
