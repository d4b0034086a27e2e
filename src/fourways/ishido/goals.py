"""What a practice problem asks for."""

import re
from typing import NamedTuple


class Goal(NamedTuple):
    """A four-way with the move of this number or, with none, a cleared board."""

    written: str
    move: int | None

    @classmethod
    def parse(cls, text: str) -> "Goal | None":
        if found := re.fullmatch(
            r"(?i)clear|(?:four|4)[- ]?way at move ([1-9]|[1-5][0-9]|6[0-6])", text
        ):
            return cls(text, int(found[1]) if found[1] else None)
        return None
