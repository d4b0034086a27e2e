"""What every mode has in common."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self

from fourways.core import dates
from fourways.core.digests import digest
from fourways.core.history import History, Move, State
from fourways.core.words import Phrase, tr
from fourways.play.flows import Flow
from fourways.play.matches.stored import Stored
from fourways.play.setup import Mode, Setup
from fourways.storage.entries import Entry, Listing, entry_id

if TYPE_CHECKING:
    from fourways.play.profile import Profile


class Session(ABC, Generic[State, Move]):
    """A game in progress. A mode is a subclass, listed in `modes.py`."""

    mode: ClassVar[Mode]
    title: ClassVar[Phrase]
    players: ClassVar[int] = 1

    def __init__(self, history: History[State, Move]) -> None:
        self.id = os.urandom(16).hex()
        self.history = history
        self.known_deal = False
        self.first_try = True  # these stones or tiles have not been seen here before
        self.begun = ""  # when its first move or help came
        self.target: int | None = None  # a friend's result
        self.ended = False
        self.shown: set[str] = set()  # the helps that are paid for, each with its position
        self.on_change: Callable[[], object] | None = None
        self.on_result: Callable[[bool], object] | None = None  # stores its entries, final or not
        self.progress: Collection[str] = ()  # the player's, when it was last judged
        self.sitting = os.urandom(4).hex()
        self.version = ""  # of the save that it was read from, or last made
        self.saved_as: object = None  # what that held, but for the clock

    @classmethod
    def admit(cls, profile: "Profile") -> Flow[bool]:
        """Whatever the mode asks before a game is resumed or dealt. False turns back."""
        yield from ()
        return True

    @classmethod
    @abstractmethod
    def dealt(cls, setup: Setup, profile: "Profile") -> Self: ...

    @classmethod
    def deal_out(cls, setup: Setup, profile: "Profile") -> Flow[Self]:
        """As `dealt`, but out of the screen's way if that could take a moment."""
        yield from ()
        return cls.dealt(setup, profile)

    @classmethod
    @abstractmethod
    def restored(cls, stored: Stored) -> Self: ...

    def stored(self) -> dict[str, object]:
        done, shown = self.history.done, sorted(self.shown)
        seen: dict[str, object] = {"known_deal": self.known_deal, "first_try": self.first_try}
        seen |= {"begun": self.begun, "target": self.target}
        return {"id": self.id, "done": done, "shown": shown} | seen

    def choices(self, setup: Setup) -> dict[str, object]:
        """The settings to remember, now that it has been started in this way."""
        return {}

    def keep_longer_time(self, stored: Stored) -> None:
        """Another copy of the program may have run this game's clock, if it has one."""

    @abstractmethod
    def suits(self, setup: Setup) -> bool:
        """Whether this game has the options that `setup` names."""

    @property
    @abstractmethod
    def setup(self) -> Setup:
        """What asks for this game."""

    @property
    @abstractmethod
    def deal(self) -> int | None: ...

    @property
    @abstractmethod
    def fingerprint(self) -> str:
        """The same for the same stones or tiles, however they were come by."""

    @property
    @abstractmethod
    def all_helps(self) -> int: ...

    @property
    @abstractmethod
    def played_out(self) -> bool: ...

    @property
    @abstractmethod
    def listing(self) -> Listing: ...

    @property
    @abstractmethod
    def verdict(self) -> str: ...

    @abstractmethod
    def result(self, player: int) -> str: ...

    @abstractmethod
    def entries(self) -> list[Entry]:
        """What it would enter in the hall of fame now: an entry for each person, not yet named."""

    @property
    def achievements(self) -> list[str]:
        """What ending it now would add to the player's progress."""
        return []

    @property
    def earned(self) -> bool:
        """Whether it has been played out by the player."""
        return self.played_out

    @property
    def restart_warning(self) -> str:
        """What a restart would cost, if anything."""
        return ""

    def begin_again(self) -> None:
        """It is about to be restarted."""
        if self.played_out and self.on_result:
            self.on_result(True)

    def attend(self, present: bool) -> None:
        """Say whether the game is before the player's eyes. A clock runs only then."""

    def catch_up(self) -> Flow[None]:
        """Whatever the computer must have done before the game can be judged."""
        yield from ()

    @property
    def slot(self) -> str:
        return self.setup.slot

    @property
    def tried(self) -> bool:
        """A try begins with its first move or help."""
        return bool(self.history.moves or self.all_helps)

    @property
    def touched(self) -> bool:
        """Whether the player has learnt anything about this deal."""
        return self.tried

    @property
    def in_progress(self) -> bool:
        """Whether replacing this game would lose moves."""
        return bool(self.history.moves) and not self.ended

    def _entry(self, player: int, helps: int, apart: Iterable[object], **own: Any) -> Entry:
        """Entries of one game are one and the same, unless something in `apart` differs."""
        attempt = digest([self.id, player, *apart], 32)
        return Entry(
            id=entry_id(attempt, self.all_helps, own["record"].encode()),
            listing=self.listing,
            name="",
            player=player,
            helps=helps,
            deal=self.deal,
            known_deal=self.known_deal,
            first_try=self.first_try,
            date=dates.now().isoformat(timespec="seconds"),
            begun=self.begun,
            other_helps=self.all_helps - helps,
            moves=self.history.done,
            **own,
        )

    def _first_sight(self, help_name: str, position: Iterable[object]) -> bool:
        """Note that a help was shown. To see it again in the same position is free."""
        count = len(self.shown)
        self.shown.add(digest([help_name, *position], 8))
        return len(self.shown) > count

    def _go(self, history: History[State, Move]) -> None:
        self.history = history
        self.changed()

    def changed(self) -> None:
        if self.tried and not self.begun:
            self.begun = dates.now().isoformat()
        if self.on_change:
            self.on_change()


AnySession = Session[Any, Any]


def against_friend(lead: float, theirs: str) -> str:
    if lead > 0:
        return tr("You beat your friend's {result}!", result=theirs)
    if lead < 0:
        return tr("Your friend did better, with {result}.", result=theirs)
    return tr("You matched your friend's {result}.", result=theirs)
