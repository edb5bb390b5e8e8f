"""Grades, hints and reviews in plain table language."""

from collections.abc import Iterator

from pinochle_engine.ai import Estimate
from pinochle_engine.analysis.grading import NOISE, Grade, Mark
from pinochle_engine.analysis.reasons import contrast, reasons_for
from pinochle_engine.analysis.review import Review, margin_of
from pinochle_engine.language import later, tr
from pinochle_engine.rules import Action, Phase, Rules
from pinochle_engine.rules import actions as act
from pinochle_engine.view import View
from pinochle_engine.words.names import Names
from pinochle_engine.words.results import headline

_MOST_REASONS = 3
_MARKS = {
    Mark.FORCED: later("No choice"),
    Mark.BEST: later("Best"),
    Mark.GOOD: later("Good"),
    Mark.SLIP: later("Slip"),
    Mark.MISTAKE: later("Mistake"),
    Mark.BLUNDER: later("Blunder"),
}
_BARE: dict[Action, str] = {
    act.Pass(): later("Pass"),
    act.Redeal(): later("Ask for a new deal"),
    act.PlayOn(): later("Play on"),
    act.Surrender(): later("Surrender"),
    act.Moon(): later("Shoot the moon"),
    act.Dix(): later("Declare the dix"),
    act.Draw(): later("Draw"),
}
_MOMENTS = {
    Phase.BIDDING: later("Auction"),
    Phase.TRUMP: later("Naming trump"),
    Phase.PASSING: later("The pass"),
    Phase.SURRENDER: later("After the meld"),
    Phase.PLAY: later("Trick {next}"),
    Phase.MELD: later("After trick {last}"),
}


def mark_name(mark: Mark) -> str:
    return tr(_MARKS[mark])


def moment_name(view: View) -> str:
    """When the seat's decision fell."""
    done = len(view.table.tricks)
    return tr(_MOMENTS[view.table.phase], next=done + 1, last=done)


def action_name(view: View, action: Action) -> str:
    """A legal action, as one would advise it."""
    match action:
        case act.Bid(amount):
            return tr("Bid {bid}", bid=view.rules.show(amount))
        case act.NameTrump(suit):
            return tr("Name {suit}", suit=suit.spoken)
        case act.Give(cards):
            return tr("Pass the {cards}", cards=", ".join(card.spoken for card in cards))
        case act.Play(card, place):
            text = later("Play the {card} from the table") if place else later("Play the {card}")
            return tr(text, card=card.spoken)
        case act.LayMeld():
            meld = view.meld_offers[action]
            one_suit = len({card.suit for card in meld.cards}) == 1
            text = later("Meld: {meld} in {suit}, {points}") if one_suit else later("Meld: {meld}, {points}")
            return tr(
                text,
                meld=meld.name.lower(),
                suit=meld.cards[0].suit.spoken,
                points=view.rules.show(meld.points),
            )
    return tr(_BARE[action])


def figure(rules: Rules, points: float, *, signed: bool = False) -> str:
    """An average number of points, with a decimal only where it is small."""
    shown = points / 10 if rules.small_scores else points
    text = f"{shown:+.{1 if abs(shown) < 9.95 else 0}f}".removesuffix(".0")
    return "0" if float(text) == 0 else text.replace("-", "−").removeprefix("" if signed else "+")


def percent(chance: float) -> str:
    return tr("{percent}%", percent=round(100 * chance))


def _against(grade: Grade, better: Estimate, worse: Estimate) -> Iterator[str]:
    """What the search found of two actions."""
    view, rules = grade.view, grade.view.rules
    gap, other = figure(rules, better.margin - worse.margin), action_name(view, worse.action)
    if grade.exact:
        yield tr(
            "Every card is known by now: with best play it is worth {gap} more than “{other}”.",
            gap=gap,
            other=other,
        )
    else:
        yield tr(
            "On the deals that fit what was known, it averages {gap} more than “{other}”.",
            gap=gap,
            other=other,
        )
    if better.made is not None and worse.made is not None and view.table.phase is not Phase.BIDDING:
        gain = (better.made - worse.made) * (1 if view.side == view.table.bidders else -1)
        if gain >= 0.02:
            text = later("The bid is then made {high} of the time, against {low}.")
            yield tr(text, high=percent(better.made), low=percent(worse.made))


def why_chosen(grade: Grade, names: Names) -> list[str]:
    """What speaks for the action that was played or is hinted, and how it stands in the search."""
    view, played, second = grade.view, grade.played, grade.runner_up
    reasons = [reason for reason in reasons_for(view, played.action) if not reason.against]
    lines = [reason.text(view.rules, names) for reason in reasons[:_MOST_REASONS]]
    if second is None or grade.loss:
        return lines
    gap, other = played.margin - second.margin, action_name(view, second.action)
    noise = NOISE * (played.error + second.error) + view.rules.total_counters / 500
    if gap > noise:
        lines += _against(grade, played, second)
    elif gap >= -noise:
        lines.append(tr("The search finds “{other}” about as good.", other=other))
    elif grade.mark is Mark.BEST:
        text = later(
            "“{other}” averages {gap} more in this hand alone; Hard also weighs the game score and sound "
            "habits."
        )
        lines.append(tr(text, other=other, gap=figure(view.rules, -gap)))
    return lines


def why_not(grade: Grade, names: Names) -> list[str]:
    """What speaks against the action that was played, and not against the better one."""
    faults = contrast(grade.view, grade.advised.action, grade.played.action)[1]
    return [reason.text(grade.view.rules, names) for reason in faults[:_MOST_REASONS]]


def why_better(grade: Grade, names: Names) -> list[str]:
    merits = contrast(grade.view, grade.advised.action, grade.played.action)[0]
    lines = [reason.text(grade.view.rules, names) for reason in merits[:_MOST_REASONS]]
    return [*lines, *_against(grade, grade.advised, grade.played)]


def verdict(grade: Grade) -> str:
    if grade.loss:
        return tr(
            "{mark}: cost {points}", mark=mark_name(grade.mark), points=figure(grade.view.rules, grade.loss)
        )
    return mark_name(grade.mark)


def better_choice(grade: Grade) -> str:
    return tr("Better: {action}", action=action_name(grade.view, grade.advised.action))


def skill(review: Review) -> str:
    faults = sum(bool(each.loss) for each in review.grades.values())
    if not review.decisions:
        return tr("There was nothing to decide in this hand.")
    if not faults:
        return tr("Decisions: {count}. The search finds no fault with any.", count=review.decisions)
    return tr(
        "Decisions: {count}, with a fault in {faults}. In all they cost {loss}, or {each} a decision.",
        count=review.decisions,
        faults=faults,
        loss=figure(review.table.rules, review.loss),
        each=figure(review.table.rules, review.loss / review.decisions),
    )


def luck(review: Review, names: Names) -> list[str]:
    """What the same cards brought Hard."""
    rules, side = review.table.rules, review.side
    own, par = margin_of(review.table, side), margin_of(review.par, side)
    lines = [
        tr(
            "The hand’s margin was {own}. With the same cards in the same seat, Hard’s was {par} ({result}).",
            own=figure(rules, own, signed=True),
            par=figure(rules, par, signed=True),
            result=headline(review.par, names),
        )
    ]
    if own < par and not review.loss:
        lines.append(tr("No decision was at fault, so the difference is the luck of the lie."))
    elif own < 0 and par <= own:
        lines.append(tr("Hard did no better: the cards were against this side."))
    return lines
