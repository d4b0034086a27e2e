"""Unfinished games: one in each slot, and any that are set aside because the slot was taken."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from fourways.core.digests import digest
from fourways.core.tree import line_to
from fourways.storage import schema, tournaments
from fourways.storage.entries import Save
from fourways.storage.rows import Row
from fourways.storage.schema import insert, select
from fourways.storage.versions import descends

Kept = tuple[str, Save]  # with its slot


class Joined(NamedTuple):
    """What an import did to the unfinished games."""

    taken_up: list[Kept]  # these are now in their slots
    set_aside: list[Kept]
    ended: list[Kept]  # these had been finished elsewhere


class _Outline(NamedTuple):
    """The little that must be known of a state to compare it with another."""

    restarts: int
    moves: list[str]  # with those that await Redo
    helps: int
    done: int
    seconds: float
    record: str  # Ishido's
    tournament: str
    begun: str
    notes: frozenset[str]  # FourSquare's noted squares and strikes

    @classmethod
    def of(cls, save: Save) -> "_Outline | None":
        with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
            state = json.loads(save.state)
            moves, forks = state["moves"], state["forks"]
            parents = [forks.get(str(at + 1), at) - 1 for at in range(len(moves))]
            pencil = state.get("notes", {}).get("pencil", {})
            return cls(
                int(state.get("restarts", 0)),
                [moves[at] for at in line_to(state["tip"] - 1, parents)],
                int(sum(state["helps"])),
                int(state["done"]),
                float(state.get("seconds", 0)),
                state.get("record", "").rstrip(),
                str(state.get("own", {}).get("tournament", "")),
                str(state.get("begun", "")),
                frozenset([*pencil.get("squares", ()), *pencil.get("strikes", ())]),
            )
        return None


def in_slot(db: sqlite3.Connection, slot: str) -> Save | None:
    rows = select(db, "unfinished", "WHERE mode = ?", slot)
    return Save(*rows[0][1:]) if rows else None


def kept_in(rows: Iterable[Row]) -> list[Kept]:
    return [(slot, Save(*save)) for slot, *save in rows if save[1]]


def save(db: sqlite3.Connection, slot: str, new: Save, follows: str | None) -> bool:
    """Whether another copy had played on, so that it is set aside. None follows anything.

    Safe to repeat: a commit can reach the disk and still report a fault.
    """
    old = in_slot(db, slot)
    if old is None or follows is None or old.version in (follows, new.version):
        if old and old.game != new.game:
            let_drafts_stand(db, old.game)
        _put(db, slot, new)
        return False
    if not new.state or new.version == follows or descends(old.version, new.version):
        return False
    set_aside(db, slot, new)
    return True


def end(db: sqlite3.Connection, game: str, version: str) -> None:
    """Note how far it had come, so that an import does not bring an earlier state back."""
    insert(db, "ended", [(game, version)])
    let_drafts_stand(db, game)
    _unshelve(db, game, version)


def let_drafts_stand(db: sqlite3.Connection, game: str) -> None:
    db.execute("UPDATE entries SET draft = '' WHERE draft != '' AND draft = ?", [game])


def set_aside(db: sqlite3.Connection, slot: str, kept: Save) -> None:
    _unshelve(db, kept.game, kept.version)
    insert(db, "shelved", [(slot, *kept)])


def take_up(db: sqlite3.Connection, slot: str, kept: Save) -> None:
    """A game that was set aside changes places with the one in its slot."""
    old = in_slot(db, slot)
    _unshelve(db, kept.game, kept.version)
    if old and old.version != kept.version and is_touched(old):
        set_aside(db, slot, old)
    _put(db, slot, kept)


def is_touched(kept: Save) -> bool:
    """What cannot be read may be."""
    outline = _Outline.of(kept)
    return bool(outline.moves or outline.helps or outline.notes if outline else kept.state)


def join(db: sqlite3.Connection, in_slots: list[Kept], aside: list[Kept], ending: Save) -> Joined:
    """Take in another file's games, after its entries, its endings and its tournaments.

    Every state stays unless another has gone on from it. `ending` marks a slot that is emptied.
    """
    own, own_aside = kept_in(select(db, "unfinished")), kept_in(select(db, "shelved"))
    joined, everything = Joined([], [], []), [*own, *own_aside, *in_slots, *aside]
    db.execute("DELETE FROM shelved")
    for slot in dict.fromkeys(slot for slot, _ in everything):
        ours, theirs = dict(own).get(slot), dict(in_slots).get(slot)
        left = _furthest(db, [each for at, each in everything if at == slot])
        heirs = [each for each in left if ours and _goes_on(each, ours) and is_touched(each)]
        if not heirs and ours and is_touched(ours):
            heirs = [each for each in left if each.game == ours.game]
            joined.ended.extend([] if heirs else [(slot, ours)])
        heirs += [each for each in left if theirs and _goes_on(each, theirs) and _fits(db, each)]
        heirs += [each for each in left if ours and _goes_on(each, ours)]
        heirs.sort(key=lambda each: (not is_touched(each), each != ours))
        chosen = heirs[0] if heirs else None
        if chosen != ours:
            _put(db, slot, chosen or ending)
        if chosen and is_touched(chosen) and chosen.version != (ours and ours.version):
            joined.taken_up.append((slot, chosen))
        others = [(slot, each) for each in left if each != chosen and is_touched(each)]
        insert(db, "shelved", [(slot, *each) for _, each in others])
        known = {each.version for _, each in own_aside}
        joined.set_aside.extend(each for each in others if each[1].version not in known)
    return joined


def _furthest(db: sqlite3.Connection, saves: list[Save]) -> list[Save]:
    """Those from which play has not gone on, here or elsewhere."""
    # One version may be held with different times on its clock, and the longest counts.
    by_time = sorted(
        saves, key=lambda each: outline.seconds if (outline := _Outline.of(each)) else 0
    )
    saves = [*{(each.game, each.version): each for each in by_time}.values()]
    saves = [each for each in saves if not _has_ended(db, each)]
    for outgrows in (_descends, _holds_all_of):
        saves = [a for a in saves if not any(b != a and outgrows(b, a) for b in saves)]
    return saves


def _goes_on(later: Save, earlier: Save) -> bool:
    return later == earlier or _descends(later, earlier) or _holds_all_of(later, earlier)


def _descends(later: Save, earlier: Save) -> bool:
    return later.game == earlier.game and descends(later.version, earlier.version)


def _holds_all_of(later: Save, earlier: Save) -> bool:
    """Both may have changed, but if one has every move, help and note of the other, it will do."""
    more, less = _Outline.of(later), _Outline.of(earlier)
    if not (more and less and later.game == earlier.game and more.restarts == less.restarts):
        return False
    further = (len(more.moves), more.helps, more.done, later.version)
    return (
        more.moves[: len(less.moves)] == less.moves
        and more.helps >= less.helps
        and more.notes >= less.notes
        and further > (len(less.moves), less.helps, less.done, earlier.version)
    )


def _has_ended(db: sqlite3.Connection, kept: Save) -> bool:
    endings = [version for _, version in select(db, "ended", "WHERE game = ?", kept.game)]
    if any(descends(version, kept.version) for version in endings):
        return True
    if not (endings and (outline := _Outline.of(kept))):
        return False
    if outline.record:  # it adds nothing if a finished game has all of its moves
        begins = "WHERE substr(record, 1, ?) = ? AND begun IN ('', ?)"
        found = outline.record, outline.begun
        held = schema.count(db, "entries", begins, len(outline.record), *found)
        return bool(held) or _was_taken_back(db, kept.game, outline)
    # Format 2 kept no moves of a finished puzzle, only their count.
    sooner = "WHERE seconds NOT NULL AND NOT ranked AND begun != '' AND begun = ? AND moves < ?"
    went_further = schema.count(db, "entries", sooner, outline.begun, outline.done)
    return "" in endings and ":" not in kept.version and not went_further


def _was_taken_back(db: sqlite3.Connection, game: str, outline: _Outline) -> bool:
    """Whether a finished game stopped just here, and went on by Undo. Its id says where."""
    attempt = digest([game, 0, outline.restarts, digest(outline.moves)], 32)
    later = "WHERE id > ? AND id < ? AND helps + other_helps > ?"
    return bool(schema.count(db, "entries", later, f"{attempt} ", f"{attempt} ~", outline.helps))


def _fits(db: sqlite3.Connection, kept: Save) -> bool:
    """Continue must lead to the current tournament's stones."""
    outline = _Outline.of(kept)
    if outline is None or not outline.tournament:
        return True
    return tournaments.is_on_page(db, outline.tournament, outline.begun)


def _unshelve(db: sqlite3.Connection, game: str, reached: str) -> None:
    for *_, version in select(db, "shelved", "WHERE game = ?", game):
        if descends(reached, version):
            db.execute("DELETE FROM shelved WHERE game = ? AND version = ?", [game, version])


def _put(db: sqlite3.Connection, slot: str, kept: Save) -> None:
    """Updating in place leaves the index alone, which halves the pages that a save writes."""
    update = "UPDATE unfinished SET game = ?, state = ?, version = ? WHERE mode = ?"
    if not db.execute(update, [*kept, slot]).rowcount:
        insert(db, "unfinished", [(slot, *kept)])
