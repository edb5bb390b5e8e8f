"""Which files in a folder are a player's own card faces: AS.svg, TS.png and so on."""

from pathlib import Path

from pinochle_engine.rules import CARDS, Card

MAX_BYTES = 5_000_000


def face_files(folder: Path) -> dict[Card, Path]:
    """A ten may be T or 10, in either case, and an SVG file goes before a PNG. Raises `OSError`."""
    files, found = {path.name.upper(): path for path in folder.iterdir()}, {}
    for card in CARDS:
        stems = str(card), str(card).replace("T", "10")
        names = (f"{stem}.{kind}" for kind in ("SVG", "PNG") for stem in stems)
        if path := next((files[name] for name in names if name in files), None):
            found[card] = path
    return found
