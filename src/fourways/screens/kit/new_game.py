"""The New game form of any mode, made from its options."""

from collections.abc import Iterator, Sequence
from functools import partial

from fourways.core.deals import parse_deal
from fourways.core.words import tr
from fourways.play.matches.mode import AnyMode
from fourways.play.matches.options import DEAL
from fourways.play.modes import GAMES, MODES
from fourways.play.starting import remember
from fourways.screens.kit.forms import Form, Option, cancel, labelled
from fourways.screens.kit.host import Host
from fourways.screens.page import Block, Choice, Field, Style, Text


class NewGameForm(Form):
    """Modes that share a form are offered side by side, as a choice of players."""

    typed = ""

    def __init__(self, host: Host, mode: AnyMode) -> None:
        mode = mode if mode.form else GAMES[mode.game]
        title, about = tr(mode.form or mode.title), tr(mode.about) if mode.about else ""
        super().__init__(title, about, Option(tr("OK"), self._start), cancel())
        sharing = [each for each in MODES.values() if each.form is mode.form]
        self._host = host
        self._ways = [(each, *way) for each in sharing for way in each.ways().items()]
        self._values = {o.name: o.remembered(host.profile) for m in sharing for o in m.options}
        for option in (o for each in sharing for o in each.options if o.label):
            if self._values[option.name] not in (among := [*option.choices(host.profile)]):
                self._values[option.name] = among[0]
        own = [at for at, (each, *_) in enumerate(self._ways) if each is mode]
        self.way = next(
            (at for at in own if self._ways[at][2].items() <= self._values.items()), own[0]
        )

    def fields(self) -> Sequence[Block]:
        return [*self._fields()]

    def _fields(self) -> Iterator[Block]:
        mode, labels = self._ways[self.way][0], tuple(label for _, label, _ in self._ways)
        if labels[1:]:
            yield labelled(Choice("players", tr("Players"), labels, self.way, self.keeps("way")))
        for option in sorted(mode.options, key=lambda each: each is not mode.key):
            if option.label:
                among, value = [*option.choices(self._host.profile)], self._values[option.name]
                names, chosen = tuple(map(option.shown, among)), among.index(value)
                choose = partial(self._choose, option.name, among)
                yield labelled(Choice(option.name, tr(option.label), names, chosen, choose))
                if option.about:
                    yield Text(option.about(value), Style.QUIET, lines=2)
        if DEAL in mode.options:
            yield labelled(Field("deal", tr("Deal"), self.typed, self.keeps("typed"), tr("random")))

    def _choose(self, name: str, among: Sequence[object], at: int) -> None:
        self._values[name] = among[at]

    def _start(self) -> None:
        mode, _, options = self._ways[self.way]
        asked = {each.name: self._values[each.name] for each in mode.options if each.label}
        deal = parse_deal(self.typed) if self.typed.strip() else None
        setup = mode.setup(new=True, deal=deal, **asked | options)
        if not mode.remembers:
            remember(self._host.profile, mode, setup.options)
        self._host.play(setup)
