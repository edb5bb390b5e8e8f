"""The club's results in players' words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pinochle_engine.language import later, plural, tr
from pinochle_engine.rules import Outcome, Rules
from pinochle_engine.words.names import Names

if TYPE_CHECKING:  # the home screen wants only `ordinal`, at a launch
    from pinochle_engine.club.comparison import Comparison, Outing
    from pinochle_engine.club.tables import DealResult

_ORDINALS = (
    later("1st"), later("2nd"), later("3rd"), later("4th"), later("5th"), later("6th"), later("7th"),
    later("8th"), later("9th"), later("10th"), later("11th"), later("12th"), later("13th"),
)  # fmt: skip
_CONTRACTS = {
    Outcome.MADE: later("{name} made {contract}"),
    Outcome.SET: later("{name} went set at {contract}"),
    Outcome.SURRENDERED: later("{name} surrendered {contract}"),
}


def ordinal(place: int) -> str:
    return tr(_ORDINALS[place - 1]) if 0 < place <= len(_ORDINALS) else str(place)


def signed(rules: Rules, points: int) -> str:
    return "+" * (points > 0) + rules.show(points)


def listed(names: Sequence[str]) -> str:
    *first, last = names
    return tr("{one} and {other}", one=", ".join(first), other=last) if first else last


def contract_words(rules: Rules, result: "DealResult", names: Names) -> str:
    """What was bid and what came of it; or, with no auction, what was melded."""
    if result.outcome is Outcome.REDEALT:
        return tr("Thrown in, and dealt again")
    if result.bidder is None or result.bid is None:
        return tr(
            "Melded {own} against {other}", own=rules.show(result.meld[0]), other=rules.show(result.meld[1])
        )
    contract = tr("the moon") if result.moon else rules.show(result.bid)
    if result.trump is not None:
        contract = tr("{bid} in {suit}", bid=contract, suit=result.trump.spoken)
    return tr(_CONTRACTS[result.outcome], name=names[result.bidder], contract=contract)


def outing_words(rules: Rules, outing: "Outing") -> str:
    if outing.result:
        return contract_words(rules, outing.result, outing.names)
    return tr("Still playing…") if outing.playing else tr("Did not reach this deal")


def verdict(comparison: "Comparison") -> str:
    """How the person did with the cards, in a sentence."""
    rules, own, gain = comparison.rules, comparison.margin(comparison.own), comparison.gain(comparison.own)
    if not comparison.complete:
        return tr("The other tables are still playing this deal.")
    if own is None:
        return tr("A deal that is thrown in does not count.")
    if all(other.is_a_friends for other in comparison.others):
        return tr("Your margin with these cards was {margin}.", margin=signed(rules, own))
    if gain is None:
        return tr("No other table played this deal out, so it counts for nothing either way.")
    count = sum(comparison.margin(other) is not None for other in comparison.others if not other.is_a_friends)
    if gain > 0:
        text = plural(
            "You did {points} better than the other table that had your cards.",
            "You did {points} better than the average of the {count} tables that had your cards.",
        )
    elif gain < 0:
        text = plural(
            "You did {points} worse than the other table that had your cards.",
            "You did {points} worse than the average of the {count} tables that had your cards.",
        )
    else:
        text = plural(
            "You are level with the other table that had your cards.",
            "You are level with the average of the {count} tables that had your cards.",
        )
    return tr(text, points=rules.show(abs(gain)), count=count)
