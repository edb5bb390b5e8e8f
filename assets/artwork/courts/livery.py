"""The colours that each suit's court wears. They agree with the suit's own, in either colouring."""

from dataclasses import dataclass

from artwork.palette import BLUE, FOUR_COLOURS, GREEN, NAVY, PINE, RED, TWO_COLOURS, WINE


@dataclass(frozen=True)
class Livery:
    suit: str
    sign: str
    main: str
    deep: str
    contrast: str
    ground: str


def livery(suit: str, *, four_colours: bool) -> Livery:
    sign = (FOUR_COLOURS if four_colours else TWO_COLOURS)[suit]
    cloths = {
        "S": ("#283563", "#151a33", RED, "#e6ebf3"),
        "H": (RED, WINE, BLUE, "#fbe9e4"),
        "D": (BLUE, NAVY, RED, "#e2edf9") if four_colours else ("#d23c22", WINE, NAVY, "#fcf0d6"),
        "C": (GREEN, PINE, WINE, "#e7f0e0"),
    }
    return Livery(suit, sign, *cloths[suit])
