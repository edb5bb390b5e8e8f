"""The notice of all that a bundle holds besides the game. It is made in the build's own environment."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from installers import NAME, ROOT

FILE = "LICENSES.txt"
_TEXTS = ROOT / "packaging" / "licences"
QT_THIRD_PARTY = _TEXTS / "Qt-third-party.txt"

_QT = """\
This program uses Qt and Qt for Python (PySide6, Shiboken6) {version}, copyright The Qt Company Ltd. and other
contributors, under the GNU Lesser General Public License, version 3, which follows with the GNU General
Public License that it adds to. They are shared libraries in the folder PySide6, and you may replace them.

Their source: https://download.qt.io/official_releases/qt/ and
https://download.qt.io/official_releases/QtForPython/

This software is based in part on the work of the Independent JPEG Group, and on that of the FreeType Team.
The notices of these, and of all else that Qt includes, are in the two parts after this one.
"""


def _requirements(name: str, seen: set[str]) -> Iterator[metadata.Distribution]:
    """What `name` needs at run time, as far as it is installed."""
    for line in metadata.requires(name) or []:
        needed = re.split(r"[^\w.-]", line)[0].lower().replace("_", "-")
        if "extra ==" in line or needed in seen or needed.startswith("pyside6"):
            continue
        seen.add(needed)
        for distribution in list(metadata.distributions(name=needed))[:1]:
            yield distribution
            yield from _requirements(needed, seen)


def _text(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def _python_packages() -> Iterator[tuple[str, str]]:
    for package in _requirements(NAME, set()):
        files = [file for file in package.files or [] if re.match(r"LICEN[CS]E|COPYING|NOTICE", file.name)]
        if not files:
            sys.exit(f"{package.name} has no licence file to pass on.")
        yield f"{package.name} {package.version}", "\n".join(_text(Path(file.locate())) for file in files)


def _system_libraries(sources: Iterable[str]) -> Iterator[tuple[str, str]]:
    """The copyright files of the Debian packages from which libraries were taken."""
    names = sorted({Path(source).name for source in sources if source.startswith(("/lib", "/usr/lib"))})
    if not names or sys.platform != "linux":
        return
    if not shutil.which("dpkg-query"):
        sys.exit("Build on Debian or Ubuntu: the licences of the bundled libraries are read from dpkg.")
    owners = subprocess.run(["dpkg-query", "-S", *(f"*/{name}" for name in names)], capture_output=True)
    for package in sorted({line.partition(":")[0] for line in owners.stdout.decode().splitlines()}):
        if (copyright_file := Path("/usr/share/doc", package, "copyright")).exists():
            yield package, _text(copyright_file)


def notice(sources: Iterable[str]) -> str:
    """`sources` are the paths from which the bundle's binaries were copied."""
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    python = next(path for home in homes for path in home.glob("LICENSE*.txt"))
    texts = [_text(_TEXTS / name) for name in ("LGPL-3.0.txt", "GPL-3.0.txt")]
    parts = [
        ("Pinochle Desktop", _text(ROOT / "LICENSE")),
        ("Qt and Qt for Python", "\n".join([_QT.format(version=metadata.version("shiboken6")), *texts])),
        ("Third-party code in Qt", _text(QT_THIRD_PARTY)),
        ("ICU, which Qt brings along on Linux", _text(_TEXTS / "ICU.txt")),
        (f"Python {sys.version.split()[0]}", _text(python)),
        *_python_packages(),
        *_system_libraries(sources),
    ]
    return "\n\n".join(f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}" for title, text in parts) + "\n"
