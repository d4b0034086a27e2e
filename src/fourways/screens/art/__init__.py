"""Every picture, as SVG. Keep to what both QtSvg and browsers draw: no clip paths or filters."""
