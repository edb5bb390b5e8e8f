# PyInstaller's recipe, for all three systems. build.py runs it on the installed wheel.
import os
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)

import pinochle_assets
from installers import NAME, VERSION, WORK, licences, linux, macos, trimming, windows

PACKAGES = "pinochle_assets", "pinochle_desktop", "pinochle_engine"
on_mac, on_windows = sys.platform == "darwin", sys.platform == "win32"

found = Analysis(
    [os.path.join(SPECPATH, "entry.py")],
    hiddenimports=[
        *(name for package in PACKAGES for name in collect_submodules(package) if "__main__" not in name),
        "PySide6.QtMultimedia",
        "PySide6.QtTextToSpeech",
    ],
    datas=[
        *(item for package in PACKAGES for item in collect_data_files(package)),
        *copy_metadata(NAME),
    ],
    excludes=trimming.UNUSED_MODULES,
)


def imports_of(path):
    if sys.platform == "linux":  # PyInstaller would add what the desktop's own libraries are linked to
        return linux.linked_to(path)
    return {Path(name).name for name, _ in get_imports(path)}


binaries, datas = trimming.trimmed(found.binaries, found.datas, imports_of)
notice = WORK / licences.FILE
notice.write_text(licences.notice(source for _, source, _ in binaries), encoding="utf-8")
datas.append((licences.FILE, str(notice), "DATA"))
if sys.platform == "linux":
    binaries = trimming.stripped(binaries, WORK / "stripped")

modules = PYZ(found.pure)
programs = [
    EXE(
        modules,
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,
        icon=str(pinochle_assets.icon("ico")) if on_windows else None,
        version=str(windows.version_file(name)) if on_windows else None,
        codesign_identity=macos.identity(),
    )
    for name, console in ((NAME, False), ("pinochle-cli", True))
]
folder = COLLECT(*programs, binaries, datas, name=NAME, upx=False)

if on_mac:
    BUNDLE(
        folder,
        name=macos.APP.name,
        icon=str(pinochle_assets.icon("icns")),
        bundle_identifier=macos.IDENTIFIER,
        version=VERSION,
        info_plist=macos.INFO,
    )
