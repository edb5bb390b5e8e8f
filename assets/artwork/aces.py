"""The middle of an ace, centred on the origin."""

from artwork.curves import heading, polyline, stamp, stations, swell
from artwork.ornament import LILY, STAR, dots, sign
from artwork.palette import GOLD, OLD_GOLD, PAPER
from artwork.svg import both_sides, circle, fill, line, place, shape

_LEAF = "M0 0C2 -3 7 -2.6 10 0C7 2.6 2 3 0 0Z"


def _scroll(at: complex, radius: float, start: float, sweep: float) -> str:
    """A spiral that winds in to `at` from the bearing `start`, through `sweep` degrees."""
    return polyline(at + radius * (1 - step / 46) * heading(start + sweep * step / 40) for step in range(41))


def _wreath() -> str:
    bough = "M6 88C52 86 82 50 72 -6"
    leaves = "".join(
        stamp(_LEAF, at, way * heading(turn) * (1.75 - step * 0.05))
        for step, (at, way) in enumerate(stations(bough, 11))
        for turn in (-34, 30)
    )
    leaves += stamp(_LEAF, 72 - 5j, 1.3 * heading(-102))
    return both_sides(
        line(bough + "M6 88C-2 88 -10 91 -16 97", OLD_GOLD, 1.4) + shape(leaves, GOLD, 0.7, OLD_GOLD)
    )


def _crown() -> str:
    crest = (
        "M-19 0L-25 -20C-18 -12 -13 -11 -11 -22C-7 -12 -4 -14 0 -27"
        "C4 -14 7 -12 11 -22C13 -11 18 -12 25 -20L19 0Z"
    )
    tips = "".join(circle(x, y, 2.4) for x, y in ((-25, -22), (-11, -24), (0, -29), (11, -24), (25, -22)))
    return shape(crest + tips + "M-20 2L20 2L19 7L-19 7Z", GOLD, 0.8, OLD_GOLD)


def _filigree() -> str:
    border = "M0 -58C9 -43 24 -31 36 -18C46 -7 53 3 53 17C53 31 44 40 33 40C20 40 10 32 5 18"
    vines = (
        _scroll(32 + 17j, 17, 215, 560)
        + _scroll(15 - 17j, 10, 170, -520)
        + "M0 22C4 14 10 14 18 7.2M0 6C2 -4 4 -10 5.2 -15"
    )
    sprays = (
        (21 + 4j, -62, 1.3),
        (29 - 1j, -48, 0.9),
        (12 + 11j, -78, 1.4),
        (5 - 27j, -52, 0.9),
        (13 + 14j, 72, 1.2),
    )
    leaves = "".join(stamp(_LEAF, at, size * heading(degrees)) for at, degrees, size in sprays)
    half = line(border, GOLD, 1.3) + line(vines, PAPER, 1.5) + fill(leaves, PAPER)
    half += dots([32 + 17j, 15 - 17j], 2.4, GOLD) + fill(swell("M1 40C2 54 6 63 13 68", 1.8), GOLD)
    return (
        both_sides(half)
        + fill(stamp(LILY, -38j, 7.5) + stamp(STAR, 6j, 5), GOLD)
        + line("M0 -28L0 28", GOLD, 1.2)
    )


def _flourish() -> str:
    """A lily between scrolls, which keeps an ace's pip from being counted with those of its indices."""
    vine = _scroll(20 - 9j, 11, 90, -520) + "M0 6C6 2 12 2 20 2C30 2 36 4 42 10"
    leaves = stamp(_LEAF, 31 + 2j, 1.5 * heading(-24)) + stamp(_LEAF, 41 + 9j, 1.1 * heading(30))
    scrolls = both_sides(line(vine, OLD_GOLD, 1.5) + shape(leaves, GOLD, 0.7, OLD_GOLD))
    return scrolls + shape(stamp(LILY, -15j, 14), GOLD, 0.8, OLD_GOLD)


def draw(suit: str, colour: str, *, narrow: bool) -> str:
    """A `narrow` ace fits between big indices."""
    if suit == "S":
        spade = place(_crown(), 0, -84) + fill(sign("S", 0, 144), colour) + _filigree()
        return place(spade, 0, 6, 0.72) if narrow else _wreath() + spade
    flourishes = place(_flourish(), 0, -78) + place(_flourish(), 0, 78, turn=180)
    return place(flourishes + fill(sign(suit, 0, 120), colour), 0, 0, 0.76 if narrow else 1)
