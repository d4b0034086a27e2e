"""What every game in progress is made of: a mode with its options, a match, and a session."""
