"""A player's own folder of card faces: AS.svg, TS.png and so on."""

import threading
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter
from PySide6.QtSvg import QSvgRenderer

from pinochle_desktop.storage.files import MAX_FACE_BYTES, face_files
from pinochle_desktop.ui.kit import picture_cache
from pinochle_engine.language import tr
from pinochle_engine.rules import CARDS, Card

MAX_PIXELS = 4096
_KEPT_SIZE = QSize(700, 980)
"""No card is drawn larger than this, even on a screen of 3840 by 2160."""
_NEARLY_WHITE = 240


class _BadFace(Exception):
    pass


def _svg(data: bytes) -> QImage:
    from xml.etree import ElementTree  # most launches have no need of it

    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError):
        raise _BadFace(tr("it is not an SVG picture")) from None
    if any(symbol.get("viewBox") for symbol in root.iterfind(".//{*}symbol")):
        raise _BadFace(tr("it uses sized SVG symbols, which cannot be drawn here; save it as PNG"))
    links = (
        link for image in root.iterfind(".//{*}image") for key, link in image.items() if key.endswith("href")
    )
    if any(not link.lstrip().startswith("data:") for link in links):
        raise _BadFace(tr("it only links to a picture in another file; use that picture itself"))
    if root.tag.rpartition("}")[2] != "svg" or not (renderer := QSvgRenderer(data)).isValid():
        raise _BadFace(tr("it is not an SVG picture"))
    image = QImage(_KEPT_SIZE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    return image


def _png(path: Path) -> QImage:
    reader = QImageReader(str(path))
    size = reader.size()
    if max(size.width(), size.height()) > MAX_PIXELS:
        raise _BadFace(tr("it is over {most} pixels wide or high", most=MAX_PIXELS))
    reader.setScaledSize(size.boundedTo(_KEPT_SIZE))
    image = reader.read()
    if image.isNull():
        raise _BadFace(tr("it is not a PNG picture, or is cut short"))
    return image


def _is_blank(image: QImage) -> bool:
    """Whether nothing of it would show on white card."""
    card = QImage(image.size(), QImage.Format.Format_RGB32)
    card.fill(Qt.GlobalColor.white)
    with QPainter(card) as painter:
        painter.drawImage(card.rect(), image)
    small = card.scaled(100, 140, mode=Qt.TransformationMode.SmoothTransformation)
    return min(bytes(small.constBits())) >= _NEARLY_WHITE


def _read(path: Path) -> QImage:
    if path.stat().st_size > MAX_FACE_BYTES:
        raise _BadFace(tr("it is over {size} MB", size=MAX_FACE_BYTES // 1_000_000))
    image = _svg(path.read_bytes()) if path.suffix.lower() == ".svg" else _png(path)
    if _is_blank(image):
        raise _BadFace(tr("it draws a blank card"))
    return image


class OwnFace:
    """One file. A large one is slow to read, so a checked and smaller copy is kept in the picture cache."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.problem = ""
        """Why `image` is None, once it has been asked for."""
        try:
            self.stamp = picture_cache.stamp(path)
        except OSError:  # reading it will fail too, and say why
            self.stamp = str(path)

    @cached_property
    def image(self) -> QImage | None:
        if kept := picture_cache.find(self.stamp):
            return kept
        try:
            image = _read(self._path)
        except (_BadFace, OSError) as error:
            why = error.strerror if isinstance(error, OSError) else error
            self.problem = tr("{file} cannot be used: {why}.", file=self._path.name, why=why)
            return None
        picture_cache.store(self.stamp, image)
        return image


class OwnFaces(NamedTuple):
    usable: dict[Card, OwnFace]
    problems: list[str]
    """A sentence for each thing that is wrong."""


def load_faces(folder: Path, stop: threading.Event) -> OwnFaces:
    """Once `stop` is set no more files are read, and only faces that were checked before are given."""
    try:
        files = face_files(folder)
    except OSError as error:
        problem = tr("The folder {folder} cannot be read: {why}.", folder=str(folder), why=error.strerror)
        return OwnFaces({}, [problem])
    usable, problems, missing = {}, [], []
    for card in CARDS:
        if (path := files.get(card)) is None:
            missing.append(str(card))
            continue
        face = OwnFace(path)
        if picture_cache.has(face.stamp) or (not stop.is_set() and face.image):
            usable[card] = face
        elif face.problem:
            problems.append(face.problem)
    if missing:
        problems.append(tr("There is no SVG or PNG file for {cards}.", cards=", ".join(missing)))
    return OwnFaces(usable, problems)


def faces_checked_before(folder: Path) -> OwnFaces:
    """The faces that can be had at once. What is wrong with the others is for `load_faces` to say."""
    stopped = threading.Event()
    stopped.set()
    return OwnFaces(load_faces(folder, stopped).usable, [])
