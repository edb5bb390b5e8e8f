"""Cards for weak eyes: one huge index, and the picture in a narrow panel beside it."""

from artwork import aces, indices
from artwork.courts import faces, robes
from artwork.courts.figure import half
from artwork.courts.livery import livery
from artwork.palette import EDGE, FOUR_COLOURS, GOLD, PAPER, TWO_COLOURS, WHITE
from artwork.pips import pip
from artwork.svg import both_ways, box, card, circle, fill, glow, line, pierced, place

_LEFT, _TOP, _WIDE, _HIGH = 118, 12, 120, 326
_MIDDLE = _LEFT + _WIDE / 2


def _panel(inset: float = 0) -> str:
    return box(_LEFT + inset, _TOP + inset, _WIDE - 2 * inset, _HIGH - 2 * inset, 8)


def _court(rank: str, suit: str, *, four_colours: bool) -> str:
    """The usual figure, with its sides cut away."""
    worn = livery(suit, four_colours=four_colours)
    light = fill(circle(robes.NECK, 82, 84, 72), "url(#light)")
    figure = both_ways(light + half(rank, worn), "figure") + robes.sash(worn)
    scale = 0.93  # so that no sceptre reaches the card's clear corners
    picture = place(figure, _MIDDLE - 125 * scale, 175 * (1 - scale), scale)
    # QtSvg cannot clip, so paper is laid over whatever strays outside the panel.
    mount = pierced(box(1.2, 1.2, 247.6, 347.6, 13.4) + _panel(), PAPER)
    ground = glow("light", WHITE) + faces.ROUGE + fill(_panel(), worn.ground)
    return ground + picture + mount + line(_panel(), worn.deep, 1.3)


def _spots(rank: str, suit: str, colour: str) -> str:
    places = [(_MIDDLE + side * 28, y) for side in (-1, 1) for y in (52, 134, 216, 298)]
    places += [(_MIDDLE, 93), (_MIDDLE, 257)] if rank == "T" else [(_MIDDLE, 175)]
    return "".join(pip(suit, colour, x, y, 40) for x, y in places) + line(_panel(), GOLD, 1.2)


def draw(rank: str, suit: str, *, four_colours: bool) -> str:
    colour = (FOUR_COLOURS if four_colours else TWO_COLOURS)[suit]
    if rank in "KQJ":
        picture = _court(rank, suit, four_colours=four_colours)
    elif rank == "A":
        picture = place(aces.draw(suit, colour, narrow=True), _MIDDLE, 175) + line(_panel(), GOLD, 1.2)
    else:
        picture = _spots(rank, suit, colour)
    edge = line(box(0.6, 0.6, 248.8, 348.8, 14), EDGE, 1.2)
    return card(picture, edge, indices.index(rank, suit, colour, indices.JUMBO))
