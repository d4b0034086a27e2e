"""Bring every catalogue up to date with the source: python scripts/catalogues.py [NEW LANGUAGE].

A sentence that is new gets an empty translation, which the tests refuse.
"""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

import fourways

SOURCE = Path(fourways.__file__).parent
LOCALES = SOURCE / "locales"
KEYWORDS = {"tr": (1,), "Phrase": (1,), "counted": (2, 3), "Counted": (2, 3)}
_HEADER = "# Fourways, model-translated. docs/languages.md has the glossary."


def template() -> Catalog:
    catalogue = Catalog(charset="utf-8")
    for name, _, message, _, _ in extract_from_dir(SOURCE, keywords=KEYWORDS):
        catalogue.add(message, locations=[(name, None)]).flags.clear()
    return catalogue


def update(path: Path, source: Catalog) -> None:
    catalogue = Catalog(path.stem, header_comment=_HEADER, project="Fourways", fuzzy=False)
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file)
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    # Babel's header names people and dates that there are none of.
    kept = ("Language:", "Plural-Forms:", "Content-Type:")
    body = path.read_text("utf-8").partition("\n\n")[2]
    lines = [
        f'"{name}: {value}\\n"' for name, value in catalogue.mime_headers if f"{name}:" in kept
    ]
    path.write_text("\n".join([_HEADER, 'msgid ""', 'msgstr ""', *lines, "", body]), "utf-8")


if __name__ == "__main__":
    extracted = template()
    for each in sorted({*LOCALES.glob("*.po"), *(LOCALES / f"{new}.po" for new in sys.argv[1:])}):
        update(each, extracted)
