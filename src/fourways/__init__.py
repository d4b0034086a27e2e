"""Ishido and FourSquare: two tile-matching classics for the desktop."""

__version__ = "1.1.0"
