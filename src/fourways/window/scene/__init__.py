"""A scene as a painted widget, with its motion and what a screen reader gets."""
