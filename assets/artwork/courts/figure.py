"""Puts a figure together, doubles it, and frames it round the indices."""

from artwork.courts import emblems, faces, robes
from artwork.courts.heads import HEADS
from artwork.courts.livery import Livery
from artwork.indices import Corner
from artwork.palette import GOLD, PAPER, WHITE
from artwork.svg import both_ways, box, circle, fill, glow, line, pierced, place

_ROBES = {"K": robes.king, "Q": robes.queen, "J": robes.jack}
_LOOKING_RIGHT = ("KS", "KC", "QH", "QC", "JS", "JH")
_MARGIN = 12


def half(rank: str, livery: Livery) -> str:
    """The upright half of a figure."""
    head = HEADS[rank + livery.suit](livery)
    flip = rank + livery.suit in _LOOKING_RIGHT

    def posed(part: str) -> str:
        return place(part, robes.NECK + (4.5 if flip else -4.5), 70, 0.58, flip=flip) if part else ""

    body = _ROBES[rank](livery)
    return posed(head.behind + head.neck) + body + posed(head.front) + emblems.held(rank, livery)


def _panel(corner: Corner, inset: float) -> str:
    """A rounded panel with a step cut out for each index."""
    edge, x, y = _MARGIN + inset, corner.width + inset, corner.depth + inset
    corners = [complex(edge, y), complex(x, y), complex(x, edge), complex(250 - edge, edge)]
    corners += [250 + 350j - point for point in corners]
    path = ""
    for step, point in enumerate(corners):
        before, after = corners[step - 1] - point, corners[(step + 1) % 8] - point
        a, b = point + 7 * before / abs(before), point + 7 * after / abs(after)
        path += (
            f"{'L' if step else 'M'}{a.real:g} {a.imag:g}Q{point.real:g} {point.imag:g} {b.real:g} {b.imag:g}"
        )
    return path + "Z"


def court(rank: str, livery: Livery, corner: Corner) -> str:
    panel = _panel(corner, 0)
    light = fill(circle(robes.NECK, 82, 84, 72), "url(#light)")
    ground = fill(panel, livery.ground) + line(_panel(corner, 3), GOLD, 0.9)
    picture = both_ways(light + half(rank, livery), "figure") + robes.sash(livery)
    # QtSvg cannot clip, so paper is laid over whatever strays outside the panel.
    mount = pierced(box(3, 3, 244, 344, 12) + panel, PAPER)
    return glow("light", WHITE) + faces.ROUGE + ground + picture + mount + line(panel, livery.deep, 1.3)
