"""The turn loop, with undo and the computers' thinking. The names here are those that the screens may use."""

from pinochle_desktop.controller.frame import Controls, Cue, Frame

__all__ = ["Controls", "Cue", "Frame"]
