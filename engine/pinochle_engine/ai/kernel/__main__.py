"""Fails, and says why, if the kernel is interpreted. The set-up and the release build both ask."""

import sys

from pinochle_engine.ai.kernel import WHY_INTERPRETED

if WHY_INTERPRETED:
    sys.exit(
        f"The computers’ kernel is not compiled. {WHY_INTERPRETED}\n"
        "Pinochle still plays, but Hard is weaker, hints are slower, and grades are rough and are not kept."
    )
