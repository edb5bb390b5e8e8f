"""Hypothesis strategies for rules and deals, and the settings that keep property tests seeded and quick."""

from contextlib import suppress

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from pinochle_engine.rules import VARIANTS, RulesError, make_rules
from pinochle_engine.rules.options import MeldTable, Pick, Points

SEEDS = st.integers(0, 10**12 - 1)


def seeded(examples):
    """The same examples on every run and every machine."""
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def _values(option, standard):
    if isinstance(option, Points):
        return st.sampled_from(option.allowed)
    if isinstance(option, Pick):
        return st.sampled_from([value for value, _ in option.choices])
    if isinstance(option, MeldTable):
        points = st.integers(0, 40).map(lambda tens: tens * 10)
        rows = {
            kind.value: st.lists(points, min_size=len(row), max_size=len(row)).map(sorted)
            for kind, row in standard.meld_values.items()
        }
        return st.fixed_dictionaries({}, optional=rows)
    return st.just(not option.write(standard))


@st.composite
def rule_sets(draw, game):
    """The game under any house rules that can go together. The simplest example is the standard game."""
    variant, chosen = VARIANTS[game], {}
    for option in draw(st.permutations(variant.options)):
        if draw(st.booleans()):
            more = chosen | {option.key: draw(_values(option, variant.standard))}
            with suppress(RulesError):
                make_rules(game, more)
                chosen = more
    return make_rules(game, chosen)
