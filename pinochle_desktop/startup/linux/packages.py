"""The command that installs what is missing, on each family of distributions."""

import platform
import re
import shlex
import sys
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

FONT, HEADERS, VENV = "a font", "Python’s headers", "Python’s venv module"

_DEBIAN_EXCEPTIONS = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
}
_ARCH = {
    r"libxcb-cursor": "xcb-util-cursor",
    r"libxcb-icccm": "xcb-util-wm",
    r"libxcb-image": "xcb-util-image",
    r"libxcb-keysyms": "xcb-util-keysyms",
    r"libxcb-render-util": "xcb-util-renderutil",
    r"libxcb-util": "xcb-util",
    r"libxcb(-.*)?": "libxcb",
    r"libX11(-xcb)?": "libx11",
    r"lib(E|Open)?GLX?": "libglvnd",
    r"libg(lib|thread)-2\.0": "glib2",
    r"libwayland-.*": "wayland",
    r"libdbus-1": "dbus",
    r"libfontconfig": "fontconfig",
    r"libfreetype": "freetype2",
    r"libva(-.*)?": "libva",
    r"libz": "zlib",
    r"libzstd": "zstd",
}


def debian_package(library: str) -> str:
    """Debian's policy names a package after its library: libxcb-icccm.so.4 is in libxcb-icccm4."""
    stem, _, version = library.lower().replace("_", "-").partition(".so.")
    return _DEBIAN_EXCEPTIONS.get(library, f"{stem}{'-' if stem[-1].isdigit() else ''}{version}")


def _rpm_capability(library: str) -> str:
    return f"{library}()(64bit)"


def _arch_package(library: str) -> str:
    stem = library.partition(".so")[0]
    return next((name for pattern, name in _ARCH.items() if re.fullmatch(pattern, stem)), stem.lower())


class Family(NamedTuple):
    install: str
    unasked: str
    """The option that answers the installer's questions with yes."""
    package_of: Callable[[str], str]
    others: Mapping[str, str]
    """The packages of what is not a library. `{minor}` is the 11 of Python 3.11."""
    refresh: str = ""

    def command(self, things: Collection[str], *, root: bool, unasked: bool = False) -> str:
        """`things` are the file names of libraries, or `FONT`, `HEADERS` or `VENV`."""
        packages = {self.others.get(thing) or self.package_of(thing) for thing in things}
        names = sorted(package.format(minor=sys.version_info.minor) for package in packages)
        install = " ".join([self.install, *[self.unasked] * unasked, shlex.join(names)])
        return " && ".join(step if root else f"sudo {step}" for step in (self.refresh, install) if step)


FAMILIES = {
    "debian": Family(
        "apt-get install",
        "-y",
        debian_package,
        {FONT: "fonts-dejavu-core", HEADERS: "libpython3.{minor}-dev", VENV: "python3.{minor}-venv"},
        "apt-get update",
    ),
    "fedora": Family(
        "dnf install",
        "-y",
        _rpm_capability,
        {FONT: "dejavu-sans-fonts", HEADERS: "python3.{minor}-devel", VENV: "python3.{minor}"},
    ),
    "suse": Family(
        "zypper install",
        "-y",
        _rpm_capability,
        {FONT: "dejavu-fonts", HEADERS: "python3{minor}-devel", VENV: "python3{minor}"},
    ),
    "arch": Family(
        "pacman -S --needed",
        "--noconfirm",
        _arch_package,
        {FONT: "ttf-dejavu", HEADERS: "python", VENV: "python"},
    ),
}
_KIN = {"ubuntu": "debian", "rhel": "fedora", "centos": "fedora", "opensuse": "suse"}


def this_family() -> Family | None:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return None
    names = [_KIN.get(name, name) for name in [release["ID"], *release.get("ID_LIKE", "").split()]]
    return next((FAMILIES[name] for name in names if name in FAMILIES), None)
