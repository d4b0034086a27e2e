"""Rooms on Home. With no seat anywhere, nothing is loaded for them and nobody is called."""

from functools import partial

from fourways.core.words import tr
from fourways.screens.kit.host import Host
from fourways.screens.kit.lists import entry
from fourways.screens.page import Button
from fourways.screens.palette import GREEN
from fourways.storage import seats

_LOOK_AGAIN = 60  # seconds
_IDLE = 30 * 86_400  # after which a server deletes a room


def ask_for_a_room(host: Host, kind: str) -> None:
    from fourways.screens.friends.new_room import NewRoomForm

    host.ask(NewRoomForm(host, kind))


def entries(host: Host) -> tuple[list[Button], list[Button]]:
    """Those where it is the player's turn, and the others."""
    if not seats.stored(host.profile.storage.file):
        return [], []
    from fourways.play.friends import wording
    from fourways.play.friends.seats import seats_in

    found: tuple[list[Button], list[Button]] = [], []
    for seat in seats_in(host.profile.storage):
        if state := seat.state:
            title, detail = wording.summary(state)
            button = entry(
                f"room {seat.at.room}",
                title,
                partial(host.enter_room, seat.at),
                "globe",
                GREEN,
                detail,
            )
            found[not state.your_turn].append(button)
    return found


def look_in_on(host: Host) -> None:
    """Ask each room how it stands, now and for as long as this screen is shown."""
    if not seats.stored(host.profile.storage.file):
        return
    from fourways.play.friends.seats import seats_in
    from fourways.play.friends.wording import GONE
    from fourways.screens.friends.visit import Visit

    def looked(visit: Visit, before: object) -> None:
        # Any sooner, its host may only have started the server with the wrong database.
        last = max(each.seen for each in visit.state.seats) if visit.state else 0
        if visit.trouble is GONE and visit.now - last > _IDLE:
            visit.give_up()
        if (not visit.seat.at.token or visit.state != before) and host.screen is screen:
            screen.refresh()
            if visit.unseated:
                screen.say(tr(visit.unseated))

    screen = host.screen
    for seat in seats_in(host.profile.storage):
        Visit(host, seat, looked).look()
    host.timers.set("rooms", _LOOK_AGAIN, partial(look_in_on, host))
