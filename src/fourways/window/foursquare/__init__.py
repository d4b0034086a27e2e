"""The FourSquare screen."""
