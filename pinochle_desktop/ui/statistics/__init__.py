"""Statistics, and the history of past games."""
