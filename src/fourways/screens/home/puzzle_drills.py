"""FourSquare's part of the Learn tab: a set of drills for each step."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from fourways.core.words import tr
from fourways.play.foursquare.drills import DRILLS, SKILLS, unsolved
from fourways.screens.kit.host import Host
from fourways.screens.kit.lists import ListForm, entry
from fourways.screens.page import Button
from fourways.screens.palette import BLUE, CYAN, GREEN, RED, YELLOW

_LOOKS = (("tick", RED), ("corners", YELLOW), ("target", GREEN), ("close", CYAN), ("link", BLUE))


def drills_entry(host: Host, progress: Collection[str]) -> Button:
    """It opens a sheet of the steps."""
    title, count = tr("Drills for the five steps"), len(SKILLS) * len(DRILLS)
    done = count - sum(len(unsolved(progress, n)) for n in SKILLS)
    about = tr("{n} of {all} solved", n=done, all=count)

    def ask() -> None:
        host.ask(ListForm(host, title, _step_entries(host, progress)))

    return entry("steps", title, ask, "target", GREEN, about)


def _step_entries(host: Host, progress: Collection[str]) -> list[Button]:
    """Each opens its first drill that is not yet solved."""
    entries = []
    for (n, skill), (sign, colour) in zip(SKILLS.items(), _LOOKS, strict=True):
        left = unsolved(progress, n)
        opens, done = partial(_open, host, n, min(left or DRILLS)), len(DRILLS) - len(left)
        note = tr("{n} of {all}", n=done, all=len(DRILLS)) if left else "✓"
        button = entry(f"step {n}", tr(skill.name), opens, sign, colour, tr(skill.idea))
        entries.append(replace(button, note=note if done else ""))
    return entries


def _open(host: Host, skill: int, number: int) -> None:
    from fourways.screens.foursquare.drills import PuzzleDrillScreen

    host.visit(PuzzleDrillScreen(host, skill, number))
