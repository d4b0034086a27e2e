"""An opened record is scored by the rules that it names, or the player is told why not."""

import pytest

from tests.rules.examples import CASES

RECORD = (CASES / "ishido" / "cleared-classic.ishido").read_text(encoding="utf-8")


@pytest.fixture
def opened(launch, tmp_path):
    def opened(text):
        (path := tmp_path / "game.txt").write_text(text, encoding="utf-8")
        player = launch()
        player.key("Ctrl+O")
        player.pick_file(path)
        return player

    return opened


def test_rules_under_a_german_key_are_played_by(opened):
    player = opened("Regeln classic\nDeal 7")
    assert (player.requester, "Classic rules · deal 7" in player.text) == (None, True)


def test_a_record_that_is_illegal_without_its_titles_rules_is_refused_with_the_cure(opened):
    player = opened("My best classic game\n" + RECORD.replace("Rules: classic", ""))
    assert player.requester.title == "This file cannot be opened"
    assert "write 'Rules: classic'" in player.text
