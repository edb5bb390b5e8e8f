"""What to leave out of the bundle: the plugins that the game has no use for, and all that only they need."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from installers import fresh, run

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its place in the bundle, its source, and its kind."""

UNUSED_MODULES = [
    "_hashlib",  # hashlib has SHA-256 of its own, without OpenSSL
    "_ssl",
    "Cython",
    "cython",
    "mypy",
    "numpy",
    "PySide6.QtMultimediaWidgets",
    "readline",
    "setuptools",
    "ssl",
    "tkinter",
]

# No multimedia plugin: sound effects play without it, and it would bring FFmpeg and Qt Quick.
_PLUGINS = re.compile(
    r"platforms/(lib)?q(windows|cocoa|xcb|wayland|wayland-generic|offscreen)\."
    r"|imageformats/(lib)?q(svg|jpeg|ico|webp)\."
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|texttospeech/(lib)?qtexttospeech_(speechd|sapi|winrt|darwin)\."
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-shell-integration/libxdg-shell"
    r"|wayland-decoration-client/|iconengines/|styles/"
)

# Every Linux desktop has these, and its own must be used: they read its configuration, or serve its drivers.
_DESKTOPS_OWN = re.compile(
    r"lib(fontconfig|freetype|glib-2\.0|gthread-2\.0|dbus-1|pulse|speechd|stdc\+\+|gcc_s|z|wayland-\w+)\.so"
)


def _place(entry: Entry) -> PurePosixPath:
    return PurePosixPath(entry[0].replace("\\", "/"))


def _plugin(entry: Entry) -> str:
    return str(_place(entry)).partition("/plugins/")[2]


def _is_root(entry: Entry) -> bool:
    """Loaded by name at run time, rather than because another file is linked to it."""
    if plugin := _plugin(entry):
        return bool(_PLUGINS.match(plugin))
    return entry[2] == "EXTENSION" or _place(entry).name.lower().startswith(("python", "libpython"))


def trimmed(
    binaries: list[Entry], datas: list[Entry], imports_of: Callable[[str], set[str]]
) -> tuple[list[Entry], list[Entry]]:
    """The binaries that the roots lead to, and the data that still has a use."""
    files = [e for e in binaries if e[2] != "SYMLINK" and not _DESKTOPS_OWN.match(_place(e).name)]
    kept = [entry for entry in files if _is_root(entry)]
    for entry in kept:  # grows as it goes
        names = {name.lower() for name in imports_of(entry[1])}
        kept += [other for other in files if _place(other).name.lower() in names and other not in kept]

    gone = [_place(entry) for entry in binaries if entry not in kept and entry[2] != "SYMLINK"]
    gone_names = {place.name for place in gone}
    gone_folders = {part for place in gone for part in place.parts if part.endswith(".framework")}

    def useful(entry: Entry) -> bool:
        place = _place(entry)
        if place.parent.name == "translations" and place.parts[0] == "PySide6":
            return False  # of Qt's own texts, which the game does not load
        dangling = entry[2] == "SYMLINK" and PurePosixPath(entry[1]).name in gone_names
        return not dangling and not gone_folders.intersection(place.parts)

    links = [entry for entry in binaries if entry[2] == "SYMLINK"]
    return kept + list(filter(useful, links)), list(filter(useful, datas))


def stripped(binaries: list[Entry], scratch: Path) -> list[Entry]:
    """Without the debugging symbols of Python and the kernel. Files from other wheels are left alone."""
    fresh(scratch)
    result = []
    for place, source, kind in binaries:
        if kind != "SYMLINK" and re.match(r"libpython|.*lib-dynload/|pinochle_", place):
            copy = shutil.copy(source, scratch / place.replace("/", "-"))
            run("strip", "--strip-unneeded", copy)
            source = str(copy)
        result.append((place, source, kind))
    return result
