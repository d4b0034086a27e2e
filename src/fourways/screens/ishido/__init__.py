"""The screens of Ishido."""
