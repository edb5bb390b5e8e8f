"""What only a player without the compiled kernel is shown."""

import os
import pickle
import subprocess
import sys

from pinochle_engine.review.hand_review import review
from tests.positions import EXAMPLE, after, dealt
from tests.project import ROOT

SUMMARY = """
import pickle, sys
from pinochle_desktop.app import application
from pinochle_desktop.ui.review.notes import summary

app = application()
for line in summary(*pickle.load(sys.stdin.buffer), "ABCD"):
    print(line.wordWrap(), ascii(line.text()))
"""


def test_the_review_says_that_its_grades_are_rough_in_words_that_wrap():
    game = after(dealt("partnership", *EXAMPLE, all_pass=True), "pass, pass, pass, pass")
    said = subprocess.check_output(
        [sys.executable, "-c", SUMMARY],
        input=pickle.dumps((game.table, review(game, 0, 0))),
        cwd=ROOT,
        env=os.environ | {"PINOCHLE_INTERPRETED": "1"},
    )
    assert b"grades are rough" in said
    assert {line.split()[0] for line in said.splitlines()} == {b"True"}
