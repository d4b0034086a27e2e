"""A player's name, made safe to show wherever it came from."""

import unicodedata
from functools import lru_cache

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


def shown_name(name: str) -> str:
    return tr("Anonymous") if name == NO_NAME else name
