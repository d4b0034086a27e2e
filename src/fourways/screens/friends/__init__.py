"""Playing in a server's room. Nothing here is loaded until the player goes online."""
