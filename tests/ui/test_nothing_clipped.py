"""A sample of the check that walks every screen, and proof that it sees what it is there to see."""

import subprocess
import sys

import pytest
from PySide6.QtWidgets import QLabel

from tests.project import ROOT
from tests.ui.at_table import TO_BEAT, spot
from tests.ui.fit import table_faults


@pytest.mark.parametrize(
    "sample",
    [
        "--only double-deck --size 1024x600 --text largest",
        "--only double-deck-dealt --size 1366x768 --text normal --part table",
        "--only widow --size 1024x600 --text largest --part table",
        "--only three-handed --size 1366x768 --text normal --part dialogs",
    ],
)
def test_nothing_is_cut_off_or_covered(sample):
    command = [sys.executable, "-m", "benchmarks.clipping", *sample.split()]
    done = subprocess.run(
        command, cwd=ROOT, capture_output=True, text=True, encoding="utf-8", errors="replace", check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    assert int(done.stdout.split()[0]) > 20


def test_the_check_finds_a_cut_word_a_covered_word_and_a_covered_card(pilot, at):
    at(TO_BEAT)
    assert table_faults(pilot.table) == []
    stray = QLabel("Royal marriage", pilot.table)
    stray.show()
    stray.setGeometry(spot(pilot, "AH").rect.adjusted(0, 0, -80, 0).toRect())
    assert {"cut off: QLabel 'Royal marriage'", "hand card AH under QLabel 'Royal marriage'"} <= set(
        table_faults(pilot.table)
    )
    stray.setGeometry(pilot.table.prompt.geometry())
    assert [fault.split(":")[0] for fault in table_faults(pilot.table)] == ["overlap"]
