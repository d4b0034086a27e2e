"""A room with no board in hand: the invitation, who is there, the standings and the winner."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from urllib.parse import urlencode

from fourways.core.errors import FourwaysError
from fourways.core.names import shortened, tidy_name
from fourways.core.words import Phrase, spaced, tr
from fourways.ishido import read_record
from fourways.play.flows import confirm
from fourways.play.friends import seats, wording
from fourways.play.friends.seats import Seat
from fourways.play.friends.state import (
    OVER,
    PLAYING,
    RACE,
    TOURNAMENT,
    TWO_PLAYER,
    WAITING,
    RoomState,
)
from fourways.play.matches.stored import built
from fourways.screens.art.code import qr_code
from fourways.screens.art.icons import icon
from fourways.screens.display import Focus
from fourways.screens.friends.common import InRoom
from fourways.screens.friends.standings import seat_list
from fourways.screens.friends.visit import Visit
from fourways.screens.ishido.replay import ReplayScreen
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.forms import labelled
from fourways.screens.kit.host import Host, Shape
from fourways.screens.kit.lists import entry, listed
from fourways.screens.page import (
    Actions,
    Button,
    Face,
    Field,
    Group,
    Style,
    Text,
    column,
    row,
)
from fourways.screens.palette import GREEN, YELLOW
from fourways.screens.scene import Align, Box, Piece, Scene


class LobbyScreen(InRoom):
    """A watcher can take a seat here."""

    _code = ""  # the invitation, as a picture

    def __init__(self, host: Host, room: Visit) -> None:
        super().__init__(host)
        self.room, self._name = room, self.profile.settings.names[0]

    def handlers(self) -> Handlers:
        return self.room_handlers() | {Command.BACK: self.host.back}

    def more(self) -> Sequence[Sequence[Command]]:
        state = self.room.state
        shown = Command.INVITE if state and state.own and state.status == WAITING else None
        groups = *super().more(), (Command.RESIGN,)
        return [[each for each in group if each is not shown] for group in groups]

    def arrive(self) -> None:
        self.hear(None)

    def hear(self, before: RoomState | None) -> None:
        state, at = self.room.state, self.room.seat.at
        if state and state.status == WAITING and state.own and not (before and before.own):
            self.host.network.call(
                f"{at.api}/code?{urlencode({'link': self.invitation})}", self._draw_code
            )
        if state and (
            not before or (before.status, len(before.seats)) != (state.status, len(state.seats))
        ):
            self.say("", spaced(". ".join(wording.summary(state)) + ".", wording.situation(state)))
        self._tick()

    def _tick(self) -> None:
        """The round's last hour is shown to the second."""
        if (state := self.room.state) and state.closes:
            self.host.timers.set(
                "clock", 1 if state.closes - self.room.now < 3700 else 60, self._tick
            )

    def settle(self) -> None:
        """The keyboard follows the next step, which comes with the server's answer."""
        state, before = self.room.state, self.focus
        if self._may_sit and self.host.keyed:
            self.focus = "name"
        elif self._next_step():
            self.focus = "next"
        else:
            invites = state and state.own and state.status == WAITING
            self.focus = (Command.INVITE if invites else Command.BACK).name
        if before not in ("", self.focus) and not self.host.forms:
            self.host.request(Focus(self.focus))

    def page(self) -> Group:
        state, more = self.room.state, Actions((self.host.button(Command.MORE, face=Face.ICON),))
        status = tr("round {n}", n=state.round) if state and state.round > 1 else ""
        bar = self.bar(self.title, status, more)
        if not state:
            return column(bar, Text(self.news or tr("Calling the server…"), align=Align.CENTRE))
        head, afterwards = self._head(state), listed(self._afterwards(state))
        rest = [seat_list(state, partial(self._button_for, state)), afterwards]
        if len(state.seats) > 3:  # or it would be out of sight
            rest.reverse()
        if self.host.shape is not Shape.UPRIGHT and self.host.height < 700:
            return column(bar, row(head, column(*rest), widest=1000))
        return column(bar, column(head, *rest, widest=520))

    def foot(self) -> Group:
        said, step = self.news or self.message, self._next_step()
        text = Text(said, Style.ALARM if self.news or self.alarm else Style.QUIET, Align.CENTRE)
        return column(
            text if said and self.room.state else None,
            Actions((step,), 1) if step else None,
            widest=440,
        )

    @property
    def _may_sit(self) -> bool:
        state = self.room.state
        if not state or self.room.seat.at.token:
            return False
        late = state.kind != TWO_PLAYER and (state.status == OVER or bool(state.closes))
        return state.status == WAITING or late

    def _next_step(self) -> Button | None:
        state = self.room.state
        if self._may_sit:
            free = not self.room.unsent
            return Button("next", tr("Take a seat"), self._sit, free, True, icon=icon("person"))
        if not (state and state.own):
            return None
        leads = state.you == 0 or state.kind == TWO_PLAYER
        if state.status == WAITING and state.kind != TWO_PLAYER and leads:
            label, do = tr("Start"), "start"
        elif state.status == OVER and leads:
            label, do = tr("Another round"), "again"
        elif state.kind == RACE and state.your_turn and not state.own.began:
            label, do = tr("Begin, and start my clock"), "begin"
        else:
            return None
        waiting = self.room.unsent.get("do") == do
        return Button(
            "next", label, partial(self.room.act, do), not waiting, True, icon=icon("play")
        )

    def _head(self, state: RoomState) -> Group:
        def centred(text: str, style: Style = Style.HEADING) -> Text:
            return Text(text, style, Align.CENTRE)

        about = centred(f"{tr(wording.ABOUT[state.kind])}\n{wording.terms(state)}", Style.QUIET)
        said = spaced(wording.situation(state), wording.way_out(state, self.room.now))
        now = centred(said, Style.BODY) if said else None
        typed = partial(setattr, self, "_name")
        field = Field("name", tr("Name"), self._name, typed, tr("your name"))
        name = labelled(field) if self._may_sit else None
        if state.status == OVER:
            cup = self._picture("cup", "", icon("cup", self.host.palette.accent), 56)
            won = any(seat.place == 1 for seat in state.seats)
            verdict = centred(wording.verdict(state), Style.TITLE)
            return column(cup if won else None, verdict, now, about if name else None, name)
        if state.status == PLAYING:
            left = state.closes and wording.time_left(state.closes, self.room.now)
            closes = centred(tr("The round ends in {time}.", time=left), Style.BODY)
            return column(
                centred(tr("Standings")), now, closes if left else None, about, name, card=True
            )
        if not state.own:
            invites = tr("{name} invites you", name=state.seats[0].name)
            return column(centred(invites), about, name, card=True)
        heading = tr("The host starts when everyone is here.") if state.you else ""
        local = centred(tr(wording.ONLY_HERE), Style.BODY) if self.room.seat.at.is_local else None
        side = 200 if self.host.height >= 700 else 132
        return column(
            centred(heading or tr("Invite your friends")),
            self._picture("code", tr("QR code"), self._code, side) if self._code else None,
            Field("invitation", tr("Link"), self.invitation),
            Actions((self.host.button(Command.INVITE, note=""),), align=Align.CENTRE),
            local,
            about,
            card=True,
        )

    def _button_for(self, state: RoomState, at: int) -> Button | None:
        seat = state.seats[at]
        if state.status == OVER and state.kind != RACE and seat.playing:
            label, then, sign = tr("The game of {name}", name=seat.name), self._compare, "board"
        elif at and state.you == 0 and state.kind != TWO_PLAYER:
            label, then, sign = tr("Remove {name}?", name=seat.name), self._remove, "close"
        else:
            return None
        return Button(f"about {at}", label, partial(then, at), face=Face.ICON, icon=icon(sign))

    def _afterwards(self, state: RoomState) -> list[Button]:
        if state.status != OVER or not (own := seats.entry_for(self.room.seat, state)):
            return []
        result = partial(self.host.show_result, own)
        about = "" if state.kind == RACE else tr("With the coach's review")
        found = [entry("result", tr("Your result"), result, "search", YELLOW, about)]
        others = [at for at in wording.ranked(state) if at != state.you and state.seats[at].place]
        if state.kind == TOURNAMENT and others:
            name, compare = state.seats[others[0]].name, partial(self._compare, others[0])
            about = tr("{name}'s game, from where it parted from yours", name=name)
            found.append(entry("compare", tr("Compare the boards"), compare, "board", GREEN, about))
        return found

    def _compare(self, at: int) -> None:
        def fetched(status: int, text: str) -> None:
            past = Seat(self.room.seat.at, text).state if status == 200 else None
            if not (past and past.records[at:] and (record := past.records[at])):
                raise FourwaysError(wording.refusal(status, text))
            if self.host.screen is self:
                screen = ReplayScreen(self.host, game := read_record(record))
                screen.caption = "" if game.players == 2 else shortened(past.seats[at].name, 16)
                screen.names = [shortened(name, 9) for name in past.names if game.players == 2]
                pairs = zip(game.moves, past.moves or (), strict=False)
                shared = [*takewhile(lambda pair: pair[0] == pair[1], pairs)]
                self.host.visit(screen)
                screen.go(len(shared) + 1 if past.moves else len(game.moves))

        if state := self.room.state:
            seat = self.room.seat.at
            self.host.network.call(f"{seat.api}/rounds/{state.round}", fetched, seat.token)

    def _remove(self, at: int) -> None:
        if state := self.room.state:
            title, text = (
                tr("Remove {name}?", name=state.seats[at].name),
                tr("They lose their seat, and any game in this round."),
            )
            self.host.follow_if(
                confirm(title, text, tr("Remove")), lambda _: self.room.act("remove", seat=at)
            )

    def key(self, name: str, repeat: bool) -> bool:
        if sits := name == "Enter" and self._may_sit:
            self._sit()
        return sits

    def _sit(self) -> None:
        if not (name := tidy_name(self._name)):
            raise FourwaysError(Phrase("Type a name, so that your friends know who you are."))
        self.profile.remember(name=name)
        self.say("")
        self.room.sit(name)

    def _draw_code(self, status: int, text: str) -> None:
        with suppress(ValueError, RecursionError):
            if status == 200:
                self._code = qr_code(built(list[str], json.loads(text))[:177])

    def _picture(self, key: str, name: str, picture: str, side: int) -> Group:
        scene = Scene(key, name, 1, 1, (Piece(key, Box(0, 0, 1, 1), picture),), tall=side)
        return column(scene, tall=side)
