"""Why one choice is better than another: the claims that fit a position, each tested on the play-outs."""
