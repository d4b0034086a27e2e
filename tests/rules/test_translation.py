"""Errors and warnings reach the player translated, in every part."""

import gettext

import pytest

from fourways.core import words
from fourways.ishido import FourwaysError, read_record
from fourways.ishido.stones import KINDS


class Bracketed(gettext.NullTranslations):
    def gettext(self, message):
        return f"<{message}>"


@pytest.fixture(autouse=True)
def bracketed(monkeypatch):
    monkeypatch.setattr(words, "_language", Bracketed())


def test_an_error_is_english_as_a_string_and_translated_as_a_message():
    with pytest.raises(FourwaysError) as raised:
        read_record("Deal: 7\nMoves: d3")
    why = "d3 has no neighbour: a stone must touch another."
    assert str(raised.value) == f"line 2: move 1, d3, is illegal: {why}"
    assert raised.value.message == f"<line 2: <move 1, d3, is illegal: <{why}>>>"


def test_a_warning_is_translated_text():
    warnings = []
    read_record("Deal: 7\nMood: calm", warn=warnings.append)
    assert warnings == ["<line 2: <the unknown key 'Mood' is ignored>>"]


def test_each_stone_has_its_own_whole_name():
    for stone in KINDS:
        assert words.tr(stone.phrase) == f"<{stone.colour.name} {stone.symbol.name}>".lower()
