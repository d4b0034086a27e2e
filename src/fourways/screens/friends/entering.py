"""From an invitation to a room's screen, and from one of its screens to the next."""

from collections.abc import Callable

from fourways.core.words import tr
from fourways.play.flows import confirm
from fourways.play.friends import seats
from fourways.play.friends.invitations import Invitation
from fourways.play.friends.seats import Seat
from fourways.play.friends.state import OVER, PLAYING, RACE, TWO_PLAYER, RoomState
from fourways.screens.friends.board import RoomBoardScreen
from fourways.screens.friends.common import InRoom
from fourways.screens.friends.lobby import LobbyScreen
from fourways.screens.friends.race import RaceScreen
from fourways.screens.friends.visit import Visit
from fourways.screens.kit.host import Host


def enter(host: Host, invitation: Invitation, entered: Callable[[Visit], object]) -> None:
    """A server that is new to the player is not contacted without their leave."""
    held = seats.seats_in(host.profile.storage)
    known = {host.platform.server, host.profile.settings.server, *(seat.at.server for seat in held)}
    own = seats.seat_in(host.profile.storage, invitation)
    displaces = own and invitation.token not in ("", own.at.token)

    def go(_: bool = True) -> None:
        seat = own if own and not displaces else Seat(invitation)
        if not own:  # or else only once the server has accepted the new token
            seats.keep(host.profile.storage, seat)
        entered(visit := Visit(host, seat, _changed))
        host.show(_screen_for(visit))
        visit.connect()

    if displaces:
        text = tr("This link is for another seat in a room where you have one. You lose yours.")
        host.follow_if(confirm(tr("Change seats?"), text, tr("Take a seat")), go)
    elif invitation.server in known:
        go()
    else:
        text = tr(
            "This game is on {server}, where you have not played before. That server will learn "
            "your network address, the name that you type, and your moves.",
            server=invitation.server,
        )
        host.follow_if(confirm(tr("Go to this server?"), text, tr("Go there")), go)


def _phase(state: RoomState | None) -> tuple[int, bool]:
    """The round, and whether there is a board to show."""
    if not state or state.status != PLAYING:
        return 0, False
    if state.kind == RACE:
        return state.round, state.your_turn and bool(state.puzzle)
    return state.round, state.kind == TWO_PLAYER or state.your_turn


def _screen_for(visit: Visit) -> InRoom:
    if (state := visit.state) and _phase(state)[1]:
        if game := state.game:
            return RoomBoardScreen(visit.host, visit, state, game)
        if state.puzzle:
            return RaceScreen(visit.host, visit, state)
    return LobbyScreen(visit.host, visit)


def _changed(visit: Visit, before: RoomState | None) -> None:
    host = visit.host
    old, new, screen = _phase(before), _phase(visit.state), host.screen
    if visit.closed:
        return
    reseated = before and visit.state and before.you != visit.state.you
    studying = before and before.status == OVER and not isinstance(screen, InRoom)
    if studying and new[1]:  # no clock runs before their first move
        host.put_first(_screen_for(visit))
        screen.say(tr("Another round has begun. Go back to play it."))
    elif (old != new or reseated) and (old[1] or new[1]):
        host.forms.clear()
        host.show(_screen_for(visit))
    elif isinstance(screen, InRoom):
        screen.hear(before)
