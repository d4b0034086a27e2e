"""What a player keeps and understands of a server's rooms. The screens do the calling."""
