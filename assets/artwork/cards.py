"""Lays out the face of a card."""

from artwork import indices
from artwork.palette import FOUR_COLOURS, GOLD, TWO_COLOURS
from artwork.pips import pip
from artwork.svg import both_ways, card, shape


def _spots(rank: str, suit: str, colour: str, *, big_index: bool) -> str:
    """The pips of a nine or a ten, clear of the strip that shows in a fanned hand."""
    across, size, rows = (25, 38, (72, 141)) if big_index else (41, 50, (58, 136))
    half = "".join(pip(suit, colour, 125 + side * across, y, size) for side in (-1, 1) for y in rows)
    if rank == "T":
        return both_ways(half + pip(suit, colour, 125, sum(rows) / 2, size))
    return both_ways(half) + pip(suit, colour, 125, 175, size)


def draw(rank: str, suit: str, *, big_index: bool, four_colours: bool) -> str:
    colour = (FOUR_COLOURS if four_colours else TWO_COLOURS)[suit]
    corner = indices.BIG if big_index else indices.STANDARD
    if rank in "KQJ":
        crown = shape("M95 100L88 55L110 75L125 45L140 75L162 55L155 100Z", GOLD)
        middle = both_ways(crown + pip(suit, colour, 125, 135, 50))
    elif rank == "A":
        middle = pip(suit, colour, 125, 175, 100)
    else:
        middle = _spots(rank, suit, colour, big_index=big_index)
    return card(middle, both_ways(indices.index(rank, suit, colour, corner)))
