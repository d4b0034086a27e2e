"""The three kinds of room, through the API."""

import pytest

from fourways.ishido import read_record
from fourways.server.room import DAY
from tests.server.hosting import Caller, legal, solution


def pair(client, **options):
    ann = Caller.host(client, "two-player", **options)
    return ann, ann.guest()


def started(client, kind, guests=1, **options):
    ann = Caller.host(client, kind, **options)
    others = [ann.guest(f"Guest {n}") for n in range(guests)]
    ann.does("start")
    return ann, *others


def of_seats(state, key):
    return [seat[key] for seat in state["seats"]]


def test_two_play_to_the_end_and_the_other_begins_the_next_round(client):
    ann = Caller.host(client, "two-player")
    assert (ann.state["status"], ann.state["board"]) == ("waiting", None)
    assert ann.tries("place", square="b1", move=0).json() == {"error": "This round has not begun."}
    players = ann, ann.guest()
    state = ann.state
    while state["status"] == "playing":
        assert state["record"] is None
        state = players[state["turn"]].moves()
    game = read_record(state["record"])
    assert (game.stopped, game.deal, [*game.scores]) == (True, None, of_seats(state, "score"))
    again = {"round": 1, "do": "again"}
    both = [each.call("/actions", again).json() for each in players]
    assert [(each["round"], each["turn"]) for each in both] == [(2, 1), (2, 1)]
    assert sum(of_seats(both[0], "wins")) == (game.scores[0] != game.scores[1])
    assert ann.watcher().call("/rounds/1").json()["records"] == [state["record"]] * 2
    assert [ann.call(f"/rounds/{n}").status_code for n in (2, 3)] == [409, 404]


def test_a_move_sent_again_changes_nothing_and_a_stale_one_is_refused(client):
    ann, bob = pair(client)
    first, other, *_ = legal(ann.state)
    move = {"round": 1, "do": "place", "square": first, "move": 0}
    assert bob.call("/actions", move).status_code == 403
    after = ann.call("/actions", move).json()
    assert ann.call("/actions", move).json() == after
    for change, status in (({"square": other}, 409), ({"round": 0}, 409), ({"move": 5}, 409)):
        assert ann.call("/actions", move | change).status_code == status
    for square in ("z9", "", "a1", "é"):
        answer = bob.call("/actions", move | {"move": 1, "square": square})
        assert (answer.status_code, bool(answer.json()["error"])) == (422, True)
    assert ann.watcher().call("/actions", move).status_code == 401
    assert Caller(client, ann.room, "guess").call().status_code == 401
    assert Caller(client, "nowhere").call().status_code == 404
    assert ann.state == after


def test_a_key_makes_a_room_or_a_seat_only_once(client):
    wanted = {"kind": "two-player", "name": "Ann", "key": "k" * 20}
    first, second = (client.post("/api/rooms", json=wanted).json() for _ in range(2))
    assert first == second
    seats = f"/api/rooms/{first['room']}/seats"
    tokens = [client.post(seats, json={"name": "Bob", "key": "b"}).json() for _ in range(2)]
    assert tokens[0] == tokens[1] != first
    assert client.post(seats, json={"name": "Bob"}).status_code == 409


def test_whoever_resigns_loses_whatever_the_score(client):
    ann, _ = pair(client)
    ann.moves()
    state = ann.does("resign")
    assert (state["status"], of_seats(state, "place")) == ("over", [2, 1])


def test_the_clock_starts_after_a_players_first_move_and_runs_out_unwatched(client, pass_time):
    ann, bob = pair(client, clock=30)
    for player in (ann, bob):
        pass_time(DAY)
        state = player.moves()
    pass_time(29)
    assert bob.state == state
    pass_time(2)
    state = bob.state
    assert (of_seats(state, "ending"), of_seats(state, "place")) == (["time", "closed"], [2, 1])


def test_an_opponent_who_is_away_for_a_day_can_be_left_with_no_winner(client, pass_time):
    ann, _ = pair(client)
    ann.moves()
    assert ann.tries("abandon").status_code == 409
    pass_time(DAY + 1)
    state = ann.does("abandon")
    assert (state["status"], of_seats(state, "wins")) == ("over", [0, 0])


def test_a_game_with_a_clock_can_be_left_only_while_none_is_running(client, pass_time):
    (ann, _), (timed, other) = (pair(client, clock=3 * DAY) for _ in range(2))
    for player in (ann, timed, other, timed):
        player.moves()
    pass_time(DAY + 1)
    assert (ann.does("abandon")["status"], timed.tries("abandon").status_code) == ("over", 409)


