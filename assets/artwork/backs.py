"""The backs: an engine-turned medallion on a trellis, the same either way up."""

import math

from artwork.curves import heading, polyline, radial, stamp
from artwork.ornament import LOZENGE, PETAL, STAR, dots, repeat
from artwork.palette import GOLD, PALE_GOLD
from artwork.pips import pip
from artwork.svg import both_ways, box, card, circle, fill, line, shape

_CENTRE = 125 + 175j
# The ground, its shadow, the thread of the trellis, and how many lobes the medallion has.
_SCHEMES = {
    "blue": ("#21478f", "#152c61", "#6f93d2", 16),
    "red": ("#a51c2e", "#6d1020", "#dc7078", 12),
    "green": ("#176347", "#0c3b2c", "#62aa88", 20),
}


def _trellis(thread: str) -> str:
    """The upper half of a diagonal net with a star in each mesh, inside x 29 to 221 and y 31 to 319."""
    threads = ""
    for x in range(29 - 144, 221, 24):
        start, stop = max(x, 29), min(x + 144, 221)
        if start < stop:
            threads += f"M{start} {31 + start - x}L{stop} {31 + stop - x}"
            threads += f"M{250 - start} {31 + start - x}L{250 - stop} {31 + stop - x}"
    meshes = [
        complex(41 + 12 * column, 31 + 12 * row) for row in range(1, 13) for column in range(row % 2, 15, 2)
    ]
    stars = "".join(stamp(STAR, at, 4.2) for at in meshes if abs(at - _CENTRE) > 56)
    return line(threads, thread, 1) + fill(stars, thread)


def _fan(at: complex, start: float, dark: str) -> str:
    """A quarter rosette in a corner."""
    arc = [at + 34 * heading(start + step * 7.5) for step in range(13)]
    petals = "".join(
        stamp(PETAL, at + 6 * way, 20j * way) for way in (heading(start + a) for a in (20, 45, 70))
    )
    return shape(polyline([at, *arc]) + "Z", dark, 1.2, GOLD) + shape(petals, GOLD, 0.8, dark)


def _medallion(ground: str, dark: str, lobes: int) -> str:
    def ring(radius: float, depth: float, phase: float) -> str:
        steps = lobes * 8
        radii = (radius + depth * math.cos(math.tau * (step / 8 + phase)) for step in range(steps))
        return polyline(_CENTRE + r * heading(360 * step / steps) for step, r in enumerate(radii)) + "Z"

    drawn = shape(ring(67, 2, 0), dark, 1.6, GOLD)
    drawn += line("".join(ring(53.5, 8, phase / 4) for phase in range(4)), GOLD, 0.6)
    drawn += shape(circle(125, 175, 43), ground, 1.8, GOLD)
    drawn += fill(radial("M0 -39L3 -10L0 0L-3 -10Z", 4, _CENTRE, heading(45)), GOLD)
    # Opposite pips match, so that the back shows nothing of which way up a card is.
    drawn += both_ways(pip("S", PALE_GOLD, 125, 150, 25) + pip("D", PALE_GOLD, 150, 175, 25, 90), "pips")
    return drawn + dots([_CENTRE], 6.5, GOLD) + dots([_CENTRE], 3.5, dark)


def draw(name: str) -> str:
    ground, dark, thread, lobes = _SCHEMES[name]
    field = fill(box(10, 10, 230, 330, 7), dark) + fill(box(29, 31, 192, 288, 1), ground)
    border = repeat(LOZENGE, "M29 23L221 23", 3.4, 12, GOLD) + repeat(LOZENGE, "M22 31L22 319", 3.4, 12, GOLD)
    border += fill(stamp(STAR, 22 + 23j, 4.5) + stamp(STAR, 228 + 23j, 4.5), PALE_GOLD)
    half = _trellis(thread) + _fan(29 + 31j, 0, dark) + _fan(221 + 31j, 90, dark) + border
    rules = line(box(15, 15, 220, 320, 4), GOLD, 1) + line(box(29, 31, 192, 288, 1), GOLD, 1.4)
    return card(field, both_ways(half, "half"), rules, _medallion(ground, dark, lobes))
