"""Rooms as a player meets them, against a real server."""

import json
import re
import time
from itertools import count, product

import pytest

from fourways.audio.sounds import Effect
from fourways.play.friends.invitations import NONSENSE, invitation_in
from fourways.play.friends.seats import Seat, give_up, seats_in
from fourways.play.friends.wording import situation
from fourways.play.records.columns import listings
from fourways.play.transfer import export_to
from fourways.screens.scene import Motion
from tests.screens.conftest import clock, hasty, timed_modules
from tests.screens.looking import texts
from tests.screens.player import PHONE, UPRIGHT, Player
from tests.server.hosting import Caller, legal, solution
from tests.server.players import OnlinePlayer
from tests.storage.examples import add, entry

__all__ = ["clock", "hasty", "timed_modules"]


@pytest.fixture
def launch(server, clock, tmp_path, monkeypatch):
    """On a phone that uses the server, in a home of its own unless one is named."""
    clock.time, players, homes = time.time, [], count()

    def launch(link="", home=None, platform=None):
        monkeypatch.setenv("FOURWAYS_HOME", str(tmp_path / (home or str(next(homes)))))
        site = PHONE._replace(address=server.address, server=server.address)
        players.append(player := OnlinePlayer(clock, None, UPRIGHT, platform or site))
        if link:
            player.send("open_link", link.partition("?")[2])
        return player

    yield launch
    for player in players:
        player.close()


def invite(player, kind, *options):
    player.send("act", "tab play")
    player.choose("With friends")
    for option in (kind, *options):
        player.select(option)
    player.type("Ann", "name")
    player.choose("Invite")
    player.sees("Invite your friends")
    player.choose("Send the link")
    return player.clipboard


def sit(player, name="Bob"):
    player.sees("Take a seat")
    player.type(name, "name")
    player.choose("Take a seat")
    player.until(lambda: player.screen.room.state.own)
    return player


def state(player):
    return player.screen.room.state


def move(player):
    made = len(state(player).moves)
    player.click(str(player.screen.view.legal[0]))
    player.until(lambda: len(state(player).moves) > made and not player.screen.room.unsent)


def against_a_bot(launch, remote, **options):
    """The player is to move."""
    bot = Caller.host(remote, "two-player", "Bot", **options)
    player = sit(launch(f"?room={bot.room}", "home"))
    bot.moves()
    player.sees("Your turn")
    return player, bot


def test_two_play_to_the_end_each_with_an_entry_and_then_another_round(launch, hasty):
    link = invite(ann := launch(), "Two players")
    players = ann, sit(launch(link))
    for turn in count():
        player = players[turn % 2]
        player.until(lambda it=player, n=turn: state(it).board and len(state(it).moves) == n)
        if state(player).status == "over":
            break
        move(player)
    for seat, player in enumerate(players):
        player.sees("Another round")
        (own,) = player.profile.storage.history(0, 9)
        assert (own.name, own.score) == (["Ann", "Bob"][seat], state(ann).seats[seat].score)
        assert own.listing.page == "room"
    ann.choose("Your result", "Review", "Back", "Back")
    for player in players:
        player.choose("Another round")
    players[1].sees("Your turn")
    ann.sees("Bob is to move.")
    assert state(ann).round == 2


def test_the_others_stone_glides_though_a_finger_made_the_move_before(launch, remote):
    player, bot = against_a_bot(launch, remote)
    player.click(str(player.screen.view.legal[0]), touch=True)
    player.until(lambda: len(state(player).moves) == 2)
    assert player.items["stone 7"].motion is Motion.STILL
    bot.moves()
    player.until(lambda: len(state(player).moves) == 3)
    assert player.items["stone 8"].motion is Motion.GLIDE


def test_a_move_shows_at_once_and_is_made_once_though_its_answer_is_lost(launch, remote):
    player, bot = against_a_bot(launch, remote)
    player.deaf_to, square = "/actions", str(player.screen.view.legal[0])
    player.click(square)
    assert ("empty" in player.spot(square).name, player.screen.view.touchstone) == (False, None)
    player.until(lambda: len(state(player).moves) == 2)
    player.close()
    player = launch(f"?room={bot.room}", "home")
    player.until(lambda: not player.screen.room.unsent)
    assert (bot.state["moves"][1:], player.screen.room.trouble) == ([square], None)


