"""Faces and necks, looking left.

Head units: the eyes are on y = 0, the chin is at about y = 64, and headgear sits on y = -32.
"""

from artwork.curves import stamp, swell, warp
from artwork.palette import BLUSH, INK, SHADE, SKIN, WHITE
from artwork.svg import circle, fill, glow, line, place, shape

CONTOUR = "#42241f"
ROUGE = glow("cheek", BLUSH)
_CHEEK = "url(#cheek)"
_CREASE = "#b57c5c"
_LIPS = "#c9705f"


def _eye(iris: str, *, lashes: bool) -> str:
    """The nearer eye, centred on the origin with its outer corner to the right."""
    white = "M-10 1.8C-6 -5.5 4 -6.5 10.5 .8C5 5 -4 5 -10 1.8Z"
    lid = "M-11.5 2.4C-6 -7 5 -7.8 " + (
        "14.5 -.8C8 2 6 -2.6 0 -2.6" if lashes else "12.5 2C7 -1 5 -2.5 0 -2.5"
    )
    return (
        fill("M-12 1C-11 -11 6 -12 13 -1Z", SHADE)
        + fill(white, WHITE)
        + fill(circle(-0.4, -0.2, 4.7), iris)
        + fill(circle(-0.4, -0.5, 2.7), INK)
        + fill(circle(-2, -1.1, 0.9), WHITE)
        + fill(lid + "C-5 -2.6 -8 -.2 -11.5 2.4Z", INK)
        + fill(swell("M-9 2.6C-3 5.4 5 5.2 11 1M-10 -3.5C-5 -9.5 5 -9.8 11.5 -3.8", 1), CONTOUR)
    )


def _eyes(iris: str, *, lashes: bool = False) -> str:
    eye = _eye(iris, lashes=lashes)
    return place(eye, 12, 0) + f'<g transform="matrix(-.78 0 0 .97 -23.5 0)">{eye}</g>\n'


def neck(*, slender: bool = False) -> str:
    if slender:
        throat = (
            "M-9 50C-6 64 -6 72 -12 78C-20 84 -34 83 -46 84L-36 126L52 126L62 84"
            "C52 83 40 83 33 76C28 68 29 50 32 25Z"
        )
        shadow = "M-8 56L31 30L29.5 52C22 66 8 73 -6.5 72Z"
    else:
        throat = "M-14 50C-12 66 -16 70 -26 76L-15 100L38 100L44 66C36 56 35 40 37 20Z"
        shadow = "M-13 56L36 28L35 54C24 68 4 76 -12 74Z"
    return shape(throat, SKIN, 1.5, CONTOUR) + fill(shadow, SHADE)


def _hatching(start: complex, step: complex, count: int) -> str:
    return swell("".join(stamp("M-2 2C1 1 5 -1 8 -5", start + step * n) for n in range(count)), 0.8)


def _youthful(point: complex) -> complex:
    taper = max(0, point.imag - 20) / 46
    return complex(-10 + (point.real + 10) * (1 - 0.24 * taper), point.imag - 2 * taper)


def man(iris: str, brows: str, *, aged: bool = False, frown: float = 0) -> str:
    """A man in three-quarter view. `frown` lowers the inner ends of his brows."""
    outline = (
        "M-33 -42C-37 -28 -38 -16 -37 -9C-36 -5 -35 -2 -35.5 2C-36 6 -38 10 -37 17C-35 30 -31 41 -27 50"
        "C-25 57 -24 64 -15 65.5C-7 67 0 66 6 63C20 57 32 48 37 36C40 26 42 10 42 -5L40 -42Z"
    )
    shadows = (
        "M40 -40L42 -5C42 10 40 26 37 36C32 48 20 57 6 63C20 52 27 42 28 28C33 14 31 0 29 -12"
        "C28 -24 0 -27 -35 -24L-33 -40Z"
        "M2 -9C-5 -6 -4 8 1 20L-4 21C-8 10 -9 -2 -6 -9ZM-18 28L0 27C-3 33 -12 34 -18 28Z"
        "M-17 50C-12 52 -5 52 0 49C-3 55 -13 56 -17 50Z"
    )
    if not aged:  # A narrower jaw.
        outline, shadows = (warp(path, _youthful) for path in (outline, shadows))
    nose = "M-15 -9C-10 -2 -14 8 -19 19C-23 26 -19 29 -12 29.5"
    nostril = "M-11 28.5C-8 25.5 -5 26 -3 27.5M-1 19C4 22 4 28 -2 28.5"
    weight = 6 if aged else 4.6
    brow = swell(
        f"M-3 {frown - 10}C6 -15 18 -18 28 {-9 - frown}M-13 {frown - 10}C-20 -14 -29 -17 -36 -11", weight
    )
    years = (
        "M4 8C10 11 17 10 23 6M-30 7C-26 10 -22 10 -19 8M4 22C9 26 12 30 14 36M-8 -19C-7 -16 -7 -13 -7 -10"
    )
    return (
        fill(outline, SKIN)
        + fill(circle(18, 19, 14, 10), _CHEEK)
        + fill(shadows, SHADE)
        + fill(_hatching(25 + 22j, -1.3 + 4j, 7), _CREASE)
        + line(outline, CONTOUR, 1.8)
        + _eyes(iris)
        + fill(brow, brows)
        + fill(swell(nose, 2.4) + swell(nostril, 1.7), CONTOUR)
        + (fill(swell(years, 1.2), _CREASE) if aged else "")
        + fill("M-21 41C-17 39 -14 37 -11 38.5C-7 36.5 -1 39 5 40.5C-1 47.5 -16 48.5 -21 41Z", _LIPS)
        + fill(swell("M-23 40.3C-18 42 -14 41.5 -11 42.3C-6 41.3 0 42.5 8 39.5", 1.7), CONTOUR)
    )


