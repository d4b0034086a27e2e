"""Home, and what belongs to neither game: settings, credits, the rules, export and import."""