def test_one_seat_in_two_places_makes_one_move(launch, remote):
    first, bot = against_a_bot(launch, remote)
    first.choose("Play on another device")
    assert "Keep it to yourself" in first.text
    first.choose("Send the link")
    assert first.message == "Copied"
    second = launch(first.clipboard)
    second.sees("Your turn")
    squares = legal(bot.state)
    first.click(squares[0])
    second.click(squares[-1])
    for player in (first, second):
        player.until(lambda it=player: state(it).moves[1:] and not it.screen.room.unsent)
        assert [*map(str, player.screen.view.moves)] == bot.state["moves"]


def test_there_is_no_help_and_no_undo(launch, remote):
    player, _ = against_a_bot(launch, remote)
    player.key("u", "m", "t", "?")
    assert (player.beeps, player.marked("pay"), player.requester) == (4, [], None)


def test_today_says_whose_turn_it_is_and_enters_what_ended_meanwhile(launch, remote):
    player, bot = against_a_bot(launch, remote)
    move(player)
    player.send("attend", False)
    bot.moves()
    player.until(lambda: player.display.title == "Your turn")
    assert player.sounds.count(Effect.CALL) == 1
    player.close()
    player = launch(home="home")
    assert player.button("Two players · Bot").detail == "Your turn"
    player.close()
    bot.does("resign")
    bot.does("again")
    player = launch(home="home")
    player.until(player.profile.storage.count)
    player.choose("History")
    assert "won" in " ".join(player.table.rows[0])


def test_a_tournament_has_standings_and_boards_to_compare(launch):
    link = invite(ann := launch(), "Tournament")
    bob, watcher = sit(launch(link)), launch(link)
    ann.sees("Bob")
    ann.choose("Start")
    for player, moves in ((ann, 1), (bob, 3)):
        player.until(lambda it=player: state(it).board)
        for _ in range(moves):
            move(player)
        player.choose("Resign", "Resign")
    bob.sees("You win!")
    watcher.sees("Bob wins")
    ann.sees("Bob wins")
    ann.choose("Compare the boards")
    ann.until(lambda: ann.display.title == "Replay")
    assert (len(ann.screen.game.moves), ann.screen.tree.done) == (3, 2)
    assert (watcher.profile.storage.count(), "Another round" in bob.labels) == (0, False)


def test_a_race_is_kept_through_a_reload_and_enters_no_best_times(launch):
    link = invite(ann := launch(home="home"), "Race", "3 × 3")
    ann.choose("Start")
    ann.sees("Begin, and start my clock")
    ann.choose("Begin, and start my clock")
    ann.until(lambda: state(ann).puzzle)
    for at, tile in enumerate(solution(state(ann).puzzle)):
        position = ann.match.position
        square = position.puzzle.grid.squares[at]
        if at == 4:
            ann.close()
            ann = launch(link, "home")
        if not position.board[at]:
            source = next(
                it for it in position.places() if it.in_store and str(position[it]) == tile
            )
            ann.drag(str(source), str(square))
    ann.sees("You win!")
    ann.choose("Your result")
    assert ("place 1 of 1" in ann.texts, "moves" in ann.texts) == (True, False)
    ann.choose("Home", "High scores")
    assert ann.profile.storage.count() == 1
    assert all(not ann.profile.storage.best(it) for it in listings(ann.profile.storage))


def test_a_new_server_is_asked_about_and_gets_no_others_token(launch, remote, server, tmp_path):
    bot = Caller.host(remote, "two-player")
    player = launch(f"?room={bot.room}&server={server.address}", platform=PHONE)
    assert (server.address in player.text, player.calls) == (True, [])
    player.choose("Go there")
    token = sit(player).screen.room.seat.at.token
    other = server.address.replace("127.0.0.1", "localhost")
    player.send("open_link", f"room={bot.room}&server={other}")
    player.choose("Go there")
    assert {call.token for call in player.calls if call.url.startswith(other)} == {""}
    add(player.profile.storage, entry("Ann"))
    for _ in export_to(player.profile, str(file := tmp_path / "export")):
        pass
    assert token.encode() not in file.read_bytes()


def test_someone_who_stays_offline_calls_nobody(launch):
    player = launch()
    player.send("act", "tab play")
    player.choose("With friends", "Cancel", "Single player", "Home")
    player.wait(600)
    assert player.calls == []


