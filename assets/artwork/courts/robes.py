"""Clothes, in card units. The neck is on x = 136, and all cloth ends under the sash."""

from artwork.courts.livery import Livery
from artwork.curves import between, blend, mirror, pair, polyline, spaced, stamp, stations, swell, warp
from artwork.ornament import (
    CHEVRON,
    ERMINE,
    HEART,
    LAUREL,
    LOZENGE,
    STAR,
    TOOTH,
    TREFOIL,
    TWIST,
    beads,
    braid,
    dots,
    pearls,
    powder,
    repeat,
    rosette,
    sign,
    strap,
)
from artwork.palette import GOLD, INK, OLD_GOLD, PALE_GOLD, SKY, STEEL, WHITE
from artwork.svg import fill, line, shape

NECK = 136
_SLOPE = 0.16
_BRAIDS = {"S": CHEVRON, "H": TWIST, "D": LOZENGE, "C": LAUREL}
_POWDERS = {"S": STAR, "H": HEART, "D": STAR, "C": TREFOIL}


def _hang(path: str) -> str:
    """Drapes a path drawn about x = 0, with its hem on y = 175, down to the slanting sash."""

    def move(point: complex) -> complex:
        x = NECK + point.real * (1.04 if point.real < 0 else 0.96)
        return complex(x, point.imag + (x - 125) * _SLOPE * max(0, point.imag - 112) / 63)

    return warp(path, move)


def _sides(path: str) -> tuple[str, str]:
    return _hang(path), _hang(mirror(path))


def _panels(inner: str, outer: str) -> list[tuple[str, str]]:
    return list(zip(_sides(inner), _sides(outer), strict=True))


def _brocade(inner: str, outer: str, livery: Livery) -> str:
    drawn = ""
    for a, b in _panels(inner, outer):
        area = between(a, b)
        folds = swell("".join(blend(a, b, part) for part in (0.1, 0.4, 0.7)), 3)
        drawn += shape(area, livery.main, 1.1) + fill(folds, livery.deep)
        drawn += powder(_POWDERS[livery.suit], area, 3, 13, GOLD)
    return drawn


def _stripes(inner: str, outer: str, colours: tuple[str, ...]) -> str:
    count = len(colours)
    return "".join(
        shape(between(blend(a, b, step / count), blend(a, b, (step + 1) / count)), colour, 0.7)
        for a, b in _panels(inner, outer)
        for step, colour in enumerate(colours)
    )


def _ermine(area: str) -> str:
    return shape(area, WHITE, 1) + powder(ERMINE, area, 2.7, 12.5, INK)


def _quilt(left: str, right: str, ground: str, thread: str) -> str:
    """A panel sewn in a trellis."""
    columns = [[at for at, _ in stations(blend(left, right, step / 6), 12)] for step in range(7)]
    seams = "".join(
        polyline(columns[column + row % 2][row] for row in range(12))
        + polyline(columns[column + 1 - row % 2][row] for row in range(12))
        for column in range(6)
    )
    return shape(between(left, right), ground) + line(seams, thread, 0.6)


def _trim(guide: str, livery: Livery, width: float = 10) -> str:
    return "".join(
        braid(side, width, livery.contrast, _BRAIDS[livery.suit], PALE_GOLD) for side in _sides(guide)
    )


def _badge(livery: Livery, y: float) -> str:
    at = complex(NECK, y)
    return (
        beads([at], 10, GOLD, 0.8)
        + beads([at], 7.8, WHITE, 0.5)
        + fill(sign(livery.suit, at, 11.5), livery.sign)
    )


def _chain(guide: str, stone: str) -> str:
    links = [at for at, _ in spaced(guide, 7.5)]
    return strap(guide, (3.6, INK), (2.2, GOLD)) + beads(links, 2.8, GOLD) + dots(links, 1.5, stone)


def king(livery: Livery) -> str:
    outer, front = "M16 101C90 118 72 112 94 175", "M10 104C22 124 26 150 22 175"
    drawn = _quilt(*_sides(front), GOLD, OLD_GOLD) + _brocade(front, outer, livery)
    if livery.suit in "SD":  # Ermine down the front of an open mantle.
        lapel = "M20 101C56 108 50 140 41 175"
        drawn += _trim("M24 105C64 110 58 140 48 175", livery, 11)
        drawn += "".join(_ermine(between(a, b)) for a, b in _panels("M8 102C22 124 24 150 18 175", lapel))
        drawn += _chain("M100 114C104 138 120 146 136 148C152 146 168 138 172 114", livery.contrast)
        return drawn + _badge(livery, 151)
    cape = (
        "M136 99C110 99 82 108 67 123C80 140 108 146 136 146C164 146 190 141 201 124C188 109 162 99 136 99Z"
    )
    drawn += _trim("M24 130C28 146 29 160 27 175", livery, 11)
    drawn += braid("M64 124C78 144 108 149 136 149C164 149 191 145 204 125", 8, livery.deep, TOOTH, GOLD)
    drawn += _ermine(cape) + _chain("M96 108C100 130 118 137 136 139C154 137 172 130 176 108", livery.main)
    return drawn + _badge(livery, 146)


