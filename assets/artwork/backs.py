"""The backs."""

from artwork.palette import BLUE, GOLD, GREEN, RED
from artwork.svg import box, card, fill, line


def draw(name: str) -> str:
    colour = {"blue": BLUE, "red": RED, "green": GREEN}[name]
    return card(fill(box(11, 11, 228, 328, 7), colour), line(box(20, 20, 210, 310, 4), GOLD, 2))
