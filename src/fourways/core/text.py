"""The one reader of untidy text: it turns a file as people save it into lines of items."""

import codecs
import re
from collections.abc import Callable
from typing import NamedTuple

from fourways.core.errors import UnreadableError
from fourways.core.words import Phrase

LARGEST_FILE = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
# Spaces (the invisible ones and DOS's end-of-file mark too), separators and quotes.
_GAP = re.compile("[\\s\u200b\u2060\ufeff\x1a,;\"'`\u2018\u2019\u201a\u201c\u201d\u201e«»]+")
_WORD = re.compile(r"[^\W\d_]{3}")


class Line(NamedTuple):
    """A line that holds something, without its comment."""

    number: int
    text: str

    @property
    def items(self) -> list[str]:
        return split_items(self.text)

    def error(self, cause: Phrase | str) -> UnreadableError:
        return UnreadableError(Phrase("line {line}: {cause}", line=self.number, cause=cause))

    def is_title(self, is_content: Callable[[str], object]) -> bool:
        """Whether a leading line is prose. One that is mostly content is damaged instead."""
        items = self.items
        content = sum(1 for item in items if is_content(item))
        return bool(_WORD.search(self.text)) and 2 * content <= len(items)


def split_items(text: str) -> list[str]:
    return [item for item in _GAP.split(text) if item]


def read_lines(source: str | bytes) -> list[Line]:
    """The lines that hold something. There is at least one."""
    if len(source) > LARGEST_FILE:
        raise UnreadableError(
            Phrase("the file is over 1 MB, far too large for a record or a puzzle")
        )
    text = source if isinstance(source, str) else _decode(source)
    if "\0" in text:
        raise UnreadableError(
            Phrase("this is not a text file, or it is UTF-16 without a byte order mark")
        )
    lines = [
        Line(number, content)
        for number, line in enumerate(_LINE_END.split(text), 1)
        if (content := line.partition("#")[0]) and not _GAP.fullmatch(content)
    ]
    if not lines:
        raise UnreadableError(Phrase("the file is empty, or holds only comments"))
    return lines


def printable(text: str) -> str:
    """`text` on one line, with nothing in it that a terminal would obey."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quoted(item: str) -> str:
    """A piece of input, made short and harmless for a one-line message."""
    return repr(item if len(item) <= 24 else item[:24] + "...")


def _decode(data: bytes) -> str:
    marked = [encoding for mark, encoding in _MARKS if data.startswith(mark)]
    for encoding in marked or ["utf-8", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise UnreadableError(Phrase("this is not a text file in UTF-8, UTF-16 or Windows-1252"))
