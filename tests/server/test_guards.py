"""What the server refuses, and what it never gives away."""

import json
import re
import sqlite3
from contextlib import ExitStack, closing
from itertools import cycle

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error

from fourways.core.errors import FourwaysError
from fourways.foursquare import read_puzzle
from fourways.ishido import read_record
from tests.server.hosting import PATIENCE, Caller, Server, Stream, solution

STONE = re.compile(r"(?<![\w-])[1-6][RGBPYC](?![\w-])")
NEW = {"kind": "two-player", "name": "Ann"}


def states_in(caller):
    """Each with all the bytes that brought it."""
    for text in caller.heard:
        body = text[text.find("{") :] if "{" in text else "{}"
        yield json.loads(body), text


@pytest.mark.parametrize("kind", ["two-player", "tournament"])
def test_no_byte_holds_a_stone_before_its_time_or_anothers_token(server, remote, kind):
    host = Caller.host(remote, kind)
    callers = [host, host.guest(), host.watcher()]
    with ExitStack() as stack:
        streams = [stack.enter_context(Stream(each)) for each in callers]
        state = host.does("start") if kind == "tournament" else host.state
        for seat in cycle([0, 0, 1]):  # so that one is far ahead
            if state["status"] == "over":
                break
            seat = seat if state["turn"] is None else state["turn"]
            state = state if state["seats"][seat]["done"] else callers[seat].moves(seat)
            for caller in callers if len(state["moves"]) % 8 == 0 else ():
                for path in ("", "/rounds/1", "/rounds/2"):
                    caller.call(path) if state["status"] != "over" else None
                caller.call("/actions", {"round": 1, "do": "place", "square": "a1", "move": 3})
        for stream in streams:
            stream.until(lambda state: state["status"] == "over")
    order = [*map(str, read_record(state["record"]).stones)]
    for seat, caller in enumerate(callers):
        looked_at = 0
        for said, text in states_in(caller):
            if said.get("status") != "over":
                shown = said.get("moves") is not None
                known = order[: 7 + len(said["moves"])] if shown else []
                assert sorted(STONE.findall(text)) == sorted(known), text
                assert not (shown and kind == "tournament" and said["you"] != seat)
                looked_at += "status" in said
            assert not any(each.token in text for each in callers[:2])
        assert looked_at > 10
    assert not any(each.token in server.log for each in callers[:2])


def test_no_byte_holds_a_tile_until_its_racer_begins(remote):
    ann = Caller.host(remote, "race", size=3)
    others = ann.guest(), ann.watcher()
    with Stream(others[0]) as first, Stream(others[1]) as second:
        ann.does("start")
        puzzle = ann.does("begin")["puzzle"]
        ann.does("solve", tiles=solution(puzzle))
        for stream in (first, second):
            stream.until(lambda state: state["seats"][0]["done"])
            stream.caller.call("/rounds/1")
    tiles = re.compile("|".join(rf"(?<![\w.]){tile}\b" for tile in read_puzzle(puzzle).tiles))
    assert len(tiles.findall(puzzle)) == 9
    for caller in others:
        assert [said for said, _ in states_in(caller) if tiles.search(json.dumps(said))] == []


def test_tokens_are_stored_hashed(client, fourways_home):
    ann = Caller.host(client, "two-player")
    stored = b"".join(path.read_bytes() for path in fourways_home.iterdir())
    assert (ann.room.encode() in stored, ann.token.encode() in stored) == (True, False)


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"{", 422, "JSON"),
        (b"\xff\xfe\xfd", 422, "body"),
        (b"[" * 5000, 422, "body"),
        (b"[]", 422, "body"),
        (json.dumps(NEW | {"kind": "chess"}).encode(), 422, "kind"),
        (json.dumps(NEW | {"name": " \n"}).encode(), 422, "name"),
        (json.dumps(NEW | {"name": "\ud800"}).encode(), 422, "name"),
        (json.dumps(NEW | {"size": 99}).encode(), 422, "size"),
        (json.dumps(NEW | {"deal": 7}).encode(), 422, "deal"),
        (b" " * 17_000, 413, "16 KB"),
    ],
    ids=range(10),
)
def test_a_bad_body_is_refused_by_its_cause(client, body, status, cause):
    for content in (body, iter([body])):
        answer = client.post(
            "/api/rooms", content=content, headers={"content-type": "application/json"}
        )
        assert (answer.status_code, cause in answer.json()["error"]) == (status, True), answer.text


