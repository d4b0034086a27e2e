"""How to play, and the lesson."""
