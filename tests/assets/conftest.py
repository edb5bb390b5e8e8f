"""Lets these tests import `artwork`, which is source for the assets and is not installed."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "assets"))
