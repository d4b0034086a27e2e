"""What follows End game: the result, the names, the hall of fame and the menu."""

from collections.abc import Sequence
from functools import partial

from fourways.play.hall import Placing
from fourways.play.ishido import IshidoSession
from fourways.window.ishido import wording
from fourways.window.shared.requester import Choice, Requester
from fourways.window.shared.screen import Host
from fourways.window.shared.signing import name_requester
from fourways.window.shared.words import tr


def end_game(host: Host, session: IshidoSession) -> None:
    placings = host.lobby.end(session)
    title = wording.verdict(session)

    def sign(waiting: Sequence[Placing]) -> None:
        if not waiting:
            host.show_hall(placings[0].entry.listing, [entry.id for entry, _ in placings])
            return
        result = wording.result(session, waiting[0].entry.player)
        host.ask(name_requester(host.lobby, waiting[0], title, result, partial(sign, waiting[1:])))

    if placings:
        sign(placings)
    elif session.game.players == 2 and session.game.moves:
        results = "\n".join(wording.result(session, player) for player in (0, 1))
        host.ask(Requester(title, results, [Choice(tr("Menu"), host.show_menu)]))
    else:
        host.show_menu()