def woman(iris: str, brows: str, lipstick: str, *, arch: float = 0, smile: float = 0) -> str:
    """A woman in three-quarter view. `arch` raises her brows, and `smile` the corners of her mouth."""
    outline = (
        "M-30 -42C-35 -28 -36 -16 -35.5 -9C-35 -5 -34.5 -2 -35 2C-35.5 6 -37 10 -36 17C-34 30 -28 42 -23 50"
        "C-20 56 -17 61 -10 61.5C-4 62 2 60 8 57C20 51 30 42 35 30C39 20 41 8 41 -5L38 -42Z"
    )
    shadows = (
        "M38 -40L41 -5C41 8 39 20 35 30C30 42 20 51 8 57C22 46 31 32 32 14C33 0 30 -20 20 -40Z"
        "M1 -10C-5 -5 -5 8 -2 19L-5 19C-8 10 -8 -2 -5 -10ZM-15 26L-2 25C-4 30 -11 31 -15 26Z"
        "M-14 47.5C-10 49 -6 49 -2 47C-4 51 -11 52 -14 47.5Z"
    )
    nose = "M-14 -8C-10 0 -13 9 -17 18C-20 24 -16 26.5 -11 27"
    nostril = "M-10 26C-8 24 -6 24 -4 25.5M-2 19C1.5 22 1 25.5 -3 26"
    lips, parting = (
        warp(path, lambda point: point - 1j * smile * ((point.real + 9) / 13) ** 2)
        for path in (
            "M-19 37.5C-16 36 -13.5 33 -10 35C-6 32.5 -2 35.5 4 37C0 46.5 -15 48 -19 37.5Z",
            "M-21 36.8C-16 39 -13 38.5 -10 39.3C-6 38.3 -1 39.3 6 36",
        )
    )
    bows = (
        f"M-2 -11.5C6 {-16 - arch} 19 {-19 - arch} 28 -11M-14 -11C-19 {-15 - arch} -28 {-18 - arch} -34 -13"
    )
    return (
        fill(outline, SKIN)
        + fill(circle(16, 21, 18, 15), _CHEEK)
        + fill(circle(-27, 19, 8, 12), _CHEEK)
        + fill(shadows, SHADE)
        + line(outline, CONTOUR, 1.7)
        + _eyes(iris, lashes=True)
        + fill(swell(bows, 3), brows)
        + fill(swell(nose, 1.8) + swell(nostril, 1.4), CONTOUR)
        + fill(lips, lipstick)
        + fill(swell(parting, 1.4), CONTOUR)
        + fill(swell("M-13 42C-11 43 -8 43 -5 42", 1.3), BLUSH)
    )


def profile(iris: str, brows: str, *, nose: float = 0) -> str:
    """A man from the side. `nose` is how far its bridge stands out from the straight."""
    outline = warp(
        "M-29 -42C-33 -28 -37 -16 -37 -9C-37 -5 -35.5 -3 -36 0C-39 8 -44 16 -47 22C-49 27 -44 29 -38 29.5"
        "C-37 33 -39 36 -40 38C-40 40 -38 41 -36.5 41.7C-39.5 44 -38 47 -34.5 49C-33 52 -36 56 -35 60"
        "C-34 67 -25 67 -18 65C0 60 20 52 27 34L38 -42Z",
        lambda point: point - nose if 5 < point.imag < 20 else point,
    )
    shadows = (
        "M36 -40L27 34C20 52 0 60 -18 65C0 56 10 46 11 30C14 14 10 0 8 -12C4 -24 -14 -26 -34 -24L-30 -40Z"
        "M-30 -8C-22 -13 -12 -10 -7 0L-27 3Z"
    )
    strokes = "M-42 26.5C-39 24.5 -36 25 -34 26.5M-34 18C-28 20 -27 27 -33 28M-38 41.5C-33 41 -28 42.5 -22 40"
    return (
        fill(outline, SKIN)
        + fill(circle(-9, 20, 14, 11), _CHEEK)
        + fill(shadows, SHADE)
        + fill("M-39.5 37C-34 37 -30 40 -24 41C-28 45 -32 48 -36 47.5L-38 44L-36.5 41.7Z", _LIPS)
        + fill(_hatching(6 + 24j, -0.9 + 4j, 7), _CREASE)
        + line(outline, CONTOUR, 1.8)
        + fill("M-26 -3.5C-20 -5 -14 -3 -10 1.5C-15 4 -21 5 -25.5 4Z", WHITE)
        + fill(circle(-22.5, 0, 3.3, 4.2), iris)
        + fill(circle(-23.4, -0.2, 1.9, 2.6), INK)
        + fill(swell("M-29 -3C-22 -6 -14 -4 -8 2.5", 2.5), INK)
        + fill(swell("M-26 4C-21 5.5 -15 4.5 -10 1.5M-26 -7C-20 -9.5 -13 -7 -9 -3", 1), CONTOUR)
        + fill(swell("M-35 -10C-26 -16 -13 -16 -3 -8", 4.2), brows)
        + fill(swell(strokes, 1.7), CONTOUR)
    )
