"""The course's part of the Learn tab: the habit to mend, and the maxims."""

from dataclasses import replace
from functools import partial

from fourways.core.words import counted, number, tr
from fourways.ishido.maxims import MAXIMS
from fourways.play.ishido import course
from fourways.play.ishido.course import DRILLS, TEACHINGS
from fourways.screens.home.standing import Standing
from fourways.screens.kit.host import Host
from fourways.screens.kit.lists import entry
from fourways.screens.page import Actions, Block, Button, Style, Text, column
from fourways.screens.palette import BLUE, CYAN, GREEN, PURPLE, RED, YELLOW


def habit_card(host: Host, standing: Standing) -> Block | None:
    habit, drills = standing.habit
    if not (habit and drills):
        return None

    def try_again() -> None:
        from fourways.screens.learning.drills import DrillScreen

        host.visit(DrillScreen(host, drills, 0, host.back))

    label = counted(len(drills), "Try {n} such move again", "Try {n} such moves again")
    cost = tr(
        "In four-ways, breaking it cost you {loss} in your last games.", loss=number(habit.loss, 1)
    )
    return column(
        Text(tr("Your habit to mend"), Style.CAPTION),
        Text(tr(MAXIMS[habit.maxim - 1].name), Style.HEADING),
        Text(cost, Style.QUIET),
        Actions((Button("habit", label, try_again, primary=True),), 1),
        card=True,
    )


def maxim_entries(host: Host, standing: Standing) -> list[Button]:
    entries = []
    for n, (maxim, colour) in enumerate(
        zip(MAXIMS, (RED, YELLOW, GREEN, CYAN, BLUE, PURPLE), strict=True), 1
    ):
        done = len(course.solved(standing.progress, n))
        note = (
            "✓"
            if done == len(DRILLS)
            else tr("{n} of {all}", n=done, all=len(DRILLS))
            if done
            else ""
        )
        worth = tr("Takes you to {n} four-ways a game", n=number(maxim.four_ways, 1))
        opens = partial(_open, host, n)
        entries.append(
            replace(
                entry(f"maxim {n}", tr(maxim.name), opens, TEACHINGS[n].icon, colour, worth),
                note=note,
            )
        )
    return entries


def _open(host: Host, maxim: int) -> None:
    from fourways.screens.learning.maxim import MaximScreen

    host.visit(MaximScreen(host, maxim))
