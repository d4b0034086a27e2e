"""A page as real controls, and where each of them goes."""
