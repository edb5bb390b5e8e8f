"""Tries what Qt is about to try. Qt would load all this anyway, so it costs next to nothing."""

import ctypes
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

_MODULES = "libQt6Widgets.so.6", "libQt6Svg.so.6"
_PLUGINS = {"xcb": ["libqxcb.so"], "wayland": ["libqwayland.so", "libqwayland-generic.so"]}
_SYSTEM_FONTS = 0


def platforms() -> list[str]:
    """The platform plugins that Qt will try, in order. There are none if there is no display."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [name.partition(":")[0].lower() for name in chosen.split(";") if name]
    displays = ("wayland", "WAYLAND_DISPLAY"), ("xcb", "DISPLAY")
    return [name for name, variable in displays if os.environ.get(variable)]


def qt_folder() -> Path | None:
    """None if Qt is not PySide6's own copy: a distribution's package brings all that it needs."""
    spec = find_spec("PySide6")
    folder = Path(spec.origin).parent / "Qt" if spec and spec.origin else None
    return folder if folder and (folder / "lib").is_dir() else None


def plugin_of(qt: Path, platform: str) -> Path | None:
    paths = (qt / "plugins" / "platforms" / name for name in _PLUGINS.get(platform, [f"libq{platform}.so"]))
    return next((path for path in paths if path.exists()), None)


def lacking(library: Path) -> set[str]:
    """The libraries that `library` needs and the system does not have. Raises `OSError` for other faults."""
    try:
        ctypes.CDLL(str(library))
    except OSError as error:
        complaint = str(error.__cause__ or error)  # the packaged program's ctypes wraps the loader's words
        if (first := re.match(r"([^/\s]+\.so[.\d]*): ", complaint)) is None:
            raise OSError(complaint) from None
        return {first[1]} | _unresolved(library)
    return set()


def _unresolved(library: Path) -> set[str]:
    """The loader stops at the first missing library; ldd lists them all."""
    import subprocess  # a launch that lacks nothing has no need of it

    environment = os.environ | {"LC_ALL": "C"}
    if bundle := getattr(sys, "_MEIPASS", None):  # the packaged program carries some of its own
        environment["LD_LIBRARY_PATH"] = bundle
    try:
        listing = subprocess.run(["ldd", library], capture_output=True, env=environment)
    except OSError:
        return set()
    return set(re.findall(r"(\S+) => not found", os.fsdecode(listing.stdout)))


def missing_libraries(qt: Path, plugin: Path) -> set[str]:
    needed = [*(qt / "lib" / name for name in _MODULES), plugin]
    return {name for library in needed if library.exists() for name in lacking(library)}


def missing_for_sound() -> set[str]:
    qt = qt_folder()
    try:
        return lacking(qt / "lib" / "libQt6Multimedia.so.6") if qt else set()
    except OSError:
        return set()


def has_fonts() -> bool:
    try:
        fontconfig = ctypes.CDLL("libfontconfig.so.1")
    except OSError:
        return False
    fontconfig.FcConfigGetFonts.restype = ctypes.POINTER(ctypes.c_int)  # a font set begins with its size

    def found() -> bool:
        fonts = fontconfig.FcConfigGetFonts(None, _SYSTEM_FONTS)
        return bool(fonts) and fonts[0] > 0

    return found() or (bool(fontconfig.FcInitReinitialize()) and found())  # one may just have been installed


def display_answers(platform: str) -> bool:
    if platform == "wayland":
        socket = os.environ.get("WAYLAND_DISPLAY") or "wayland-0"
        return "WAYLAND_SOCKET" in os.environ or Path(os.environ.get("XDG_RUNTIME_DIR", ""), socket).exists()
    if platform == "xcb":
        xcb = ctypes.CDLL("libxcb.so.1")
        xcb.xcb_connect.restype = ctypes.c_void_p
        # Left open: an X server resets when its last client leaves, and might turn Qt away meanwhile.
        return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
    return True
