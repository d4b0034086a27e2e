"""What a mode is, and what a player asks of one. CONTRIBUTING.md shows how to add a mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from fourways.core.tree import Tree
from fourways.core.words import Phrase, tr
from fourways.foursquare import Puzzle
from fourways.ishido import Colour, Game
from fourways.play.flows import Flow
from fourways.play.matches.actions import Action
from fourways.play.matches.match import COUNTED, PERSON, AnyMatch, Helps, Seat
from fourways.play.matches.options import Option, Options
from fourways.play.matches.stored import Stored, built
from fourways.play.memory import Memory
from fourways.storage.entries import Entry, Listing
from fourways.storage.store import Storage

M = TypeVar("M", bound=AnyMatch)


class Page(NamedTuple):
    """A page of High scores. Modes may share one."""

    name: str  # it is stored
    title: Phrase
    number: int  # its place among its game's pages
    dividers: tuple[Option, ...] = ()  # each value of these has a list of its own
    only: Callable[[Storage], Listing] | None = None  # with no dividers, its one list


class Door(Enum):
    """Where a mode's entry on Home leads, when it has no game to continue."""

    GAME = auto()
    FORM = auto()
    CHAPTERS = auto()
    LADDER = auto()


@dataclass(frozen=True)
class Setup:
    """What a player asks to play. An option left out is as usual, and fits any unfinished game."""

    mode: "AnyMode"
    options: Options
    opened: Game | Puzzle | None = None
    new: bool = False
    linked: bool = False  # from a link, which a reload follows again
    target: int | None = None  # a friend's points, or seconds
    sent: Options = field(default_factory=dict)  # what else a friend's link holds, for `admit`

    @property
    def deal(self) -> int | None:
        return self.mode.spelt_out(self.options).get("deal")

    @property
    def slot(self) -> str:
        """Where its unfinished game is kept."""
        return f"{self.mode.name} {self.deal}" if self.mode.dated else self.mode.name

    def completed(self, memory: Memory) -> Options:
        """With the usual value of each option that was left out."""
        given = self.mode.spelt_out(self.options)
        left_out = (each for each in self.mode.options if each.name not in self.options)
        return {each.name: each.usual(memory) for each in left_out if each.usual} | given

    def the_same_for_all(self) -> "Setup":
        """Beside a deal number, an option left out is plain, whatever is usual for this player."""
        plain = {each.name: each.plain for each in self.mode.options if "deal" in self.options}
        return replace(self, options=self.mode.setup(**plain | self.options).options)

    def suits(self, match: AnyMatch) -> bool:
        """A deal number, or an option that is usually off, says that the others are off."""
        extras = {each.name for each in self.mode.options if not each.usual}
        exact = self.options.keys() & {"deal", *extras}
        names = {*self.options, *(extras if exact else ())}
        return all(self.options.get(name) == match.options.get(name) for name in names)


