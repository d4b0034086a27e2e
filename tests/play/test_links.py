from dataclasses import replace

import pytest

from fourways.core.errors import FourwaysError
from fourways.foursquare import Grade
from fourways.ishido.rules import ISHID_O_MATIC, rules_named
from fourways.play.links import link_for, read_link
from fourways.play.setup import Mode, Setup

LINKS = {
    "play=ishido&deal=7": Setup(Mode.SINGLE, 7, ISHID_O_MATIC),
    "play=ishido&deal=7&rules=classic&players=2": Setup(Mode.TWO_PLAYER, 7, rules_named("classic")),
    "play=ishido&opponent=master": Setup(Mode.COMPUTER, opponent="master"),
    "play=ishido&tournament=1": Setup(Mode.TOURNAMENT),
    "play=foursquare&size=5&digits=8&deal=7": Setup(Mode.FOURSQUARE, 7, size=5, digits=8),
    "play=foursquare&size=3&digits=8&grade=hard&deal=7": Setup(
        Mode.FOURSQUARE, 7, size=3, digits=8, grade=Grade.HARD
    ),
}


@pytest.mark.parametrize(("link", "setup"), LINKS.items())
def test_a_link_names_its_game_whatever_a_messenger_adds(link, setup):
    assert link_for(setup) == link
    assert read_link(f"?{link.upper()}&utm_source=chat") == replace(setup, linked=True)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("play=chess", "play: 'chess' is none of ishido, foursquare"),
        ("play=ishido&deal=0", "deal: '0' is not a number from 1 to 999,999,999"),
        ("play=ishido&size=5", "size does not apply to ishido"),
        ("play=ishido&dael=7", "may stand for deal"),
        ("play=foursquare&grade=evil", "easy, medium, hard or expert"),
        ("deal=7", "names no game"),
        ("play=ishido&tournament&deal=7", "its own stones"),
    ],
)
def test_a_bad_link_says_what_is_wrong(link, cause):
    with pytest.raises(FourwaysError, match=cause):
        read_link(link)


def test_a_link_that_asks_for_nothing_is_no_fault():
    assert read_link("?fbclid=abc") is None
