"""What only a player without the compiled kernel is shown."""

import os
import subprocess
import sys

from tests.project import ROOT

SUMMARY = """
from pinochle_desktop.app import application
from pinochle_desktop.ui.review.notes import summary
from pinochle_engine.review.hand_review import review
from tests.positions import EXAMPLE, after, dealt

app = application()
game = after(dealt("partnership", *EXAMPLE, all_pass=True), "pass, pass, pass, pass")
for line in summary(game.table, review(game, 0, 0), "ABCD"):
    print(line.wordWrap(), ascii(line.text()))
"""


def test_the_review_says_that_its_grades_are_rough_in_words_that_wrap():
    command, uncompiled = [sys.executable, "-c", SUMMARY], os.environ | {"PINOCHLE_INTERPRETED": "1"}
    said = subprocess.run(command, cwd=ROOT, env=uncompiled, stdout=subprocess.PIPE, text=True, check=True)
    assert "grades are rough" in said.stdout
    assert {line.split()[0] for line in said.stdout.splitlines()} == {"True"}