@pytest.mark.parametrize("kind", ["tournament", "race"])
def test_a_round_that_its_host_has_left_can_be_ended_unless_time_will(client, pass_time, kind):
    (_, live), (_, timed) = (started(client, kind, size=3, lasts=it) for it in ("live", "week"))
    live.does("resign")
    assert live.tries("abandon").status_code == 409
    pass_time(DAY + 1)
    assert [live.does("abandon")["status"] for _ in range(2)] == ["over"] * 2
    assert timed.tries("abandon").status_code == 409


@pytest.mark.parametrize(("body", "kind"), [("{", "json"), ("[]", "json"), ("{}", "x-form")])
def test_a_body_that_is_no_json_object_is_called_so(client, body, kind):
    answer = client.post(
        "/api/rooms", content=body, headers={"Content-Type": f"application/{kind}"}
    )
    assert (answer.status_code, "application/json" in answer.json()["error"]) == (422, True)


def test_the_site_uses_its_server_under_either_name_of_its_page(serve, tmp_path):
    (tmp_path / "index.html").write_text('<meta name="server" content="" />')
    client = serve(site=tmp_path)
    assert all('content="."' in client.get(page).text for page in ("/", "/index.html"))


def test_a_tournament_gives_all_the_same_stones_and_equals_share_a_place(client):
    host = Caller.host(client, "tournament")
    players = host, host.guest("Bob"), host.guest("Cy")
    assert players[1].tries("start").status_code == 403
    host.does("start")
    assert client.post(f"/api/rooms/{host.room}/seats", json={"name": "Di"}).status_code == 409
    for player, moves in zip(players, (3, 3, 1), strict=True):
        for _ in range(moves):
            player.moves()
        state = player.does("resign")
    assert (state["status"], of_seats(state, "place")) == ("over", [1, 1, 3])
    records = host.call("/rounds/1").json()["records"]
    assert len({read_record(each).stones for each in records}) == 1
    assert players[1].tries("again").status_code == 403
    assert of_seats(host.does("again"), "wins") == [1, 1, 0]


def test_an_open_round_takes_latecomers_and_lasts_its_time(client, pass_time):
    (host,) = started(client, "tournament", 0, lasts="day")
    host.moves()
    host.does("resign")
    pass_time(DAY - 60)
    late = host.guest()
    assert late.moves()["status"] == "playing"
    pass_time(61)
    assert (late.state["status"], of_seats(late.state, "score")) == ("over", [1, 1])


def test_a_room_holds_32_and_the_host_can_remove_one_and_close_the_round(client):
    host, first, *_ = started(client, "tournament", 31, lasts="week")
    assert client.post(f"/api/rooms/{host.room}/seats", json={"name": "33"}).status_code == 409
    assert (first.tries("remove", seat=2).status_code, first.tries("close").status_code) == (
        403,
        403,
    )
    host.does("remove", seat=1)
    assert first.call().status_code == 403
    host.guest("33")
    assert host.does("close")["status"] == "over"


@pytest.mark.parametrize("grade", [None, "medium"])
def test_a_racers_time_runs_from_their_own_beginning(client, pass_time, grade):
    ann, bob = started(client, "race", size=3, grade=grade)
    assert (ann.state["puzzle"], ann.tries("solve", tiles=[]).status_code) == (None, 409)
    tiles = solution(ann.does("begin")["puzzle"])
    ann.does("progress", placed=4)
    assert (bob.state["puzzle"], of_seats(bob.state, "placed")) == (None, [4, 0])
    pass_time(100)
    bob.does("begin")
    for wrong in (tiles[::-1], tiles[:4], ["0000"] * 9, ["x"] * 9):
        assert bob.tries("solve", tiles=wrong).status_code == 422
    ann.does("solve", tiles=tiles)
    pass_time(50)
    state = bob.does("solve", tiles=tiles)
    assert (state["status"], of_seats(state, "place")) == ("over", [2, 1])
    assert [seconds // 50 for seconds in of_seats(state, "seconds")] == [2, 1]


def test_a_room_outlives_its_process_but_not_30_idle_days(serve, pass_time):
    ann, _ = pair(serve())
    state = ann.moves()
    pass_time(29 * DAY)
    ann.client = serve()
    assert ann.state == state
    pass_time(2 * DAY)
    ann.client = serve()
    assert ann.call().status_code == 404
