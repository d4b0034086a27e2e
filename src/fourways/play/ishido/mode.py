"""What the modes of Ishido have in common."""

from dataclasses import dataclass, field, replace
from typing import Any

from fourways.core.tree import Tree
from fourways.core.words import Phrase, dotted, tr
from fourways.ishido import ISHID_O_MATIC, Game, Square
from fourways.ishido.rules import RULE_SETS, rules_label, rules_named
from fourways.play.coach import Advice
from fourways.play.coach.breaches import Breach
from fourways.play.ishido import wording
from fourways.play.ishido.match import IshidoMatch, tree_of
from fourways.play.matches.mode import Mode, Setup, against_friend
from fourways.play.matches.options import Option, Options, number_in
from fourways.play.matches.stored import expect
from fourways.play.memory import Memory
from fourways.storage.entries import Listing

NEW_GAME = Phrase("New game of Ishido")


def _about_rules(name: str) -> str:
    if RULE_SETS[name].rim_scores:
        return tr("As on the Amiga: every square scores.")
    return tr("The Way of Stones: the rim scores nothing.")


def _seconds_a_move(seconds: int | None) -> str:
    return tr("{n} s a move", n=seconds) if seconds else tr("None")


RULES = Option(
    "rules",
    lambda text: rules_named(text).name,
    " or ".join(RULE_SETS),
    "R",
    deals=True,
    usual=lambda memory: memory.settings.rules,
    setting="rules",
    plain=ISHID_O_MATIC.name,
    line="{} rules",
    heard=f"({'|'.join(RULE_SETS)})",
    label=Phrase("Rules"),
    choices=lambda memory: RULE_SETS,
    shown=rules_label,
    about=_about_rules,
    note=rules_label,
)
CLOCK = Option(
    "clock",
    number_in(range(1, 3601)),
    "so many seconds for each move of Ishido",
    "S",
    line="{} s a move",
    label=Phrase("Clock"),
    choices=lambda memory: (None, 60, 30, 15, 10, 5),
    shown=_seconds_a_move,
    note=_seconds_a_move,
)


@dataclass(frozen=True, eq=False, repr=False)
class IshidoMode(Mode[IshidoMatch]):
    """As it stands, one person plays a deal for a score."""

    game, game_title, match_type = "ishido", Phrase("Ishido"), IshidoMatch

    implied: Options = field(default_factory=lambda: {"players": 1})

    def deal(self, setup: Setup, memory: Memory) -> IshidoMatch:
        options = setup.completed(memory)
        if isinstance(setup.opened, Game):
            match = self.begin(tree_of(replace(setup.opened, goal=None)), options)
            return replace(match, helps=(1,) * self.players)
        rules = RULE_SETS[options.get("rules", ISHID_O_MATIC.name)]
        game = Game.from_deal(options["deal"], rules=rules, players=self.players)
        return self.begin(Tree(game), options)

    def begin(self, tree: Tree[Any, Any], options: Options) -> IshidoMatch:
        game: Game = tree.start
        expect(game.players == self.players)
        options = self.setup(**options | {"deal": game.deal, "rules": game.rules}).options
        return IshidoMatch(
            mode=self.name,
            options=options,
            seats=self.seats(options),
            allowed=self.helps,
            tree=tree,
            helps=(0,) * self.players,
            aided=self.helps.free_aids,
        )

    def advice(self, match: IshidoMatch) -> Advice | None:
        """The best move, if the mode knows it without the coach. That is no help."""
        return None

    def question(self, match: IshidoMatch, move: Square) -> Breach | None:
        """What is to be said at once against a legal move. That counts as a help."""
        return None

    def again(self, match: IshidoMatch, memory: Memory) -> tuple[str, Setup]:
        """What is offered after a game."""
        return tr("Play again"), self.setup(new=True, **match.options | {"deal": None})

    def heading(self, match: IshidoMatch) -> str:
        return tr(self.title)

    def status(self, match: IshidoMatch) -> str:
        helps = wording.helps_used(*(match.helps[player] for player in match.people))
        deal = "" if self.dated else wording.deal(match.game)
        if match.target is None:
            return dotted(self.heading(match), deal, helps)
        target = tr("to beat: {target}", target=wording.points(match.target))
        return dotted(self.heading(match), deal, helps, target)

    def verdict(self, match: IshidoMatch) -> str:
        return tr("Game over") if match.game.stones_left else tr("Every stone is placed!")

    def result(self, match: IshidoMatch, player: int) -> str:
        return wording.result(match.view, player)

    def sequel(self, match: IshidoMatch, memory: Memory) -> str:
        if match.target is None:
            return ""
        return against_friend(match.game.scores[0] - match.target, tr(wording.points(match.target)))

    def end_warning(self) -> str:
        """What ending a game early would mean."""
        return ""

    def listing(self, match: IshidoMatch) -> Listing:
        return Listing(self.page.name if self.page else "", rules=match.game.rules.name)
