"""Which melds are worth remarking on."""

from pinochle_engine.rules import MeldKind, Melds, Rules, meld_points

_BIG = 2
"""A big meld is worth this many runs."""


def is_big(melds: Melds, rules: Rules) -> bool:
    """Such as a double pinochle. Double deck melds far more, so there it takes twice as many runs."""
    run = rules.meld_values[MeldKind.RUN][0]
    return meld_points(melds) >= max(_BIG * run * rules.copies // 2, 1)
