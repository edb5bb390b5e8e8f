"""The twelve heads, looking left, in head units (see `faces`)."""

from collections.abc import Callable
from dataclasses import dataclass

from artwork.courts import faces, headgear
from artwork.courts.hair import AUBURN, CHESTNUT, FAIR, GREY, RAVEN, SILVER, Tone, curls, lock, locks, plait
from artwork.courts.livery import Livery
from artwork.curves import between, blend, swell
from artwork.ornament import beads, jewel, pearls
from artwork.palette import GOLD, INK, NAVY, RED, SKY, WHITE, WINE
from artwork.svg import fill, line, shape

_BLUE_EYES, _BROWN_EYES, _GREEN_EYES = "#4677b0", "#7a4a26", "#4d8560"


@dataclass(frozen=True)
class Head:
    """What goes behind the body, what goes under its collar, and what goes in front."""

    behind: str
    neck: str
    front: str


def _waves(tone: Tone) -> tuple[str, str]:
    """A king's hair to the shoulder: the far side and the near."""
    far = locks(tone, "M-39 -30C-50 -12 -42 4 -49 20C-56 36 -48 44 -52 56",
                "M-24 -30C-30 -12 -24 4 -28 20C-32 36 -26 44 -28 60", strands=5)  # fmt: skip
    near = locks(tone, "M26 -30C38 -18 31 0 35 16C40 32 32 44 35 60",
                 "M40 -30C51 -16 45 0 51 16C57 32 49 44 53 60",
                 "M53 -28C64 -14 59 0 66 16C73 32 66 42 71 54")  # fmt: skip
    return far + curls(tone, "M-30 62L-58 54", 8), near + curls(tone, "M32 62C46 66 60 64 76 54", 8.5)


def _moustache(tone: Tone, droop: float) -> str:
    tip = 36 + droop
    return lock(
        tone, f"M-11 31C-20 28 -26 38 -40 {tip}", f"M-11 37C-18 40 -28 {45 + droop / 2} -40 {tip}"
    ) + lock(tone, f"M-11 31C2 27 10 40 28 {tip}", f"M-11 37C-2 40 14 {48 + droop / 2} 28 {tip}")


def _king_of_spades(livery: Livery) -> Head:
    far, near = _waves(SILVER)
    beard = locks(
        SILVER,
        "M-37 18C-40 34 -43 50 -38 66C-33 84 -20 94 -14 116",
        "M-26 42C-30 52 -30 60 -26 72C-22 86 -15 96 -14 116",
        "M-10 51C-13 58 -13 66 -10 76C-7 88 -10 100 -14 116",
        "M10 42C12 52 10 62 8 74C6 88 -6 98 -14 116",
        "M27 27C30 42 28 56 22 70C16 86 -2 96 -14 116",
        "M36 4C44 24 44 48 35 68C26 88 2 96 -14 116",
    )
    face = faces.man(_BLUE_EYES, SILVER.dark, aged=True, frown=2.5) + near + beard + _moustache(SILVER, 16)
    return Head("", faces.neck(), far + face + headgear.spired_crown(livery.contrast, RED))


def _king_of_hearts(livery: Livery) -> Head:
    far, near = _waves(CHESTNUT)
    beard = locks(
        CHESTNUT,
        "M-37 18C-38 30 -38 44 -35 56C-32 70 -24 80 -12 86",
        "M-24 42C-28 50 -28 56 -26 64C-24 72 -19 80 -12 86",
        "M-10 50C-11 58 -11 62 -11 68C-11 74 -11 80 -12 86",
        "M8 43C11 52 10 58 7 66C4 74 -4 81 -12 86",
        "M27 30C28 42 26 52 21 62C14 74 0 82 -12 86",
        "M35 4C42 22 42 42 34 58C26 74 4 84 -12 86",
    )
    face = (
        faces.man(_BROWN_EYES, CHESTNUT.dark, aged=True, frown=0.5) + near + beard + _moustache(CHESTNUT, 9)
    )
    return Head("", faces.neck(), far + face + headgear.arched_crown(livery.main, NAVY))


