"""Geometry on SVG paths that use only the absolute commands M, L, C and Z.

A point is a complex number. A *guide* is one open run of cubics: "M… C… C…".
"""

import cmath
import math
import re
from bisect import bisect_left
from collections.abc import Callable, Iterable
from itertools import accumulate, pairwise

from artwork.svg import number

_PAIR = re.compile(r"(-?[\d.]+) (-?[\d.]+)")


def _points(path: str) -> list[complex]:
    return [complex(float(x), float(y)) for x, y in _PAIR.findall(path)]


def pair(point: complex) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def polyline(points: Iterable[complex]) -> str:
    return "M" + " ".join(map(pair, points))


def _guide(points: list[complex]) -> str:
    return f"M{pair(points[0])}C" + " ".join(map(pair, points[1:]))


def warp(path: str, move: Callable[[complex], complex]) -> str:
    return _PAIR.sub(lambda found: pair(move(complex(float(found[1]), float(found[2])))), path)


def stamp(path: str, at: complex, size: complex = 1) -> str:
    """`path` moved to `at`. A complex `size` turns it as well as scaling it."""
    return warp(path, lambda point: at + point * size)


def mirror(path: str, x: float = 0) -> str:
    return warp(path, lambda point: 2 * x - point.conjugate())


def heading(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def radial(path: str, count: int, at: complex = 0, size: complex = 1) -> str:
    """`count` copies of `path`, turned evenly about its origin."""
    return "".join(stamp(path, at, size * heading(360 * step / count)) for step in range(count))


def blend(first: str, second: str, part: float) -> str:
    """The guide `part` of the way from one to another with as many cubics."""
    return _guide([a + (b - a) * part for a, b in zip(_points(first), _points(second), strict=True)])


def between(first: str, second: str) -> str:
    """The area that two guides enclose."""
    return first + "L" + _guide(_points(second)[::-1])[1:] + "Z"


def flatten(path: str, steps: int = 8) -> list[complex]:
    """Points along a path of one contour."""
    flat: list[complex] = []
    for command, numbers in re.findall(r"([MLC])([^MLCZ]+)", path):
        points = _points(numbers)
        if command != "C":
            flat += points
            continue
        for start in range(0, len(points), 3):
            a, (b, c, d) = flat[-1], points[start : start + 3]
            for t in (step / steps for step in range(1, steps + 1)):
                s = 1 - t
                flat.append(s * s * s * a + 3 * s * s * t * b + 3 * s * t * t * c + t * t * t * d)
    return flat


def stations(path: str, count: int) -> list[tuple[complex, complex]]:
    """The middles of `count` equal stretches of a path, each with its direction."""
    flat = flatten(path, 24)
    reach = [0.0, *accumulate(abs(b - a) for a, b in pairwise(flat))]
    found = []
    for step in range(count):
        distance = reach[-1] * (step + 0.5) / count
        index = bisect_left(reach, distance)
        direction = (flat[index] - flat[index - 1]) / (reach[index] - reach[index - 1])
        found.append((flat[index] - direction * (reach[index] - distance), direction))
    return found


def spaced(path: str, gap: float) -> list[tuple[complex, complex]]:
    """Stations about `gap` apart."""
    length = sum(abs(b - a) for a, b in pairwise(flatten(path)))
    return stations(path, max(1, round(length / gap)))


def swell(guides: str, width: float) -> str:
    """An engraver's stroke along each guide: an area pointed at both ends and `width` at its fullest."""
    strokes = ""
    for guide in guides.split("M")[1:]:
        points = _points(guide)
        last = len(points) - 1
        shifts = []
        for index in range(last + 1):
            run = points[min(index + 1, last)] - points[max(index - 1, 0)]
            fullness = (0.7 if last == 3 else 0.55) * math.sin(math.pi * index / last) ** 0.7
            shifts.append(1j * run / abs(run) * width * fullness if 0 < index < last else 0)
        left = [point + shift for point, shift in zip(points, shifts, strict=True)]
        right = [point - shift for point, shift in zip(points, shifts, strict=True)]
        strokes += _guide(left + right[-2::-1]) + "Z"
    return strokes


def scatter(area: str, gap: float, margin: float) -> list[complex]:
    """The points of a diagonal lattice that lie at least `margin` inside an area."""
    outline = flatten(area)
    edges = list(pairwise([*outline, outline[0]]))

    def inside(point: complex) -> bool:
        crossed = ((a, b) for a, b in edges if (a.imag > point.imag) != (b.imag > point.imag))
        xs = (a.real + (point.imag - a.imag) * (b - a).real / (b - a).imag for a, b in crossed)
        return sum(x > point.real for x in xs) % 2 == 1

    def span(values: list[float], step: float) -> range:
        return range(math.floor(min(values) / step), math.ceil(max(values) / step) + 1)

    lattice = (
        complex((column + row % 2 / 2) * gap + 0.013, row * gap * 0.62 + 0.017)  # Off any drawn edge.
        for row in span([point.imag for point in outline], gap * 0.62)
        for column in span([point.real for point in outline], gap)
    )
    return [point for point in lattice if all(inside(point + margin * way) for way in (1, -1, 1j, -1j))]
