"""The computers' core, on plain integers. `core` is the compiled kernel, or else the same source interpreted.

Setting PINOCHLE_INTERPRETED leaves the compiled one unused.
"""

import logging
import os
from types import ModuleType
from typing import TYPE_CHECKING

from . import join

__all__ = ["COMPILED", "STALE", "core"]


def _built() -> ModuleType | None:
    if os.environ.get("PINOCHLE_INTERPRETED"):
        return None
    try:
        from . import _compiled  # type: ignore[attr-defined]
    except ImportError:
        return None
    return _compiled  # type: ignore[no-any-return]


def _stale(module: ModuleType) -> bool:
    try:
        return bool(join.digest() != module.DIGEST)
    except OSError:  # a frozen app has no sources, and so none that could have changed
        return False


_module = _built()
STALE = _module is not None and _stale(_module)
COMPILED = _module is not None and not STALE
if STALE:
    logging.getLogger(__name__).warning(
        "The compiled kernel was built from other sources, so it is not used. Rebuild it: pip install -e ."
    )

if TYPE_CHECKING or not COMPILED:
    from . import source as core
else:
    core = _module