def _king_of_diamonds(livery: Livery) -> Head:
    mane = locks(
        AUBURN,
        "M2 -32C16 -20 8 -2 13 14C19 30 14 44 19 60",
        "M26 -32C38 -18 31 -2 36 14C43 30 36 44 42 62",
        "M52 -28C63 -14 56 0 61 16C68 32 60 42 66 56",
        strands=4,
    )
    beard = locks(
        AUBURN,
        "M-35 50C-42 56 -44 64 -44 72C-44 80 -46 84 -48 90",
        "M-22 46C-24 56 -28 62 -28 72C-28 80 -32 86 -33 94",
        "M-4 32C0 48 -8 58 -10 70C-11 80 -16 86 -18 94",
        "M11 4C22 24 20 48 12 64C7 74 2 82 -4 88",
        strands=4,
    )
    moustache = lock(AUBURN, "M-39 30C-26 28 -22 42 -6 44", "M-42 38C-32 38 -22 54 -6 44")
    whiskers = beard + curls(AUBURN, "M2 84C-14 96 -34 96 -52 88", 7) + moustache
    face = (
        faces.profile(_GREEN_EYES, AUBURN.dark, nose=2.5)
        + mane
        + curls(AUBURN, "M16 62C34 68 54 66 72 55", 8.5)
    )
    return Head("", faces.neck(), face + whiskers + headgear.lily_crown(livery.main, livery.contrast))


def _king_of_clubs(livery: Livery) -> Head:
    far, near = _waves(GREY)
    left = locks(
        GREY,
        "M-37 18C-40 34 -44 50 -42 66C-40 82 -32 90 -36 106",
        "M-26 42C-30 52 -30 60 -28 70C-26 84 -28 94 -36 106",
        "M-10 51C-10 58 -9 66 -10 76C-12 90 -22 100 -36 106",
        strands=4,
    )
    right = locks(
        GREY,
        "M-10 51C-11 58 -12 66 -10 76C-8 92 0 102 14 108",
        "M10 42C10 52 6 62 6 74C6 88 8 98 14 108",
        "M27 27C30 42 24 56 19 70C14 84 11 96 14 108",
        "M36 4C44 24 42 48 33 66C24 82 14 92 14 108",
    )
    face = (
        faces.man(_BROWN_EYES, GREY.dark, aged=True, frown=-1.5) + near + left + right + _moustache(GREY, 3)
    )
    return Head("", faces.neck(), far + face + headgear.trefoil_crown(livery.main, RED))


def _parted(tone: Tone) -> str:
    """A queen's hair, swept back from a parting."""
    far = locks(tone, "M-10 -36C-16 -24 -28 -20 -34 -12C-38 -4 -37 4 -37 14",
                "M-6 -54C-24 -56 -40 -44 -45 -26C-50 -10 -48 4 -37 14", strands=4)  # fmt: skip
    near = locks(tone, "M-10 -36C0 -22 20 -24 29 -10C34 -2 34 10 37 22",
                 "M-8 -46C8 -40 30 -38 41 -20C48 -8 48 10 37 22",
                 "M-6 -54C20 -60 48 -50 56 -26C62 -6 56 16 37 22", strands=4)  # fmt: skip
    return far + near


def _earring(colour: str) -> str:
    return (
        line("M37 22L37 32", INK, 1.2) + beads([37 + 24j], 2.2, GOLD, 1) + beads([37 + 34j], 3.8, colour, 1.1)
    )


def _throat(stone: str) -> str:
    necklace = pearls("M-11 80C-6 96 22 97 33 79", 2.5, WHITE, 0.9) + jewel(6 + 99j, 4.4, stone)
    return faces.neck(slender=True) + necklace