def test_no_state_that_a_server_sends_breaks_the_game_or_makes_a_wrong_entry(clock, remote):
    clock.time = time.time
    ann = Caller.host(remote, "two-player", clock=30)
    ann.guest()
    states = [ann.moves(), ann.does("resign")]
    player = Player(clock, None, UPRIGHT, PHONE._replace(server="http://127.0.0.1/"))
    odd = [None, -1, 99, 1e300, "", "a1", "9Z", [], ["a1"], {}, {"a1": "1R"}, True]
    texts = ["", "[]", "{", "null", "[" * 9999, '{"version": NaN}']
    for good in states:
        texts += [json.dumps(good | {key: it}) for key in good for it in odd]
        for key, it in product(good["seats"][0], odd):
            texts.append(json.dumps(good | {"seats": [seat | {key: it} for seat in good["seats"]]}))
    refused = 0
    for n, text in enumerate(texts):
        player.send("open_link", f"room={n:08}#token=secret")
        player.send("answered", player.asked[-1].number, 200, text)
        refused += str(NONSENSE) in player.text
        give_up(player.profile.storage, player.screen.room.seat)
    assert refused > len(texts) / 2
    scores = {each.score for each in player.profile.storage.history(0, 9999)}
    assert scores == {states[1]["seats"][0]["score"]}
    player.close()


def held(player):
    return [seat.at.token for seat in seats_in(player.profile.storage)]


def answer(player, path, status, text):
    """The last call to that path, in the server's place."""
    call = [each for each in player.calls if each.url.endswith(path)][-1]
    player.send("answered", call.number, status, text)


def test_a_link_to_another_seat_asks_first_and_a_cut_one_costs_no_seat(launch, remote):
    player, bot = against_a_bot(launch, remote)
    own = held(player)
    player.send("open_link", f"room={bot.room}#token={bot.token}")
    player.key("Enter")
    assert (held(player), state(player).you) == (own, 1)
    player.send("open_link", f"room={bot.room}#token={own[0][:-1]}")
    player.choose("Take a seat")
    player.until(lambda: state(player))
    assert (held(player), state(player).you, "cut short" in player.text) == (own, 1, True)
    player.send("open_link", f"room={bot.room}#token={bot.token}")
    player.choose("Take a seat")
    player.until(lambda: held(player) == [bot.token])


def test_a_seat_is_taken_once_though_its_answer_is_lost_and_the_page_is_reloaded(launch, remote):
    bot = Caller.host(remote, "two-player")
    player = launch(f"?room={bot.room}", "home")
    player.deaf_to = "/seats"
    player.sees("Take a seat")
    player.type("Bob", "name")
    player.choose("Take a seat")
    player.until(lambda: state(player).board)
    player.close()
    player = launch(f"?room={bot.room}", "home")
    player.until(lambda: state(player).you == 1)
    assert "Resign" in player.labels


@pytest.mark.parametrize("at_home", [False, True])
def test_a_removed_player_is_told_so_and_has_no_more_turns(launch, remote, at_home):
    host = Caller.host(remote, "tournament")
    player = sit(launch(f"?room={host.room}"))
    host.does("start")
    player.until(lambda: state(player).board)
    if at_home:
        player.choose("Home")
    host.does("remove", seat=1)
    player.wait(61)
    player.sees("The host has removed you")
    assert (held(player), "Resign" in player.labels) == ([], False)


def test_a_move_that_was_never_sent_goes_from_home(launch, remote):
    player, bot = against_a_bot(launch, remote)
    visit, square = player.screen.room, legal(bot.state)[0]
    visit.keep(unsent=json.dumps({"round": 1, "do": "place", "square": square, "move": 1}))
    player.close()
    player = launch(home="home")
    player.sees("Waiting for Bot")
    assert bot.state["moves"][1:] == [square]


def test_a_late_answer_does_not_undo_what_a_later_visit_has_kept(launch, remote):
    player, bot = against_a_bot(launch, remote)
    player.click(legal(bot.state)[0])
    (late,) = [each for each in player.calls if each.url.endswith("/actions")]
    player.send("open_link", f"room={bot.room}")
    player.choose("Resign", "Resign")
    player.send("answered", late.number, 409, "")
    assert "resign" in seats_in(player.profile.storage)[0].unsent


