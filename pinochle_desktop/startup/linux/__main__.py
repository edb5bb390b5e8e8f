"""The check alone, as run.py makes it before the tests. It takes `--yes`."""

import sys

from pinochle_desktop.startup.linux import ready

sys.exit(0 if ready(consent="--yes" in sys.argv[1:]) else 1)
