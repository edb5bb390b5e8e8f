"""`python -m pinochle_desktop`, and the entry point of the packaged program."""

import sys

from pinochle_desktop.startup.launch import main

sys.exit(main())
