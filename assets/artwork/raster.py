"""Renders SVG with QtSvg, and packs the icon for each system."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

import pinochle_assets
from artwork import icon

_ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def render(svg: str, width: int) -> QImage:
    renderer = QSvgRenderer(svg.encode())
    view = renderer.viewBoxF()
    height = round(width * view.height() / view.width())
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    return image


def _png(size: int) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, b"png")
    if not writer.write(render(icon.draw(), size)):
        raise OSError(f"cannot encode the icon: {writer.errorString()}")
    return bytes(buffer.data().data())


# Qt's own writers put a single size in a file; the systems want one for each place they show it.
def _ico() -> bytes:
    images = [_png(size) for size in _ICO_SIZES]
    directory = struct.pack("<HHH", 0, 1, len(images))
    offset = len(directory) + 16 * len(images)
    for size, image in zip(_ICO_SIZES, images, strict=True):
        directory += struct.pack("<BBBBHHII", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images)


def _icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", len(content) + 8) + content

    return chunk(b"icns", b"".join(chunk(kind, _png(size)) for kind, size in _ICNS_SIZES.items()))


def icon_files() -> dict[Path, bytes]:
    formats = {"png": _png(256), "ico": _ico(), "icns": _icns()}
    return {pinochle_assets.icon(extension): content for extension, content in formats.items()}
