"""The screens of finished games: High scores, History, the charts and the calendar."""
