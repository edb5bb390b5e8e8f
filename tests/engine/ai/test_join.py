"""The joiner refuses what Cython would give another meaning, and says where it is."""

import pytest

from pinochle_engine.ai.kernel import join

HEAD = "@cython.cfunc\ndef trial(dice: Dice, totals: Totals) -> None:\n    "


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (HEAD + "totals.made[dice.below(24)] += 1", "worked out twice"),
        (HEAD + "gap = dice.below(6) - dice.below(6)", "either order"),
        (HEAD + "most = max(dice.below(6), dice.below(8))", "either order"),
        (HEAD + "last = totals.made[-1]", "from the end"),
        ("class Pair:\n    both = cython.declare(cython.short[2])\none.both = other.both", "copy this array"),
        (HEAD + "ACE = 3", "named as a constant"),
        ("\n\ndef length(tally: int) -> int: ...", "defined twice"),
        ("\n\nWIDTH = 3", "defined twice"),
        ("\n\nfrom .bits import length as size", "under its own name"),
        ("\n\nfrom . import bits", "by itself"),
    ],
)
def test_what_cannot_be_translated_is_refused_at_its_own_line(tmp_path, text, why):
    (path := tmp_path / "trial.py").write_text(text, encoding="utf-8")
    with pytest.raises(SyntaxError, match=why) as refusal:
        join.joined([*join.SOURCES[:2], path])
    assert (refusal.value.filename, refusal.value.lineno) == (str(path), 3)


def test_a_joined_line_names_its_source_and_has_its_constants_folded(tmp_path):
    (path := tmp_path / "trial.py").write_text(HEAD + "totals.count += SUITS * RANKS", encoding="utf-8")
    assert join.joined([*join.SOURCES[:2], path]).endswith("totals.count = totals.count + 24  # trial.py:3\n")


def test_every_module_of_the_kernel_is_joined():
    others = {"__init__", "__main__", "cython", "inputs", "join", "source"}
    assert {path.stem for path in join.INPUTS.parent.glob("*.py")} == {*join.MODULES, *others}
