"""Builds the site. docs/browser.md says what is in it, and why."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "src" / "fourways"
WORK = ROOT / "build" / "work"  # what was fetched or compiled, kept for the next build


class BuildError(Exception):
    """Something that the user must mend; the message says what."""
