"""What is kept of play: saved games, the hall of fame, the days, and lines to share."""
