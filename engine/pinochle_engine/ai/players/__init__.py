"""The three levels, the candidates that Hard weighs, and its figures for the coach and the review."""
