"""Ishido in a room. A move shows at once, and the next stone comes with the server's answer."""

from dataclasses import replace

from fourways.core.errors import IllegalMoveError
from fourways.core.names import shortened
from fourways.core.words import Phrase, dotted, spaced, tr
from fourways.ishido import Game, Square
from fourways.ishido.view import View
from fourways.play.friends import wording as room_wording
from fourways.play.friends.state import TWO_PLAYER, RoomState
from fourways.play.ishido import wording
from fourways.play.modes.rooms import NO_HELP
from fourways.screens.friends.common import InRoom
from fourways.screens.friends.lobby import LobbyScreen
from fourways.screens.friends.standings import above_strip, has_room_for_strip
from fourways.screens.friends.visit import Visit
from fourways.screens.ishido.board import BoardMarks
from fourways.screens.ishido.gestures import BoardScreen
from fourways.screens.ishido.panel import Panel
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Host
from fourways.screens.page import Block, Group, Style, Text
from fourways.screens.scene import Align

_HELPS = (Command.MOVES, Command.TILES, Command.UNDO, Command.REDO, Command.BEST_MOVE)


class RoomBoardScreen(InRoom, BoardScreen):
    """For a player, or for someone who watches two."""

    foreign = (*BoardScreen.foreign, *_HELPS)

    def __init__(self, host: Host, room: Visit, state: RoomState, game: Game) -> None:
        super().__init__(host)
        self.room, self.state, self._game = room, state, game

    @property
    def _waiting(self) -> Square | None:
        """The move that has been made here, until the server has it."""
        unsent = self.room.unsent
        if (unsent.get("round"), unsent.get("move")) != (self.state.round, len(self._game.moves)):
            return None
        return next((at for at in self._game.legal if str(at) == unsent.get("square")), None)

    @property
    def view(self) -> View:
        if not (square := self._waiting):
            return View.of(self._game)
        view = View.of(self._game.place(square))
        return replace(view, touchstone=None, remaining=tuple(view.left))

    def page(self) -> Group:
        state, two = self.state, self.state.kind == TWO_PLAYER
        mover = state.seats[state.turn] if state.turn is not None else state.own
        clock = room_wording.time_left(mover.due, self.room.now) if mover and mover.due else ""
        board: Block = self.board(Panel([shortened(name, 9) for name in state.names if two]))
        if two:
            away = (it.name for it in state.seats if not it.connected and it is not state.own)
            status = dotted(
                "" if state.own else tr("You are watching"),
                *(tr("{name} is away", name=shortened(name, 12)) for name in away),
            )
            note = tr("{name} is to move.", name=mover and mover.name)
            note = room_wording.way_out(state, self.room.now) or note
            note = "" if self._waiting else tr("Your turn") if state.your_turn else note
        else:
            place, among = state.own and state.own.place, sum(each.playing for each in state.seats)
            status = tr("place {n} of {all}", n=place, all=among) if place else ""
            board = above_strip(self.host, board, state)
            note = "" if has_room_for_strip(self.host) else room_wording.standings(state)
        tools = [Command.STANDINGS, *([Command.RESIGN] if state.own else [])]
        corner = Text(clock, Style.FIGURE, Align.RIGHT) if clock else None
        return self.framed(board, tools, "", status, note=self.news or note, corner=corner)

    def handlers(self) -> Handlers:
        refused: Handlers = dict.fromkeys(_HELPS, lambda: self.refuse(tr(NO_HELP)))
        lobby = lambda: self.host.visit(LobbyScreen(self.host, self.room))  # noqa: E731
        return refused | self.room_handlers() | {Command.STANDINGS: lobby}

    def arrive(self) -> None:
        self.hear(None)
        self._tick()

    def hear(self, before: RoomState | None) -> None:
        seen, state = self._game, self.room.state
        if not (state and (game := state.game)):
            return
        self.state, self._game = state, game
        if game.moves != seen.moves or not before:
            last = next(reversed(game.moves), None)
            landed = last and last != self.marks.last and game.moves[:-1] == seen.moves
            self.marks.last, self.marks.refused, self.marks.at_fault = last, None, ()
            if landed:
                self.host.request(self.landed(View.of(seen)))
            said = wording.move(View.of(seen), game.moves[-1]) if landed else ""
            self.say("", spaced(said, wording.next_stone(self.view, state.names)))
        if self.news:
            self.message = ""
        elif before and state.kind != TWO_PLAYER and (name := _made_a_four_way(before, state)):
            self.say(tr("{name} made a four-way.", name=name))

    @property
    def takes_any_move(self) -> bool:
        return self.state.your_turn and not self._waiting

    def place(self, square: Square) -> None:
        if not self.state.own:
            raise IllegalMoveError(Phrase("You are watching this game."))
        if self._waiting or not self.state.your_turn:
            raise IllegalMoveError(Phrase("Wait for your next stone."))
        before = self.view
        self._game.place(square)  # which says why, if it is illegal
        self.room.act("place", square=str(square), move=len(self._game.moves))
        self.marks, self.message = BoardMarks(), ""
        self.host.request(self.landed(before))

    def _tick(self) -> None:
        if self.state.options.clock:
            self.host.timers.set("clock", 1, self._tick)


def _made_a_four_way(before: RoomState, state: RoomState) -> str:
    """The name of another player who has just done so."""
    for old, new in zip(before.seats, state.seats, strict=False):
        if new is not state.own and (new.four_ways or 0) > (old.four_ways or 0):
            return new.name
    return ""
