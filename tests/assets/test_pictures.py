"""The pictures as QtSvg draws them. Any warning from Qt fails a test."""

from itertools import combinations, product
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QColor, QImage
from PySide6.QtSvg import QSvgRenderer

import pinochle_assets as assets
from artwork.raster import render

pytestmark = pytest.mark.usefixtures("qapp")

ROOT = Path(assets.__file__).parent
CODES = [rank + suit for suit in "SHDC" for rank in "ATKQJ9"]
COURTS = [code for code in CODES if code[0] in "KQJ"]
SAFE_TAGS = {"svg", "g", "path", "rect", "use", "defs", "radialGradient", "stop"}


def picture(path, width=250):
    return render(path.read_text(encoding="utf-8"), width)


def greys(image):
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    data, stride = bytes(grey.constBits()), grey.bytesPerLine()
    return b"".join(data[row * stride :][: grey.width()] for row in range(grey.height()))


def unlike(first, second):
    """The share of pixels that plainly differ."""
    return sum(abs(a - b) > 48 for a, b in zip(first, second, strict=True)) / len(first)


def luminance(colour):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(
    "path", sorted(ROOT.rglob("*.svg")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_a_picture_loads_and_needs_no_font(path):
    assert QSvgRenderer(str(path)).isValid()
    assert {element.tag.partition("}")[2] for element in ElementTree.parse(path).iter()} <= SAFE_TAGS
    assert picture(path, 60).pixelColor(30, 30).alpha() == 255


def test_a_card_is_five_by_seven_with_round_corners():
    for path in [*ROOT.glob("faces/*/*.svg"), *map(assets.back, assets.BACKS)]:
        assert QSvgRenderer(str(path)).viewBox().getRect() == (0, 0, 250, 350)
        image = picture(path)
        assert [image.pixelColor(x, y).alpha() for x, y in product((2, 247), (2, 347))] == [0] * 4, path
        assert image.pixelColor(6, 6).alpha() == 255


@pytest.mark.parametrize(("big", "strip", "depth"), [(False, 62, 122), (True, 78, 171)])
def test_the_left_strip_alone_tells_every_card_apart(big, strip, depth):
    faces = {code: picture(assets.face(code, big_index=big)) for code in CODES}
    corners = [greys(face.copy(0, 0, strip, depth)) for face in faces.values()]
    assert min(unlike(a, b) for a, b in combinations(corners, 2)) > 0.03
    for code, face in faces.items():
        assert min(greys(face.copy(strip - 1 if big else 58, 8, 1, depth - 8))) > 200, f"{code} overflows"


@pytest.mark.parametrize(("four", "hues"), [(False, "krrk"), (True, "krbg")])
@pytest.mark.parametrize(("big", "spot"), [(False, (32, 98)), (True, (41, 136))])
def test_suits_have_their_colours_and_enough_contrast(four, hues, big, spot):
    for code in CODES:
        image = picture(assets.face(code, big_index=big, four_colours=four))
        ink, paper = image.pixelColor(*spot), image.pixelColor(125, 6)
        levels = dict(zip("rgb", ink.getRgb()[:3], strict=True))
        hue = max(levels, key=levels.get) if ink.value() > 50 else "k"
        assert hue == hues["SHDC".index(code[1])], code
        assert (luminance(paper) + 0.05) / (luminance(ink) + 0.05) >= 4.5, code


def test_the_twelve_heads_differ_even_when_mirrored():
    heads = [picture(assets.face(code)).copy(91, 18, 90, 100) for code in COURTS]
    for first, second in combinations(heads, 2):
        rows = greys(second)
        mirrored = b"".join(rows[start : start + 90][::-1] for start in range(0, len(rows), 90))
        assert min(unlike(greys(first), rows), unlike(greys(first), mirrored)) > 0.15


@pytest.mark.parametrize(
    "path", [*map(assets.face, COURTS), *map(assets.back, assets.BACKS)], ids=lambda path: path.stem
)
def test_courts_and_backs_are_the_same_either_way_up(path):
    pixels = greys(picture(path))
    assert unlike(pixels, pixels[::-1]) < 0.005  # Antialiasing alone makes about half of this.


@pytest.mark.parametrize("letter", "SHDC")
def test_a_lone_pip_can_be_recoloured(letter):
    svg = assets.suit(letter).read_text(encoding="utf-8")
    assert svg.count("<path") == svg.count('fill="#000000"') == 1
    image = render(svg.replace("#000000", "#123456"), 100)
    assert (image.height(), image.pixelColor(50, 50)) == (100, QColor("#123456"))