def test_a_name_is_cleaned_and_stays_text(client):
    ann = Caller.host(client, "race", name=" <b>Zoë\x00\u202e </b>" + "x" * 99)
    name = ann.state["seats"][0]["name"]
    assert (name[:6], name.isprintable(), len(name) < 40) == ("<b>Zoë", True, True)


def test_too_much_from_one_address_is_refused_and_changes_nothing(serve):
    client = serve({"rooms": 1, "seats": 1, "actions": 1})
    ann = Caller.host(client, "two-player")
    bob = ann.guest()
    state = ann.moves()
    refused = [
        client.post("/api/rooms", json=NEW, headers={"X-Forwarded-For": "127.0.0.9"}),
        client.post(f"/api/rooms/{ann.room}/seats", json={"name": "Cy"}),
        bob.tries("resign"),
    ]
    assert ([each.status_code for each in refused], ann.state) == ([429] * 3, state)


def test_only_a_trusted_proxy_says_whom_it_speaks_for_and_streams_are_counted(remote):
    with Server("--most-rooms=1", "--most-streams=1", "--trust-proxy=127.0.0.1") as server:
        remote.base_url = server.address
        made = [
            remote.post("/api/rooms", json=NEW, headers={"X-Forwarded-For": f"127.0.0.{n}"})
            for n in (8, 9, 8)
        ]
        assert [each.status_code for each in made] == [201, 201, 429]
        with Stream(ann := Caller(remote, **made[0].json())) as stream:
            assert stream.until(bool)["seats"][0]["connected"]
            assert ann.call("/events").status_code == 429


@pytest.mark.parametrize(
    "named", ["https://example.org", "https://Example.org:443/games/fourways/", "example.org"]
)
def test_only_its_own_origin_and_those_named_may_call_it(serve, named):
    client = serve(origins=[named])
    origins = "http://testserver", "https://example.org", "https://example.com", "null"
    answers = [client.post("/api/rooms", json=NEW, headers={"Origin": it}) for it in origins]
    assert [each.status_code for each in answers] == [201, 201, 403, 403]
    allowed = [each.headers.get("access-control-allow-origin") for each in answers]
    assert allowed == [None, "https://example.org", None, None]


def test_each_player_sees_who_is_connected(remote):
    ann = Caller.host(remote, "two-player")
    with Stream(ann) as stream:
        with Stream(ann.guest()):
            stream.until(lambda state: [it["connected"] for it in state["seats"]] == [True, True])
        assert stream.until(lambda state: not state["seats"][1]["connected"])["status"] == "playing"


def test_a_database_from_a_later_release_is_left_alone(serve, fourways_home):
    serve()
    with closing(sqlite3.connect(fourways_home / "rooms.sqlite")) as db, db:
        db.execute("UPDATE facts SET value = '99' WHERE name = 'format'")
    with pytest.raises(FourwaysError, match="newer release"):
        serve()


def test_schemathesis_finds_no_server_error(server, remote):
    schema = schemathesis.openapi.from_url(f"{server.address}api/openapi.json")
    seats = [Caller.host(remote, kind, size=3) for kind in ("two-player", "tournament", "race")]
    for seat in seats:
        seat.guest()
        seat.tries("start")
    turns, statuses = cycle([*seats, None]), set()

    @settings(max_examples=40)
    @given(st.data())
    def try_it(operation, data):
        mode = data.draw(st.sampled_from(schemathesis.GenerationMode))
        case = data.draw(operation.as_strategy(generation_mode=mode))
        if (seat := next(turns)) and "room" in (case.path_parameters or ()):
            case.path_parameters["room"] = seat.room
            if isinstance(case.body, dict) and "do" in case.body:
                case.body["round"] = 1
        response = case.call(headers=seat and seat.headers, timeout=PATIENCE)
        statuses.add(response.status_code)
        case.validate_response(response, checks=[not_a_server_error])

    for found in schema.get_all_operations():
        if not found.ok().path.endswith("/events"):  # it never ends
            try_it(found.ok())
    assert {200, 201, 404, 409, 422} <= statuses
