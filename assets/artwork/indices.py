"""The corner of a card: a bold slab-serif rank above its suit."""

from dataclasses import dataclass

from artwork.pips import pip
from artwork.svg import pierced, place

# Each letter stands in a box 76 wide and 100 tall.
LETTERS = {
    "A": "M30 0H47L70 89H77V100H41V89H49L45.5 73H24L20.5 89H29V100H-1V89H7ZM26.5 61H43L35 25Z",
    "K": "M0 0H35V11H27V46L51 11H43V0H74V11H66L45 40L70 89H77V100H42V89H49L33 56L27 64"
    "V89H34V100H0V89H8V11H0Z",
    "Q": "M38 -2C61 -2 74 17 74 48C74 71 67 87 55 94C58 100 65 102 75 99V109C57 117 43 113 37 99"
    "C14 98 2 79 2 48C2 17 15 -2 38 -2ZM38 10C26 10 22 23 22 48C22 73 26 87 38 87"
    "C50 87 54 73 54 48C54 23 50 10 38 10Z",
    "J": "M27 0H72V11H61V71C61 92 50 102 32 102C15 102 5 93 5 78C5 69 10 63 18 63C25 63 29 68 29 74"
    "C29 79 26 82 23 84C24 88 27 90 31 90C38 90 41 85 41 75V11H27Z",
    "9": "M37 -2C60 -2 71 17 71 48C71 83 57 102 34 102C19 102 8 94 8 83C8 76 12 72 18 72C25 72 28 77 28 82"
    "C28 85 27 87 27 88C29 90 31 91 34 91C46 91 51 78 51 57C47 62 41 65 33 65C16 65 5 53 5 33"
    "C5 12 18 -2 37 -2ZM37 10C28 10 24 18 24 32C24 46 28 53 37 53C46 53 50 46 50 32C50 18 46 10 37 10Z",
    "T": "M-6 12C2 10 7 6 10 0H21V89H27V100H-4V89H4V23H-6ZM56 -2C74 -2 82 16 82 50C82 84 74 102 56 102"
    "C38 102 30 84 30 50C30 16 38 -2 56 -2ZM56 10C49 10 47 22 47 50C47 78 49 90 56 90"
    "C63 90 65 78 65 50C65 22 63 10 56 10Z",
}


@dataclass(frozen=True)
class Corner:
    """The size of an index, and of the clear space kept round it."""

    middle: float
    letter: float
    pip: float
    width: float
    depth: float


STANDARD = Corner(middle=32, letter=55, pip=44, width=60, depth=126)
BIG = Corner(middle=41.5, letter=79, pip=65, width=81, depth=174)
JUMBO = Corner(middle=58, letter=112, pip=92, width=114, depth=236)


def index(rank: str, suit: str, colour: str, corner: Corner) -> str:
    scale = corner.letter / 100
    letter = place(pierced(LETTERS[rank], colour), corner.middle - 38 * scale, 12, scale)
    return letter + pip(suit, colour, corner.middle, 12 + corner.letter * 1.16 + corner.pip / 2, corner.pip)
