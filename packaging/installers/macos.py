"""An .app in a .dmg, signed and notarised if the environment holds the credentials."""

import json
import os
import platform
import re
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from subprocess import CalledProcessError

from installers import DIST, NAME, TITLE, VERSION, WORK, fresh, output, run

IDENTIFIER = "org.pinochle-desktop.Pinochle"
APP = DIST / f"{TITLE}.app"
PROGRAM = APP / "Contents" / "MacOS" / NAME
OLDEST_SYSTEM = "12.0"
"""What the PySide6 that is pinned for macOS in shipped-qt.txt was built for."""

INFO = {
    "CFBundleDisplayName": TITLE,
    "CFBundleExecutable": NAME,
    "CFBundleVersion": VERSION,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Pinochle game record",
            "CFBundleTypeRole": "Viewer",
            "LSItemContentTypes": ["public.json"],
            "LSHandlerRank": "Alternate",  # offered under Open With, without taking over every JSON file
        }
    ],
    "LSApplicationCategoryType": "public.app-category.card-games",
    "LSBackgroundOnly": False,  # the console program in the same folder would set it
    "LSMinimumSystemVersion": OLDEST_SYSTEM,
    "NSHighResolutionCapable": True,
}

_NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_APP_PASSWORD"}


def identity() -> str | None:
    """With none, PyInstaller signs ad hoc; with one, it also turns the hardened runtime on."""
    return os.environ.get("APPLE_SIGNING_IDENTITY") or None


def _notary_options() -> list[str]:
    missing = [variable for variable in _NOTARY.values() if not os.environ.get(variable)]
    if len(missing) == len(_NOTARY):
        return []
    if missing := missing + ["APPLE_SIGNING_IDENTITY"] * (identity() is None):
        sys.exit(f"Notarising also needs {', '.join(missing)}.")
    return [part for option, variable in _NOTARY.items() for part in (option, os.environ[variable])]


def _too_new() -> Iterator[str]:
    """The libraries that need a later system than the app says that it does."""
    oldest = tuple(map(int, OLDEST_SYSTEM.split(".")))
    for path in sorted(APP.rglob("*")):
        is_framework = f"{path.name}.framework" in path.parts
        if (path.suffix in (".so", ".dylib") or is_framework) and not path.is_symlink():
            needed = re.findall(r"minos (\d+)\.(\d+)", output("otool", "-l", path))
            if any((int(major), int(minor)) > oldest for major, minor in needed):
                yield path.name


def check_bundle() -> None:
    if too_new := list(_too_new()):
        sys.exit(f"These need a macOS after {OLDEST_SYSTEM}: {', '.join(too_new)}. Use python.org’s Python.")
    run("codesign", "--verify", "--deep", "--strict", APP)


def package() -> Iterator[Path]:
    notary = _notary_options()
    stage = fresh(WORK / "dmg")
    run("ditto", APP, stage / APP.name)
    run("ln", "-s", "/Applications", stage / "Applications")
    image = DIST / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    create = "hdiutil", "create", "-volname", TITLE, "-srcfolder", stage, "-format", "UDZO", "-ov", image
    try:
        run(*create)
    except CalledProcessError:  # "Resource busy", while the system's malware scan reads the new volume
        time.sleep(30)
        run(*create)
    if signer := identity():
        run("codesign", "--sign", signer, "--timestamp", image)
    if notary:
        submit = "xcrun", "notarytool", "submit", image, "--wait", "--output-format", "json"
        verdict = json.loads(output(*submit, *notary))
        if verdict.get("status") != "Accepted":  # notarytool exits with 0 all the same
            sys.exit(f"Apple did not accept the image. See: xcrun notarytool log {verdict.get('id')}")
        run("xcrun", "stapler", "staple", image)
    yield image
