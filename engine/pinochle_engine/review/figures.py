"""The figures that follow the teacher's words."""

from collections.abc import Iterator
from dataclasses import replace

from pinochle_engine.ai import Estimate
from pinochle_engine.language import later
from pinochle_engine.review.phrases import Phrase, otherwise, phrase
from pinochle_engine.review.reasons.claims import Finding, Unit
from pinochle_engine.review.wording import chance_text, choice_name, figure, points_text, round_points
from pinochle_engine.rules import Action, Bury, Give, Phase, Play
from pinochle_engine.view import View

_NEVER = 0.005
_CHANGED_CHANCE = 0.03  # of the contract; less is not worth a sentence


def measured(view: View, finding: Finding | None, worse: Action) -> Iterator[Phrase]:
    if finding is None or not finding.claim.is_quoted:
        return
    measure, rules = finding.measure, view.rules
    same_card = isinstance(worse, Play) and measure.clause.values.get("card") == worse.card
    first: object
    text = later("{clause}, against {second} {otherwise}.")
    if measure.unit is Unit.CHANCE:
        if len(finding.gains) == 1:  # with every card known, the advice has said what happens
            return
        first = phrase(later("{chance} of the time"), chance=chance_text(finding.better))
        second = chance_text(finding.worse)
        if finding.worse < _NEVER:
            text = later("{clause}, and hardly ever {otherwise}.")
            if not finding.worse:
                text = later("{clause}.") if same_card else later("{clause}, but not {otherwise}.")
        elif finding.better < _NEVER:
            first = phrase(later("{chance} of the time"), chance=second)
            text = later("{clause} {otherwise}.")
    elif measure.unit is Unit.COUNT:
        places = 1 if round(finding.better, 1) != round(finding.worse, 1) else 2
        first, second = (f"{each:.{places}f}".removesuffix(".0") for each in (finding.better, finding.worse))
    else:
        first, second = points_text(rules, finding.better), figure(rules, finding.worse)
        if second == figure(rules, finding.better):  # too slight to show in whole points
            return
    count = 1 if first == "1" else 2  # a fraction reads like two
    clause = replace(measure.clause, values={**measure.clause.values, "amount": first, "count": count})
    instead = phrase(later("if you play it now")) if same_card else otherwise(view, worse)
    yield phrase(text, clause=clause, second=second, otherwise=instead)


def given_up(view: View, best: Estimate, chosen: Estimate) -> Phrase:
    """For a choice that keeps to a habit or a signal."""
    text = later("On points alone, {other} would average about {gap} more.")
    return phrase(
        text, other=choice_name(view, best.action), gap=round_points(view.rules, best.margin - chosen.margin)
    )


def overall(view: View, good: Estimate, bad: Estimate, *, exact: bool) -> Iterator[Phrase]:
    gap = good.margin - bad.margin
    text = (
        later("Every card is known by now, and with best play {choice} is worth {gap} more than {other}.")
        if exact
        else later("In all, {choice} is worth about {gap} more than {other}.")
    )
    choice = phrase(later("that")) if isinstance(good.action, Give | Bury) else choice_name(view, good.action)
    yield phrase(text, choice=choice, gap=round_points(view.rules, gap), other=choice_name(view, bad.action))
    if good.made is None or bad.made is None or view.table.phase in (Phase.BIDDING, Phase.SURRENDER):
        return
    if (good.made - bad.made) * (1 if view.side == view.table.bidders else -1) >= _CHANGED_CHANCE:
        whose = later("the bid") if view.side == view.table.bidders else later("their bid")
        at_stake = 2 * (view.table.bid or 0)  # it is either scored or lost
        text = (
            later("Much of that is because {bid} is made {good} of the time instead of {bad}.")
            if abs(good.made - bad.made) * at_stake > gap / 3
            else later("And {bid} is made {good} of the time instead of {bad}.")
        )
        yield phrase(text, bid=phrase(whose), good=chance_text(good.made), bad=chance_text(bad.made))
