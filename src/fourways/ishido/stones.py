"""The 72 stones, and the orders that they can come in."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, Self

from fourways.core.deals import Dice
from fourways.core.errors import FourwaysError, UnreadableError
from fourways.core.text import quoted
from fourways.core.words import Counted, Phrase, listed

START_STONES = 6
COLOUR_LETTERS = "RGBPYC"
WRITTEN_STONE = re.compile("[1-6][RGBPYC]|[RGBPYC][1-6]", re.IGNORECASE)


class Symbol(IntEnum):
    """The shape on a stone."""

    RING = 0
    MOON = 1
    PEAK = 2
    STAR = 3
    WAVES = 4
    FLOWER = 5


class Colour(IntEnum):
    """The colour of a stone."""

    RED = 0
    GREEN = 1
    BLUE = 2
    PURPLE = 3
    YELLOW = 4
    CYAN = 5


class Stone(NamedTuple):
    """A symbol in a colour, written like a playing card: `4R` is the red star."""

    symbol: Symbol
    colour: Colour

    @classmethod
    def parse(cls, name: str) -> Self:
        if not WRITTEN_STONE.fullmatch(name):
            raise UnreadableError(
                Phrase(
                    "{item} is not a stone: write 1 to 6, then R, G, B, P, Y or C",
                    item=quoted(name),
                )
            )
        digit, letter = sorted(name.upper())
        return cls(Symbol(int(digit) - 1), Colour(COLOUR_LETTERS.index(letter)))

    def matches(self, other: "Stone") -> bool:
        return self.symbol == other.symbol or self.colour == other.colour

    @property
    def phrase(self) -> Phrase:
        return _NAMES[self.symbol * len(Colour) + self.colour]

    def __str__(self) -> str:
        return f"{self.symbol + 1}{COLOUR_LETTERS[self.colour]}"


KINDS = tuple(Stone(symbol, colour) for symbol in Symbol for colour in Colour)
STONE_COUNT = 2 * len(KINDS)
# Whole, because in other languages a colour agrees with its noun.
_NAMES = (
    Phrase("red ring"), Phrase("green ring"), Phrase("blue ring"),
    Phrase("purple ring"), Phrase("yellow ring"), Phrase("cyan ring"),
    Phrase("red moon"), Phrase("green moon"), Phrase("blue moon"),
    Phrase("purple moon"), Phrase("yellow moon"), Phrase("cyan moon"),
    Phrase("red peak"), Phrase("green peak"), Phrase("blue peak"),
    Phrase("purple peak"), Phrase("yellow peak"), Phrase("cyan peak"),
    Phrase("red star"), Phrase("green star"), Phrase("blue star"),
    Phrase("purple star"), Phrase("yellow star"), Phrase("cyan star"),
    Phrase("red waves"), Phrase("green waves"), Phrase("blue waves"),
    Phrase("purple waves"), Phrase("yellow waves"), Phrase("cyan waves"),
    Phrase("red flower"), Phrase("green flower"), Phrase("blue flower"),
    Phrase("purple flower"), Phrase("yellow flower"), Phrase("cyan flower"),
)  # fmt: skip


def shuffled_stones(seed: int) -> tuple[Stone, ...]:
    """A full set with a proper start. This may never change: deal numbers depend on it."""
    dice = Dice(seed)
    start = list(map(Stone, dice.shuffled(Symbol), dice.shuffled(Colour)))
    rest = [*KINDS, *(stone for stone in KINDS if stone not in start)]
    return (*start, *dice.shuffled(rest))


def check_stones(stones: Sequence[Stone]) -> None:
    if len(stones) != STONE_COUNT:
        raise FourwaysError(
            Counted(
                len(stones),
                "there is {n} stone, and a full set has 72",
                "there are {n} stones, and a full set has 72",
            )
        )
    counts = Counter(stones)
    if wrong := [kind for kind in KINDS if counts[kind] != 2][:6]:
        found = listed(Phrase("{count} of {stone}", count=counts[k], stone=k) for k in wrong)
        raise FourwaysError(
            Phrase("a set has two of each stone, but this has {found}", found=found)
        )
    start = stones[:START_STONES]
    if min(len({s.colour for s in start}), len({s.symbol for s in start})) < START_STONES:
        raise FourwaysError(
            Phrase("the first six stones must show every colour and every symbol once")
        )
