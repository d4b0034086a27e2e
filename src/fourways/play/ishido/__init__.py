"""Games of Ishido in progress, with a file for each mode that has rules of its own."""
