"""A walk through every screen and requester, and a made-up language to read them in."""

import gettext
import io
import pickle
import re
import time
from contextlib import contextmanager
from functools import cache

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo

from fourways.core import dates
from fourways.core.words import speak
from fourways.foursquare import Grade, Puzzle
from fourways.play.foursquare.lesson import BOARDS
from fourways.play.friends.invitations import Invitation
from fourways.play.ishido.lesson import STEPS
from fourways.play.modes import MODES, setup_to_open
from fourways.play.modes.computer import COMPUTER
from fourways.play.modes.daily import DAILY
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.ladder import LADDER
from fourways.play.modes.single import SINGLE
from fourways.play.modes.tournament import TOURNAMENT
from fourways.play.modes.two_player import TWO_PLAYER
from fourways.screens.display import Call, Think
from fourways.screens.foursquare.guide import PuzzleGuideScreen
from fourways.screens.home.how_to_play import TOPICS
from fourways.screens.home.rooms import ask_for_a_room
from fourways.screens.ishido.guide import GuideScreen
from fourways.screens.kit.host import Shape
from fourways.screens.kit.network import Network
from fourways.screens.kit.new_game import NewGameForm
from fourways.screens.learning.maxim import MaximScreen
from fourways.search.watch import News, Watch
from fourways.server import referee
from fourways.server.games import game_in, secret_for
from fourways.server.room import Options, Room
from fourways.server.states import state_of
from scripts.catalogues import KEYWORDS, SOURCE
from tests.rules.examples import recorded

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_ACCENTED = "áƀçðéƒĝĥíĵķļɱñóþɋŕšţúṽŵẋýž"
_FOREIGN = str.maketrans(_LETTERS + _LETTERS.upper(), _ACCENTED + _ACCENTED.upper())


def _made_up(english):
    """No plain letter is left, and a word is about 40% longer."""

    def word(found):
        text = found[0]
        return (
            text if text[0] == "{" else (text + text[: round(len(text) * 0.4)]).translate(_FOREIGN)
        )

    return re.sub(r"\{.*?\}|[A-Za-z]+", word, english)


@cache
def extracted():
    """Each message that Babel finds: a sentence, or a singular and a plural."""
    return {found[2] for found in extract_from_dir(SOURCE, keywords=KEYWORDS)}


@cache
def _language():
    catalogue, compiled = Catalog(locale="de", charset="utf-8", fuzzy=False), io.BytesIO()
    for english in extracted():
        single = isinstance(english, str)
        catalogue.add(english, _made_up(english) if single else tuple(map(_made_up, english)))
    write_mo(compiled, catalogue)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


@contextmanager
def made_up_language():
    speak(_language())
    try:
        yield
    finally:
        speak("en")


@cache
def _answer(job):
    return pickle.loads(job)(Watch())


