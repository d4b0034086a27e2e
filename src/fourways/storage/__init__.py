"""Saved games, scores and settings, in one SQLite file."""
