"""Ishido and FourSquare: two tile-matching classics for the desktop."""

__version__ = "1.0.0"
