"""What follows End game: the result, the names, the hall of fame and the menu."""

from collections.abc import Sequence
from functools import partial

from fourways.play.hall import Placing
from fourways.play.ishido import IshidoSession
from fourways.play.wording import ishido as wording
from fourways.play.wording import tr
from fourways.window.shared.requester import Choice, Requester
from fourways.window.shared.screen import Host
from fourways.window.shared.signing import name_requester


def end_game(host: Host, session: IshidoSession) -> None:
    placings = host.lobby.end(session)
    title = wording.verdict(session)

    def sign(waiting: Sequence[Placing]) -> None:
        if not waiting:
            host.show_hall(placings[0].entry.listing, [entry.id for entry, _ in placings])
            return
        result = wording.result(session.game, waiting[0].entry.player, session.opponent)
        host.ask(name_requester(host.lobby, waiting[0], title, result, partial(sign, waiting[1:])))

    if placings:
        sign(placings)
    elif session.game.players == 2 and session.game.moves:
        results = wording.results(session)
        host.ask(Requester(title, results, [Choice(tr("Menu"), host.show_menu)]))
    else:
        host.show_menu()
