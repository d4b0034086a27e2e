"""The one reader of untidy text: it turns a file as people save it into lines of items."""

import re
from collections.abc import Callable
from typing import NamedTuple

from fourways.core.errors import UnreadableError
from fourways.core.words import Phrase

LARGEST_FILE = 1_000_000

_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
# Spaces (the invisible ones and DOS's end-of-file mark too), separators and quotes.
_GAP = re.compile(
    "[\\s\u200b\u200e\u200f\u2060\ufeff\x1a,;、\"'`\u2018\u2019\u201a\u201c\u201d\u201e«»]+"
)
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_WORD = re.compile(r"[^\W\d_]{3}")
# What Excel, LibreOffice and Google Sheets show in a broken cell, in their common languages.
_ERROR_NAMES = (
    "REF VALUE NAME NUM NULL SPILL CALC FIELD BLOCKED CONNECT BUSY UNKNOWN ERROR BEZUG WERT ZAHL "
    "ÜBERLAUF KALK VALEUR NOM NOMBRE NUL VALOR NÚM NULO NOME RIF VALORE VERW WAARDE NAAM GETAL "
    "LEEG REFERENS REFERENCE VÄRDEFEL NAMN OGILTIGT SAKNAS SKÄRNING VÆRDI VERDI NAVN VIITTAUS "
    "ARVO NIMI LUKU PUUTTUU ADR ARG NAZWA LICZBA ODKAZ HODNOTA NÁZEV ČÍSLO HIV ÉRTÉK NÉV SZÁM "
    "BAŞV DEĞER AD SAYI ССЫЛКА ЗНАЧ ИМЯ ЧИСЛО ПУСТО"
)
_ERROR_VALUE = re.compile(
    rf"(?i:#(?:{_ERROR_NAMES.replace(' ', '|')})[!?]|#[¡¿]\w+[!?]|#\w+/0!|\bErr:[57]\d\d\b"
    r"|#(?:N/[ABDV]|NV|I/T|\u041d/Д|Δ/\u03a5|YOK|HIÁNYZIK|NENÍ_K_DISPOZICI|GETTING_DATA)\b!?)"
    # Any other counts where it stands as a cell among cells.
    r"|(?<=[,;])#[^\W\da-z]+[!?]|#[^\W\da-z]+[!?](?=[,;\t]\S)|(?<=[,;\t])#{3,}(?=[,;]|\t\S)"
)


class Line(NamedTuple):
    """A line of a file, or a part of one."""

    number: int
    text: str

    @property
    def items(self) -> list[str]:
        return split_items(self.text)

    def error(self, cause: Phrase | str) -> UnreadableError:
        return UnreadableError(Phrase("line {line}: {cause}", line=self.number, cause=cause))

    def uncommented(self) -> "Line":
        """Without its comment. A spreadsheet's error value looks like one, but stays."""
        before = self.text.partition("#")[0]
        return self if _ERROR_VALUE.match(self.text, len(before)) else Line(self.number, before)

    def refuse_error_value(self) -> None:
        if error := _ERROR_VALUE.search(self.text):
            raise self.error(
                Phrase(
                    "{item} is a spreadsheet's error value: what belongs there was lost",
                    item=quoted(error[0]),
                )
            )

    def is_title(self, is_content: Callable[[str], object]) -> bool:
        """Whether a leading line is prose. One that is mostly content is damaged instead."""
        items = self.items
        content = sum(1 for item in items if is_content(item))
        return bool(_WORD.search(self.text)) and 2 * content <= len(items)


def split_items(text: str) -> list[str]:
    return [item for item in _GAP.split(text) if item]


def read_lines(source: str | bytes) -> list[Line]:
    """The lines that hold something, without their comments. There is at least one."""
    lines = [line for line in map(Line.uncommented, split_lines(source)) if line.items]
    if not lines:
        raise UnreadableError(Phrase("the file is empty, or holds only comments"))
    return lines


def split_lines(source: str | bytes) -> list[Line]:
    """The lines that aren't empty, as they stand."""
    if len(source) > LARGEST_FILE:
        raise UnreadableError(
            Phrase("the file is over 1 MB, far too large for a record or a puzzle")
        )
    text = narrowed(source if isinstance(source, str) else _decode(source))
    if "\0" in text:
        raise UnreadableError(
            Phrase("this is not a text file, or it is UTF-16 without a byte order mark")
        )
    return [Line(number, line) for number, line in enumerate(_LINE_END.split(text), 1) if line]


def narrowed(text: str) -> str:
    """With plain letters, digits and signs for the full-width ones of a Japanese keyboard."""
    return text.translate(_FULL_WIDTH)


def printable(text: str) -> str:
    """`text` on one line, with nothing in it that a terminal would obey."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quoted(item: str) -> str:
    """A piece of input, made short and harmless for a one-line message."""
    return repr(item if len(item) <= 24 else item[:24] + "...")


def _decode(data: bytes) -> str:
    import logging

    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of an empty file
    # Latin-1 takes any bytes, so a detector that happens to be installed is never asked.
    encodings = ["utf-8", "windows-1252", "latin-1"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
