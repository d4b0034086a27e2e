from dataclasses import replace

import pytest

from fourways.core.errors import FourwaysError
from fourways.foursquare import Grade
from fourways.ishido.rules import ISHID_O_MATIC, rules_named
from fourways.play.links import link_for, read_link
from fourways.play.modes.computer import COMPUTER
from fourways.play.modes.foursquare import FOURSQUARE
from fourways.play.modes.single import SINGLE
from fourways.play.modes.tournament import TOURNAMENT
from fourways.play.modes.two_player import TWO_PLAYER
from fourways.play.records.sharing import setup_from

LINKS = {
    "play=ishido&deal=7": SINGLE.setup(deal=7, rules=ISHID_O_MATIC),
    "play=ishido&deal=7&rules=classic&players=2": TWO_PLAYER.setup(
        deal=7, rules=rules_named("classic")
    ),
    "play=ishido&opponent=master": COMPUTER.setup(opponent="master"),
    "play=ishido&tournament=1": TOURNAMENT.setup(),
    "play=foursquare&size=5&digits=8&deal=7": FOURSQUARE.setup(deal=7, size=5, digits=8),
    "play=foursquare&size=3&digits=8&grade=hard&deal=7": FOURSQUARE.setup(
        deal=7, size=3, digits=8, grade=Grade.HARD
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


QUERY = "play=ishido&rules=classic&deal=7"
MEANT = replace(SINGLE.setup(deal=7, rules=rules_named("classic")), linked=True)


@pytest.mark.parametrize("joint", ["&", "&amp;", "&amp;amp;", "&amp%3B", "&#38;", "&#x26;"])
@pytest.mark.parametrize(
    "message",
    [
        *("Try {}.", "{}?!", "{}, then", "{}; or", "{}:", "{}…", "{}#top", "Well?{}"),
        *('"{}"', "'{}'.", "“{}”", "„{}“", "«{}»", "`{}`", "**{}**", "_{}_", "&quot;{}&quot;"),
        *("({})", "[{}]", "<{}>", "<{}|this>", "[{0}]({0})", '<a href="{}">this</a>'),
        *("「{}」です。", "{}で遊ぼう", "{}😀"),
    ],
)
def test_a_link_is_found_whatever_stands_around_it(message, joint):
    link = "https://example.org/?" + QUERY.replace("&", joint)
    assert setup_from(message.format(link)) == MEANT


@pytest.mark.parametrize("end", ["", ".", ").", "%22", "%27,", "%3E", "%E2%80%9D", "%E3%80%82"])
def test_an_address_may_end_in_the_punctuation_of_its_message(end):
    assert read_link(f"?{QUERY.replace('&', '&amp;')}{end}") == MEANT
    assert read_link(f"?play=ishido&tournament{end}").mode is TOURNAMENT


@pytest.mark.parametrize("deal", ["7.5", "48,213", "1'000", "-7", "7x", "7;rules=classic", "."])
def test_a_damaged_value_is_not_cut_down_to_a_good_one(deal):
    with pytest.raises(FourwaysError, match="is not a number"):
        setup_from(f"https://example.org/?play=ishido&deal={deal}")
