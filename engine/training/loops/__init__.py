"""The trainer's inner loops, written as the kernel is and compiled with it. `loops` has their classes."""

from typing import TYPE_CHECKING

from pinochle_engine.ai.kernel import COMPILED, core

__all__ = ["loops"]

if TYPE_CHECKING or not COMPILED:
    from . import source as loops
else:
    loops = core