def tour(midend):
    """Takes a new mid-end everywhere, and yields a name at each stop."""
    host, act, key = midend.host, midend.act, midend.key

    def keys(*names):
        for name in names:
            key(name)

    def place(*squares):
        for square in squares:
            keys(*str(square), "Enter")

    def think(most=1):
        for _ in range(most):
            for request in [each for each in midend.requests() if isinstance(each, Think)][-1:]:
                if request.job:
                    midend.heard(request.number, News.ANSWER, _answer(pickle.dumps(request.job)))

    def play(setup):
        host.play(setup)
        if host.forms and setup.mode is not TOURNAMENT:
            key("Y")
        midend.activate()

    def carry(*spots):
        for spot in spots:
            midend.focus("trays", spot)
            key("Space")

    def command(name):
        host.run(next(each for each in host.handlers() if each.name == name))
        midend.activate()

    def peek(name):
        command(name)
        yield name.lower()
        key("Escape")

    yield "home"
    if host.shape is not Shape.WIDE:
        act("tab play")
        yield "play"
    act(TWO_PLAYER.name)
    yield "against whom"
    key("Escape")
    for tab in ("learn", "you"):
        act(f"tab {tab}")
        yield tab
    act("tab today")
    for name in ("SETTINGS", "CREDITS", "OPTIONS", "HALL", "HISTORY", "CHARTS", "CALENDAR"):
        yield from peek(name)
    midend.pasted("")
    key("Enter")
    yield "friend"
    key("Escape")
    midend.open_file(__file__)
    yield "bad file"
    key("Escape")

    host.show(GuideScreen(host, SINGLE.setup()))
    midend.activate()
    yield "guide"
    place("e2")
    yield "guide refusal"
    host.show(PuzzleGuideScreen(host, FOURSQUARE.setup()))
    midend.activate()
    yield "puzzle guide"
    carry("sa2", "b1")
    yield "puzzle guide goes on"
    command("HOME")

    command("HOW_TO_PLAY")
    for number in range(len(TOPICS)):
        yield f"topic {number}"
        key("Right")
    command("LESSON")
    for number in range(len(STEPS)):
        yield f"lesson {number}"
        if number + 1 < len(STEPS):
            key("N")
    command("PRACTICE")
    yield "chapters"
    play(MODES["practice"].setup(practice=181))
    yield "problem"
    host.visit(MaximScreen(host, 5))
    midend.activate()
    yield "maxim"
    act("show")
    for step in range(4):
        yield f"maxim at work {step}"
        key("Right")
    place(host.screen.drill.tempting)
    yield "drill"
    place(host.screen.drill.right[0])
    yield "drill solved"
    command("HOME")
    yield from (stop + " opponents" for stop in peek("LADDER"))
    host.ask(NewGameForm(host, LADDER))
    yield "new race"
    key("Escape")
    play(LADDER.setup(deal=7, rung=4))
    think()
    place(*map(str, host.screen.session.match.rival[-1].moves[:24]))
    yield "ladder"

    game = recorded("fourteen-four-ways")
    play(setup_to_open(game.rewound(56)))
    keys("M", "?")
    think()
    yield "ishido moves"
    place(game.moves[0])
    yield "ishido refusal"
    midend.focus("board", str(game.moves[56]))
    key("Shift+Enter")
    yield "ishido fits"
    for name in ("TILES", "HELP", "RESTART", "END_GAME", "NEW_GAME", "REVIEW", "MORE"):
        yield from ("ishido " + stop for stop in peek(name))
    place(*game.moves[56:])
    yield "ishido stopped"
    key("Escape")
    midend.value("name0", "石道" * 12)
    yield "result at once"
    think(100)
    yield "result"
    yield from ("result " + stop for stop in peek("MORE"))
    command("REVIEW")
    think(3)
    yield "review alone"
    place(host.screen.view.legal[0])
    think(3)
    yield "variation"
    key("Escape")
    key("Escape")
    yield "hall with a score"
    command("REPLAY")
    keys("End", "Left")
    yield "replay"
    key("Escape")
    command("RESULT")
    yield "result revisited"
    key("Escape")
    for name in ("HISTORY", "CHARTS"):
        yield from ("full " + stop for stop in peek(name))
    play(DAILY.setup(daily=dates.today()))
    while not host.screen.view.stopped:
        place(host.screen.view.legal[0])
    yield "daily"
    key("Escape")
    yield "daily result"
    yield from ("full " + stop for stop in peek("CALENDAR"))

    play(COMPUTER.setup(deal=7, opponent="expert"))
    place("b1")
    yield "computer"
    play(setup_to_open(recorded("two-players").rewound(12)))
    yield "two players"
    command("REVIEW")
    key("Enter")
    think(20)
    yield "review"
    play(TOURNAMENT.setup())
    yield "tournament question"
    act("option1")
    yield "tournament word"
    midend.value("blank", "石道" * 3)
    keys("Enter", "M")
    yield "tournament"
    place(host.screen.view.legal[0])
    keys("Escape", "Y")
    yield "tournament result"

    play(FOURSQUARE.setup(deal=7, size=8, digits=10))
    key("?")
    yield "large puzzle"
    for name in ("TOOLS", "MORE"):
        yield from ("puzzle " + stop for stop in peek(name))
    keys("C", "7")
    yield "puzzle digit"
    play(FOURSQUARE.setup(deal=2, size=5, digits=8, grade=Grade.EXPERT))
    for press in range(3):
        key("?")
        yield f"hint {press}"
    key("A")
    carry(str(host.screen.session.hint.move.target), str(host.screen.session.hint.move.source))
    yield "notes"
    key("?")
    yield "wrong strike"
    command("HOME")
    act("tab learn")
    act("steps")
    act("step 5")
    yield "puzzle drill"
    key("?")
    yield "puzzle drill's reason"
    carry(*map(str, vars(host.screen.drill.move).values()))
    yield "puzzle drill solved"
    command("HOME")
    act("tab today")
    command("PUZZLE_LESSON")
    for number in range(len(BOARDS)):
        yield f"puzzle lesson {number}"
        key("N")
    puzzle = Puzzle.from_deal(7, size=3)
    play(FOURSQUARE.setup(deal=7, size=3, digits=10))
    yield "puzzle"
    for square, tile in zip(puzzle.grid.squares, puzzle.made_from, strict=True):
        carry(f"s{puzzle.grid.squares[puzzle.tiles.index(tile)]}", str(square))
        if str(square) == "b1":
            midend.focus("trays", "c1")
            key("F")
            yield "puzzle fits"
            key("P")
            yield "puzzle paused"
            key("P")
            for name in ("SOLVE", "NEW_GAME"):
                yield from ("puzzle " + stop for stop in peek(name))
    yield "puzzle result"
    command("HALL")
    yield "best times"
    command("RESULT")
    yield "puzzle result revisited"
    command("HOME")
    yield "home again"
    yield from _rooms(midend)


