"""The computers' core, on plain integers. `core` is the compiled kernel, or else the same source interpreted.

Setting PINOCHLE_INTERPRETED leaves the compiled one unused.
"""

import os
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from . import join

__all__ = ["COMPILED", "WHY_INTERPRETED", "core"]


def _why_interpreted() -> str:
    """Empty if the compiled kernel can be used."""
    if os.environ.get("PINOCHLE_INTERPRETED"):
        return "PINOCHLE_INTERPRETED is set."
    try:
        built = import_module("._compiled", __name__)
    except ImportError as error:
        left_by_setup = Path(__file__).with_name("not_compiled.txt")
        return left_by_setup.read_text("utf-8") if left_by_setup.exists() else f"It did not load: {error}."
    with suppress(OSError):  # a packaged program has no sources, and so none that could have changed
        if join.digest() != built.DIGEST:
            return "Its sources have changed since it was compiled. Install Pinochle again."
    return ""


WHY_INTERPRETED = _why_interpreted()
COMPILED = not WHY_INTERPRETED

if TYPE_CHECKING or not COMPILED:
    from . import source as core
else:
    from . import _compiled as core