def test_a_server_that_has_gone_back_to_a_backup_is_followed(launch, remote):
    player, bot = against_a_bot(launch, remote)
    answer(player, "/events", 200, json.dumps(bot.state | {"you": 1, "version": 999}))
    answer(player, "/events", 0, "")
    move(player)
    player.sees("Bot is to move.")


def test_a_clock_is_the_servers_on_a_device_whose_own_is_wrong(launch, remote, clock):
    clock.time = lambda: time.time() + 600
    player, _ = against_a_bot(launch, remote, clock=3 * 86_400)
    assert player.screen.room.now == pytest.approx(time.time(), abs=60)
    race = Caller.host(remote, "race", size=3)
    for do in ("start", "begin"):
        race.does(do)
    player.send("open_link", f"room={race.room}#token={race.token}")
    player.until(lambda: state(player))
    assert re.search(r"^0:\d\d$", player.text, re.MULTILINE)


def test_a_hidden_tab_calls_its_player_on_home_too(launch, remote):
    player, bot = against_a_bot(launch, remote)
    move(player)
    player.choose("Home")
    player.send("attend", False)
    bot.moves()
    player.wait(61)
    player.until(lambda: player.display.title == "Your turn")
    assert Effect.CALL in player.sounds


def test_a_seat_outlasts_a_missing_room_until_that_can_have_been_deleted(launch, remote, clock):
    player, bot = against_a_bot(launch, remote)
    for days, seats in ((1, 1), (31, 0)):
        clock.time = lambda days=days: time.time() + days * 86_400
        player.midend.host.show_home()
        player.send("tick")
        answer(player, bot.room, 404, Caller(remote, "0" * 24).call().text)
        assert len(held(player)) == seats


@pytest.mark.parametrize(
    ("status", "said"),
    [(0, "cannot be reached"), (403, "does not allow"), (404, "no Fourways server")],
)
def test_what_is_no_fourways_server_is_not_taken_at_its_status(launch, status, said):
    player = launch(f"?room={'0' * 24}#token=secret")
    answer(player, "/events", status, "<html>")
    assert (said in player.text, held(player)) == (True, ["secret"])


def test_a_static_sites_invitation_names_its_server_for_the_window(launch, server):
    link = invite(launch(platform=PHONE._replace(server=server.address)), "Two players")
    assert (link.startswith(PHONE.address), invitation_in(link).server) == (True, server.address)


def test_equals_share_first_place_and_the_result_comes_before_a_long_list(launch, remote):
    host = Caller.host(remote, "tournament")
    player, *_ = sit(launch(f"?room={host.room}")), host.guest(), host.guest()
    host.does("start")
    player.until(lambda: state(player).board)
    move(player)
    host.moves()
    host.does("close")
    player.sees("You share first place")
    assert player.labels.index("Your result") < player.labels.index("The game of Ann")


@pytest.mark.parametrize(
    ("kind", "options", "terms"),
    [
        ("two-player", {"clock": 30, "lasts": "day"}, "Standard rules · 30 s a move"),
        ("tournament", {"rules": "classic", "lasts": "week"}, "Classic rules · open for a week"),
        ("race", {"size": 5, "grade": "easy", "clock": 30}, "5×5 · 10 digits · Easy"),
    ],
)
def test_a_guest_is_told_the_terms_before_taking_a_seat(launch, remote, kind, options, terms):
    player = launch(f"?room={Caller.host(remote, kind, **options).room}")
    player.sees("Take a seat")
    assert terms in player.text.splitlines()


def test_a_link_that_no_other_device_can_follow_is_called_so(launch):
    invite(player := launch(), "Two players")
    assert "works only on this computer" in player.text
    links = (f"http://{at}:8000/?room={'0' * 24}" for at in ("localhost", "[::1]", "192.168.1.2"))
    assert [invitation_in(link).is_local for link in links] == [True, True, False]


def test_whoever_has_no_board_in_a_tournament_is_told_why_and_what_comes_next(launch, remote):
    host = Caller.host(remote, "tournament")
    player = sit(launch(f"?room={host.room}"))
    host.does("start")
    launch(f"?room={host.room}").sees("This round has begun. You can watch, and join the next.")
    seat = Caller(remote, host.room, *held(player))
    while not seat.moves()["seats"][1]["done"]:
        pass
    player.sees("The round ends when everyone is done.")
    assert re.search("has no legal square|Every stone is placed", player.text)
    assert "connected" not in player.text and "66 stones left" in player.text
    host.does("close")
    player.sees("Ann can start another round.")
    host.does("again")
    host.does("close")
    player.sees("The round ended before you had finished.")
    assert "No winner" in player.texts


