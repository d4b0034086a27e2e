"""Random play, exports and imports among three homes, two of which began in older releases."""

import os
import random
import shutil
from collections import Counter
from itertools import count
from pathlib import Path

import pytest

OLD = Path(__file__).parents[1] / "storage"
MODES = {
    "single": "ishido",
    "two-player": "ishido --players 2",
    "daily 20270301": "ishido --daily",
}


def within(line, lines):
    return any(other[: len(line)] == line for other in lines)


def held(home):
    return home.unfinished_lines | home.finished_lines


class Story:
    """What the players did, and so what must be there in the end."""

    def __init__(self, seed, homes):
        self.chance, self.homes, self.numbers = random.Random(seed), homes, count(1000)
        self.taken_back, self.ended, self.names, self.exports = set(), set(), {}, []
        for home in homes:
            self.note(home)

    def note(self, home):
        for entry in home.finished:
            if not entry.draft:
                self.ended.add(entry.id)
            if entry.named > self.names.get(entry.id, (0, ""))[0]:
                self.names[entry.id] = entry.named, entry.name

    def play(self, home):
        slot, chance = self.chance.choice([*MODES]), self.chance
        before, arguments = home.unfinished_lines, MODES[slot]
        if not home.position(slot):
            deal = "" if "daily" in slot else f" --deal {next(self.numbers)}"
            home.play(arguments + deal)
        game, lines = home.position(slot), []
        if game.moves and chance.random() < 0.3:
            lines, game = ["undo"], game.rewound(len(game.moves) - 1)
        for _ in range(chance.choice([0, 1, 2, 3, 3, 70])):
            if game.legal:
                lines.append(str(square := chance.choice(game.legal)))
                game = game.place(square)
        if game.moves and chance.random() < 0.35:
            name = chance.choice(["-", f"N{next(self.numbers)}"])
            lines += ["end", *([] if game.stopped else ["y"]), name, "-"]
        home.play(arguments, " ".join(lines))
        self.taken_back |= {line for line in before if not within(line, held(home))}
        self.note(home)

    def export(self, home):
        if home.finished or home.unfinished_lines:
            self.exports.append((home.export(f"export {next(self.numbers)}"), held(home)))

    def take(self, home, export=None):
        if not self.exports:
            return
        file, theirs = export or self.chance.choice(self.exports)
        ours = held(home)
        home.take(file)
        kept = held(home) | self.taken_back
        assert [line for line in ours | theirs if not within(line, kept)] == []


@pytest.mark.parametrize("seed", range(int(os.environ.get("FOURWAYS_TEST_SEEDS", "3"))))
def test_nothing_is_lost_or_doubled_and_homes_that_have_swapped_agree(homes, seed):
    for home, name in zip(homes, ("format-1.sqlite", "format-2.sqlite"), strict=False):
        shutil.copyfile(OLD / name, home.file)
    story = Story(seed, homes)
    for _ in range(36):
        act = story.chance.choice([story.play, story.play, story.export, story.take])
        act(story.chance.choice(homes))
    first, second, third = story.chance.sample(homes, 3)
    for source, target in ((first, second), (second, third), (third, first), (first, second)):
        story.export(source)
        story.take(target, story.exports[-1])

    finished = [{entry.id: entry for entry in home.finished} for home in homes]
    assert finished[0] == finished[1] == finished[2]
    assert first.unfinished_lines == second.unfinished_lines == third.unfinished_lines
    assert first.stats == second.stats == third.stats
    assert story.ended <= finished[0].keys()
    assert {id: finished[0][id].name for id in story.names} == {
        id: name for id, (_, name) in story.names.items()
    }
    ends = Counter((e.record, e.player, e.begun, e.helps, e.other_helps) for e in first.finished)
    assert max(ends.values()) == 1
