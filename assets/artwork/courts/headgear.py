"""Crowns and hats, in head units (see `faces`)."""

from artwork.courts.hair import plume
from artwork.curves import between, blend, flatten, radial, spaced, stamp, stations, swell, warp
from artwork.ornament import LAUREL, LILY, LOZENGE, PETAL, TWIST, beads, dots, jewel, pearls, repeat, sign
from artwork.palette import GOLD, INK, OLD_GOLD, PALE_GOLD, RED, SKY, STEEL, WHITE
from artwork.svg import fill, line, place, shape

_SHEEN = "#8fa2bd"


def _worn(crown: str, lift: float = 0, scale: float = 1) -> str:
    """A crown, drawn upright about the middle of its rim, set on the head."""
    return place(crown, 7, -29 - lift, scale, 3)


def _bow(path: str) -> str:
    """Bends a flat design round the head and flares it towards the top."""
    return warp(path, lambda p: complex(p.real * (1 - p.imag / 330), p.imag + p.real**2 / 480 - 3))


def _at(x: float, y: float) -> complex:
    return flatten(_bow(f"M{x} {y}"))[0]


def _circlet(stone: str, other: str, height: float = 14) -> str:
    lower, upper = (_bow(f"M-47 {y}C-16 {y - 1.5} 16 {y - 1.5} 47 {y}") for y in (2, 2 - height))
    band = shape(between(upper, lower), GOLD, 1.6)
    band += line(blend(upper, lower, 0.16) + blend(upper, lower, 0.84), OLD_GOLD, 1)
    for step, (at, way) in enumerate(stations(blend(upper, lower, 0.5), 7)):
        if step % 2:
            band += beads([at], height * 0.27, stone, 1)
        else:
            band += shape(stamp(LOZENGE, at, way * height * 0.33), other, 0.9)
    return band


def _points(xs: tuple[float, ...], tall: float, low: float) -> str:
    """A gold crest with a point over each x and a hollow between."""
    half = (xs[1] - xs[0]) / 2
    path = f"M-47 -6L{xs[0]} {-tall}"
    for x in xs[1:]:
        path += f"C{x - 1.6 * half} {-low} {x - 0.4 * half} {-low} {x} {-tall}"
    ribs = "".join(f"M{x * 0.95} -12L{x} {4 - tall}L{x * 0.95 + 3.5} -12Z" for x in xs[1:-1])
    return shape(_bow(path + "L47 -6Z"), GOLD, 1.5) + fill(_bow(ribs), OLD_GOLD)


def _cap(colour: str, tall: float) -> str:
    folds = "".join(
        f"M{x} -14C{x * 1.3} -30 {x * 1.1} {10 - tall} {x * 0.3} {3 - tall}" for x in (-32, -12, 12, 32)
    )
    dome = f"M-44 -10C-58 {5 - tall} -22 {-tall} 0 {-tall}C22 {-tall} 58 {5 - tall} 44 -10Z"
    return shape(dome, colour, 1.5) + fill(swell(folds, 1.3), INK)


def spired_crown(velvet: str, stone: str) -> str:
    xs = (-47, -23.5, 0, 23.5, 47)
    finials = "".join(shape(sign("S", _at(x, -50), 19), GOLD, 1.3) for x in xs)
    studs = beads([_at(x + 11.75, -17) for x in xs[:-1]], 2.2, WHITE, 0.9)
    return _worn(_cap(velvet, 50) + _points(xs, 44, 14) + finials + studs + _circlet(stone, velvet))


def arched_crown(velvet: str, stone: str) -> str:
    arches = ("M-45 -14C-72 -54 -26 -60 0 -47", "M45 -14C72 -54 26 -60 0 -47", "M0 -16C0 -26 0 -36 0 -48")
    drawn = _cap(velvet, 48) + line("".join(arches), INK, 10.5) + line("".join(arches), GOLD, 8)
    drawn += "".join(dots([at for at, _ in spaced(arch, 7.5)], 2.4, WHITE) for arch in arches)
    drawn += "".join(shape(stamp(LILY, _at(x, -21), 11), GOLD, 1.2) for x in (-24, 24))
    return _worn(drawn + shape(sign("H", -58j, 17), GOLD, 1.4) + _circlet(stone, velvet))


def lily_crown(velvet: str, stone: str) -> str:
    lilies = "".join(shape(stamp(LILY, _at(x, -39), 16), GOLD, 1.4) for x in (-41, 0, 41))
    tips = beads([_at(x, -34) for x in (-20.5, 20.5)], 3.6, WHITE, 1.1)
    crest = _points((-44, -21, 0, 21, 44), 30, 13)
    return _worn(_cap(velvet, 53) + crest + lilies + tips + _circlet(stone, velvet))


def trefoil_crown(velvet: str, stone: str) -> str:
    xs = (-45, -15, 15, 45)
    leaves = "".join(shape(sign("C", _at(x, -42), 26), GOLD, 1.4) for x in xs)
    stones = beads([_at(x, -42) for x in xs], 2.6, stone, 0.9)
    return _worn(_cap(velvet, 56) + _points(xs, 33, 12) + leaves + stones + _circlet(stone, velvet))


def pearl_coronet(stone: str) -> str:
    xs = (-47, -31, -16, 0, 16, 31, 47)
    tips = beads([_at(x, -42) for x in xs], 4.2, WHITE, 1.3)
    return _worn(_points(xs, 39, 10) + tips + _circlet(stone, WHITE, 12), 13, 0.88)


