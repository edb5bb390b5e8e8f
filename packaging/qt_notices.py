#!/usr/bin/env python3
"""Writes licences/Qt-third-party.txt from Qt's HTML documentation, because PySide6's wheels hold no notices.

python packaging/qt_notices.py FOLDER

FOLDER holds the documentation of Qt Base, Qt SVG, Qt Multimedia and Qt Image Formats, at any depth.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QTextDocumentFragment

from installers.licences import QT_THIRD_PARTY

BUNDLED = "qtcore", "qtgui", "qtdbus", "qtnetwork", "qttestlib", "qtsvg", "qtmultimedia", "qtimageformats"
NOT_BUNDLED = re.compile("android|ffmpeg|libtiff")
_PAGE = re.compile(r'<title>[^<]*\| Qt ([\d.]+)</title>.*?(<h1 class="title">.*)<!-- @@@', re.DOTALL)


def notices(folder: Path) -> Iterator[str]:
    for module in BUNDLED:
        pages = sorted(folder.rglob(f"{module}-attribution-*.html"))
        if not pages:
            sys.exit(f"{folder} has no documentation of {module}.")
        for page in pages:
            if NOT_BUNDLED.search(page.name):
                continue
            if (parts := _PAGE.search(page.read_text("utf-8"))) is None:
                sys.exit(f"{page} is not laid out as expected.")
            text = QTextDocumentFragment.fromHtml(parts[2]).toPlainText()
            lines = "\n".join(line.rstrip() for line in text.splitlines())
            yield f"{'-' * 78}\nIn {module} {parts[1]}: {lines.strip()}\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    application = QGuiApplication([sys.argv[0], "-platform", "offscreen"])
    QT_THIRD_PARTY.write_text("\n".join(notices(parser.parse_args().folder)), "utf-8", newline="\n")
