"""Games in progress: modes, turns, helps, the clock, saving, and the questions to ask."""
