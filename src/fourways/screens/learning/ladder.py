"""The ladder: eight opponents, and what it takes to beat each."""

from functools import partial

from fourways.core.words import counted, dotted, number, tr
from fourways.ishido import Stone
from fourways.ishido.maxims import MAXIMS
from fourways.play.ishido.wording import RUNG_NAMES
from fourways.play.modes.ladder import LADDER, highest_open, record_against
from fourways.screens.art import stones
from fourways.screens.art.icons import icon
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Shape
from fourways.screens.kit.new_game import NewGameForm
from fourways.screens.kit.screen import Screen
from fourways.screens.page import Actions, Block, Button, Face, Group, Style, Text, column, row
from fourways.screens.scene import Box, Piece, Scene
from fourways.search.levels import RUNG_FOUR_WAYS, RUNGS

# Three rows of three. Each rung has one stone more than the last.
_PICTURES = (
    ". . . . 1Y . . . .",
    ". . . 2G 2Y . . . .",
    ". 3R . . 3Y 1Y . . .",
    ". 5C . 5B 5G . . 2G .",
    ". 4B . 6R 4R 1R . 4Y .",
    "2P 2B . . 3B 3C . 5B 5C",
    "3Y . 3R 4Y 3P 6R . 1P 1G",
    "6Y 4Y 6B 4P 4C 2C . 1C 1R",
)


class LadderScreen(Screen):
    """A rung opens when the one below it has been beaten."""

    opened_by = Command.LADDER

    @property
    def title(self) -> str:
        return tr("Ladder")

    def handlers(self) -> Handlers:
        host = self.host
        return {
            Command.BACK: host.back,
            Command.OPTIONS: lambda: host.ask(NewGameForm(host, LADDER)),
        }

    def arrive(self) -> None:
        self._open, self._records = highest_open(self.profile), record_against(self.profile)
        game = self.profile.saves.unfinished(LADDER.name)
        self._begun = game.match.racer if game and game.in_progress else None
        self.focus = f"rung {self._begun or self._open}"

    def page(self) -> Group:
        cards, options = (
            [*map(self._card, RUNGS)],
            self.host.button(Command.OPTIONS, face=Face.ICON),
        )
        if self.host.shape is not Shape.UPRIGHT:
            cards = [row(*pair) for pair in zip(cards[:4], cards[4:], strict=True)]
        about = Text(tr(LADDER.about), Style.QUIET) if LADDER.about else None
        body = column(about, *cards, widest=1000, grows=True)
        return column(self.bar(self.title, corner=Actions((options,))), body)

    def _card(self, rung: int) -> Group:
        mean, (won, lost) = RUNG_FOUR_WAYS[rung - 1], self._records.get(rung, (0, 0))
        name = f"{rung}. {tr(RUNG_NAMES[rung - 1])}"
        makes = tr("Four-ways a game: {n}", n=number(mean, int(mean % 1 > 0)))
        record = tr("you won {won}, lost {lost}", won=won, lost=lost) if won or lost else ""
        clearly = 1.1 * mean  # a follower who only just makes more wins half the games
        needed = next((n for n, each in enumerate(MAXIMS, 1) if each.four_ways > clearly), None)
        takes = tr("It takes more than the maxims to beat it.")
        if needed:
            takes = counted(
                needed,
                "Beat it with the first maxim.",
                "Beat it with the first {n} maxims.",
            )
        label = tr("Continue") if rung == self._begun else tr("Play")
        play = partial(self.host.play, LADDER.setup(rung=rung))
        button = Button(
            f"rung {rung}",
            label,
            play,
            primary=rung == (self._begun or self._open),
            name=f"{name}: {label}",
        )
        if rung > self._open and rung != self._begun:
            closed = tr("Beat rung {n} first", n=rung - 1)
            button = Button(
                f"rung {rung}", f"{name}: {closed}", None, False, face=Face.ICON, icon=icon("lock")
            )
        words = column(
            Text(name, Style.HEADING),
            Text(dotted(makes, record), Style.QUIET),
            Text(takes, Style.QUIET),
            snug=True,
        )
        return row(self._picture(rung), words, Actions((button,)), shares=(0, 1, 0), card=True)

    def _picture(self, rung: int) -> Block:
        pieces = tuple(
            Piece(
                str(at),
                Box(at % 3 * 100, at // 3 * 100, 100, 100),
                stones.stone(Stone.parse(name), self.host.stones),
            )
            for at, name in enumerate(_PICTURES[rung - 1].split())
            if name != "."
        )
        return Scene(f"picture {rung}", "", 300, 300, pieces, tall=54)
