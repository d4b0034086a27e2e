"""A move beside the better one: the marks on the board, the words, and the charts."""

from collections.abc import Sequence

from fourways.core.words import number, percent, spaced, tr
from fourways.ishido import Game
from fourways.play import coach
from fourways.play.coach import Rating
from fourways.play.coach.reasons import Kind, Reason
from fourways.play.ishido import wording
from fourways.screens.art.marks import plate
from fourways.screens.ishido.board import BoardMarks
from fourways.screens.kit.chart import Chart, Series
from fourways.screens.palette import MINT, SALMON, Palette
from fourways.screens.scene import Align, Box, Item, Label, Scene
from fourways.search.levels import CLEARING


def marks_for(rating: Rating, reason: Reason | None) -> BoardMarks:
    marks = BoardMarks(tags={rating.played: (tr("played"), SALMON)})
    marks.tags[rating.best] = tr("best") if rating.best == rating.played else tr("better"), MINT
    marks.explain(reason)
    return marks


def loss_label(loss: float, players: int) -> str:
    """In four-ways or, with two players, in the chance of winning."""
    if players == 2:
        return f"−{percent(loss)}" if loss >= 0.005 else "0"
    return f"−{number(loss, 1)}" if loss >= 0.05 else "0"


def words_for(rating: Rating, reason: Reason | None) -> str:
    if not rating.had_choice:
        return tr("{square} is the only legal square.", square=rating.played)
    if rating.played == rating.best:
        return tr("{square} was the best move.", square=rating.played)
    if rating.cost < 0.5:
        return tr("{played} lost next to nothing.", played=rating.played)
    if reason and reason.breach:
        cost = tr("In four-ways, your move cost about {loss}.", loss=number(rating.loss, 1))
        return spaced(tr(reason.text), cost)
    said = spaced(wording.loss(rating), tr(reason.text) if reason else "")
    if reason and reason.kind is Kind.STRANDS:
        return spaced(said, tr("A cleared board counts as {n} four-ways.", n=CLEARING))
    return said


def bars_for(rating: Rating, reason: Reason | None, palette: Palette) -> Scene | None:
    """The two chances that the reason compares."""
    if not reason or reason.breach or reason.kind not in (Kind.BUILDS, Kind.SPOILS, Kind.STRANDS):
        return None
    items: list[Item] = []
    for at, (move, chance) in enumerate(
        zip((rating.best, rating.played), reason.chances, strict=True)
    ):
        line = Box(0, 24 * at, 320, 22)
        bar = line.part(84, 6, 170, 11)
        items += [
            Label(
                f"after {at}",
                line.part(0, 0, 80, 22),
                tr("after {move}", move=move),
                14,
                palette.text,
                Align.LEFT,
            ),
            plate(f"bar {at}", bar, 4, palette.line),
            plate(f"chance {at}", bar._replace(width=max(11, 170 * chance)), 4, palette.fill),
            Label(
                f"tenths {at}",
                line.part(258, 0, 62, 22),
                tr("{n} in 10", n=round(10 * chance)),
                14,
                palette.text,
                Align.RIGHT,
            ),
        ]
    return Scene("chances", "", 320, 46, tuple(items), tall=46)


def chart_name(game: Game, names: Sequence[str]) -> str:
    if game.players == 2:
        return tr("Chance of winning: {player}", player=names[0])
    return tr("Four-ways in reach, with 3 more for a cleared board")


def chart_for(
    game: Game,
    ratings: Sequence[Rating],
    slips: Sequence[Rating],
    palette: Palette,
    width: float,
    height: float,
) -> Chart:
    scale = 100 if game.players == 2 else 1
    line = [(rating.number - 1.0, scale * rating.expected) for rating in ratings]
    if game.stopped and len(ratings) == len(game.moves):
        line.append((len(ratings), scale * coach.outcome(game)))
    dots = [(slip.number - 1, scale * slip.expected) for slip in slips]
    series = [Series(line, palette.accent), Series(dots, palette.alarm, False)]
    chart = Chart(width, height, series, 0, len(game.moves))
    return chart._replace(label=lambda n: percent(n / 100)) if game.players == 2 else chart