def _queen_of_spades(_: Livery) -> Head:
    left, right = "M-34 -46C-60 -24 -52 30 -76 100", "M48 -46C76 -20 66 30 94 100"
    folds = "".join(blend(left, right, part) for part in (0.08, 0.14, 0.8, 0.87, 0.93))
    veil = shape(between(left, right), WHITE, 1.4) + fill(swell(folds, 3), SKY)
    veil += line(left + right, INK, 6.5) + line(left + right, GOLD, 4)
    hair = locks(
        RAVEN,
        "M-42 -10C-48 20 -34 40 -40 90",
        "M4 -10C4 20 4 40 4 90",
        "M54 -10C58 20 46 40 56 90",
        strands=6,
    )
    face = (
        faces.woman(_BLUE_EYES, RAVEN.body, "#a81c34", arch=3, smile=-0.6) + _parted(RAVEN) + _earring(WHITE)
    )
    return Head(veil + hair, _throat(NAVY), face + headgear.pearl_coronet(RED))


def _queen_of_hearts(_: Livery) -> Head:
    far = locks(FAIR, "M-44 -20C-56 4 -44 20 -54 42C-64 62 -50 76 -62 98",
                "M-20 -20C-30 4 -22 20 -28 42C-36 62 -26 76 -34 98",
                "M10 -20C4 4 10 20 4 42C-2 62 6 76 0 98", strands=5)  # fmt: skip
    near = locks(FAIR, "M36 0C38 22 28 36 34 56C42 78 30 96 46 122",
                 "M46 -10C56 16 44 34 52 54C62 76 46 98 46 122",
                 "M56 -24C70 6 60 28 70 50C80 76 64 104 46 122", strands=4)  # fmt: skip
    face = (
        near
        + faces.woman(_BLUE_EYES, FAIR.dark, "#d8404c", arch=1, smile=1.8)
        + _parted(FAIR)
        + _earring(RED)
    )
    return Head(far, _throat(RED), face + headgear.heart_coronet(RED))


def _queen_of_diamonds(livery: Livery) -> Head:
    inner, outer = (
        "M-20 112C-30 70 -20 60 8 60C36 60 46 70 36 112",
        "M-54 104C-106 50 -64 0 8 8C84 0 122 50 72 104",
    )
    ribs = "".join(
        f"M{8 + side * 20} 104L{8 + side * x} {y}"
        for side in (-1, 1)
        for x, y in ((72, 88), (79, 74), (83, 60), (82, 46), (76, 32), (66, 21), (52, 14))
    )
    collar = pearls(outer, 4.2, WHITE, 1.1) + shape(between(inner, outer), WHITE, 1.1)
    collar += (
        fill(inner + "Z", WHITE) + line(ribs, "#7f9cc6", 1.1) + line(blend(inner, outer, 0.86), GOLD, 2.4)
    )
    knot = curls(AUBURN, "M58 -28C70 -10 66 12 48 28", 10) + curls(AUBURN, "M-42 -22C-50 -8 -48 6 -38 20", 8)
    face = (
        knot
        + faces.woman(_GREEN_EYES, AUBURN.dark, "#cd3a2c", arch=4, smile=0.6)
        + _parted(AUBURN)
        + _earring(WHITE)
    )
    return Head(collar, _throat(livery.sign), face + headgear.diadem(livery.sign))


def _queen_of_clubs(livery: Livery) -> Head:
    left, right = "M-36 -44C-58 -20 -58 40 -56 100", "M50 -44C74 -20 76 40 76 100"
    hood = (
        shape(between(left, right), livery.contrast, 1.4)
        + line(left + right, INK, 7)
        + line(left + right, GOLD, 4.5)
    )
    far = plait(CHESTNUT, "M-38 4C-42 40 -34 80 -34 128", 18)
    near = plait(CHESTNUT, "M46 4C50 40 44 80 48 132", 20)
    ties = jewel(-34 + 130j, 4, RED) + jewel(48 + 134j, 4, RED)
    face = far + near + ties + faces.woman(_BROWN_EYES, CHESTNUT.dark, "#c04a52", smile=1) + _parted(CHESTNUT)
    return Head(hood, _throat(livery.main), face + headgear.flower_coronet(RED))


