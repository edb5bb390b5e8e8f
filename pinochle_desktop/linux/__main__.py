"""`python -m pinochle_desktop.linux [--yes]`: the check alone, as run.py makes it before the tests."""

import sys

from pinochle_desktop.linux import ready

sys.exit(0 if ready(consent="--yes" in sys.argv[1:]) else 1)
