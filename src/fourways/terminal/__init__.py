"""The game and its tables in a terminal."""
