"""A game in progress, as a value. It knows nothing of its mode but the parts that it was given."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from datetime import datetime
from typing import Any, Generic, NamedTuple, Self

from fourways.core import dates
from fourways.core.digests import digest
from fourways.core.errors import UnreadableError
from fourways.core.tree import Move, State, Tree
from fourways.core.words import Phrase
from fourways.play.matches.actions import Action, Begin, Challenge, Expose, Time
from fourways.play.matches.options import Options
from fourways.play.matches.stored import Stored, expect, fields_in, plain, plain_tree
from fourways.search.levels import Strength
from fourways.storage.entries import Entry, Listing, entry_id


class Seat(NamedTuple):
    """A person at this screen, or the computer."""

    computer: Strength | None = None
    apart: bool = False  # it plays the same stones on a board of its own


class Helps(NamedTuple):
    """What a mode lets a player ask for. Each help that is shown is counted."""

    refused: Phrase | None = None  # why there are none
    free_aids: bool = False  # the stones left and the four-way marks are shown, and cost nothing
    no_aids: Phrase | None = None  # why those two are refused


PERSON = Seat()
COUNTED, FREE_AIDS = Helps(), Helps(free_aids=True)
_NOT_PLAIN = ("mode", "options", "seats", "allowed", "tree")


@dataclass(frozen=True, kw_only=True)
class Match(ABC, Generic[State, Move]):
    """Its fields are saved under their names, which are therefore part of the stored format."""

    mode: str
    options: Options
    seats: tuple[Seat, ...]
    allowed: Helps
    tree: Tree[State, Move]
    helps: tuple[int, ...]  # each player's count
    id: str = field(default_factory=lambda: os.urandom(16).hex())
    shown: frozenset[str] = frozenset()  # the helps that are paid for, each with its position
    seconds: float = 0  # the puzzle's, or the move's
    known_deal: bool = False
    first_try: bool = True  # these stones or tiles have not been seen here before
    begun: str = ""  # when its first move or help came
    target: int | None = None  # a friend's result
    own: dict[str, str] = field(default_factory=dict)  # whatever else its mode must keep

    @property
    @abstractmethod
    def deal(self) -> int | None: ...

    @property
    @abstractmethod
    def fingerprint(self) -> str:
        """The same for the same stones or tiles, however they were come by."""

    @property
    @abstractmethod
    def played_out(self) -> bool: ...

    @property
    @abstractmethod
    def earned(self) -> bool:
        """Whether the player has played it out, even if Undo has since taken that back."""

    @property
    @abstractmethod
    def has_work(self) -> bool:
        """Whether a restart would clear any moves away."""

    @property
    @abstractmethod
    def clock_runs(self) -> bool:
        """While it is before the player's eyes."""

    @property
    @abstractmethod
    def essence(self) -> Self:
        """Without what changes by itself. Two copies of the program may differ in that."""

    @abstractmethod
    def entries(self, listing: Listing) -> list[Entry]:
        """What it would enter in the hall of fame now: an entry for each person, not yet named."""

    @classmethod
    @abstractmethod
    def tree_in(cls, stored: Stored) -> Tree[State, Move]: ...

    @property
    def all_helps(self) -> int:
        return sum(self.helps)

    @property
    def tried(self) -> bool:
        """A try begins with its first move or help."""
        return bool(self.tree.line or self.all_helps)

    def after(self, action: Action) -> Self:
        """The next value. An action that is not allowed raises a `FourwaysError` that says why."""
        match action:
            case Time(seconds):
                return self if seconds == self.seconds else replace(self, seconds=seconds)
            case Begin(when):
                return replace(self, begun=when)
            case Challenge(target):
                return replace(self, target=target)
            case Expose():
                return replace(self, known_deal=True, first_try=False)
        raise TypeError(f"{action} is not an action of this game")

    def stored(self) -> dict[str, object]:
        own = {name: plain(getattr(self, name)) for name in self._plain_fields()}
        return own | plain_tree(self.tree) | {"options": self.options}

    def restored(self, stored: Stored) -> Self:
        """This, which is newly begun on the stored tree, with all else that was stored."""
        match = replace(self, **fields_in(stored, self._plain_fields()))
        expect(match.id != self.id and len(match.helps) == len(self.helps))
        try:
            begun = match.begun and datetime.fromisoformat(match.begun).isoformat()
        except ValueError as error:
            raise UnreadableError(str(error)) from None
        # A restart leaves no move, but it is still the game that was begun then.
        return replace(match, begun=begun if match.tried or stored.get("restarts") else "")

    def _plain_fields(self) -> dict[str, Any]:
        return {each.name: each.type for each in fields(self) if each.name not in _NOT_PLAIN}

    def _revealed(self, help_name: str, position: Iterable[object], to: Iterable[int]) -> Self:
        sight = digest([help_name, *position], 8)
        return (
            self if sight in self.shown else replace(self._charged(to), shown=self.shown | {sight})
        )

    def _charged(self, players: Iterable[int]) -> Self:
        charged = set(players)
        return replace(self, helps=tuple(n + (at in charged) for at, n in enumerate(self.helps)))

    def _entry(self, player: int, apart: Iterable[object], **own: Any) -> Entry:
        """Entries of one game are one and the same, unless something in `apart` differs."""
        attempt = digest([self.id, player, *apart], 32)
        return Entry(
            id=entry_id(attempt, self.all_helps, own["record"].encode()),
            mode=self.mode,
            options={name: value for name, value in self.options.items() if name != "deal"},
            name="",
            player=player,
            helps=self.helps[player],
            deal=self.deal,
            known_deal=self.known_deal,
            first_try=self.first_try,
            date=dates.now().isoformat(timespec="seconds"),
            begun=self.begun,
            other_helps=self.all_helps - self.helps[player],
            moves=self.tree.done,
            **own,
        )


AnyMatch = Match[Any, Any]