def heart_coronet(stone: str) -> str:
    xs = (-47, -23.5, 0, 23.5, 47)
    hearts = "".join(
        shape(sign("H", _at(x, -37), 23), GOLD, 1.4) + fill(sign("H", _at(x, -37.5), 13), stone)
        for x in xs[::2]
    )
    tips = beads([_at(x, -32) for x in xs[1::2]], 4, WHITE, 1.3)
    return _worn(_points(xs, 28, 9) + hearts + tips + _circlet(stone, WHITE, 12), 15, 0.86)


def diadem(stone: str) -> str:
    drawn = ""
    for x, tall in ((-40, 25), (40, 25), (-22, 34), (22, 34), (0, 46)):
        at = _at(x, -6 - tall / 2)
        drawn += shape(sign("D", at, tall), GOLD, 1.5) + shape(sign("D", at, tall * 0.5), stone, 0.9)
        drawn += beads([at - 0.5j * tall], 3, WHITE, 1.2)
    return _worn(drawn + _circlet(stone, WHITE, 11), 16, 0.84)


def flower_coronet(stone: str) -> str:
    xs = (-45, -15, 15, 45)
    flowers = "".join(shape(radial(PETAL, 5, _at(x, -36), 11), GOLD, 1.2) for x in xs)
    hearts = beads([_at(x, -36) for x in xs], 3.2, stone, 1)
    return _worn(_points(xs, 30, 9) + flowers + hearts + _circlet(stone, WHITE, 12), 14, 0.88)


def helmet(crest: str, barb: str) -> str:
    bowl = "M-36 -24C-38 -58 -12 -70 12 -69C42 -68 60 -44 56 -10C55 2 58 14 68 24C52 30 38 22 30 6L22 -20Z"
    brim = "M-56 -22C-36 -36 0 -38 28 -24L26 -12C0 -24 -30 -22 -56 -22Z"
    flutes = "M-24 -34C-24 -52 -10 -63 8 -66M-4 -36C-4 -50 2 -60 12 -66M44 -14C50 -40 38 -60 18 -66"
    ridge = "M-22 -60C-2 -76 38 -76 54 -42"
    hem = "M29 -8C35 12 48 24 65 21"
    return (
        plume("M4 -72C36 -96 84 -78 82 -14", 14, crest, barb)
        + line(ridge, INK, 10)
        + line(ridge, GOLD, 7)
        + shape(bowl, STEEL, 1.6)
        + fill(swell(flutes, 3) + swell("M24 -32C30 -46 26 -58 15 -66", 8), _SHEEN)
        + line(hem, INK, 8)
        + line(hem, GOLD, 5.5)
        + shape(brim, GOLD, 1.5)
        + repeat(LAUREL, "M20 -21C0 -29 -20 -29 -38 -26", 3, 6, OLD_GOLD)
        + jewel(29 - 17j, 6, RED)
    )


def beret(cloth: str, band: str) -> str:
    top = "M-40 -32C-68 -36 -68 -60 -36 -70C0 -82 52 -72 68 -48C76 -34 64 -24 50 -22Z"
    slashes = "M-36 -40C-48 -46 -48 -56 -40 -64M-18 -43C-26 -52 -24 -62 -16 -70M2 -43C0 -54 2 -64 8 -71"
    upper, lower = "M-41 -39C-14 -47 26 -43 54 -29", "M-39 -26C-14 -34 24 -30 51 -16"
    return (
        shape(top, cloth, 1.6)
        + shape(swell(slashes + "M22 -40C26 -50 28 -58 28 -67", 6), GOLD, 1)
        + plume("M36 -34C36 -86 86 -92 84 -30", 13, WHITE, _SHEEN)
        + shape(between(upper, lower), band, 1.5)
        + pearls(blend(upper, lower, 0.5), 2.4, PALE_GOLD, 0.8)
        + jewel(36 - 32j, 6.5, RED)
    )


def chaperon(cloth: str, roll: str) -> str:
    top = "M-30 -42C-42 -64 -30 -84 0 -84C30 -84 52 -66 52 -32Z"
    folds = "M-18 -50C-24 -62 -20 -74 -10 -81M2 -50C0 -62 2 -72 6 -81M22 -46C26 -58 24 -70 18 -79"
    rim = "M-33 -35C-10 -44 26 -40 50 -24"
    return (
        plume("M38 -40C56 -92 92 -70 80 -14", 12, WHITE, _SHEEN)
        + shape(top, cloth, 1.6)
        + shape(swell(folds, 5), PALE_GOLD, 0.9)
        + line(rim, INK, 23)
        + line(rim, roll, 20)
        + repeat(TWIST, rim, 9, 14, GOLD)
        + jewel(44 - 30j, 6.5, SKY)
    )


def hunting_cap(cloth: str, lining: str) -> str:
    top = "M-40 -34C-26 -62 6 -84 28 -80C44 -72 52 -50 52 -26Z"
    brim = "M-62 -24C-30 -40 20 -50 60 -58C66 -42 62 -26 54 -16C24 -30 -24 -32 -62 -24Z"
    return (
        shape(top, cloth, 1.6)
        + fill(swell("M-14 -46C-4 -60 10 -72 26 -77M14 -52C20 -60 26 -68 28 -77", 1.6), INK)
        + plume("M20 -42C34 -66 54 -82 80 -84", 9, GOLD, OLD_GOLD)
        + shape(brim, lining, 1.6)
        + line("M-44 -29C-18 -38 22 -46 57 -53C60 -42 58 -30 52 -22", GOLD, 2)
        + repeat(LAUREL, "M-4 -35C12 -37 30 -38 52 -37", 4.6, 8, GOLD)
    )
