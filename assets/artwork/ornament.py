"""Motifs, braids and jewels. A motif is about two units across, centred on the origin."""

from collections.abc import Iterable

from artwork.curves import radial, scatter, spaced, stamp, warp
from artwork.palette import GOLD, INK, PALE_GOLD, WHITE
from artwork.pips import OUTLINES
from artwork.svg import circle, fill, shape

LOZENGE = "M-1.3 0L0 -.8L1.3 0L0 .8Z"
STAR = "M0 -1.2L.3 -.3L1.2 0L.3 .3L0 1.2L-.3 .3L-1.2 0L-.3 -.3Z"
CHEVRON = "M-.8 -1L0 -1L.8 0L0 1L-.8 1L0 0Z"
TOOTH = "M-1 1L0 -1L1 1Z"
TWIST = "M-1.2 1C0 1 -.4 -1 1.2 -1C.4 -.6 .8 1 -1.2 1Z"
LAUREL = "M-1 0C-.8 -.9 .2 -1.1 1 -1C.6 -.3 0 0 -1 0C0 0 .6 .3 1 1C.2 1.1 -.8 .9 -1 0Z"
PETAL = "M0 0C-.7 -.5 -.3 -.9 0 -1.2C.3 -.9 .7 -.5 0 0Z"
ERMINE = "M0 -.7L.7 1L.2 .7L0 1.4L-.2 .7L-.7 1ZM0 -1.4L.3 -1L0 -.7L-.3 -1Z"
LILY = (
    "M0 -1.3C.5 -.7 .4 -.3 .1 .2C.4 -.6 1.2 -.5 1 .3C.8 0 .4 .1 .3 .5L.5 1L0 .8L-.5 1L-.3 .5"
    "C-.4 .1 -.8 0 -1 .3C-1.2 -.5 -.4 -.6 -.1 .2C-.4 -.3 -.5 -.7 0 -1.3Z"
)
HEART = "M0 -.4C.5 -1.5 1.8 -.3 0 1C-1.8 -.3 -.5 -1.5 0 -.4Z"
TREFOIL = "M0 0C-1.7 -1.5 1.7 -1.5 0 0C2.1 -.7 .5 2.2 0 0C-.5 2.2 -2.1 -.7 0 0Z"


def sign(suit: str, at: complex, height: float) -> str:
    """The path of a pip."""
    return warp(OUTLINES[suit], lambda point: at + point * height / 100)


def repeat(motif: str, guide: str, size: float, gap: float, colour: str) -> str:
    """A motif repeated along a guide, turning with it."""
    return fill("".join(stamp(motif, at, way * size) for at, way in spaced(guide, gap)), colour)


def powder(motif: str, area: str, size: float, gap: float, colour: str) -> str:
    """An area strewn with an upright motif."""
    return fill("".join(stamp(motif, at, size) for at in scatter(area, gap, size * 0.8)), colour)


def dots(points: Iterable[complex], radius: float, colour: str) -> str:
    return fill("".join(circle(point.real, point.imag, radius) for point in points), colour)


def beads(points: list[complex], radius: float, colour: str = WHITE, edge: float = 0.55) -> str:
    return dots(points, radius + edge, INK) + dots(points, radius, colour)


def pearls(guide: str, radius: float, colour: str = WHITE, edge: float = 0.55) -> str:
    return beads([at for at, _ in spaced(guide, 2 * radius + 1.6 * edge)], radius, colour, edge)


def strap(guide: str, *layers: tuple[float, str]) -> str:
    """Strokes with square ends laid one on another, widest first."""
    strokes = "".join(
        f'<path d="{guide}" stroke="{colour}" stroke-width="{width:g}"/>' for width, colour in layers
    )
    return f'<g fill="none" stroke-linecap="butt">{strokes}</g>\n'


def braid(guide: str, width: float, ground: str, motif: str, colour: str, hem: str = GOLD) -> str:
    """A hemmed band with a motif along it."""
    band = strap(guide, (width + 1.6, INK), (width, hem), (width - 3, INK), (width - 4, ground))
    size = (width - 4.6) / 2
    return band + repeat(motif, guide, size, size * (2.9 if motif in (LOZENGE, STAR) else 2), colour)


def jewel(at: complex, radius: float, colour: str) -> str:
    """A round stone in a gold setting."""
    stone = beads([at], radius * 1.45, GOLD, radius * 0.2) + beads([at], radius * 0.9, colour, radius * 0.14)
    return stone + dots([at - radius * (0.3 + 0.3j)], radius * 0.26, WHITE)


def rosette(at: complex, radius: float, colour: str, petals: int = 8) -> str:
    rim = beads([at], radius, GOLD, 0.8) + shape(circle(at.real, at.imag, radius * 0.8), colour, 0.6)
    flower = fill(radial(PETAL, petals, at, radius * 0.62), PALE_GOLD)
    return rim + flower + beads([at], radius * 0.2, colour, 0.4)
