"""Verdicts from given figures, and from the records beside this file."""

from pathlib import Path

from pinochle_engine.ai import Estimate, Evaluation
from pinochle_engine.ai.estimates import Weighing
from pinochle_engine.game import parse_record
from pinochle_engine.review.verdict import Verdict


def made_up(view, margins, choice=None, drawbacks=None, *, exact=False):
    """As if the search had found these margins, without error. Hard's choice is the best, unless given."""
    ranked = sorted(margins, key=margins.get, reverse=True)
    estimates = tuple(Estimate(action, margins[action], 0, 0.5, 100) for action in ranked)
    return Verdict(view, Weighing(Evaluation(estimates, choice or ranked[0], exact), {}, drawbacks or {}))


def case(name):
    return parse_record((Path(__file__).with_name("cases") / f"{name}.json").read_bytes()).game
