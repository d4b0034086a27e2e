"""A player's name, made safe to show wherever it came from."""

import unicodedata
from bisect import bisect_left
from functools import lru_cache
from itertools import accumulate

from fourways.core.words import tr

NAME_LENGTH = 24
NO_NAME = "Anonymous"  # as it is stored, and as JSON and CSV give it
_BIDI_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


@lru_cache(maxsize=256)
def tidy_name(name: str, longest: int = NAME_LENGTH) -> str:
    """One short line. Controls go, since they could disturb the text around the name."""
    kept = (
        character
        for character in " ".join(unicodedata.normalize("NFC", name).split())
        if unicodedata.category(character) not in ("Cc", "Cs")
        and unicodedata.bidirectional(character) not in _BIDI_CONTROLS
    )
    return "".join(kept)[:longest].strip()


def shortened(name: str, room: int) -> str:
    """To so many Latin letters. A Japanese one counts as two."""
    ends = [*accumulate(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in name)]
    fits = max(ends, default=0) <= room
    return name if fits else name[: bisect_left(ends, room - 1)].rstrip() + "…"


def shown_name(name: str) -> str:
    return tr("Anonymous") if name == NO_NAME else name
