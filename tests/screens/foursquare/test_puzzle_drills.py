"""The drills of the five steps."""

from itertools import product

import pytest

from fourways.foursquare import IllegalMoveError, Place, Swap
from fourways.play.foursquare.drills import DRILLS, SKILLS, drill
from fourways.play.foursquare.explaining import Explanation
from fourways.play.foursquare.notes import Notes
from tests.rules.test_logic import candidates, gaps
from tests.screens.player import PHONE, UPRIGHT

TO_THE_STEPS = ("Learn", "Drills for the five steps")


def solve(player):
    move = player.screen.drill.move
    player.drag(str(move.source), str(move.target))


@pytest.mark.parametrize(("skill", "number"), [*product(SKILLS, DRILLS)])
def test_a_drill_needs_its_step_and_accepts_no_guess(skill, number):
    posed, accepted = drill(skill, number), []
    position, step = posed.position, posed.step
    assert (Explanation.title(step), step.grade) == (str(SKILLS[skill].name), SKILLS[skill].grade)
    for move in (Swap(each, Place(at)) for at in gaps(position) for each in position.fits(at)):
        try:
            accepted.append((move.target.square, posed.played(move, Notes())[move.target]))
        except IllegalMoveError:
            assert len(candidates(position, move.target.square)) > 1
    solution = zip(position.puzzle.grid.squares, position.puzzle.reasoned.solution, strict=True)
    assert (step.square, step.tile) in {*accepted} <= {*solution}
    assert skill == 1 or len(accepted) == 1


@pytest.mark.parametrize("name", [str(skill.name) for skill in SKILLS.values()])
def test_learn_keeps_count_and_opens_the_first_drill_that_is_not_solved(launch, name):
    player = launch(size=UPRIGHT, platform=PHONE)
    player.choose(*TO_THE_STEPS, name, "Next drill")
    solve(player)
    assert player.message.startswith("Right.")
    player.close()
    player = launch(size=UPRIGHT, platform=PHONE)
    player.choose(*TO_THE_STEPS)
    assert player.button(name).note == "1 of 5"
    player.choose(name)
    for number in DRILLS:
        assert f"drill {number} of 5" in player.texts
        solve(player)
        player.choose("Next drill")
    assert player.button(TO_THE_STEPS[-1]).detail == "5 of 25 solved"
    player.choose(TO_THE_STEPS[-1])
    assert (player.button(name).note, player.beeps) == ("✓", 0)


def test_a_wrong_tile_is_answered_on_the_board_in_the_letters_of_the_notes(launch):
    player = launch()
    player.choose(*TO_THE_STEPS, "Dead end", "Fill in notes")
    posed = player.screen.drill
    square, tile = posed.step.strikes[0].line[0]
    source = posed.position.place_in_store(tile)
    name = player.items[f"letter {source}"].text
    player.drag(str(source), str(square))
    assert player.message.startswith(f"That fits, but it cannot stay. With tile {name} on {square}")
    assert (player.marked("ghost"), len(player.marked("dead"))) == ([str(square)], 1)
    assert player.profile.storage.progress() == set()


def test_a_drills_hint_finds_a_wrong_strike_and_then_gives_the_reason_and_the_move(launch):
    player = launch()
    player.choose(*TO_THE_STEPS, "Chain", "Notes")
    source, target = map(str, vars(player.screen.drill.move).values())
    player.click(target, source)
    player.key("?")
    assert player.message.startswith("Your strike of tile")
    player.click(target, source)
    player.choose("Why?")
    assert "would force" in player.message
    player.choose("Show it")
    assert player.marked("hint") == [source, target]
