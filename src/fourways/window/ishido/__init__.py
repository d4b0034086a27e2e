"""The Ishido screen."""
