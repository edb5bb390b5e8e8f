"""What is different on a Mac. Qt itself turns a shortcut's Ctrl into Command, and shows it so in menus."""

import sys

from pinochle_engine.language import later, tr

ON_MAC = sys.platform == "darwin"

_KEY_NAMES = {
    later("Enter"): later("Return"),
    later("Ctrl"): later("Control"),
    later("Home"): later("Fn+Left"),
    later("End"): later("Fn+Right"),
}
_SHORTCUTS = {
    # Without Fn, F1 to F3 set the brightness and open Mission Control.
    "F1": ("Ctrl+1", "F1"),
    "F2": ("Ctrl+2", "F2"),
    "F3": ("Ctrl+3", "F3"),
    "F11": (),  # it shows the desktop
    "Ctrl+Home": ("Ctrl+Shift+H",),  # most Macs have no Home key
}


def key_name(usual: str) -> str:
    """What this computer's keyboard calls Enter, Ctrl, Home or End."""
    return tr(_KEY_NAMES[usual] if ON_MAC else usual)


def shortcuts_for(usual: str) -> tuple[str, ...]:
    """The shortcuts that stand for this one on this computer, the handiest first."""
    return _SHORTCUTS.get(usual, (usual,)) if ON_MAC else (usual,)
