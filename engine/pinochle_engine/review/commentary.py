"""Grades, and a hand's luck and skill, in plain table language."""

from statistics import fmean, median

from pinochle_engine.language import later, plural, tr
from pinochle_engine.review.grading import Grade
from pinochle_engine.review.hand_review import Review, margin_of
from pinochle_engine.review.wording import choice_name, mark_name, round_points
from pinochle_engine.rules import Rules

_LITTLE_LUCK = 1 / 5  # of a hand's counters


def verdict(grade: Grade) -> str:
    if grade.loss:
        cost = round_points(grade.view.rules, grade.loss)
        return tr("{mark}: it cost {points}", mark=mark_name(grade.mark), points=cost)
    return mark_name(grade.mark)


def better_choice(grade: Grade) -> str:
    return tr("Better: {choice}", choice=choice_name(grade.view, grade.advised.action))


def skill(review: Review) -> str:
    faults, count = sum(bool(each.loss) for each in review.grades.values()), review.decisions
    if not count:
        return tr("There was nothing to decide in this hand.")
    if not faults:
        return tr(plural("The one decision was sound.", "All {count} decisions were sound."), count=count)
    text = plural(
        "The one decision could have been better, by about {loss}.",
        "{faults} of {count} decisions could have been better, by about {loss} in all.",
    )
    return tr(text, faults=faults, count=count, loss=round_points(review.table.rules, review.loss))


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
    if review.loss and review.loss >= abs(gift):
        answer = later("Mostly skill: your choices made the difference.")
    elif not lucky:
        answer = later("Neither: the hand went much as these cards usually do.")
        if review.loss:
            answer = later("A little of each, and not much of either.")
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
