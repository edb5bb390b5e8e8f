"""Says what keeps Qt from opening a window, and how to put it right."""

import os
import sys
from typing import NamedTuple

from pinochle_desktop.startup.linux import probing
from pinochle_desktop.startup.linux.packages import this_family


class Lack(NamedTuple):
    """Either things to install, or a fault that installing would not mend."""

    libraries: frozenset[str] = frozenset()
    font: bool = False
    fault: str = ""


def find_lack() -> Lack | None:
    """None if any of the platforms that Qt will try can work."""
    lacks = []
    for platform in probing.platforms():
        if (lack := _lack_on(platform)) is None:
            return None
        lacks.append(lack)
    no_display = "There is no display to open a window on (neither DISPLAY nor WAYLAND_DISPLAY is set). "
    lacks.append(Lack(fault=no_display + "Start Pinochle from a graphical desktop."))
    return min(lacks, key=lambda lack: bool(lack.fault))


def _lack_on(platform: str) -> Lack | None:
    if (qt := probing.qt_folder()) is None:
        return None
    if (plugin := probing.plugin_of(qt, platform)) is None:
        return Lack(fault=f"Qt has no platform “{platform}”. Try again without QT_QPA_PLATFORM.")
    try:
        libraries = frozenset(probing.missing_libraries(qt, plugin))
    except OSError as error:
        return Lack(fault=f"Qt cannot be loaded on this system: {error}")
    font = not probing.has_fonts()
    if libraries or font:
        return Lack(libraries, font)
    if not probing.display_answers(platform):
        variable = "DISPLAY" if platform == "xcb" else "WAYLAND_DISPLAY"
        where = f"{variable}={os.environ.get(variable, '')}"
        return Lack(fault=f"The display ({where}) does not answer. Start Pinochle from a graphical desktop.")
    return None


def ready(*, consent: bool = False) -> bool:
    """Whether Qt can start. If not, say why; given consent, or a yes at a terminal, install what it lacks."""
    tried = set()
    while lack := find_lack():
        if not _advise(lack, consent, offer=lack not in tried):
            return False
        tried.add(lack)
    return True


def _advise(lack: Lack, consent: bool, *, offer: bool) -> bool:
    """Tells whether something was installed."""
    if lack.fault:
        print(lack.fault, file=sys.stderr)
        return False
    import subprocess  # a launch that lacks nothing has no need of it

    things = [*sorted(lack.libraries), *["a font"] * lack.font]
    print("Pinochle needs these, and this system does not have them:", *things, sep="\n  ", file=sys.stderr)
    if (family := this_family()) is None:
        print("Install them with your distribution’s package manager.", file=sys.stderr)
        return False
    root = sys.platform == "linux" and os.geteuid() == 0
    command = family.command(lack.libraries, font=lack.font, root=root, unasked=consent)
    print(f"This command installs them:\n  {command}", file=sys.stderr)
    return offer and (consent or _agrees()) and subprocess.run(command, shell=True).returncode == 0


def sound_remedy() -> str:
    """The libraries that Qt's sound lacks here and how to get them, or nothing if that is not the trouble."""
    from pinochle_engine.language import tr

    qt = probing.qt_folder()
    try:
        libraries = probing.lacking(qt / "lib" / "libQt6Multimedia.so.6") if qt else set()
    except OSError:
        return ""
    if not libraries:
        return ""
    said = tr("This system lacks {libraries}.", libraries=", ".join(sorted(libraries)))
    if family := this_family():
        command = family.command(libraries, font=False, root=False)
        how = tr("Run this command in a terminal, and start Pinochle again:")
        return f"{said} {how}\n\n{command}"
    how = tr("Install them with your distribution’s package manager, and start Pinochle again.")
    return f"{said} {how}"


def _agrees() -> bool:
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    print("Run it now? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
