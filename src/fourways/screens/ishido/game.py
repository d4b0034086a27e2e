"""A game of Ishido: it passes the player's wishes to the session, and shows what came of them."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from math import ceil

from fourways.audio.sounds import Effect
from fourways.core.words import Phrase, dotted, spaced, stopwatch, tr
from fourways.ishido import Square
from fourways.ishido.board import neighbours
from fourways.ishido.prospects import four_way_marks, stones_that_fit
from fourways.ishido.view import View
from fourways.play import coach
from fourways.play.flows import Chore
from fourways.play.ishido import wording
from fourways.play.ishido.match import IshidoMatch
from fourways.play.ishido.session import IshidoSession
from fourways.play.links import link_to_position, link_to_tournament
from fourways.play.matches.actions import Action, Aid, Redo, Undo
from fourways.play.records.results import about_medals
from fourways.play.records.sharing import message_of
from fourways.screens.art.marks import turn_pointer
from fourways.screens.display import Copy
from fourways.screens.ishido.board import BoardMarks
from fourways.screens.ishido.gestures import BoardScreen
from fourways.screens.ishido.panel import Panel, is_roomy
from fourways.screens.ishido.requesters import HelpForm, StonesLeftForm, TilesForm
from fourways.screens.ishido.result import IshidoResultScreen
from fourways.screens.ishido.review import offer_review
from fourways.screens.kit.commands import Command, Handlers
from fourways.screens.kit.medals import medals
from fourways.screens.kit.new_game import NewGameForm
from fourways.screens.kit.playing import PlayingScreen
from fourways.screens.page import Block, Group, Style, Text
from fourways.screens.palette import MINT, SALMON
from fourways.screens.scene import Align

_ABOUT_MARKS = Phrase("A diamond can still become a four-way, with that many of the stones left.")
_HELPS = (
    *(Command.MOVES, Command.TILES, Command.UNDO, Command.REDO, Command.BEST_MOVE, Command.CHANCES),
    *(Command.STONES_LEFT, Command.STONES_FOR, Command.REVIEW, Command.SAVE, Command.COPY),
)
_COMPUTERS_PAUSE = 0.4  # so that the player sees one move at a time


class IshidoScreen(PlayingScreen[IshidoSession], BoardScreen):
    """Any mode of Ishido."""

    _shows_legal = _marks_explained = False
    _advice: coach.Advice | None = None

    @property
    def title(self) -> str:
        return tr("Ishido")

    @property
    def view(self) -> View:
        return self.session.match.view

    @property
    def match(self) -> IshidoMatch:
        return self.session.match

    @property
    def takes_any_move(self) -> bool:
        return not (self.match.computers_turn or self.match.played_out or self.session.mode.vets)

    @property
    def pointer(self) -> str:
        return "" if self.match.mover is None else turn_pointer(self.match.mover)

    def page(self) -> Group:
        session, match = self.session, self.match
        left, mover = session.seconds_left, self.match.mover if self.view.players == 1 else None
        clock = dotted(
            "" if mover is None else session.names[mover],
            "" if left is None else stopwatch(ceil(left)),
        )
        at = self.cursor if self.shows_cursor else self.pointed
        open_square = (
            self.match.aided
            and at
            and at not in self.view.board
            and neighbours(self.view.board, at)
        )
        lit = stones_that_fit(self.view, at) if at and open_square else None
        board = self.board(Panel(session.names, "", self.match.aided, lit, session.beside))
        heading = session.mode.heading(match)
        corner: Block | None = medals(session.mode, self.view.four_ways[0], self.host.palette)
        if clock:
            corner = Text(clock, Style.FIGURE, Align.RIGHT)
        primary = Command.END_GAME if match.played_out else None
        status = self.status_under(heading)
        return self.framed(board, self._tools, heading, status, primary, self._opening, corner)

    @property
    def _opening(self) -> str:
        """What is said before the first move."""
        if self.view.moves or self.match.computers_turn or self.match.played_out:
            return ""
        if self.session.mode.medals:
            return about_medals(self.session.mode)
        return tr("Put the waiting stone beside one with its colour or its symbol.")

    @property
    def _tools(self) -> list[Command]:
        if self.match.allowed.refused:
            return [Command.RESTART, Command.END_GAME, Command.HELP]
        if self.match.played_out:
            return [Command.UNDO, Command.END_GAME, Command.HELP]
        best = Command.CHANCES if self._advice and self._advice.chances else Command.BEST_MOVE
        return [Command.UNDO, Command.MOVES, best, Command.HELP]

    @property
    def _sharing(self) -> Command:
        if self.match.own.get("word"):
            return Command.INVITE
        return Command.SEND_MOVE if self.match.people[1:] and self.match.deal else Command.COPY

    def more(self) -> Sequence[Sequence[Command]]:
        groups = (
            (Command.STONES_LEFT, Command.STONES_FOR, Command.REVIEW),
            (Command.END_GAME, Command.NEW_GAME),
            (self._sharing, Command.SAVE, Command.SETTINGS),
        )
        return [
            [each for each in group if each not in (*self._tools, *self.foreign)]
            for group in groups
        ]

    def handlers(self) -> Handlers:
        host, session = self.host, self.session
        return {
            Command.MOVES: self._moves,
            Command.TILES: lambda: host.ask(TilesForm(host, session.tiles())),
            Command.UNDO: partial(self._step, Undo()),
            Command.REDO: partial(self._step, Redo()),
            Command.BEST_MOVE: lambda: host.follow(session.best_move(), self._advise),
            Command.CHANCES: self._show_chances,
            Command.STONES_LEFT: self._stones_left,
            Command.STONES_FOR: self._ask_about_cursor,
            Command.REVIEW: partial(offer_review, host, session),
            Command.SAVE: self._save,
            Command.COPY: self._share,
            self._sharing: self._share if self._sharing is Command.COPY else self._send,
            Command.HELP: lambda: host.ask(HelpForm(host, not self.match.allowed.refused)),
            Command.RESTART: lambda: host.follow_if(session.restart(), lambda _: self._show()),
            Command.END_GAME: lambda: host.follow_if(session.confirm_end(), lambda _: self._end()),
            Command.NEW_GAME: lambda: host.ask(NewGameForm(host, session.mode)),
        }

    def idle(self) -> Collection[Command]:
        view, tree = self.view, self.match.tree
        to_move = not (self.match.played_out or self.match.computers_turn)
        helps = {
            Command.MOVES: to_move,
            Command.BEST_MOVE: to_move,
            Command.CHANCES: to_move and view.players == 1,
            Command.TILES: view.remaining,
            Command.UNDO: tree.can_undo,
            Command.REDO: tree.can_redo,
            Command.STONES_FOR: view.stones_left,
            Command.REVIEW: view.moves,
        }
        # Where helps are refused, trying one is answered with the reason.
        able = ({} if self.match.allowed.refused else helps) | {
            Command.RESTART: tree.moves,
            Command.COPY: self.match.deal,
        }
        return {command for command, can in able.items() if not can}

    def arrive(self) -> None:
        if self.match.allowed.refused:  # their keys still say why
            self.foreign = (*BoardScreen.foreign, *_HELPS)
        if self.keeps_up():
            self.session.attend(self.host.seen)
            self._show()

    def attend(self) -> None:
        self.session.attend(self.host.seen)
        self._wind_clock()

    def chores(self) -> Iterator[Chore]:
        return self.session.chores()

    def refresh(self) -> None:
        if self._shows_legal != self.profile.settings.show_legal:
            self._mark_legal()
            self.message = ""
            if self._shows_legal:
                self.match.allow()

    def place(self, square: Square) -> None:
        if not self.match.computers_turn:
            before = self.view
            breach = self.session.place(square)
            self._moved(before, wording.move(before, square))
            if breach:
                self.marks.point_at(breach._replace(stones=()))
                self.say(spaced(tr(breach.broken), tr("Undo takes the move back.")))
        elif not (self.host.thinking.busy or "computer" in self.host.timers):
            self._let_computer_move()

    def ask_about(self, square: Square) -> None:
        self.marks.fitting, self.marks.asked = self.session.stones_for(square), square
        self.say(wording.fitting(square, self.marks.fitting))

    def thinking_stopped(self, why: str) -> None:
        if self.match.computers_turn:
            why = spaced(why, tr("Choose any square to let the computer move."))
            self.shows_cursor = True
        self.say(why)

    def _step(self, action: Action) -> None:
        self.session.do(action)
        self._show()

    def _moved(self, before: View, message: str) -> None:
        view = self.view
        self._show(message)
        effect = self.landed(before)
        won = view.stopped and (self.match.winner in self.match.people or not view.stones_left)
        self.host.request(Effect.FLOURISH if won else effect)

    def _show(self, message: str = "") -> None:
        """Start afresh on the session's position."""
        host, session, view = self.host, self.session, self.view
        host.thinking.stop()  # whatever it was about has gone
        host.timers.drop("computer")
        if self.match.computers_turn:
            host.timers.set("computer", _COMPUTERS_PAUSE, self._let_computer_move)
        self.marks, self._advice = BoardMarks(last=view.moves[-1] if view.moves else None), None
        self._mark_legal()
        self._mark_prospects()
        self._wind_clock()
        if self.marks.prospects and not self._marks_explained:
            message, self._marks_explained = spaced(message, tr(_ABOUT_MARKS)), True
        if self.match.aided and view.players == 1:
            message = spaced(message, wording.homeless(view))
        aloud = wording.next_stone(view, session.names)
        if self.match.played_out:
            winner = session.verdict if view.players == 2 else ""
            aloud = spaced(message, session.results)
            message = spaced(session.stop_reason, winner, tr("End game shows your result."))
        self.say(message, spaced(aloud, wording.legal_list(self.marks.pays)))

    def _mark_legal(self) -> None:
        session, self._shows_legal = self.session, self.profile.settings.show_legal
        barred = self.match.allowed.refused or self.match.computers_turn or self.match.played_out
        self.marks.pays = session.moves() if self._shows_legal and not barred else {}

    def _moves(self) -> None:
        pays = self.marks.pays = self.session.moves()
        self.say(wording.legal_count(pays), wording.legal_list(pays))

    def _let_computer_move(self) -> None:
        self.host.follow(self.session.computer_moves(), partial(self._moved, self.view))

    def _advise(self, advice: coach.Advice) -> None:
        self._advice, self.cursor = advice, advice.square
        self.marks.tags = {}
        if other := advice.obvious:
            pays_less = self.view.points(other) < self.view.points(advice.square)
            self.marks.tags[other] = tr("worse") if pays_less else tr("obvious"), SALMON
        for square in (advice.square, *advice.equals):
            self.marks.tags[square] = tr("maybe") if advice.first else tr("best"), MINT
        self.marks.explain(advice.reason)
        self.say(tr(advice.text))

    def _show_chances(self) -> None:
        def advised(advice: coach.Advice) -> None:
            self._advise(advice)
            if not advice.first:
                self._show_chances()

        if not (advice := self._advice) or advice.first:
            self.host.follow(self.session.best_move(), advised)
        elif self.marks.heat or not advice.chances:
            self.marks.heat = {}
            self.say(tr(advice.text))
        else:
            self.marks.heat = {
                at: chance for at, chance in advice.chances.items() if at and chance >= 0.05
            }
            self.say(
                tr(
                    "Each square's chance of becoming a four-way, with good play after {best}.",
                    best=advice.square,
                )
            )

    def _stones_left(self) -> None:
        """Without room beside the board, they are shown over it."""
        wide = is_roomy(self.host)
        self._aid(not (wide and self.match.aided))
        if not wide:
            self.host.ask(StonesLeftForm(self.host, self.view, partial(self._aid, False)))

    def _aid(self, shown: bool) -> None:
        self.session.do(Aid(shown))
        self._mark_prospects()
        none_yet = tr(
            "No square is close to a four-way just now. A diamond will mark each that is."
        )
        about = tr(_ABOUT_MARKS) if self.marks.prospects else none_yet
        self.say(
            spaced(wording.homeless(self.view), about)
            if shown and not self.match.played_out
            else ""
        )

    def _mark_prospects(self) -> None:
        aided = self.match.aided and not self.match.played_out
        self.marks.prospects = four_way_marks(self.view) if aided else {}

    def _wind_clock(self) -> None:
        left = self.session.seconds_left
        if left is not None and self.session.clock.running:
            self.host.timers.set("clock", left % 1 + 0.005, self._tick)

    def _tick(self) -> None:
        self.session.do()  # the move's time is saved as it passes, or a reload would give it back
        if self.match.timed_out:
            self.host.request(Effect.BEEP)
            self._show()
        self._wind_clock()

    def _ask_about_cursor(self) -> None:
        if self.shows_cursor:
            self.ask_about(self.cursor)
        else:
            self.match.allow()
            self.asking = True
            cost = "" if self.match.aided else tr("That is a help.")
            self.say(spaced(tr("Choose an empty square, to see which stones fit it."), cost))

    def _share(self) -> None:
        self.match.allow()
        self.share(message_of(self.session, going_on=True))

    def _send(self) -> None:
        address, word = self.host.platform.address, self.match.own.get("word")
        link = (
            link_to_tournament(address, word)
            if word
            else link_to_position(address, self.match.game)
        )
        self.host.request(Copy(link))

    def _save(self) -> None:
        self.match.allow()
        title = tr("Save the record (this counts as a help)")
        self.save_as(title, wording.file_name(self.match.game), self.session.save_record)

    def _end(self) -> None:
        if self.view.moves:
            self.host.show(IshidoResultScreen.after(self.host, self.session))
        else:
            self.profile.hall.store(self.session)
            self.host.show_home()
