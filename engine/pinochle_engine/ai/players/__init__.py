"""The three levels, and the figures that Hard gives to the coach and the review."""