def _rooms(midend):
    """The server's own referee gives the answers. The names are as long as any can be."""
    host, at = midend.host, Invitation("http://127.0.0.1/", "0" * 24, "1")
    host.profile.remember(server=at.server)
    calls = []
    host.network = Network(calls.append)  # so that no front end makes them

    def made(kind, seats, **options):
        room = Room(id=at.room, kind=kind, options=Options(**options))
        for n in range(seats):
            referee.sit(room, ("Ẃ" * 24, "石道" * 12)[n % 2], str(n), time.time())
        return room

    def act(room, seat, do, **more):
        action = referee.Action(round=1, do=do, **more)
        referee.act(room, seat, action, lambda: secret_for(room.kind, room.options), time.time())

    def move(room, seat):
        moves = room.moves_of(seat)
        act(room, seat, "place", square=str(game_in(room, moves).legal[0]), move=len(moves))

    def show(room, you):
        if not (visit := host.screen.room) or visit.state.kind != room.kind:
            host.enter_room(at._replace(room=f"{len(calls):024}", token=at.token * (you == 0)))
        stream = [each for each in calls if isinstance(each, Call) and each.stream][-1]
        midend.answered(stream.number, 200, state_of(room, you).model_dump_json())

    ask_for_a_room(host, "race")
    yield "new room"
    midend.key("Escape")
    show(made("tournament", 1), None)
    yield "room invites"
    show(room := made("two-player", 1, clock=30), 0)
    yield "room waits"
    referee.sit(room, "石道" * 12, "1", time.time())
    for seat in (0, 1):
        move(room, seat)
    show(room, 0)
    yield "room for two"
    act(room := made("tournament", 3), 0, "start")
    for seat in (0, 1, 1):
        move(room, seat)
    show(room, 0)
    yield "room tournament"
    act(room, 0, "close")
    show(room, 0)
    yield "room is over"
    act(room := made("race", 3, size=3), 0, "start")
    act(room, 0, "begin")
    show(room, 0)
    yield "room race"
    host.show_home()
    yield "home with rooms"
