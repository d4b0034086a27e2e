"""The screens of FourSquare."""
