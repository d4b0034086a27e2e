"""What the Ishido screen says."""

from fourways.ishido import ISHID_O_MATIC, Game, Square
from fourways.play.ishido import IshidoSession
from fourways.play.session import Mode
from fourways.window.shared.words import counted, dotted, helps_used, tr


def mode_name(mode: Mode) -> str:
    names = {
        Mode.SINGLE: tr("Single player"),
        Mode.TWO_PLAYER: tr("Two players"),
        Mode.TOURNAMENT: tr("Tournament"),
        Mode.FOURSQUARE: tr("FourSquare"),
    }
    return names[mode]


def player_names(session: IshidoSession) -> list[str]:
    return [tr("Player 1"), tr("Player 2")]


def status(session: IshidoSession) -> str:
    game, helps = session.game, session.helps
    used = helps_used(helps[0])
    if len(helps) == 2 and any(helps):
        used = tr("helps {one} and {two}", one=helps[0], two=helps[1])
    return dotted(
        mode_name(session.mode),
        "" if game.rules == ISHID_O_MATIC else game.rules.name,
        tr("deal {n}", n=game.deal) if game.deal else "",
        used,
    )


def typing(typed: str) -> str:
    if typed.isalpha():
        return tr("{typed}_  Now type the row, 1 to 8.", typed=typed)
    return tr("{typed}  Enter places the stone.", typed=typed) if typed else ""


def move(before: Game, square: Square) -> str:
    points = counted(before.points(square), "1 point", "{n} points")
    if before.is_four_way(square):
        return tr("A four-way at {square}! {points}.", square=square, points=points)
    return tr("{square}: {points}.", square=square, points=points)


def stop_notice(game: Game) -> str:
    return (
        tr("This stone has no legal square") if game.stones_left else tr("Every stone is placed!")
    )


def stop_reason(game: Game) -> str:
    if stone := game.touchstone:
        reason = tr("Play has stopped: the {stone} has no legal square.", stone=stone.phrase)
    else:
        reason = tr("Every stone is placed.")
    bonus = tr("End bonus: {n}.", n=f"{game.end_bonus:,}") if game.end_bonus else ""
    return " ".join(filter(None, (reason, bonus, tr("Esc ends the game."))))
