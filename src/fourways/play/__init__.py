"""Games in progress: modes, turns, helps, the clock and saving. No Qt."""
