"""Hair, beards and feathers, engraved strand by strand. In head units (see `faces`)."""

from dataclasses import dataclass
from itertools import pairwise

from artwork.curves import between, blend, flatten, heading, polyline, spaced, stamp, stations, swell
from artwork.palette import INK
from artwork.svg import circle, fill, line, shape


@dataclass(frozen=True)
class Tone:
    body: str
    dark: str
    light: str


SILVER = Tone("#e4e6ec", "#69708a", "#ffffff")
GREY = Tone("#b4b2b6", "#4c4a58", "#eeeef0")
FAIR = Tone("#e9b94f", "#8e5a17", "#fbe6a6")
AUBURN = Tone("#b5552a", "#5e2412", "#e59557")
CHESTNUT = Tone("#87522e", "#3c2012", "#c08a55")
RAVEN = Tone("#34303f", "#121018", "#7b7f9e")


def locks(tone: Tone, *guides: str, strands: int = 3) -> str:
    """A fall of hair that flows along the guides and fills the space between them."""
    pairs = list(pairwise(guides))
    edge = [flatten(guide) for guide in guides]
    outline = polyline(
        [*edge[0], *(run[-1] for run in edge[1:-1]), *edge[-1][::-1], *(run[0] for run in edge[-2:0:-1])]
    )
    dark = "".join(blend(a, b, step / strands) for a, b in pairs for step in range(strands))
    light = "".join(blend(a, b, (strands // 2 + 0.5) / strands) for a, b in pairs)
    return (
        fill(outline + "Z", tone.body)
        + fill(swell(light, 2.2), tone.light)
        + fill(swell(dark, 1.3), tone.dark)
        + line(guides[0] + guides[-1], INK, 1.4)
    )


def lock(tone: Tone, upper: str, lower: str) -> str:
    """One outlined lock, such as half a moustache."""
    strands = swell(blend(upper, lower, 0.38) + blend(upper, lower, 0.7), 1)
    return shape(between(upper, lower), tone.body, 1.2) + fill(strands, tone.dark)


def curls(tone: Tone, guide: str, radius: float) -> str:
    """A row of tight curls."""
    coil = "M.9 .3C.5 .9 -.6 .8 -.6 0C-.6 -.6 .3 -.7 .4 -.1C.4 .3 -.1 .3 -.1 0"
    return "".join(
        shape(circle(at.real, at.imag, radius), tone.body, 1.3)
        + fill(swell(stamp("M-.8 -.1C-.7 -.8 .3 -1 .7 -.4", at, radius), 1.8), tone.light)
        + line(stamp(coil, at, radius), tone.dark, 1.2)
        for at, _ in spaced(guide, radius * 1.55)
    )


def plait(tone: Tone, guide: str, width: float) -> str:
    drawn = sheen = ""
    for step, (at, way) in enumerate(reversed(spaced(guide, width * 0.45))):
        side = 1 if step % 2 else -1
        size, middle = way * heading(-32 * side) * width * 0.62, at + way * 1j * side * width * 0.17
        upper, lower = "M-1 0C-.6 -.7 .5 -.7 1 0", "M-1 0C-.6 .7 .5 .7 1 0"
        drawn += shape(stamp(between(upper, lower), middle, size), tone.body, 1.2, tone.dark)
        sheen += stamp("M-.6 0C-.3 -.2 .2 -.2 .5 0", middle, size)
    return drawn + fill(swell(sheen, 2), tone.light)


def plume(guide: str, width: float, colour: str, barb: str) -> str:
    """An ostrich feather whose quill follows the guide."""
    spine = stations(guide, 13)
    ends = flatten(guide)
    sides, barbs = [], ""
    for side in (1j, -1j):
        edge = []
        for step, (at, way) in enumerate(spine):
            reach = width * min(0.3 + step * 0.14, 1, 0.5 + (12 - step) * 0.22)
            tip = at + way * (side + 0.75) * reach
            edge += [at + way * (side * 0.86 + 0.3) * reach, tip]
            barbs += polyline([at, at + way * (side * 0.4 + 0.4) * reach, tip])
        sides.append(edge)
    outline = polyline([ends[0], *sides[0], ends[-1] + spine[-1][1] * width * 0.7, *sides[1][::-1]]) + "Z"
    return shape(outline, colour, 1.3) + line(barbs, barb, 1) + fill(swell(guide, 2), INK)
