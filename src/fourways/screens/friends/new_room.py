"""The form that makes a room."""

import json
import os
from collections.abc import Sequence
from functools import partial
from typing import Any

from fourways.core.errors import FourwaysError
from fourways.core.names import tidy_name
from fourways.core.words import Phrase, tr
from fourways.play.foursquare.mode import DIGITS, GRADE, SIZE
from fourways.play.friends import wording
from fourways.play.friends.invitations import Invitation, server_at, token_in
from fourways.play.friends.state import KINDS_OF_ROOM, RACE, TWO_PLAYER
from fourways.play.ishido.mode import RULES
from fourways.screens.kit.forms import Form, Option, cancel, labelled
from fourways.screens.kit.host import Host
from fourways.screens.page import Block, Choice, Field, Style, Text

_LENGTHS = {"live": Phrase("Until all are done"), "day": Phrase("A day"), "week": Phrase("A week")}
_WITH_NO_SERVER = Phrase(
    "A live game needs a server. Anyone can host one, with “fourways serve” and the manual's page "
    "for hosts. With none, play by links: Send your move is under More in a game of Two players, "
    "and a Tournament has a link of its own."
)


class NewRoomForm(Form):
    """After a failure it opens again as it was, and trying again makes no second room."""

    widest = 480

    def __init__(self, host: Host, kind: str) -> None:
        super().__init__(tr("Play with friends"), "", Option(tr("Invite"), self._make), cancel())
        self._host, self._key, profile = host, os.urandom(16).hex(), host.profile
        self.name, self.server = (
            profile.settings.names[0],
            host.platform.server or profile.settings.server,
        )
        self._chosen: dict[str, Any] = {"kind": kind, "clock": 0, "lasts": "live"}
        self._chosen |= {
            each.name: each.remembered(profile) for each in (RULES, SIZE, DIGITS, GRADE)
        }
        self._has_server = bool(self.server)

    def fields(self) -> Sequence[Block]:
        kind, profile = self._chosen["kind"], self._host.profile
        kinds = {each: tr(wording.TITLES[each]) for each in KINDS_OF_ROOM}
        blocks = [
            self._choice("kind", tr("Game"), kinds),
            Text(tr(wording.ABOUT[kind]), Style.QUIET, lines=2),
        ]
        for option in (SIZE, DIGITS, GRADE) if kind == RACE else (RULES,):
            among = {value: option.shown(value) for value in option.choices(profile)}
            blocks.append(self._choice(option.name, tr(option.label or option.name), among))
        if kind != RACE:
            clocks = {0: tr("None")} | {each: wording.clock(each) for each in (30, 259_200)}
            blocks.append(self._choice("clock", tr("Clock"), clocks))
        if kind != TWO_PLAYER:
            blocks.append(
                self._choice("lasts", tr("Lasts"), {k: tr(v) for k, v in _LENGTHS.items()})
            )
        blocks.append(
            labelled(Field("name", tr("Name"), self.name, self.keeps("name"), tr("your name")))
        )
        if not self._host.platform.server:
            blocks.append(
                labelled(
                    Field("server", tr("Server"), self.server, self.keeps("server"), "https://…")
                )
            )
        return blocks if self._has_server else [Text(tr(_WITH_NO_SERVER), Style.QUIET), *blocks]

    def _choice(self, key: str, label: str, among: dict[Any, str]) -> Block:
        def choose(at: int) -> None:
            self._chosen[key] = [*among][at]

        return labelled(
            Choice(key, label, tuple(among.values()), [*among].index(self._chosen[key]), choose)
        )

    def _make(self) -> None:
        if not (name := tidy_name(self.name)):
            raise FourwaysError(Phrase("Type a name, so that your friends know who you are."))
        if not self.server.strip():
            raise FourwaysError(Phrase("Type the address of a server."))
        server, host = server_at(self.server), self._host
        host.profile.remember(name=name, **{} if host.platform.server else {"server": server})
        body = json.dumps(self._chosen | {"name": name, "key": self._key})
        host.network.call(f"{server}api/rooms", partial(self._made, server), body=body)
        host.screen.say(tr("Calling the server…"))

    def _made(self, server: str, status: int, text: str) -> None:
        self._host.screen.say("")
        made = Invitation(server, token_in(text, "room"), token_in(text))
        if status == 201 and all(made):
            self._host.enter_room(made)
        else:
            self.problem = self.aloud = tr(wording.refusal(status, text))
            self._host.ask(self)
