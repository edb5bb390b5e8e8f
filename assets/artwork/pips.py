"""The four suit signs, each centred on the origin and 100 units tall."""

from artwork.svg import fill, place

OUTLINES = {
    "S": "M0 -50C7 -35 20 -25 31 -14C39 -6 44 2 44 12C44 25 35 33 24 33C15 33 8 29 3.5 21"
    "C4 35 9 44 18 48L18 50L-18 50L-18 48C-9 44 -4 35 -3.5 21C-8 29 -15 33 -24 33"
    "C-35 33 -44 25 -44 12C-44 2 -39 -6 -31 -14C-20 -25 -7 -35 0 -50Z",
    "H": "M0 -27C3 -40 12 -47 24 -47C37 -47 46 -37 46 -23C46 -10 39 -1 29 10C18 22 7 34 0 49"
    "C-7 34 -18 22 -29 10C-39 -1 -46 -10 -46 -23C-46 -37 -37 -47 -24 -47C-12 -47 -3 -40 0 -27Z",
    "D": "M0 -50C11 -32 25 -14 40 0C25 14 11 32 0 50C-11 32 -25 14 -40 0C-25 -14 -11 -32 0 -50Z",
    "C": "M0 -49C12 -49 21 -40 21 -28C21 -19 15 -12 8 -4C14 -8 20 -11 27 -11C39 -11 48 -2 48 10"
    "C48 23 39 32 27 32C16 32 8 26 3.5 16C4 33 9 44 18 48L18 50L-18 50L-18 48C-9 44 -4 33 -3.5 16"
    "C-8 26 -16 32 -27 32C-39 32 -48 23 -48 10C-48 -2 -39 -11 -27 -11C-20 -11 -14 -8 -8 -4"
    "C-15 -12 -21 -19 -21 -28C-21 -40 -12 -49 0 -49Z",
}


def pip(suit: str, colour: str, x: float, y: float, height: float, turn: float = 0) -> str:
    return place(fill(OUTLINES[suit], colour), x, y, height / 100, turn)


def lone(suit: str) -> str:
    path = f'<path transform="translate(50 50)" d="{OUTLINES[suit]}" fill="#000000"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{path}</svg>\n'
