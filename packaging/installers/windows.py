"""An installer that needs no administrator, and a portable zip."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from installers import (
    BUNDLE,
    DIST,
    ICONS,
    NAME,
    PUBLISHER,
    ROOT,
    TITLE,
    VERSION,
    WORK,
    licences,
    run,
    size_of,
    tool,
)

PROGRAM = BUNDLE / f"{NAME}.exe"
NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0, 0, 0)[:4]
"""Windows wants a version of four numbers."""


def version_file(program: str) -> Path:
    """What Explorer shows among a program's properties, in PyInstaller's notation."""
    strings = {
        "CompanyName": PUBLISHER,
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "OriginalFilename": f"{program}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    table = ", ".join(f"StringStruct{pair!r}" for pair in strings.items())
    path = WORK / f"{program}-version.txt"
    path.write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={NUMBERS}, prodvers={NUMBERS}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{table}])]), "
        "VarFileInfo([VarStruct('Translation', [1033, 1200])])])",
        "utf-8",
    )
    return path


def check_bundle() -> None:
    """The self-test may run off screen, and so cannot vouch for the plugin that draws on one."""
    if not any(BUNDLE.rglob("qwindows.dll")):
        sys.exit("The bundle lacks Qt's plugin for Windows.")


def package() -> Iterator[Path]:
    shutil.copy(BUNDLE / "_internal" / licences.FILE, BUNDLE)
    yield Path(shutil.make_archive(str(DIST / f"{NAME}-{VERSION}-windows-portable"), "zip", DIST, NAME))

    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    makensis = tool("makensis", "Install NSIS: winget install NSIS.NSIS", usual)
    setup = DIST / f"{NAME}-{VERSION}-windows-setup.exe"
    values = {
        "NAME": NAME,
        "TITLE": TITLE,
        "PUBLISHER": PUBLISHER,
        "VERSION": VERSION,
        "NUMBERS": ".".join(map(str, NUMBERS)),
        "KILOBYTES": size_of(BUNDLE) // 1024,
        "FILES": BUNDLE / "*",
        "ICON": ICONS / "pinochle.ico",
        "OUTPUT": setup,
    }
    defines = [f"-D{key}={value}" for key, value in values.items()]
    run(makensis, "-V2", "-WX", *defines, ROOT / "packaging" / "installer.nsi")
    yield setup
