"""The application's icon: the pinochle itself, the queen of spades with the jack of diamonds."""

from artwork.indices import LETTERS
from artwork.palette import GOLD, PAPER, PINE, TWO_COLOURS
from artwork.pips import pip
from artwork.svg import box, document, fill, line, pierced, place, shape

_FELT = (
    '<defs><radialGradient id="felt" cx="128" cy="90" r="180" gradientUnits="userSpaceOnUse">'
    '<stop offset="0" stop-color="#27915f"/><stop offset="1" stop-color="#0e4630"/>'
    "</radialGradient></defs>\n"
)

TICK = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="M21 51 40 70 79 24" fill="none" '
    'stroke="#211900" stroke-width="17" stroke-linecap="round" stroke-linejoin="round"/></svg>\n'
)


def _card(rank: str, suit: str, shift: float) -> str:
    colour = TWO_COLOURS[suit]
    signs = place(pierced(LETTERS[rank], colour), shift - 21, -66, 0.55) + pip(suit, colour, shift, 35, 66)
    return shape(box(-52, -80, 104, 160, 11), PAPER, 2.5, PINE) + signs


def draw() -> str:
    tile = fill(box(8, 8, 240, 240, 52), "url(#felt)") + line(box(15, 15, 226, 226, 45), GOLD, 3)
    cards = place(_card("Q", "S", -11), 87, 128, 0.96, -8) + place(_card("J", "D", 0), 171, 130, 0.96, 8)
    return document(256, 256, _FELT, tile, cards)
