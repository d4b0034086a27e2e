"""A review's list of moves: the game's own, with each variation under the move that it replaces."""

from collections.abc import Callable, Iterator

from fourways.core.tree import START, Tree
from fourways.core.words import dotted, tr
from fourways.ishido import Game, Square
from fourways.ishido.maxims import MAXIMS
from fourways.play.coach.study import Study
from fourways.screens.ishido.slips import loss_label
from fourways.screens.page import Table
from fourways.screens.scene import Align


def move_list(
    tree: Tree[Game, Square], own: int, study: Study, go: Callable[[int], object]
) -> Table:
    """The first `own` nodes are the game's. `go` is given a node."""
    children: dict[int, list[int]] = {}
    for at, node in enumerate(tree.nodes):
        children.setdefault(node.parent, []).append(at)

    def walk(parent: int) -> Iterator[int]:
        while siblings := children.get(parent):
            yield siblings[0]
            for other in siblings[1:]:
                yield other
                yield from walk(other)
            parent = siblings[0]

    def cells(at: int) -> tuple[str, str]:
        _, square, after = tree.nodes[at]
        rating, move = study.rating_of(after), f"{len(after.moves)}. {square}"
        said = ""
        if rating and (rating.cost >= 1 or at >= own):
            loss = rating.loss if rating.win_loss is None else rating.win_loss
            maxim = tr(MAXIMS[rating.maxim - 1].name) if rating.maxim else ""
            said = dotted(loss_label(loss, after.players), maxim)
        return move if at < own else f"↳ {move}", said

    order = [*walk(START)]
    shown = tree.line[min(tree.done, len(tree.line) - 1)]
    tries = tuple(row for row, at in enumerate(order) if at >= own)
    rows, headings = tuple(map(cells, order)), (tr("Move"), tr("Notes"))
    chosen = order.index(shown)
    return Table(
        "moves",
        tr("Moves made"),
        headings,
        (Align.LEFT,) * 2,
        rows,
        chosen,
        tries,
        lambda row: go(order[row]),
    )
