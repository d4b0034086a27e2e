"""Each kind of room, in real browsers, on a real server that serves the site."""

import httpx2
import pytest
from playwright.sync_api import expect

from fourways.foursquare import read_puzzle
from fourways.play.friends.invitations import invitation_in
from tests.server.hosting import PATIENCE, Caller, Server, legal, solution
from tests.web.visitor import INSECURE, LAPTOP, SMALLEST
from tests.window.conftest import launch

__all__ = ["launch"]


@pytest.fixture
def server(site, tmp_path):
    with Server(f"--site={site}", f"--database=sqlite:///{tmp_path}/rooms") as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture
def api(server):
    with httpx2.Client(base_url=server.address, timeout=PATIENCE) as client:
        yield client


def as_seat(visitor, api, action):
    """What a visitor may know, once `action` has seated them: the tests must find legal moves."""
    with visitor.page.expect_response(lambda it: it.status == 201) as seated:
        action()
    return Caller(api, **seated.value.json())


def invite(visitor, api, *options):
    visitor.turn_to("Play")
    visitor.choose("With friends")
    for option in options:  # each is one step from the last
        visitor.choose(option)
    visitor.top.get_by_label("Name", exact=True).fill("Ann")
    seat = as_seat(visitor, api, lambda: visitor.choose("Invite"))
    expect(visitor.page.get_by_role("group", name="QR code")).to_be_visible()
    return visitor.page.get_by_label("Link", exact=True).input_value(), seat


def join(visit, api, link, **options):
    address, _, query = link.partition("?")
    visitor = visit(f"?{query}", at=address, **options)
    visitor.page.get_by_label("Name", exact=True).fill("Bob")
    return visitor, as_seat(visitor, api, lambda: visitor.choose("Take a seat"))


def move(visitor, seat):
    """Gives the state after it."""
    visitor.spot("a1").wait_for()
    with visitor.page.expect_response(lambda it: it.url.endswith("/actions")) as answer:
        visitor.tap(legal(seat.state)[0])
    return answer.value.json()


def test_a_phone_plays_the_window_through_a_lost_connection_and_a_restart(
    server, api, visit, launch, qtbot
):
    link, seat = invite(
        phone := visit(at=server.address, size=SMALLEST),
        api,
        "Game: Tournament",
        "Game: Two players",
    )
    window = launch(invitation_in(link))
    window.choose("Go there")
    wait = lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)  # noqa: E731
    wait(lambda: window.named("Take a seat"))
    window.window.value("name", "Bob")
    window.choose("Take a seat")
    room = window.screen.room
    wait(lambda: room.state.own)
    while (state := seat.state)["status"] == "playing":
        made = len(state["moves"])
        if state["turn"] == 1:
            wait(lambda made=made: len(room.state.moves) == made)
            window.click(legal(state)[0])
            wait(lambda made=made: len(room.state.moves) > made)
            continue
        phone.sees("Your turn")
        if made == 4:
            phone.page.context.set_offline(True)
            phone.tap(square := legal(state)[0])
            phone.sees("Reconnecting")
            assert "empty" not in phone.name(square)
            server.kill()
            wait(lambda: room.lost)
            server.start()
            phone.page.context.set_offline(False)
            wait(lambda: len(room.state.moves) == 5)
            assert str(room.state.moves[4]) == square
        else:
            move(phone, seat)
        phone.sees("Bob is to move." if seat.state["status"] == "playing" else "Another round")
    wait(lambda: window.named("Your result"))
    assert window.midend.host.profile.storage.history(0, 9)[0].score == state["seats"][1]["score"]
    phone.sees("Another round")
    phone.choose("Another round")
    wait(lambda: room.state.round == 2 and room.state.your_turn)
    phone.sees("Bob is to move.")


def test_a_tournament_is_played_on_an_origin_that_is_not_secure(server, api, visit):
    ann = visit(at=server.address.replace("127.0.0.1", INSECURE))
    assert ann.page.evaluate("[isSecureContext, navigator.clipboard]") == [False, None]
    link, anns = invite(ann, api, "Game: Tournament")
    bob, bobs = join(visit, api, link, size=LAPTOP)
    ann.sees("Bob")
    ann.choose("Start")
    move(bob, bobs)
    bob.page.reload()
    bob.wait()
    move(bob, bobs)
    bob.choose("Resign", "Resign")
    while move(ann, anns)["status"] == "playing":
        ann.settle()
    ann.sees("You win!")
    bob.sees("Ann wins")
    ann.choose("Another round")
    assert move(bob, bobs)["round"] == 2


def test_a_race_is_won_and_a_seat_moves_to_another_device_by_its_link(server, api, visit):
    link, anns = invite(ann := visit(at=server.address), api)
    bobs = anns.guest()
    ann.choose("Start")
    bob = visit(f"?{link.partition('?')[2]}", at=server.address)
    bob.sees("Standings")
    bob.page.goto(f"{link}#token={bobs.token}")  # which loads nothing anew
    bob.sees("Begin, and start my clock")
    bob.choose("Begin, and start my clock")
    assert bobs.token not in bob.page.url
    bob.spot("a1").wait_for()
    puzzle = read_puzzle(written := bobs.state["puzzle"])
    store = dict(zip(puzzle.grid.squares, map(str, puzzle.tiles), strict=True))
    for square, tile in zip(puzzle.grid.squares, solution(written), strict=True):
        source = (
            square
            if square in puzzle.pinned
            else next(at for at in store if store[at] == tile and at not in puzzle.pinned)
        )
        del store[source]
        if square not in puzzle.pinned:
            bob.drag(f"s{source}", str(square))
    ann.sees("1. Bob")
    ann.choose("End the round now", "End the round now")
    bob.sees("You win!")
    ann.sees("Bob wins")
    ann.choose("Another round")
    bob.sees("Begin, and start my clock")
