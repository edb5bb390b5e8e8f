"""What is different on a Mac. Qt itself turns a shortcut's Ctrl into Command, and shows it so in menus."""

import sys

from pinochle_engine.language import tr

_SHORTCUTS = {
    # Without Fn, F1 to F3 set the brightness and open Mission Control.
    "F1": ("Ctrl+1", "F1"),
    "F2": ("Ctrl+2", "F2"),
    "F3": ("Ctrl+3", "F3"),
    "F11": (),  # it shows the desktop
    "Ctrl+Home": ("Ctrl+Shift+H",),  # most Macs have no Home key
}


def on_mac() -> bool:
    return sys.platform == "darwin"


def enter_key() -> str:
    return tr("Return") if on_mac() else tr("Enter")


def shortcuts_for(usual: str) -> tuple[str, ...]:
    """The shortcuts that stand for this one on this computer, the handiest first."""
    return _SHORTCUTS.get(usual, (usual,)) if on_mac() else (usual,)
