"""A race's puzzle. It is played here with all the tools, and the server checks the solution."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from fourways.core.errors import FourwaysError
from fourways.core.tree import Tree
from fourways.core.words import tr
from fourways.foursquare import Position, read_puzzle
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.friends import wording
from fourways.play.friends.state import RACE, RoomState
from fourways.play.matches.stored import parse
from fourways.play.modes.rooms import ROOM_RACE
from fourways.screens.foursquare.game import FourSquareScreen
from fourways.screens.friends.common import InRoom
from fourways.screens.friends.lobby import LobbyScreen
from fourways.screens.friends.standings import above_strip, has_room_for_strip
from fourways.screens.friends.visit import Visit
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.host import Host
from fourways.screens.page import Block, Group

_NOT_IN_A_RACE = (Command.PAUSE, Command.NEW_GAME, Command.OPTIONS, Command.COPY, Command.EXPORT)


class RaceScreen(InRoom, FourSquareScreen):
    """Its clock is the server's, and never stops."""

    foreign = (*FourSquareScreen.foreign, Command.HINT, Command.SOLVE)

    def __init__(self, host: Host, room: Visit, state: RoomState) -> None:
        puzzle = read_puzzle(state.puzzle or "")
        puzzle = replace(puzzle, dealt_grade=puzzle.grade if puzzle.pinned else None)
        match = ROOM_RACE.begin(Tree(Position.start(puzzle)), {})
        with suppress(FourwaysError):
            kept = ROOM_RACE.restored(parse(room.seat.puzzle))
            match = kept if kept.puzzle == puzzle else match
        FourSquareScreen.__init__(self, host, FourSquareSession(ROOM_RACE, match))
        self.room, self._began = room, (state.own and state.own.began) or room.now
        self.session.watcher, self.session.ended = self._watch, True  # it is no game of the saves'

    def framed(self, body: Block, tools: Sequence[Command], *rest: Any, **named: Any) -> Group:
        state = self.room.state
        body = above_strip(self.host, body, state) if state else body
        standings = wording.standings(state) if state and not has_room_for_strip(self.host) else ""
        named["note"] = self.news or standings
        return super().framed(body, tools, tr(wording.TITLES[RACE]), *rest[1:], **named)

    def handlers(self) -> Handlers:
        own = {key: each for key, each in super().handlers().items() if key not in _NOT_IN_A_RACE}
        lobby = lambda: self.host.visit(LobbyScreen(self.host, self.room))  # noqa: E731
        return own | self.room_handlers() | {Command.STANDINGS: lobby}

    def more(self) -> Sequence[Sequence[Command]]:
        *usual, _ = super().more()
        return (Command.REDO, Command.RESTART, Command.RESIGN), *usual, (Command.SETTINGS,)

    @property
    def _tools(self) -> list[Command]:
        usual = [each for each in super()._tools if each not in (*_NOT_IN_A_RACE, *self.foreign)]
        return [*usual, Command.STANDINGS]

    def arrive(self) -> None:
        self.attend()
        super().arrive()
        self._watch()

    def attend(self) -> None:
        self._set_clock()
        super().attend()

    def _set_clock(self) -> None:
        self.session.clock.set(max(0, self.room.now - self._began))

    def hear(self, before: RoomState | None) -> None:
        self._set_clock()
        if self.news:
            self.message = ""

    def _watch(self, *_: object) -> None:
        visit, board = self.room, self.match.position.board
        visit.keep(puzzle=json.dumps(self.match.essence.stored()))
        own = visit.state and visit.state.own
        if self.match.played_out and visit.unsent.get("do") != "solve":
            visit.act("solve", tiles=[*map(str, board)])
        elif own and visit.unsent.get("placed", own.placed) != (placed := sum(map(bool, board))):
            visit.act("progress", placed=placed)
