"""The tests' monkey, for much longer. It also fails on any exception or Qt warning.

python -m benchmarks.monkey [--events 50000] [--seed 1]
"""

import argparse
import os
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

from pinochle_desktop.app import application
from tests.ui.monkey import run


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--events", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application()
    faults: Counter[str] = Counter()

    def warned(kind: QtMsgType, context: object, text: str) -> None:
        if (
            kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg)
            and "This plugin does not support" not in text
        ):
            faults[text] += 1

    qInstallMessageHandler(warned)
    sys.excepthook = lambda kind, error, trace: faults.update(["".join(traceback.format_exception(error))])
    try:
        with tempfile.TemporaryDirectory() as scratch:
            moments = run(Path(scratch), arguments.events, arguments.seed)
    finally:
        sys.excepthook = sys.__excepthook__
        for fault, count in faults.items():
            print(f"{count} × {fault}")
    print(f"{arguments.events} events, {faults.total()} faults; shown: {dict(moments)}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
