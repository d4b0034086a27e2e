"""What is said about a game of Ishido."""

from collections.abc import Mapping, Sequence

from fourways.ishido import ISHID_O_MATIC, Game, Square, Stone
from fourways.play.ishido import IshidoSession
from fourways.play.session import Mode
from fourways.play.wording import counted, dotted, helps_used, tr


def mode_name(mode: Mode) -> str:
    names = {
        Mode.SINGLE: tr("Single player"),
        Mode.TWO_PLAYER: tr("Two players"),
        Mode.COMPUTER: tr("Play the computer"),
        Mode.TOURNAMENT: tr("Tournament"),
        Mode.FOURSQUARE: tr("FourSquare"),
    }
    return names[mode]


def against(level: str) -> str:
    return tr("Against the {level}", level=tr(level))


def fitting(square: Square, stones: Sequence[Stone]) -> str:
    if not stones:
        return tr("No stone left fits {square}.", square=square)
    names = ", ".join(tr(stone.phrase) for stone in dict.fromkeys(stones))
    count = counted(len(stones), "1 stone left fits", "{n} stones left fit")
    return f"{count} {square}: {names}."


def player_names(opponent: str | None) -> list[str]:
    return [tr("You"), tr(opponent.title())] if opponent else [tr("Player 1"), tr("Player 2")]


def deal(game: Game) -> str:
    rules = "" if game.rules == ISHID_O_MATIC else game.rules.name
    return dotted(rules, tr("deal {n}", n=game.deal) if game.deal else "")


def file_name(game: Game) -> str:
    return f"deal-{game.deal}.ishido" if game.deal else "game.ishido"


def status(session: IshidoSession) -> str:
    helps = session.helps
    used = helps_used(helps[0])
    if len(session.people) == 2 and any(helps):
        used = tr("helps {one} and {two}", one=helps[0], two=helps[1])
    mode = against(session.opponent) if session.opponent else mode_name(session.mode)
    return dotted(mode, deal(session.game), used)


def verdict(session: IshidoSession) -> str:
    if session.game.players == 1:
        return tr("Game over") if session.game.stones_left else tr("Every stone is placed!")
    if session.winner is None:
        return tr("A draw")
    if session.opponent and session.winner == 0:
        return tr("You win!")
    return tr("{player} wins!", player=player_names(session.opponent)[session.winner])


def result(game: Game, player: int, opponent: str | None = None) -> str:
    text = tr(
        "{points}, with {four_ways}.",
        points=counted(game.scores[player], "1 point", "{n} points"),
        four_ways=counted(game.four_ways[player], "1 four-way", "{n} four-ways"),
    )
    return f"{player_names(opponent)[player]}: {text}" if game.players == 2 else text


def results(session: IshidoSession) -> str:
    game = session.game
    return "\n".join(result(game, player, session.opponent) for player in range(game.players))


def standings(game: Game, names: Sequence[str]) -> list[str]:
    if game.players == 1:
        return [_standing(game, 0)]
    return [f"{name}: {_standing(game, player)}" for player, name in enumerate(names)]


def _standing(game: Game, player: int) -> str:
    return tr(
        "Score {score}, four-ways {n}, multiplier ×{times}, next bonus {bonus}.",
        score=f"{game.scores[player]:,}",
        n=game.four_ways[player],
        times=f"{game.multiplier(player):,}",
        bonus=f"{game.rules.bonus(game.four_ways[player]):,}",
    )


def touchstone(game: Game) -> str:
    return tr("Next stone: {stone}.", stone=game.touchstone.phrase) if game.touchstone else ""


def next_stone(session: IshidoSession) -> str:
    game = session.game
    if game.stopped:
        return ""
    text = touchstone(game)
    return f"{player_names(session.opponent)[game.turn]}. {text}" if game.players == 2 else text


def legal_count(points: Mapping[Square, int]) -> str:
    return counted(len(points), "There is 1 legal square.", "There are {n} legal squares.")


def legal_list(points: Mapping[Square, int]) -> str:
    return ", ".join(f"{square} +{pay:,}" for square, pay in points.items()) + "."


def move(before: Game, square: Square) -> str:
    points = counted(before.points(square), "1 point", "{n} points")
    if before.is_four_way(square):
        return tr("A four-way at {square}! {points}.", square=square, points=points)
    return tr("{square}: {points}.", square=square, points=points)


def stop_notice(session: IshidoSession) -> str:
    if session.game.players == 1 and session.game.stones_left:
        return tr("This stone has no legal square")
    return verdict(session)


def stop_reason(game: Game) -> str:
    if stone := game.touchstone:
        reason = tr("Play has stopped: the {stone} has no legal square.", stone=stone.phrase)
    else:
        reason = tr("Every stone is placed.")
    bonus = tr("End bonus: {n}.", n=f"{game.end_bonus:,}") if game.end_bonus else ""
    return f"{reason} {bonus}".strip()
