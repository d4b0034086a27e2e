"""The values of formats 1 and 2, as format 3 has them. What is damaged gives NULL."""

import json
from contextlib import suppress
from functools import lru_cache
from typing import Any

from fourways.core import dates
from fourways.core.digests import digest
from fourways.storage.rows import DamagedError, listing_from, options_key, stored_name

_OPTIONS = {"move_clock": "clock", "number": "practice"}
_OPTIONS |= {name: name for name in ("opponent", "rung", "together")}


def name(old: bytes | None) -> str | None:
    return None if old is None else stored_name(old.decode(errors="ignore"))


@lru_cache(maxsize=256)
def mode(listing: bytes | None, dated: int, against_computer: int) -> str | None:
    with suppress(DamagedError):
        page = listing_from((listing or b"").decode(errors="replace")).page
        if against_computer:
            return "computer"
        return "daily-puzzle" if dated and page == "foursquare" else page
    return None


@lru_cache(maxsize=256)
def options(listing: bytes | None, opponent: bytes | None, *numbers: int | None) -> str | None:
    day, rung, together, clock = numbers
    with suppress(DamagedError):
        page = listing_from((listing or b"").decode(errors="replace"))
        level = opponent and opponent.decode(errors="replace")
        found: dict[str, Any] = {"rules": page.rules, "size": page.size, "digits": page.digits}
        found |= {"grade": page.grade, "opponent": level, "rung": rung, "clock": clock}
        found |= {
            "together": bool(together),
            "players": 2 if page.page == "two-player" and not level else None,
        }
        if page.tournament:
            found = {"tournament": True}
        if date := dates.day_of(day or 0):
            found = {"daily": date.isoformat()}
        return options_key({key: value for key, value in found.items() if value})
    return None


def state(old: bytes | None) -> str | None:
    """An unfinished game. One that cannot be understood is left as it is, to be set aside."""
    text = None if old is None else old.decode(errors="replace")
    with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
        game = json.loads(text or "")
        game |= _ishido(game) if "record" in game else _foursquare(game)
        game["options"] = {new: game[key] for key, new in _OPTIONS.items() if game.get(key)}
        game |= {"forks": {}, "tip": len(game["moves"])}
        return json.dumps({"first_try": not game["known_deal"]} | game)
    return text


def _ishido(game: dict[str, Any]) -> dict[str, Any]:
    moves, start = game["record"].partition("Moves:")[2].split(), game.get("start", 0)
    # Format 1 kept only how far the legal squares had been paid for.
    marked = range(min(game.get("stones_marked", 0), len(moves) + 1))
    return {
        "start": start,
        "moves": moves[start:],
        "shown": [*game.get("shown", ()), *(digest(["moves", *moves[:n]], 8) for n in marked)],
        "seconds": game["move_clock"] if game.get("timed_out") else 0,
        "own": {key: game[key] for key in ("tournament", "word") if game.get(key)},
    }


def _foursquare(game: dict[str, Any]) -> dict[str, Any]:
    checkpoint = [tile or None for tile in game.get("checkpoint", ())] or None
    notes = {"locks": game.get("locks", []), "checkpoint": checkpoint, "digit": game.get("digit")}
    return {"helps": [game["helps"]], "notes": notes}
