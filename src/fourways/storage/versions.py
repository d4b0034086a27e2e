"""The version of a saved game says where it came from, on whichever machine it was played.

It lists each sitting that has changed the game, with its count of changes: "5f0c21aa:7 e1b2c3d4:2".
"""

import re


def following(version: str, sitting: str) -> str:
    counts = _counts(version)
    counts[sitting] = counts.get(sitting, 0) + 1
    return " ".join(f"{name}:{count}" for name, count in counts.items())


def descends(later: str, earlier: str) -> bool:
    """Whether play went through `earlier` to reach `later`, or they are the same."""
    reached, passed = _counts(later), _counts(earlier)
    return bool(passed) and all(reached.get(name, -1) >= count for name, count in passed.items())


def _counts(version: str) -> dict[str, int]:
    return {name: int(count or 0) for name, count in re.findall(r"(\w+):?([0-9]{0,9})", version)}
