"""Every catalogue is whole and sound, and the right one is spoken."""

import re
import subprocess
import sys
from datetime import date, timedelta
from string import Formatter

import pytest
from babel.dates import format_date
from babel.messages.pofile import read_po

from fourways.core import dates, words
from fourways.core.dates import written
from fourways.ishido.rules import CLASSIC
from fourways.play.modes.single import SINGLE
from fourways.screens.display import Platform
from fourways.screens.page import Choice
from scripts.catalogues import LOCALES, template
from tests.screens.player import Clock, Player

OTHERS = words.languages()[1:]


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def fields(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


@pytest.fixture(scope="module")
def english():
    return {forms(message.id) for message in template() if message.id}


@pytest.mark.parametrize("language", OTHERS)
def test_a_catalogue_has_every_sentence_with_its_placeholders(language, english):
    with (LOCALES / f"{language}.po").open("rb") as file:
        catalogue = read_po(file)
    translated = {
        forms(each.id): forms(each.string) for each in catalogue if each.id and not each.fuzzy
    }
    assert str(catalogue.locale) == language
    assert translated.keys() == english, "run scripts/catalogues.py"
    wrong = [
        source
        for source, own in translated.items()
        if not all(own) or any(fields(form) not in map(fields, source) for form in own)
    ]
    assert wrong == []


def test_there_are_three_besides_english():
    assert set(OTHERS) >= {"de", "es", "ja"}


@pytest.mark.parametrize(
    ("wanted", "spoken"),
    [
        (["de_AT.UTF-8"], "de"),
        (["xx", "ja-JP", "es"], "ja"),
        (["en-US", "de"], "en"),
        (["", "xx"], "en"),
        (["C", "de"], "en"),
    ],
)
def test_the_first_language_that_there_is_is_spoken(wanted, spoken):
    assert words.first_known(wanted) == spoken


@pytest.mark.parametrize(
    ("language", "number", "day"),
    [
        ("en", "12,345.5", "26 Dec 2026"),
        ("de", "12.345,5", "26. Dez. 2026"),
        ("ja", "12,345.5", "2026年12月26日"),
    ],
)
def test_numbers_and_dates_follow_the_language(language, number, day):
    words.speak(language)
    assert (words.number(12345.5, 1), dates.written(date(2026, 12, 26), "yMMMd")) == (number, day)


def test_the_setting_overrides_the_system_at_once_and_is_kept():
    player = Player(Clock(), platform=Platform(languages=("de-DE",)))
    player.choose("Einstellungen")
    player.select("Español", "language")
    assert (player.requester.title, player.display.language) == ("Ajustes", "es")
    assert player.control(Choice, "language").label == "Idioma"
    assert Player(Clock(), platform=Platform(languages=("ja",))).display.language == "es"


@pytest.mark.parametrize(
    ("language", "rules", "keys"),
    [
        ("de", "Klassische Regeln", {"Strg+N", "Umschalt+Eingabe, Umschalt+Leertaste"}),
        ("es", "Reglas clásicas", {"Ctrl+N", "Mayús+Intro, Mayús+Espacio"}),
        ("ja", "クラシックルール", {"Ctrl+N", "Shift+Enter, Shift+スペース"}),
    ],
)
def test_rules_and_keys_have_the_names_that_the_player_knows(language, rules, keys):
    player = Player(Clock(), platform=Platform(languages=(language,)))
    player.midend.host.play(SINGLE.setup(deal=7, rules=CLASSIC))
    player.key("Shift+Enter")
    assert (rules in player.text, "classic" in player.text.lower()) == (True, False)
    assert keys <= {item.note for item in player.menu_items.values()}


@pytest.mark.parametrize(
    ("language", "english"),
    [("de", "Ctrl|Shift|Enter|Space"), ("es", "Shift|Enter|Space"), ("ja", "Space")],
)
def test_no_sentence_has_a_keys_english_name(language, english):
    with (LOCALES / f"{language}.po").open("rb") as file:
        sentences = [form for each in read_po(file) for form in forms(each.string)]
    assert [each for each in sentences if re.search(english, each)] == []


def test_why_a_file_cannot_be_opened_is_translated(tmp_path):
    player = Player(Clock(), platform=Platform(languages=("de",)))
    player.key("Ctrl+O")
    player.pick_file(tmp_path / "fehlt")
    assert "Datei oder Ordner nicht gefunden" in player.text


def test_the_terminal_follows_the_environment_but_keeps_its_commands_and_the_shared_line(
    monkeypatch,
):
    monkeypatch.setenv("LANGUAGE", "de")
    monkeypatch.setenv("PYTHONUTF8", "1")
    command = [sys.executable, "-m", "fourways", "play", "ishido", "--deal", "7", "--terminal"]
    said = subprocess.check_output(command, input="b1\nend\ny\nAnn\n", encoding="utf-8")
    assert "b1: 1 Punkt." in said
    assert "Fourways Ishido, deal 7: 1 point, 0 four-ways, 65 stones left, no help" in said


def test_the_english_dates_on_home_are_as_babel_writes_them():
    for day in (date(2028, 1, 1) + timedelta(days) for days in range(366)):
        assert written(day, "MMMMEEEEd") == format_date(day, "EEEE d MMMM", "en_GB")
        assert written(day, "EEEEE") == format_date(day, "ccccc", "en_GB")


@pytest.mark.parametrize("language", OTHERS)
def test_no_words_are_no_words_and_not_the_catalogues_header(language):
    words.speak(language)
    try:
        assert words.tr("") == ""
    finally:
        words.speak("en")


def test_a_german_count_of_games_can_stand_alone_as_it_does_on_home():
    words.speak("de")
    try:
        assert words.counted(2, "{n} finished game", "{n} finished games") == "2 beendete Spiele"
    finally:
        words.speak("en")
