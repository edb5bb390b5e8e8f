"""A player's own folder of card faces: AS.svg, TS.png and so on."""

from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtGui import QImage, QImageReader
from PySide6.QtSvg import QSvgRenderer

from pinochle_engine.language import tr
from pinochle_engine.rules import CARDS, Card

MAX_BYTES = 5_000_000
MAX_PIXELS = 4096
_KEPT_WIDTH = 700

Face = QSvgRenderer | QImage


class _BadFace(Exception):
    pass


def _svg(data: bytes) -> QSvgRenderer:
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError):
        raise _BadFace(tr("it is not an SVG picture")) from None
    if any(symbol.get("viewBox") for symbol in root.iterfind(".//{*}symbol")):
        raise _BadFace(tr("it uses sized SVG symbols, which cannot be drawn here; save it as PNG"))
    if root.tag.rpartition("}")[2] != "svg" or not (renderer := QSvgRenderer(data)).isValid():
        raise _BadFace(tr("it is not an SVG picture"))
    return renderer


def _png(path: Path) -> QImage:
    reader = QImageReader(str(path))
    size = reader.size()
    if max(size.width(), size.height()) > MAX_PIXELS:
        raise _BadFace(tr("it is over {most} pixels wide or high", most=MAX_PIXELS))
    if size.width() > _KEPT_WIDTH:
        reader.setScaledSize(size * (_KEPT_WIDTH / size.width()))
    image = reader.read()
    if image.isNull():
        raise _BadFace(tr("it is not a PNG picture, or is cut short"))
    return image


def _read(path: Path) -> Face:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise _BadFace(tr("it is over {size} MB", size=MAX_BYTES // 1_000_000))
        return _svg(path.read_bytes()) if path.suffix.lower() == ".svg" else _png(path)
    except OSError as error:
        raise _BadFace(error.strerror) from None


def load_faces(folder: Path) -> tuple[dict[Card, Face], list[str]]:
    """The faces that can be used, and a sentence for each thing that is wrong."""
    try:
        files = {path.name.upper(): path for path in folder.iterdir()}
    except OSError as error:
        return {}, [tr("The folder {folder} cannot be read: {why}.", folder=folder, why=error.strerror)]
    faces, problems, missing = {}, [], []
    for card in CARDS:
        names = (
            f"{stem}.{kind}" for kind in ("SVG", "PNG") for stem in (str(card), str(card).replace("T", "10"))
        )
        path = next((files[name] for name in names if name in files), None)
        if path is None:
            missing.append(str(card))
            continue
        try:
            faces[card] = _read(path)
        except _BadFace as why:
            problems.append(tr("{file} cannot be used: {why}.", file=path.name, why=why))
    if missing:
        problems.append(tr("There is no SVG or PNG file for {cards}.", cards=", ".join(missing)))
    return faces, problems
