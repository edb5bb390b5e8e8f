"""What partners expect of each other: what a call shows, and the manners of play."""
