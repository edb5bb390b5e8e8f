"""What Qt needs from a Linux system. Left to itself, Qt aborts, and blames the wrong library."""

from pinochle_desktop.startup.linux.advice import ready, sound_remedy
from pinochle_desktop.startup.linux.probing import platforms

__all__ = ["platforms", "ready", "sound_remedy"]
