"""Short names for things. They are stored, so the way to them may never change."""

import hashlib
from collections.abc import Iterable


def digest(things: Iterable[object], length: int = 24) -> str:
    return hashlib.sha256(" ".join(map(str, things)).encode()).hexdigest()[:length]
