"""The start of both packaged programs, which differ only in name and in having a console."""

import os
import sys
from pathlib import Path

if Path(sys.executable).stem == "pinochle-cli":
    import multiprocessing

    from pinochle_engine import cli

    multiprocessing.freeze_support()
    sys.exit(cli.main())
else:
    from pinochle_desktop.startup import launch, voice
    from pinochle_desktop.ui.speech import CHILD_FLAG

    if sys.platform == "linux":
        # The loader has read this already. A file manager that the game opens must not inherit it.
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
            os.environ["LD_LIBRARY_PATH"] = original
    if sys.argv[1:2] == [CHILD_FLAG]:
        sys.exit(voice.main(*sys.argv[2:]))
    sys.exit(launch.main())
