"""Grades, hints and reviews in plain table language."""

from collections.abc import Iterable, Iterator
from itertools import islice
from math import hypot

from pinochle_engine.ai import Estimate, bid_meaning
from pinochle_engine.language import later, tr
from pinochle_engine.review.grading import NOISE, Grade, Mark
from pinochle_engine.review.hand_review import Review, margin_of
from pinochle_engine.review.reasons import Reason, contrast, reasons_for
from pinochle_engine.review.wording import chance_text, choice_name, figure, mark_name, points_text
from pinochle_engine.rules import Action, Phase
from pinochle_engine.rules import actions as act
from pinochle_engine.rules.events import Called
from pinochle_engine.view import View
from pinochle_engine.words.names import Names

_MOST_REASONS = 3


def _contract_follows(view: View) -> bool:
    return view.table.bid is not None or not view.rules.all_pass


def _against(grade: Grade, better: Estimate, worse: Estimate) -> Iterator[str]:
    """What the search found of two actions."""
    view = grade.view
    if grade.exact:
        text = later("Every card is known by now: with best play it is worth {gap} more than {other}.")
    else:
        text = later("On average it does {gap} better than {other}.")
    yield tr(
        text, gap=points_text(view.rules, better.margin - worse.margin), other=choice_name(view, worse.action)
    )
    if better.made is None or worse.made is None:
        return
    if view.table.phase is not Phase.BIDDING:
        if (better.made - worse.made) * (1 if view.side == view.table.bidders else -1) >= 0.03:
            text = later("The bid is then made {high} of the time, instead of {low}.")
            yield tr(text, high=chance_text(better.made), low=chance_text(worse.made))
        elif better.counters - worse.counters >= view.rules.total_counters / 50:
            text = later("This side can then expect {high} in counters, instead of {low}.")
            yield tr(text, high=figure(view.rules, better.counters), low=figure(view.rules, worse.counters))
    elif better.action == act.Pass() and better.made < 0.5 and _contract_follows(view):
        text = later("After a pass, whoever gets the bid makes it only {chance} of the time.")
        yield tr(text, chance=chance_text(better.made))


def _about_bid(grade: Grade, action: Action, *, with_chance: bool = True) -> Iterator[str]:
    """What a bid tells partner, and its chance."""
    if not isinstance(action, act.Bid):
        return
    view = grade.view
    if meaning := bid_meaning(view.after([Called(view.seat, action.amount)]).table, -1):
        yield meaning
    if with_chance and (suit := grade.best_trump(action)) is not None:
        yield tr(
            "In {suit}, the best suit for it, a bid of {bid} is made {chance} of the time.",
            suit=suit.spoken,
            bid=view.rules.show(action.amount),
            chance=chance_text(grade.chances[suit].chance(action.amount)),
        )


def _texts(grade: Grade, reasons: Iterable[Reason], names: Names) -> list[str]:
    return [reason.text(grade.view.rules, names) for reason in islice(reasons, _MOST_REASONS)]


def _standing(grade: Grade) -> Iterator[str]:
    """How an action that is no mistake stands in the search."""
    view, played, second = grade.view, grade.played, grade.runner_up
    if grade.mark is Mark.GOOD:
        text = later("The search leans to {other}, but the difference is too small to call a mistake.")
        yield tr(text, other=choice_name(view, grade.advised.action))
    elif second:
        gap, other = played.margin - second.margin, choice_name(view, second.action)
        noise = (
            0 if grade.exact else NOISE * hypot(played.error, second.error) + view.rules.total_counters / 250
        )
        if gap > noise:
            yield from _against(grade, played, second)
        elif gap < -noise:
            text = later(
                "In this hand alone {other} averages {gap} more, but Hard also weighs the game score, "
                "and what a partner expects."
            )
            yield tr(text, other=other, gap=points_text(view.rules, -gap))
        elif view.table.phase is not Phase.MELD:  # where a second choice can still follow the first
            yield tr("There is little to choose between it and {other}.", other=other)


def why_chosen(grade: Grade, names: Names, *, with_chance: bool = True) -> list[str]:
    """What speaks for the action that was played or is hinted, and how it stands in the search.

    A bid's chance can be left out, where a table of chances stands beside the words.
    """
    action = grade.played.action
    reasons = (each for each in reasons_for(grade.view, action, grade.best_trump(action)) if not each.against)
    return [
        *_texts(grade, reasons, names),
        *_about_bid(grade, action, with_chance=with_chance),
        *(() if grade.loss else _standing(grade)),
    ]


def why_not(grade: Grade, names: Names) -> list[str]:
    """What speaks against the action that was played, and not against the better one."""
    faults = contrast(grade.view, grade.advised.action, grade.played.action)[1]
    return [*_texts(grade, faults, names), *_about_bid(grade, grade.played.action)]


def warning(grade: Grade, names: Names) -> list[str]:
    """Why to think again: what speaks against the action, and what it does to the contract."""
    lines, played, advised = why_not(grade, names), grade.played.made, grade.advised.made
    if grade.view.table.trump is not None and played is not None and advised is not None:
        ours = grade.view.side == grade.view.table.bidders
        if (advised - played) * (1 if ours else -1) >= 0.03:
            text = later("The chance that the bid is made goes from {before} to {after}.")
            lines.append(tr(text, before=chance_text(advised), after=chance_text(played)))
    return lines


def why_better(grade: Grade, names: Names) -> list[str]:
    better = grade.advised.action
    merits = contrast(grade.view, better, grade.played.action, grade.best_trump(better))[0]
    return [
        *_texts(grade, merits, names),
        *_about_bid(grade, better),
        *_against(grade, grade.advised, grade.played),
    ]


def verdict(grade: Grade) -> str:
    if grade.loss:
        cost = points_text(grade.view.rules, grade.loss)
        return tr("{mark}: it cost {points}", mark=mark_name(grade.mark), points=cost)
    return mark_name(grade.mark)


def better_choice(grade: Grade) -> str:
    return tr("Better: {choice}", choice=choice_name(grade.view, grade.advised.action))


def skill(review: Review) -> str:
    faults, count = sum(bool(each.loss) for each in review.grades.values()), review.decisions
    if not count:
        return tr("There was nothing to decide in this hand.")
    if not faults:
        return (
            tr("The one decision was sound.")
            if count == 1
            else tr("All {count} decisions were sound.", count=count)
        )
    text = (
        later("The one decision could have been better, by about {loss}.")
        if count == 1
        else later("{faults} of {count} decisions could have been better, by about {loss} in all.")
    )
    return tr(text, faults=faults, count=count, loss=points_text(review.table.rules, review.loss))


def luck(review: Review) -> str:
    """The hand beside what the same cards brought Hard."""
    rules = review.table.rules
    short = margin_of(review.par, review.side) - margin_of(review.table, review.side)
    if not short:
        return tr("Hard comes out just the same with these cards.")
    if short < 0:
        return tr("That is {gap} better than Hard does with these cards.", gap=points_text(rules, -short))
    if not review.loss:
        text = later("Hard does {gap} better with these cards. No decision was at fault, so that is luck.")
    elif short > 2 * review.loss:
        text = later(
            "Hard does {gap} better with these cards. The faults explain about {loss}; the rest is luck."
        )
    else:
        text = later("Hard does {gap} better with these cards.")
    return tr(text, gap=points_text(rules, short), loss=figure(rules, review.loss))
