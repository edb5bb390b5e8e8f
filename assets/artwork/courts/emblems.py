"""What the figures hold, in card units, with the grip at the origin."""

from collections.abc import Callable

from artwork.courts.faces import CONTOUR
from artwork.courts.livery import Livery
from artwork.curves import heading, mirror, radial, stamp, swell
from artwork.ornament import LILY, TWIST, beads, braid, jewel, pearls, repeat, sign, strap
from artwork.palette import GOLD, GREEN, INK, OLD_GOLD, PALE_GOLD, PINE, RED, SHADE, SKIN, STEEL, WHITE, WINE
from artwork.svg import circle, fill, line, place, shape

_SHEEN = "#9fb0c8"
_WOOD = "#8a5630"


def _staff(top: float, colour: str = GOLD, winding: str = OLD_GOLD) -> str:
    guide = f"M0 18L0 {top}"
    return strap(guide, (6, INK), (4.4, colour)) + repeat(TWIST, guide, 2.2, 5.5, winding) + _knops(19)


def _knops(*heights: float) -> str:
    return shape("".join(circle(0, y, 4.8, 2.8) for y in heights), GOLD, 0.8)


def _leaf(at: complex, degrees: float, length: float) -> str:
    size = heading(degrees) * length / 10
    blade = shape(stamp("M0 0C2 -3.6 7 -3 10 0C7 3 2 3.6 0 0Z", at, size), GREEN, 0.7)
    return blade + line(stamp("M0 0L8 0M3 0L5 -1.6M3 0L5 1.6", at, size), "#9fd0a8", 0.5)


def _stem(top: float) -> str:
    return strap(f"M0 20C1 -10 -2 -30 0 {top}", (3.4, INK), (2, GREEN))


def _sword(livery: Livery) -> str:
    blade = shape("M-6 -20L-5 -112L0 -126L5 -112L6 -20Z", STEEL) + fill(
        "M0 -124L4.6 -112L5.5 -20L0 -20Z", _SHEEN
    )
    guard = "M-17 -14C-14 -24 -6 -20 0 -25C6 -20 14 -24 17 -14C12 -19 6 -15 0 -13C-6 -15 -12 -19 -17 -14Z"
    hilt = _staff(-16, livery.contrast, GOLD) + shape(guard, GOLD) + beads([-17 - 14j, 17 - 14j], 2.3, GOLD)
    return blade + line("M0 -26L0 -104", INK, 0.6) + hilt + jewel(-20j, 2.8, RED)


def _heart_sceptre(livery: Livery) -> str:
    curl = "M0 -76C6 -78 14 -82 13 -90C10 -84 5 -85 0 -82Z"
    top = shape(curl + mirror(curl), GOLD, 0.8) + shape(sign("H", -98j, 30), GOLD)
    top += shape(sign("H", -98.5j, 20), livery.sign, 0.6) + shape(stamp(LILY, -114j, 7), GOLD, 0.7)
    return _staff(-84) + _knops(-24, -50, -74) + top


def _axe(livery: Livery) -> str:
    head = "M2 -100C9 -100 14 -104 17 -112C26 -98 26 -82 17 -68C14 -78 9 -84 2 -84Z"
    edge = "M17 -112C26 -98 26 -82 17 -68C21 -82 21 -98 17 -112Z"
    blade = shape(head, STEEL) + fill(edge, _SHEEN) + fill(sign("D", 11 - 92j, 11), livery.sign)
    spikes = shape("M-2 -98L-15 -92L-2 -86ZM-3.5 -104L0 -124L3.5 -104Z", STEEL)
    return place(blade + spikes, 0, 0, flip=True) + _staff(-104) + _knops(-103, -81, -24)


def _orb_sceptre(livery: Livery) -> str:
    orb = shape(circle(0, -88, 12), livery.contrast) + fill(swell("M-8 -90C-8 -94 -6 -97 -3 -98", 2), WHITE)
    orb += strap("M0 -100L0 -86M-12 -88C-6 -84 6 -84 12 -88", (4.8, INK), (3.4, GOLD))
    orb += pearls("M-11 -87.5C-6 -84 6 -84 11 -87.5", 1, WHITE, 0.3)
    return _staff(-78) + _knops(-24, -48, -70, -75) + shape(sign("C", -110j, 22), GOLD) + orb


