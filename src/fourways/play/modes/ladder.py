"""The ladder: a race against a rung, which plays the same stones on a board of its own."""

from fourways.core.words import Phrase, number, spaced, tr
from fourways.ishido import Colour
from fourways.ishido.view import View
from fourways.play.ishido import wording
from fourways.play.ishido.match import IshidoMatch
from fourways.play.ishido.mode import RULES, IshidoMode
from fourways.play.matches.match import FREE_AIDS, PERSON, Seat
from fourways.play.matches.mode import Door, Page, Setup
from fourways.play.matches.options import DEAL, Option, Options, number_in
from fourways.play.matches.stored import expect
from fourways.play.memory import Memory
from fourways.search.levels import RUNG_FOUR_WAYS, RUNGS


def highest_beaten(memory: Memory) -> int:
    progress = memory.storage.progress()
    return max((rung for rung in RUNGS if f"rung {rung}" in progress), default=0)


def highest_open(memory: Memory) -> int:
    return min(highest_beaten(memory) + 1, RUNGS[-1])


def record_against(memory: Memory) -> dict[int, tuple[int, int]]:
    """How many races the player has won and lost, by the rung."""
    record: dict[int, tuple[int, int]] = {}
    for options, won, lost in memory.storage.races():
        before = record.get(rung := options.get("rung", 0), (0, 0))
        record[rung] = before[0] + won, before[1] + lost
    return record


def _about(rung: int) -> str:
    mean = RUNG_FOUR_WAYS[rung - 1]
    return tr("This rung makes about {n} four-ways a game.", n=number(mean, int(mean % 1 > 0)))


def _won(match: IshidoMatch) -> bool:
    return match.rival[-1].stopped and match.game.scores > match.rival[-1].scores


RUNG = Option(
    "rung",
    number_in(RUNGS),
    "race that rung of the ladder, 1 to 8",
    usual=highest_open,
    line="rung {}",
    label=Phrase("Opponent"),
    choices=lambda memory: RUNGS[: highest_open(memory)],
    shown=wording.rung,
    about=_about,
    note=wording.rung,
)


class Ladder(IshidoMode):
    def note(self, memory: Memory) -> str:
        name = wording.RUNG_NAMES[(rung := highest_open(memory)) - 1]
        return tr("Next: {name}, rung {n} of {all}", name=name, n=rung, all=len(RUNGS))

    def seats(self, options: Options) -> tuple[Seat, ...]:
        expect("rung" in options)
        return PERSON, Seat(options["rung"], apart=True)

    def heading(self, match: IshidoMatch) -> str:
        return tr("Ladder, rung {n}", n=match.racer)

    def verdict(self, match: IshidoMatch) -> str:
        if _won(match):
            return tr("You beat rung {n}!", n=match.racer)
        drawn = match.game.scores == match.rival[-1].scores
        return tr("A draw") if drawn else tr("Rung {n} wins", n=match.racer)

    def sequel(self, match: IshidoMatch, memory: Memory) -> str:
        """What the rung made, and what follows from that."""
        rung, beaten = match.options["rung"], highest_beaten(memory)
        made = f"{wording.rung(rung)}: {wording.result(View.of(match.rival[-1]), 0)}."
        made = spaced(super().sequel(match, memory), made)
        if not _won(match) or rung == RUNGS[-1]:
            return made
        if rung <= beaten or self.achievements(match, memory):
            return spaced(made, tr("Rung {n} is open.", n=rung + 1))
        if rung > beaten + 1:
            return spaced(made, tr("This rung is not open yet, so the win opens no other."))
        if match.all_helps:
            return spaced(made, tr("Only a win without help opens the next rung."))
        return spaced(made, tr("Only a first try at a deal opens the next rung."))

    def again(self, match: IshidoMatch, memory: Memory) -> tuple[str, Setup]:
        rung, rules = match.options["rung"] + 1, match.options["rules"]
        if _won(match) and rung <= highest_open(memory):
            return tr("Play rung {n}", n=rung), self.setup(new=True, rung=rung, rules=rules)
        return super().again(match, memory)

    def achievements(self, match: IshidoMatch, memory: Memory) -> list[str]:
        rung, fair = match.options["rung"], match.first_try and not match.all_helps
        return [f"rung {rung}"] if _won(match) and fair and rung <= highest_open(memory) else []


LADDER = Ladder(
    "ladder",
    Phrase("Ladder"),
    number=8,
    options=(DEAL, RULES, RUNG),
    page=Page("ladder", Phrase("Ladder"), 5, (RULES,)),
    key=RUNG,
    refusal=Phrase("a rung is raced by one player, with no other opponent and no move clock"),
    helps=FREE_AIDS,
    swatch=Colour.YELLOW,
    icon="steps",
    door=Door.LADDER,
    form=Phrase("Ladder"),
    about=Phrase("Race a rung on the same stones. A win without help opens the next of the eight."),
)
