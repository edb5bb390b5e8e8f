"""A contact sheet of the deck as QtSvg draws it: `python -m artwork.sheet OUT.png`."""

import argparse
from pathlib import Path

from PySide6.QtGui import QColor, QImage, QPainter

import pinochle_assets
from artwork.raster import render


def contact_sheet(files: list[Path], width: int, columns: int) -> QImage:
    gap = max(4, width // 20)
    across, down = width + gap, round(width * 1.4) + gap
    rows = -(-len(files) // columns)
    sheet = QImage(columns * across + gap, rows * down + gap, QImage.Format.Format_RGB32)
    sheet.fill(QColor("#1e5c3a"))
    with QPainter(sheet) as painter:
        for place, file in enumerate(files):
            row, column = divmod(place, columns)
            image = render(file.read_text(encoding="utf-8"), width)
            painter.drawImage(gap + column * across, gap + row * down, image)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", help="the picture to write")
    parser.add_argument("--width", type=int, default=150, help="of a card, in pixels")
    options = parser.parse_args()
    if options.width < 1:
        parser.error("--width must be at least 1")
    files = []
    last = [*map(pinochle_assets.back, pinochle_assets.BACKS), pinochle_assets.icon()]
    for row, suits in enumerate(("SH", "CD", "SH", "CD")):
        codes = [rank + suit for suit in suits for rank in "ATKQJ9"]
        files += [pinochle_assets.face(code, big_index=row > 1, four_colours=row > 1) for code in codes]
        files.append(last[row])
    if not contact_sheet(files, options.width, 13).save(options.out):
        parser.error(f"cannot write {options.out}")


if __name__ == "__main__":
    main()