def _lily_sceptre(livery: Livery) -> str:
    top = shape(stamp(LILY, -94j, 17), GOLD) + fill(swell("M0 -112C1 -104 1 -98 0 -90", 2), OLD_GOLD)
    return _staff(-80, WHITE, livery.main) + _knops(-26, -52, -76) + top + jewel(-86j, 3, RED)


def _rose(_: Livery) -> str:
    petal = "M0 0C-12 -7 -9 -18 0 -15.5C9 -18 12 -7 0 0Z"
    leaves = (
        _leaf(-34j, -40, 20) + _leaf(-48j, -140, 19) + "".join(_leaf(-82j, 72 * n + 18, 21) for n in range(5))
    )
    bloom = shape(radial(petal, 5, -82j, heading(0)), RED, 0.8)
    bloom += shape(radial(petal, 5, -82j, 0.64 * heading(36)), "#ee7d84", 0.7)
    return (
        _stem(-70)
        + leaves
        + bloom
        + shape(radial(petal, 5, -82j, 0.34), WINE, 0.5)
        + beads([-82j], 2.4, GOLD)
    )


def _fan(livery: Livery) -> str:
    feather = "M0 0C-4 -12 -9 -26 -7 -36C-5 -45 5 -45 7 -36C9 -26 4 -12 0 0Z"
    drawn = ""
    for degrees, size in ((-26, 0.86), (26, 0.86), (-13, 1.05), (13, 1.05), (0, 1.24)):
        plume = shape(feather, WHITE, 0.7) + line("M0 0L0 -30", OLD_GOLD, 0.6) + beads([-34j], 4, GOLD, 0.3)
        drawn += place(plume + fill(sign("D", -34j, 6.5), livery.sign), 0, -44, size, degrees)
    return _staff(-44) + _knops(-24) + drawn + jewel(-46j, 4.2, livery.sign)


def _lilies(_: Livery) -> str:
    side = "M0 0C-2 -8 -6 -13 -16 -11C-13 -20 -2 -21 2 -8Z"
    flower = shape("M-2 -4C-9 -14 -6 -24 0 -30C6 -24 9 -14 2 -4Z", WHITE, 0.8)
    flower += line("M0 -6L0 -21M0 -6L-3.5 -19M0 -6L3.5 -19", OLD_GOLD, 0.6) + beads(
        [-21j, -3.5 - 19j, 3.5 - 19j], 1, GOLD, 0.3
    )
    flower += shape(side, WHITE, 0.8) + shape(mirror(side), WHITE, 0.8) + shape("M-3 -3L0 5L3 -3Z", PINE, 0.6)
    leaves = _leaf(-24j, -50, 22) + _leaf(-58j, -128, 20) + _leaf(-38j, -130, 20)
    return _stem(-80) + leaves + place(flower, 2, -48, 0.7, 36) + place(flower, 0, -80, 1.15)


def _partisan(livery: Livery) -> str:
    half = "M0 -128C3 -116 7 -104 5 -94C9 -93 13 -96 15 -101C16 -90 10 -84 0 -82Z"
    tassel = shape("M-3 -80L3 -80L7 -62C2 -59 -2 -59 -7 -62Z", livery.contrast, 0.8)
    tassel += line("M-1.5 -78L-3.5 -61M0 -78L0 -60M1.5 -78L3.5 -61", WINE, 0.6)
    return _staff(-84, _WOOD, GOLD) + shape(half, _SHEEN) + shape(mirror(half), STEEL) + tassel + _knops(-81)


