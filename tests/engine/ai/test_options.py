"""A new house rule fails here until the computers use it, or are listed as ignoring it."""

import pytest

from pinochle_engine.ai.search.terms import bare_terms, new_play_state, new_stock
from pinochle_engine.rules import VARIANTS, make_rules
from pinochle_engine.rules.options import MeldTable, Pick, Points

IGNORED = {"small_scores": "it changes only how points are shown"}
# These add an action, which the computers find among the legal ones. test_sense.py has a case for each.
AS_ACTIONS = {"five_nines", "no_aces", "shoot_the_moon"}
OPTIONS = [(game, option) for game, variant in VARIANTS.items() for option in variant.options]


def numbers(rules):
    """All that the kernel is told of a rule set."""
    told = new_play_state(rules), new_stock(rules) if rules.has_stock else bare_terms(rules)
    fields = {
        (type(each), name): getattr(each, name) for each in told for name in dir(each) if name[0] != "_"
    }
    if rules.has_stock:  # the target comes with each position
        fields["goal"] = rules.target
    return {name: value for name, value in fields.items() if isinstance(value, int | list)}


def another_value(option, standard):
    now = option.write(standard)
    if isinstance(option, MeldTable):
        return {"aces": [points + 10 for points in now["aces"]]}
    if isinstance(option, Points | Pick):
        values = option.allowed if isinstance(option, Points) else [value for value, _ in option.choices]
        return next(value for value in reversed(values) if value != now)
    return not now


@pytest.mark.parametrize(
    ("game", "option"), OPTIONS, ids=[f"{game}-{option.key}" for game, option in OPTIONS]
)
def test_each_option_reaches_the_kernel_or_is_listed(game, option):
    standard = make_rules(game)
    changed = make_rules(game, {option.key: another_value(option, standard)})
    assert (numbers(changed) != numbers(standard)) == (option.key not in {*IGNORED, *AS_ACTIONS})
