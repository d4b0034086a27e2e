"""Games of FourSquare in progress."""
