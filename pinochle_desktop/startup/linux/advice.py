"""Says what keeps Qt from opening a window, and how to put it right."""

import os
import sys
from collections.abc import Collection
from typing import NamedTuple

from pinochle_desktop.startup.linux import probing
from pinochle_desktop.startup.linux.packages import FONT, this_family


class Lack(NamedTuple):
    """Either things to install, or a fault that installing would not mend."""

    things: frozenset[str] = frozenset()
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
        things = probing.missing_libraries(qt, plugin) | (set() if probing.has_fonts() else {FONT})
    except OSError as error:
        return Lack(fault=f"Qt cannot be loaded on this system: {error}")
    if things:
        return Lack(frozenset(things))
    if not probing.display_answers(platform):
        variable = "DISPLAY" if platform == "xcb" else "WAYLAND_DISPLAY"
        where = f"{variable}={os.environ.get(variable, '')}"
        return Lack(fault=f"The display ({where}) does not answer. Start Pinochle from a graphical desktop.")
    return None


def ready(*, consent: bool = False) -> bool:
    """Whether Qt can start. If not, say why; given consent, or a yes at a terminal, install what it lacks.

    Sound is not needed, so its libraries are installed only along with others, or given consent.
    """
    lack = find_lack()
    needed = lack.things if lack else frozenset()
    if (needed or consent) and (wanted := needed | probing.missing_for_sound()):
        if not offer(wanted, consent=consent):
            return lack is None
        lack = find_lack()
    if lack:
        print(lack.fault or f"Still missing: {', '.join(sorted(lack.things))}.", file=sys.stderr)
    return lack is None


def offer(things: Collection[str], *, consent: bool) -> bool:
    """Name what is missing, and the command that installs it. Tells whether that was run, and worked."""
    import subprocess  # a launch that lacks nothing has no need of it

    lines = "Pinochle needs these, and this system does not have them:", *sorted(things)
    print(*lines, sep="\n  ", file=sys.stderr)
    if (family := this_family()) is None:
        print("Install them with your distribution’s package manager.", file=sys.stderr)
        return False
    command = family.command(things, root=sys.platform == "linux" and os.geteuid() == 0, unasked=consent)
    print(f"This command installs them:\n  {command}", file=sys.stderr)
    return (consent or _agrees()) and subprocess.run(command, shell=True).returncode == 0


def sound_remedy() -> str:
    """The libraries that Qt's sound lacks here and how to get them, or nothing if that is not the trouble."""
    from pinochle_engine.language import tr

    if not (libraries := probing.missing_for_sound()):
        return ""
    said = tr("This system lacks {libraries}.", libraries=", ".join(sorted(libraries)))
    if family := this_family():
        how = tr("Run this command in a terminal, and start Pinochle again:")
        return f"{said} {how}\n\n{family.command(libraries, root=False)}"
    how = tr("Install them with your distribution’s package manager, and start Pinochle again.")
    return f"{said} {how}"


def _agrees() -> bool:
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    print("Run it now? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
