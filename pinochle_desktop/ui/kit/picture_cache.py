"""Keeps drawn cards on disk, so that the next launch need only read them. Losing the folder loses nothing."""

from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QIODevice, QSaveFile, QTimer
from PySide6.QtGui import QImage, QImageWriter

MOST_FILES = 300
"""A few decks' worth. Beyond that, the files that were written first are removed."""
_MOST_WAITING = 60
_QUIET_MS, _BETWEEN_MS = 2000, 40
_FAST_COMPRESSION = 20

_folder: Path | None = None
_waiting: dict[str, QImage] = {}


def keep_pictures_in(folder: Path | None) -> None:
    """With None, as at first, nothing is kept."""
    global _folder
    _folder = folder
    _waiting.clear()


def stamp(source: Path) -> str:
    """A name for a file that changes whenever the file does."""
    facts = source.stat()
    return f"{source} {facts.st_size} {facts.st_mtime_ns}"


def _path(name: str) -> Path | None:
    digest = blake2b(name.encode(errors="backslashreplace"), digest_size=16).hexdigest()
    return _folder and _folder / f"{digest}.png"


def has(name: str) -> bool:
    with suppress(OSError):
        return bool((path := _path(name)) and path.is_file())
    return False


def find(name: str) -> QImage | None:
    """None also for a damaged file, which the caller then draws again."""
    image = QImage(str(_path(name))) if has(name) else QImage()
    return None if image.isNull() else image


def store(name: str, image: QImage) -> None:
    """Write it now, from any thread. If the disk will not take it, it is simply not kept."""
    if (path := _path(name)) is None:
        return
    with suppress(OSError):
        path.parent.mkdir(exist_ok=True)
        file = QSaveFile(str(path))
        if file.open(QIODevice.OpenModeFlag.WriteOnly):
            writer = QImageWriter(file, b"png")
            writer.setCompression(_FAST_COMPRESSION)
            if writer.write(image):
                file.commit()
        if len(files := list(path.parent.glob("*.png"))) > MOST_FILES:
            for old in sorted(files, key=lambda each: each.stat().st_mtime_ns)[:-MOST_FILES]:
                old.unlink()


def store_later(name: str, image: QImage) -> None:
    """Write it once the drawing has stopped: a window that is being resized draws many sizes in passing."""
    if _folder:
        _waiting[name] = image
        if len(_waiting) > _MOST_WAITING:
            del _waiting[next(iter(_waiting))]
        _timer().start(_QUIET_MS)


@cache
def _timer() -> QTimer:
    timer = QTimer(QCoreApplication.instance(), singleShot=True)
    timer.timeout.connect(_store_next)
    return timer


def _store_next() -> None:
    """One file at a time, so that moving cards do not stutter."""
    if _waiting:
        store(*_waiting.popitem())
        _timer().start(_BETWEEN_MS)