def _bob(tone: Tone) -> tuple[str, str]:
    """A page's hair, turned under at the jaw: the far side and the near."""
    far = locks(tone, "M-38 -30C-48 -14 -50 4 -52 20C-54 40 -42 52 -26 46",
                "M-24 -30C-28 -14 -28 4 -28 20C-28 30 -28 40 -26 46", strands=5)  # fmt: skip
    near = locks(tone, "M20 -32C32 -20 33 -4 34 12C35 26 36 40 29 50",
                 "M36 -30C46 -18 49 -2 51 14C53 34 48 52 29 50",
                 "M51 -26C60 -14 64 2 67 18C72 50 48 64 29 50", strands=4)  # fmt: skip
    return far, near


def _jack_of_spades(_: Livery) -> Head:
    hair = locks(
        RAVEN,
        "M2 -26C12 -14 8 0 12 14C16 28 12 36 16 48",
        "M46 -20C52 -8 52 4 54 16C58 28 54 36 58 46",
        strands=8,
    )
    moustache = lock(RAVEN, "M-38 31C-30 30 -24 39 -13 33", "M-40 36C-32 37 -20 45 -13 33")
    face = (
        faces.profile(_BROWN_EYES, RAVEN.body, nose=1)
        + moustache
        + hair
        + curls(RAVEN, "M12 48C28 54 46 54 62 44", 8)
    )
    return Head("", faces.neck(), face + headgear.helmet(RED, WINE))


def _jack_of_hearts(livery: Livery) -> Head:
    far, near = _bob(CHESTNUT)
    face = far + faces.man(_BROWN_EYES, CHESTNUT.dark) + near
    return Head("", faces.neck(), face + headgear.beret(livery.main, livery.contrast))


def _jack_of_diamonds(livery: Livery) -> Head:
    hair = locks(FAIR, "M-4 -32C10 -20 10 -4 11 12C12 26 14 40 8 50",
                 "M22 -30C32 -18 34 -2 36 14C38 36 32 56 8 50",
                 "M50 -24C56 -12 58 2 61 18C66 56 30 68 8 50", strands=5)  # fmt: skip
    face = faces.profile(_BLUE_EYES, FAIR.dark, nose=-0.6) + hair + curls(FAIR, "M-34 -24L6 -23", 6.5)
    return Head("", faces.neck(), face + headgear.chaperon(livery.main, livery.contrast))


def _jack_of_clubs(livery: Livery) -> Head:
    far = curls(AUBURN, "M-38 40C-48 20 -46 -6 -38 -28", 9)
    near = curls(AUBURN, "M52 50C66 26 62 0 52 -26", 10) + curls(AUBURN, "M40 46C46 24 44 -4 32 -28", 9)
    moustache = lock(AUBURN, "M-11 32C-17 31 -22 38 -31 33", "M-11 35C-16 38 -25 42 -31 33")
    moustache += lock(AUBURN, "M-10 32C-2 30 6 39 18 32", "M-10 35C-2 38 10 43 18 32")
    tuft = lock(AUBURN, "M-17 52C-21 60 -16 68 -13 76", "M-3 52C-1 62 -7 70 -13 76")
    face = far + faces.man(_GREEN_EYES, AUBURN.dark, frown=2) + near + moustache + tuft
    return Head("", faces.neck(), face + headgear.hunting_cap(livery.main, livery.contrast))


HEADS: dict[str, Callable[[Livery], Head]] = {
    "KS": _king_of_spades,
    "KH": _king_of_hearts,
    "KD": _king_of_diamonds,
    "KC": _king_of_clubs,
    "QS": _queen_of_spades,
    "QH": _queen_of_hearts,
    "QD": _queen_of_diamonds,
    "QC": _queen_of_clubs,
    "JS": _jack_of_spades,
    "JH": _jack_of_hearts,
    "JD": _jack_of_diamonds,
    "JC": _jack_of_clubs,
}
