"""Grades, and a hand's luck and skill, in plain table language."""

from statistics import fmean, median

from pinochle_engine.ai.estimates import Drawback
from pinochle_engine.language import later, plural, tr
from pinochle_engine.review.hand_review import Review, margin_of
from pinochle_engine.review.verdict import Grade
from pinochle_engine.review.wording import choice_name, mark_name, round_points
from pinochle_engine.rules import Rules

_LITTLE_LUCK = 1 / 5  # of a hand's counters


def verdict(grade: Grade) -> str:
    """The mark, with what it cost, or why a choice that scores less is good all the same."""
    mark, found = mark_name(grade.mark), grade.verdict
    if grade.same_miss_as is not None:
        return tr("{mark}: a repeated miss, charged only once", mark=mark)
    if grade.loss:
        return tr("{mark}: it cost {points}", mark=mark, points=round_points(grade.view.rules, grade.loss))
    if grade.by_style:
        return tr("{mark}: a matter of style", mark=mark)
    if grade.action in (found.hint, *found.as_good) and found.is_ahead(found.best, grade.action):
        is_agreed = found.drawback(found.best) is Drawback.SIGNAL
        return tr(later("{mark}: as agreed") if is_agreed else later("{mark}: the steady choice"), mark=mark)
    return mark


def better_choice(grade: Grade) -> str:
    return tr("Better: {choice}", choice=choice_name(grade.view, grade.advised.action))


def skill(review: Review) -> str:
    faults, count = sum(bool(each.cost) for each in review.grades.values()), review.decisions
    if not count:
        return tr("There was nothing to decide in this hand.")
    if not faults:
        return tr(plural("The one decision was sound.", "All {count} decisions were sound."), count=count)
    text = plural(
        "The one decision could have been better, by about {loss}.",
        "{faults} of {count} decisions could have been better, by about {loss} in all.",
    )
    said = tr(text, faults=faults, count=count, loss=round_points(review.table.rules, review.loss))
    if any(each.same_miss_as for each in review.grades.values()):
        return tr("{said} A repeated miss counts once.", said=said)
    return said


def _standing(rules: Rules, margin: float) -> str:
    if abs(margin) < 1:
        return tr("level")
    text = later("{points} ahead") if margin > 0 else later("{points} behind")
    return tr(text, points=round_points(rules, abs(margin)))


def luck(review: Review) -> list[str]:
    """“Luck or skill?”: the answer, and then its grounds.

    Luck is how far the result, with the faults made good, lies from the middle of many playings of the cards.
    """
    if not review.prospects:
        return [tr("Luck alone: the hand was over before your turn.")]
    rules, result, usual = review.table.rules, margin_of(review.table, review.side), median(review.prospects)
    gift = result + review.loss - usual
    as_far = fmean([(margin - usual - gift) * gift >= 0 for margin in review.prospects])
    lucky = abs(gift) >= _LITTLE_LUCK * rules.total_counters
    if not review.loss and review.decisions:
        answer = later("Well played, and the hand went much as these cards usually do.")
        if lucky:
            answer = (
                later("Well played, and the cards were kind too.")
                if gift > 0
                else later("Well played, but the cards lay badly.")
            )
    elif review.loss and review.loss >= abs(gift):
        answer = later("Mostly skill: your choices made the difference.")
    elif not lucky:
        answer = (
            later("A little of each, and not much of either.")
            if review.loss
            else later("Neither: the hand went much as these cards usually do.")
        )
    else:
        answer = later("Mostly luck, and it was good.") if gift > 0 else later("Mostly luck, and it was bad.")
    grounds = tr(
        "Your cards were played soundly {count} times, with the others dealt afresh. They typically finish "
        "{usual}; this time they finished {result}.",
        count=len(review.prospects),
        usual=_standing(rules, usual),
        result=_standing(rules, result),
    )
    parts = [grounds]
    if review.loss:
        parts.append(tr("Your choices cost about {loss}.", loss=round_points(rules, review.loss)))
    if abs(gift) >= 1:
        text = (
            later("How the other cards lay and were played gave you about {gift}.")
            if gift > 0
            else later("How the other cards lay and were played cost you about {gift}.")
        )
        parts.append(tr(text, gift=round_points(rules, abs(gift))))
    if lucky:
        odds = round(1 / max(as_far, 1 / len(review.prospects)))
        parts.append(tr("Such luck comes about one hand in {odds}.", odds=odds))
    return [tr(answer), " ".join(parts)]