@dataclass(frozen=True, eq=False, repr=False)
class Mode(ABC, Generic[M]):
    """A way to play. Its flags, link, shared line, form, entries and page are derived from this."""

    game: ClassVar[str]  # as it is typed
    game_title: ClassVar[Phrase]
    match_type: ClassVar[type[AnyMatch]]

    name: str  # it is stored
    title: Phrase
    number: int  # in the terminal's menu, which piped input relies on
    options: tuple[Option, ...]
    page: Page | None = None
    key: Option | None = None  # the one that asks for this mode; a game's plainest mode has none
    fixed: Options = field(default_factory=dict)  # those that always have one value
    implied: Options = field(default_factory=dict)  # it does not take them, but they are true of it
    refusal: Phrase | None = None  # the error for any other option
    players: int = 1  # how many scores there are
    helps: Helps = COUNTED
    dated: bool = False  # it has a game for each day
    remote: bool = False  # it is played in a server's room, which alone can start it
    remembers: bool = False  # its last game's options are the usual ones, however it was asked for
    brief: bool = False  # its unfinished game is replaced without a question
    medals: tuple[int, ...] = ()  # the four-ways that earn bronze, silver and gold
    swatch: Colour | None = None  # of its entry on Home
    icon: str = "play"  # on that: one of those in screens/art/icons.py
    blurb: Phrase | None = None  # under that
    under: str = ""  # with no entry of its own, the name of the mode whose entry offers it
    door: Door = Door.GAME
    form: Phrase | None = None  # the title of its New game form, which modes may share
    about: Phrase | None = None  # in that form

    def __repr__(self) -> str:
        return self.name

    # Asking for a game.

    def setup(self, **options: Any) -> Setup:
        """Any option that is not its own is passed over. With `new`, no game is resumed."""
        given = ((each.name, (options | self.fixed).get(each.name)) for each in self.options)
        return Setup(
            self,
            {k: v if isinstance(v, int) else str(v) for k, v in given if v},
            new=options.get("new", False),
        )

    def setup_of(self, match: M) -> Setup:
        return self.setup(**match.options)

    def spelt_out(self, options: Options) -> Options:
        """As the game's plainest mode would be asked for the same stones or tiles."""
        return options

    def claims(self, setup: Setup) -> Setup | None:
        """Its own game, if that is what a shared line spells out."""
        return None

    def ways(self) -> dict[str, Options]:
        """What it adds to its form's choice of players."""
        return {tr(self.title): {}}

    def note(self, memory: Memory) -> str:
        """Under its entry on Home."""
        return tr(self.blurb) if self.blurb else ""

    # Dealing and playing.

    def admit(self, setup: Setup, memory: Memory) -> Flow[bool]:
        """Whatever it asks before a game is resumed or dealt. False turns back."""
        yield from ()
        return True

    @abstractmethod
    def deal(self, setup: Setup, memory: Memory) -> M: ...

    def deal_out(self, setup: Setup, memory: Memory) -> Flow[M]:
        """As `deal`, but out of the screen's way if that could take a moment."""
        yield from ()
        return self.deal(setup, memory)

    @abstractmethod
    def begin(self, tree: Tree[Any, Any], options: Options) -> M:
        """The options that the first position shows need not be given."""

    def restored(self, stored: Stored) -> M:
        tree, options = self.match_type.tree_in(stored), built(dict, stored.get("options"))
        chosen = (each for each in self.options if each.name in options and not each.deals)
        options |= {each.name: each.read(str(options[each.name])) for each in chosen}
        return self.begin(tree, options).restored(stored)

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return (PERSON,)

    def after(self, match: M, action: Action) -> M:
        return match.after(action)

    @property
    def vets(self) -> bool:
        """Whether it may refuse or alter a move that the rules allow."""
        return type(self).after is not Mode.after

    # What is said.

    @abstractmethod
    def heading(self, match: M) -> str: ...

    @abstractmethod
    def status(self, match: M) -> str: ...

    @abstractmethod
    def verdict(self, match: M) -> str: ...

    @abstractmethod
    def result(self, match: M, player: int) -> str: ...

    @abstractmethod
    def sequel(self, match: M, memory: Memory) -> str:
        """What else there is to say at the end."""

    def restart_warning(self, match: M) -> str:
        """What a restart would cost, if anything."""
        return tr("This score is kept, under the last name used.") if match.played_out else ""

    # What is kept.

    @abstractmethod
    def listing(self, match: M) -> Listing: ...

    def entries(self, match: M) -> list[Entry]:
        return match.entries(self.listing(match)) if self.page else []

    def achievements(self, match: M, memory: Memory) -> list[str]:
        """What ending it now would add to the player's progress."""
        return []

    def restart_enters(self, match: M) -> bool:
        """Whether the try so far is a result."""
        return match.played_out


AnyMode = Mode[Any]


def against_friend(lead: float, theirs: str) -> str:
    if lead > 0:
        return tr("You beat your friend's {result}!", result=theirs)
    if lead < 0:
        return tr("Your friend did better, with {result}.", result=theirs)
    return tr("You matched your friend's {result}.", result=theirs)