def test_two_players_and_their_watcher_are_told_who_resigned(launch, remote):
    player, bot = against_a_bot(launch, remote)
    watcher = launch(f"?room={bot.room}")
    watcher.sees("You are watching")
    player.choose("Resign", "Resign")
    player.sees("You resigned.")
    watcher.sees("Bob resigned.")
    watcher.choose("The game of Bob")
    watcher.until(lambda: watcher.display.title == "Replay")
    assert {"Bot", "Bob"} <= {*texts(watcher.display)}


def test_whoever_ran_out_of_time_is_named(client, pass_time):
    ann = Caller.host(client, "two-player", clock=30)
    bob = ann.guest()
    for player in (ann, bob):
        player.moves()
    pass_time(31)
    said = [situation(Seat(None, each.call().text).state) for each in (ann, bob)]
    assert said == ["You ran out of time.", "Ann ran out of time."]


def test_an_open_rounds_last_hour_is_counted_down(launch, remote, clock):
    (host := Caller.host(remote, "race", lasts="day")).does("start")
    player = launch(f"?room={host.room}")
    player.sees("The round ends in 24 hours.")
    assert player.display.wake_in == pytest.approx(60)
    clock.time = lambda: host.state["closes"] - 90
    player.wait(60)
    assert ("The round ends in 1:30." in player.texts, player.display.wake_in <= 1) == (True, True)


def test_another_round_waits_for_a_player_who_is_studying_the_last(launch, remote, hasty):
    player, bot = against_a_bot(launch, remote)
    bot.does("resign")
    player.sees("Your result")
    player.choose("Your result", "Review")
    bot.does("again")
    player.sees("Another round has begun.")
    assert player.display.title == "Review"
    player.choose("Back", "Back")
    move(player)


def test_a_result_and_its_review_are_about_the_players_own_side(launch, remote, hasty):
    player, bot = against_a_bot(launch, remote)
    bot.does("resign")
    player.sees("Your result")
    player.choose("Your result")
    player.study()
    assert "Opponent : You" in player.texts
    (rating,) = player.screen.ratings
    player.screen.study.ratings = lambda _: [rating._replace(win_loss=0.5)]
    assert player.screen.slip is None
    for route in (["Review"], ["Home", "History", "Review"], ["Back", "Replay"]):
        player.choose(*route)
        assert {"Opponent", "You"} <= {*texts(player.display)}
        assert getattr(player.screen, "slips", []) == []


def test_a_rivals_progress_leaves_a_racers_prompt_and_no_tool_is_dead(launch, remote):
    rival = Caller.host(remote, "race", size=3)
    player = sit(launch(f"?room={rival.room}"))
    for do in ("start", "begin"):
        rival.does(do)
    player.sees("Begin, and start my clock")
    player.choose("Begin, and start my clock")
    player.until(lambda: state(player).puzzle)
    player.choose("Tools")
    assert "Save the puzzle…" not in player.labels
    player.choose("Lock or unlock a tile")
    rival.does("progress", placed=4)
    player.until(lambda: state(player).seats[0].placed == 4)
    assert "Choose a tile to lock or unlock." in player.texts
    player.key("Escape")
    player.drag("sa1", "a1")
    player.sees("Ann 4/9 · Bob 1/9")


@pytest.mark.parametrize("kind", ["two-player", "tournament"])
def test_someone_left_waiting_for_a_day_is_told_how_to_end_the_round(launch, remote, clock, kind):
    host = Caller.host(remote, kind)
    player = sit(launch(f"?room={host.room}"))
    if kind == "tournament":
        host.does("start")
        Caller(remote, host.room, *held(player)).does("resign")
    player.sees("Ann is to move." if kind == "two-player" else "You resigned.")
    assert "away for a day" not in player.text
    clock.time = lambda: time.time() + 86_401
    player.send("tick")
    assert "Ann has been away for a day. You can end the round, under More." in player.text
    player.choose("End the round now", "End the round now")
    assert player.screen.room.unsent == {"round": 1, "do": "abandon"}
