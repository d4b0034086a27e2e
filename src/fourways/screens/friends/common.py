"""What every screen of a room has: its link, its commands, and word of the connection."""

from collections.abc import Sequence
from functools import partial

from fourways.core.words import spaced, tr
from fourways.play.flows import confirm
from fourways.play.friends import wording
from fourways.play.friends.state import PLAYING, TWO_PLAYER, RoomState
from fourways.screens.display import Copy
from fourways.screens.friends.visit import Visit
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.forms import Form, Option, cancel
from fourways.screens.kit.screen import Screen


class InRoom(Screen):
    """It goes before a board's own screen, among a class's bases."""

    room: Visit

    @property
    def title(self) -> str:
        state = self.room.state
        if state and state.your_turn and not self.host.seen:
            return tr("Your turn")
        return tr(wording.TITLES[state.kind]) if state else tr("Friends")

    @property
    def link(self) -> str:
        return self.room.seat.at.query(self.host.platform.address)

    @property
    def invitation(self) -> str:
        """To the site that is being played on or, from the window, to the server's own."""
        at, platform = self.room.seat.at, self.host.platform
        return (
            f"{platform.address}?{self.link}"
            if platform.address
            else f"{at.server}?{at.query(at.server)}"
        )

    @property
    def news(self) -> str:
        """Of the connection, if all is not well."""
        visit = self.room
        if visit.lost:
            return tr(wording.RECONNECTING if visit.state else wording.UNREACHED)
        return tr(why) if (why := visit.trouble or visit.unseated) else ""

    def hear(self, before: RoomState | None) -> None:
        """The room has changed, or its connection has."""

    def room_handlers(self) -> Handlers:
        host, visit, state = self.host, self.room, self.room.state
        handlers: Handlers = {Command.INVITE: lambda: host.request(Copy(self.invitation))}
        if visit.seat.at.token:
            handlers[Command.MOVE_SEAT] = self._offer_seat
            handlers[Command.LEAVE_ROOM] = self._forget
        if not (state and state.own and state.status == PLAYING):
            return handlers
        two, ask = state.kind == TWO_PLAYER, self._act_if_sure
        if state.own.playing and not state.own.done:
            text = tr("Your opponent wins.") if two else tr("Your result stays as it is now.")
            handlers[Command.RESIGN] = partial(ask, Command.RESIGN, text, "resign")
        text = tr("Nobody wins.") if two else tr("Everyone keeps the result that they have now.")
        if not two and state.you == 0:
            handlers[Command.CLOSE_ROUND] = partial(ask, Command.CLOSE_ROUND, text, "close")
        elif away := wording.absence(state, visit.now):
            text = spaced(away, text)
            handlers[Command.CLOSE_ROUND] = partial(ask, Command.CLOSE_ROUND, text, "abandon")
        return handlers

    def more(self) -> Sequence[Sequence[Command]]:
        return (
            (Command.INVITE, Command.MOVE_SEAT),
            (Command.CLOSE_ROUND, Command.LEAVE_ROOM),
            (Command.HOW_TO_PLAY, Command.SETTINGS),
        )

    def _offer_seat(self) -> None:
        link = Copy(f"{self.invitation}#token={self.room.seat.at.token}")
        send = Option(Command.INVITE.label, partial(self.host.request, link), "", Command.MOVE_SEAT)
        text = tr("This link opens your seat. Keep it to yourself: whoever has it plays as you.")
        self.host.ask(Form(Command.MOVE_SEAT.label, text, send, cancel()))

    def _act_if_sure(self, command: Command, text: str, do: str) -> None:
        self.host.follow_if(
            confirm(command.label, text, command.label), lambda _: self.room.act(do)
        )

    def _forget(self) -> None:
        def forget(_: bool) -> None:
            self.room.give_up()
            self.host.show_home()

        label, text = (
            Command.LEAVE_ROOM.label,
            tr("You lose your seat here. Finished games stay in History."),
        )
        self.host.follow_if(confirm(label, text, label), forget)
