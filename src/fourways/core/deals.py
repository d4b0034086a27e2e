"""Deal numbers, and the generator that turns one into the same game everywhere.

Nothing in `Dice` may ever change: players keep and share deal numbers.
"""

import random
from collections.abc import Iterable
from typing import TypeVar

from fourways.core.errors import FourwaysError
from fourways.core.words import Phrase

T = TypeVar("T")

DEALS = range(1, 1_000_000_000)
_64_BITS = (1 << 64) - 1


class Dice:
    """The SplitMix64 generator, with a Fisher-Yates shuffle."""

    def __init__(self, seed: int) -> None:
        self._state = seed & _64_BITS

    def below(self, limit: int) -> int:
        self._state = z = (self._state + 0x9E3779B97F4A7C15) & _64_BITS
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _64_BITS
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _64_BITS
        return (z ^ (z >> 31)) % limit

    def shuffled(self, things: Iterable[T]) -> list[T]:
        result = list(things)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result


def check_deal(deal: int) -> int:
    if not isinstance(deal, int) or deal not in DEALS:
        raise FourwaysError(
            Phrase("a deal is a number from 1 to 999,999,999, not {deal}", deal=repr(deal))
        )
    return deal


def parse_deal(text: str) -> int:
    digits = "".join(text.replace(",", " ").split())
    if not (digits.isdecimal() and len(digits) < 20 and int(digits) in DEALS):
        raise FourwaysError(Phrase("A deal is a number from 1 to 999,999,999."))
    return int(digits)


def random_deal() -> int:
    return random.choice(DEALS)
