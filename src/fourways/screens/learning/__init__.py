"""The screens that teach Ishido's plan: the course of maxims, and the ladder."""
