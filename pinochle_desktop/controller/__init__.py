"""The turn loop, with undo and the computers' thinking. Nothing here imports Qt."""

from pinochle_desktop.controller.controls import Controls
from pinochle_desktop.controller.frame import Cue, Frame
from pinochle_desktop.controller.loop import Controller

__all__ = ["Controller", "Controls", "Cue", "Frame"]
