"""A message that is too long for its room is told in steps, and none of it is lost."""

import pytest
from babel.messages.pofile import read_po

from fourways.play.modes.single import SINGLE
from fourways.screens.kit.screen import in_steps
from fourways.screens.scene import breadth
from tests.screens.player import PHONE, SIZES
from tests.screens.tour import SOURCE

every_language = pytest.mark.parametrize("language", ["en", "de", "es", "ja"])


def sentences(language):
    with (SOURCE / "locales" / f"{'de' if language == 'en' else language}.po").open("rb") as file:
        found = [each.id if language == "en" else each.string for each in read_po(file) if each.id]
    return [each for each in found if isinstance(each, str)]


def letters(*texts):
    return "".join("".join(texts).split())


@every_language
@pytest.mark.parametrize(("width", "lines"), [(344, 3), (216, 3), (230, 5), (680, 3)])
def test_every_sentence_is_told_whole_in_steps_that_fit(language, width, lines):
    texts = sentences(language)
    for text in [*texts, " ".join(texts[:40]), "\n".join(texts[:40])]:
        steps = in_steps(text, width, lines)
        assert letters(*steps) == letters(text)
        assert [step for step in steps if breadth(step) * 7 > width * lines] == []


def test_a_step_ends_where_a_sentence_does():
    first, second = "The first of these sentences is long.", "So is the second, or nearly."
    assert in_steps(f"{first} {second}", 220, 2) == [first, second]


@every_language
@pytest.mark.parametrize("size", SIZES)
def test_read_on_goes_through_a_long_message_and_a_new_one_starts_afresh(launch, language, size):
    player = launch(SINGLE.setup(deal=7), size, PHONE._replace(languages=(language,)))
    longest = sorted(sentences(language), key=breadth)[-4:]
    for message in (" ".join(longest), " ".join(reversed(longest))):
        player.screen.say(message)
        player.send("tick")
        steps = player.steps()
        assert (letters(*steps), len(steps) > 1) == (letters(message), True)
        assert letters(player.announced[-1]) == letters(message)
        player.send("act", "step")
