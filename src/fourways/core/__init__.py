"""What both games are built from: squares, deals, undo history and untidy text."""
