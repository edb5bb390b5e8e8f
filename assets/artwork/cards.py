"""Lays out the face of a card."""

from artwork import aces, indices
from artwork.courts.figure import court
from artwork.courts.livery import livery
from artwork.palette import FOUR_COLOURS, GOLD, TWO_COLOURS
from artwork.pips import pip
from artwork.svg import both_ways, box, card, line, place


def _spots(rank: str, suit: str, colour: str, *, big_index: bool) -> str:
    """The pips of a nine or a ten, clear of the strip that shows in a fanned hand."""
    across, size, rows = (20.5, 33, (66, 139)) if big_index else (40, 47, (52, 134))
    half = "".join(pip(suit, colour, 125 + side * across, y, size) for side in (-1, 1) for y in rows)
    if rank == "T":
        return both_ways(half + pip(suit, colour, 125, sum(rows) / 2, size), "spots")
    return both_ways(half, "spots") + pip(suit, colour, 125, 175, size)


def draw(rank: str, suit: str, *, big_index: bool, four_colours: bool) -> str:
    colour = (FOUR_COLOURS if four_colours else TWO_COLOURS)[suit]
    corner = indices.BIG if big_index else indices.STANDARD
    if rank in "KQJ":
        middle = court(rank, livery(suit, four_colours=four_colours), corner)
    elif rank == "A":
        middle = place(aces.draw(suit, colour, narrow=big_index), 125, 175)
    else:
        middle = _spots(rank, suit, colour, big_index=big_index)
        if big_index:  # A frame keeps the small pips apart from the large ones beside them.
            middle += line(box(83, 40, 84, 270, 7), GOLD, 1.2)
    return card(middle, both_ways(indices.index(rank, suit, colour, corner), "index"))
