"""Playing with no front end."""

from fourways.core.tree import Tree
from fourways.foursquare import Position
from fourways.play.flows import Job, Reply
from fourways.play.foursquare.session import FourSquareSession
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.search.watch import Watch


def follow(flow, *replies):
    """The flow's result and its questions. Each reply is used, and jobs run in this process."""
    left, asked, sent = list(replies), [], None
    while True:
        try:
            wanted = flow.send(sent)
        except StopIteration as end:
            assert not left
            return end.value, asked
        if isinstance(wanted, Job):
            sent = wanted.work(Watch())
        else:
            asked.append(wanted)
            sent = reply if isinstance(reply := left.pop(0), Reply) else Reply(reply)
            assert sent.word in [offered.word for offered in wanted.answers]


def answer(flow, *replies):
    return follow(flow, *replies)[0]


def session_on(puzzle):
    return FourSquareSession(FOURSQUARE, FOURSQUARE.begin(Tree(Position.start(puzzle)), {}))


def advance(session, moves):
    for _ in range(moves):
        session.place(session.match.game.legal[0])
    return session
