"""What the screens share: the look, commands, requesters, buttons and motion."""