def _pennant(livery: Livery) -> str:
    flag = "M-2 -108C-10 -112 -18 -104 -27 -108L-27 -70L-15 -79L-2 -70Z"
    banner = shape(flag, WHITE) + line("M-25 -105L-25 -74L-15 -82L-4 -74", GOLD, 1.6)
    banner += fill(sign("H", -14.5 - 94j, 16), livery.sign)
    tip = shape("M0 -128C4 -121 5 -116 0 -110C-5 -116 -4 -121 0 -128Z", STEEL)
    return place(banner, 0, 0, 0.9, flip=True) + _staff(-110, WHITE, livery.main) + tip + _knops(-109)


def _halberd(livery: Livery) -> str:
    blade = "M2 -96C7 -95 12 -98 20 -106C14 -94 14 -84 20 -72C12 -80 7 -83 2 -82Z"
    hook = "M-2 -95C-8 -95 -14 -91 -17 -82C-12 -86 -7 -86 -2 -84Z"
    steel = shape(blade + hook, STEEL) + shape("M0 -128L4.5 -106L0 -98L-4.5 -106Z", STEEL)
    steel += fill("M0 -126L4 -106L0 -99Z", _SHEEN) + fill(sign("D", 9 - 89j, 8), livery.sign)
    return steel + _staff(-98, livery.contrast, GOLD) + _knops(-98, -79)


def _arrow(livery: Livery) -> str:
    vane = "M1.5 -26L10 -20L10 -44L1.5 -56Z"
    barbs = "".join(f"M2 {y}L9.5 {y + 8}" for y in (-50, -44, -38, -32))
    feathers = shape(vane + mirror(vane), livery.contrast, 0.8) + line(barbs + mirror(barbs), PALE_GOLD, 0.9)
    half = "M0 -126C3 -114 8 -104 12 -94C7 -98 3 -100 0 -100Z"
    shaft = strap("M0 22L0 -102", (4.6, INK), (3, GOLD))
    return feathers + shaft + shape(half, _SHEEN) + shape(mirror(half), STEEL)


_EMBLEMS: dict[str, Callable[[Livery], str]] = {
    "KS": _sword,
    "KH": _heart_sceptre,
    "KD": _axe,
    "KC": _orb_sceptre,
    "QS": _lily_sceptre,
    "QH": _rose,
    "QD": _fan,
    "QC": _lilies,
    "JS": _partisan,
    "JH": _pennant,
    "JD": _halberd,
    "JC": _arrow,
}


def _hand(livery: Livery) -> str:
    thumb = "M-11 -3C-10 -9 -7 -14 -2 -15.5C2 -16.5 3 -13 0 -11.5L-3 -8Z"
    fist = (
        "M-18 12C-15 7 -15 2 -12 -3C-10 -7 -7 -9.5 -3 -10C1 -10.5 5 -10.5 7 -9C9 -7.5 8.5 -5.5 7 -5"
        "C10 -4 10 -.5 7.5 0C10 1.5 9 4.5 6.5 5C8 6.5 7 9.5 4.5 9.5C0 10 -4 12 -8 19Z"
    )
    fingers = "M7.5 -5C4 -5.8 0 -5.6 -4 -4.6M8 0C4 -.6 0 -.4 -3.5 .4M7 5C4 4.4 1 4.6 -2.5 5.2"
    sleeve = "M-22 12C-30 18 -38 26 -44 34L-12 39C-10 34 -8 28 -6 22Z"
    return (
        shape(sleeve, livery.contrast, 1)
        + fill(swell("M-19 18C-24 24 -28 28 -32 35M-13 22C-16 27 -19 31 -21 37", 2.4), GOLD)
        + shape(thumb, SKIN, 0.8, CONTOUR)
        + shape(fist, SKIN, 0.8, CONTOUR)
        + fill("M4 9C0 9.5 -4 12 -8 18L-12 16C-8 9 -2 7 4 9Z", SHADE)
        + fill(swell(fingers, 0.9), CONTOUR)
        + pearls("M-21 8L-4 19", 1.8, WHITE, 0.5)
        + braid("M-23.5 11L-5 23", 7, livery.deep, TWIST, GOLD)
    )


def held(rank: str, livery: Livery) -> str:
    return place(_EMBLEMS[rank + livery.suit](livery) + _hand(livery), 208, 149)
