"""What is said about a game of Ishido."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from fourways.core.words import (
    Counted,
    Phrase,
    counted,
    dotted,
    listed,
    number,
    percent,
    spaced,
    tr,
)
from fourways.ishido import ISHID_O_MATIC, Game, Square, Stone
from fourways.ishido.rules import GRID, rules_label
from fourways.ishido.survey import Survey
from fourways.ishido.view import View
from fourways.play.coach import Rating
from fourways.search.levels import Level


class Opponent(NamedTuple):
    """What is said of one level."""

    name: Phrase
    against: Phrase
    about: Phrase


OPPONENTS: dict[str, Opponent] = {
    Level.NOVICE: Opponent(
        Phrase("Novice"),
        Phrase("Against the novice"),
        Phrase("Takes what pays now, and overlooks things"),
    ),
    Level.EXPERT: Opponent(
        Phrase("Expert"), Phrase("Against the expert"), Phrase("Builds four-ways, and guards them")
    ),
    Level.MASTER: Opponent(
        Phrase("Master"),
        Phrase("Against the master"),
        Phrase("Looks ahead, and is very hard to beat"),
    ),
}


RUNG_NAMES = (
    *(Phrase("Wren"), Phrase("Sparrow"), Phrase("Robin"), Phrase("Heron")),
    *(Phrase("Magpie"), Phrase("Owl"), Phrase("Falcon"), Phrase("Crane, the master")),
)


def names_against(opponent: str | None = None, you: int | None = None) -> list[str]:
    """`you` is the player's side against a friend elsewhere."""
    if opponent:
        return [tr("You"), tr(OPPONENTS[opponent].name)]
    if you is not None:
        return [tr("You") if side == you else tr("Opponent") for side in (0, 1)]
    return [tr("Player {n}", n=n) for n in (1, 2)]


def deal(game: Game) -> str:
    rules = "" if game.rules == ISHID_O_MATIC else rules_label(game.rules.name)
    return dotted(rules, tr("deal {n}", n=game.deal) if game.deal else "")


def file_name(game: Game) -> str:
    return f"deal-{game.deal}.ishido" if game.deal else "game.ishido"


def helps_used(first: int, second: int | None = None) -> str:
    if second is None:
        return counted(first, "{n} help", "{n} helps") if first else ""
    return tr("helps {one} and {two}", one=first, two=second) if first or second else ""


def rung(number: int) -> str:
    return tr("Rung {n}", n=number)


def loss(rating: Rating) -> str:
    """What a move lost, with its unit."""
    if rating.win_loss is not None:
        lost = percent(rating.win_loss)
        return tr("{move} lost {share} of the chance of winning.", move=rating.played, share=lost)
    quarters = max(1, round(4 * rating.loss)) if rating.loss < 1 else 2 * round(2 * rating.loss)
    amount = f"{quarters // 4 or ''}{('', '¼', '½', '¾')[quarters % 4]}"
    if quarters < 4:
        return tr("{move} lost about {part} of a four-way.", move=rating.played, part=amount)
    return counted(
        1 if quarters == 4 else 2,
        "{move} lost about {amount} four-way.",
        "{move} lost about {amount} four-ways.",
        move=rating.played,
        amount=amount,
    )


def preparation(before: View, square: Square) -> dict[Square, int]:
    """The moves that gave a four-way its neighbours, with their numbers."""
    return {at: n for n, at in enumerate(before.moves, 1) if at in GRID.around(square)}


def prepared(before: View, square: Square) -> str:
    moves = preparation(before, square).values()
    return tr("Moves {numbers} prepared it.", numbers=listed(moves))


def points(count: int) -> Counted:
    return Counted(count, "{n} point", "{n} points")


def four_ways(count: int) -> Counted:
    return Counted(count, "{n} four-way", "{n} four-ways")


def stones_left(view: View) -> str:
    return counted(view.stones_left, "{n} stone left", "{n} stones left")


def result(view: View, player: int) -> str:
    return dotted(tr(points(view.scores[player])), tr(four_ways(view.four_ways[player])))


def standings(view: View, names: Sequence[str]) -> list[str]:
    if view.players == 1:
        return [_standing(view, 0)]
    return [f"{name}: {_standing(view, player)}" for player, name in enumerate(names)]


def _standing(view: View, player: int) -> str:
    return tr(
        "Score {score}, four-ways {n}, multiplier ×{times}, next bonus {bonus}.",
        score=number(view.scores[player]),
        n=view.four_ways[player],
        times=number(view.multiplier(player)),
        bonus=number(view.rules.bonus(view.four_ways[player])),
    )


def next_stone(view: View, names: Sequence[str]) -> str:
    if view.stopped or not view.touchstone:
        return ""
    text = tr("Next stone: {stone}.", stone=view.touchstone.phrase)
    return f"{names[view.turn]}. {text}" if view.players == 2 else text


def fitting(square: Square, stones: Sequence[Stone]) -> str:
    if not stones:
        return tr("No stone left fits {square}.", square=square)
    names = ", ".join(tr(stone.phrase) for stone in dict.fromkeys(stones))
    return counted(
        len(stones),
        "{n} stone left fits {square}: {names}.",
        "{n} stones left fit {square}: {names}.",
        square=square,
        names=names,
    )


def homeless(view: View) -> str:
    """Of the stones in the pouch."""
    survey = Survey(view.board, view.remaining, view.rules)
    stones = survey.stones(survey.homeless)
    names = ", ".join(tr(stone.phrase) for stone in dict.fromkeys(stones))
    said = counted(
        len(stones),
        "{n} stone left fits nowhere: {names}.",
        "{n} stones left fit nowhere: {names}.",
        names=names,
    )
    return said if stones else ""


def finishers(count: int) -> str:
    return counted(
        count,
        "{n} stone left could make a four-way here",
        "{n} stones left could make a four-way here",
    )


def legal_count(pays: Mapping[Square, int]) -> str:
    return counted(len(pays), "There is {n} legal square.", "There are {n} legal squares.")


def legal_list(pays: Mapping[Square, int]) -> str:
    squares = ", ".join(f"{square} +{number(pay)}" for square, pay in pays.items())
    return squares and f"{squares}."


def move(before: View, square: Square) -> str:
    pay = before.points(square)
    if before.is_four_way(square):
        return counted(
            pay, "A four-way at {at}! {n} point.", "A four-way at {at}! {n} points.", at=square
        )
    return counted(pay, "{at}: {n} point.", "{at}: {n} points.", at=square)


def stop_reason(view: View) -> str:
    if stone := view.touchstone:
        reason = tr("Play has stopped: the {stone} has no legal square.", stone=stone.phrase)
    else:
        reason = tr("Every stone is placed.")
    return spaced(reason, tr("End bonus: {n}.", n=number(view.end_bonus)) if view.end_bonus else "")
