"""Whatever a file holds, it gives a value or our own error, and no damaged line is skipped."""

import codecs
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fourways.foursquare import Puzzle, read_puzzle, write_puzzle
from fourways.ishido import FourwaysError, read_record, write_record
from fourways.play.files import read_any
from tests.rules.examples import recorded

PUZZLE, GAME = Puzzle.from_deal(1, size=3), recorded("cleared")
WORDS = "Game: Ishido Deal Stones: Moves: Players: Rules: top left right bottom 1. a2 1B 3 0986 @ #"
marks = st.sampled_from([b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE])
soup = st.lists(st.sampled_from([*WORDS.split(), *'\n\r\t ,;:"\0²٣', "9" * 5000])).map(" ".join)
smudges = st.text("0123456789abxyzRGB!?*é", min_size=1, max_size=2)


@pytest.mark.parametrize("read", [read_puzzle, read_record, read_any])
@settings(max_examples=200)
@given(marks, st.binary(max_size=200) | st.text().map(str.encode) | soup.map(str.encode))
def test_arbitrary_bytes_give_a_value_or_one_line_of_ours(read, mark, data):
    try:
        read(mark + data)
    except FourwaysError as error:
        assert len(str(error).splitlines()) == 1
        assert len(str(error)) < 400


def damaged(text, items, data):
    """One of the items loses a character, or gains some."""
    start, end = data.draw(st.sampled_from([item.span() for item in items]))
    at = data.draw(st.integers(start, end - 1))
    if data.draw(st.booleans()):
        return text[:at] + text[at + 1 :]
    return text[:at] + data.draw(smudges) + text[at:]


@settings(max_examples=300)
@given(st.data())
def test_a_damaged_tile_is_never_skipped(data):
    """Ten tiles, less one that was skipped, would be a puzzle."""
    for text in (write_puzzle(PUZZLE), write_puzzle(PUZZLE) + "1234\n"):
        with pytest.raises(FourwaysError):
            read_any(damaged(text, re.finditer(r"\d{4}", text), data))


@settings(max_examples=300)
@given(st.data())
def test_a_damaged_stone_or_move_is_never_skipped(data):
    text = write_record(GAME)
    items = re.finditer(r"\b([1-6][A-Z]|[a-l][1-8])\b", text)
    with suppress(FourwaysError):
        assert read_any(damaged(text, items, data)) == GAME
