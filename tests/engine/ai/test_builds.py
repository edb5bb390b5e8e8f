"""Compiled against interpreted, and the pinned choices."""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from pinochle_engine.ai import MEDIUM_VERSION, Level, compiled, kernel
from pinochle_engine.arena.speed import SIGNED, bench_level, decisions
from pinochle_engine.rules import make_rules
from tests.engine.ai.fingerprint import fingerprint
from tests.engine.ai.positions import choose_quickly, needs_compiled

# A daily deal's result can be verified only against the Medium that played it: if either signature
# must change, raise MEDIUM_VERSION and add to both.
MEDIUM_SIGNATURES = {
    1: "41ccdd74e204",
    2: "7550ae59c736",
    3: "9a5a484b877f",
    4: "9a5a484b877f",
    5: "b2bf83bb6314",
}
THREE_HANDED_SIGNATURES = {3: "646c057e6798", 4: "6c9e763e0597", 5: "6c9e763e0597"}


THREE_HANDED = {"Three-handed": make_rules("three_handed")}


def choices(level, hands, rule_sets):
    return [
        str(choose_quickly(view, level)) for rules in rule_sets.values() for view in decisions(rules, hands)
    ]


def three_handed_signature(level, hands):
    """The bench leaves this game out of its signature."""
    return hashlib.sha256("\n".join(choices(level, hands, THREE_HANDED)).encode()).hexdigest()[:12]


def test_the_kernel_is_compiled():
    if not kernel.COMPILED:
        leave = pytest.fail if os.environ.get("PINOCHLE_NO_SKIPS") else pytest.skip
        leave(kernel.WHY_INTERPRETED)
    assert kernel.join.digest() == kernel.core.DIGEST


def test_mediums_choices_are_those_of_its_version():
    assert bench_level(Level.MEDIUM, 6, SIGNED).signature == MEDIUM_SIGNATURES[MEDIUM_VERSION]
    assert three_handed_signature(Level.MEDIUM, 6) == THREE_HANDED_SIGNATURES[MEDIUM_VERSION]


def test_easys_choices_are_pinned():
    assert bench_level(Level.EASY, 3, SIGNED).signature == "b3d502d634d8"


@needs_compiled
def test_hards_choices_are_pinned():
    """A change that was meant only to tidy or speed up the search must leave this alone.

    Hard has a hint's effort here, so `pinochle-cli bench` signs otherwise.
    """
    lines = "".join(f"{choice}\n" for choice in choices(Level.HARD, 1, SIGNED))
    assert hashlib.sha256(lines.encode()).hexdigest()[:12] == "22e6d5e83641"
    assert three_handed_signature(Level.HARD, 2) == "f7730a6a2455"


@needs_compiled
def test_interpreted_searches_give_the_same_sums():
    command = [sys.executable, "-m", "tests.engine.ai.fingerprint"]
    environment = os.environ | {"PINOCHLE_INTERPRETED": "1"}
    done = subprocess.run(
        command, cwd=Path(__file__).parents[3], env=environment, capture_output=True, check=True
    )
    assert json.loads(done.stdout) == {"compiled": not compiled(), "sums": fingerprint()}