def queen(livery: Livery) -> str:
    outer, front = "M28 116C72 126 62 124 78 175", "M30 116C30 136 22 156 16 175"
    if livery.suit in "SH":
        seam = "M33 119C52 130 46 150 38 175"
        drawn = _brocade(seam, outer, livery) + _stripes(
            front, seam, (livery.deep, GOLD, livery.main, WHITE, livery.main)
        )
        drawn += _trim(seam, livery, 9)
    else:  # Puffed and slashed sleeves.
        puff = "M32 119C72 104 88 148 68 175"
        seam = "M33 119C44 134 42 156 36 175"
        drawn = _stripes(
            seam, puff, (livery.main, PALE_GOLD, livery.main, PALE_GOLD, livery.main, GOLD, livery.deep)
        )
        drawn += _brocade(front, seam, livery) + _trim(seam, livery, 8)
    left, right = _sides("M28 132C26 146 21 160 16 175")
    drawn += _quilt(left, right, GOLD if livery.suit in "SC" else WHITE, OLD_GOLD)
    drawn += "".join(
        strap(side, (4.6, INK), (3.2, livery.contrast)) + repeat(LOZENGE, side, 1.5, 5, WHITE)
        for side in (left, right)
    )
    neckline = "M103 116C106 133 120 138 136 138C152 138 166 133 169 116"
    drawn += pearls("M108 115C110 128 122 133 136 133C150 133 162 128 164 115", 1.8, WHITE, 0.4)
    return drawn + braid(neckline, 9, livery.deep, _BRAIDS[livery.suit], GOLD) + _badge(livery, 149)


def _ruff() -> str:
    guide = "M113 104C121 122 151 122 160 103"
    pleat = "M-2.6 -5L2.6 -5L3.2 4C3.2 8 -3.2 8 -3.2 4Z"
    return "".join(shape(stamp(pleat, at, way), WHITE, 0.6) for at, way in spaced(guide, 4.6))


def _pauldrons(livery: Livery) -> str:
    drawn = ""
    for drop in (20, 10, 0):
        x, y = 42 + drop * 0.1, 134 + drop
        lower = f"M{x} {y}C{x + 8} {y + 6} {x + 24} {y + 8} {x + 34} {y + 3}"
        upper = f"M{x} {y}C{x - 10} {y - 28} {x + 30} {y - 26} {x + 34} {y + 3}"
        for a, b in _panels(lower, upper):
            drawn += shape(between(a, b), STEEL, 1) + fill(swell(blend(a, b, 0.3), 3), SKY)
            drawn += strap(a, (4.6, INK), (3.2, GOLD)) + dots(
                [at for at, _ in spaced(a, 6)], 0.8, livery.deep
            )
    return drawn


def jack(livery: Livery) -> str:
    outer, seam = "M16 108C82 121 72 118 80 175", "M20 112C58 120 46 146 40 175"
    middle = "M0 112C0 130 0 150 0 175"
    sleeves = (livery.contrast, GOLD) * 2 + (livery.contrast,)
    drawn = _stripes(seam, outer, sleeves)
    if livery.suit == "D":
        drawn += "".join(_quilt(a, b, livery.main, GOLD) for a, b in _panels(middle, seam))
    else:
        drawn += _brocade(middle, seam, livery)
    drawn += "".join(braid(side, 9, livery.deep, _BRAIDS[livery.suit], GOLD) for side in _sides(seam))
    if livery.suit in "HS":
        drawn += braid(_hang(middle), 13, WHITE, _BRAIDS[livery.suit], livery.main)
    else:
        drawn += braid("M170 118C158 138 134 156 108 168.5", 15, WHITE, _BRAIDS[livery.suit], livery.main)
    collar = "M106 108C114 134 158 134 167 107"
    if livery.suit == "S":
        drawn += _pauldrons(livery) + shape(
            "M116 103C126 113 148 113 157 102L168 111C158 134 114 134 104 112Z", STEEL
        )
        drawn += strap("M105 111C114 133 158 133 167 110", (5, INK), (3.5, GOLD)) + line(
            "M111 107C122 123 152 123 162 106"
        )
    elif livery.suit == "C":
        leaf = "M-5 -6L5 -6C7 4 3 9 0 13C-3 9 -7 4 -5 -6Z"
        drawn += shape("".join(stamp(leaf, at, way) for at, way in spaced(collar, 10)), GOLD)
        drawn += braid("M113 104C122 123 152 123 160 103", 10, livery.contrast, LOZENGE, PALE_GOLD)
    else:
        drawn += (
            braid(collar, 11, livery.contrast, TOOTH if livery.suit == "H" else STAR, PALE_GOLD) + _ruff()
        )
    return drawn + _badge(livery, 147)


def sash(livery: Livery) -> str:
    """The band that joins the two halves, the same either way up."""
    end = complex(116, 116 * _SLOPE)
    centre = complex(125, 175)
    halves = [f"M{pair(centre)}L{pair(centre + side * end)}" for side in (1, -1)]
    drawn = "".join(braid(half, 13, livery.deep, LOZENGE, GOLD) for half in halves)
    return drawn + rosette(centre, 12, livery.contrast)
