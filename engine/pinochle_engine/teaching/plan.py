"""A plan for playing a contract: a few rules of thumb, which a learner can apply from their own seat.

A lesson shows these rules, and its hint is the first of them that applies, so the two cannot disagree.
"""

from dataclasses import dataclass

from pinochle_engine.language import later, tr
from pinochle_engine.rules import Card, Cards, Rank, Rules
from pinochle_engine.tactics import rules_of_thumb as thumb
from pinochle_engine.tactics.reading import Reading, playable_cards
from pinochle_engine.teaching.exercise import names_for
from pinochle_engine.view import View

_DRAW = later(
    "Draw trump while an opponent may have one, if you hold as many as are out. Use a sure winner, or else "
    "a low one."
)
_WAIT = later(
    "If only you have trumps, lead side cards that score nothing. Keep your aces to catch counters."
)
_CASH = later("Cash your side winners.")
_REACH = later("Lead small to an ace that your partner has shown.")
_LOSE = later("Give up your losers, the cheapest first, and save your last trump.")
_SURE = later("Take the trick if you can be sure of it.")
_FEED = later("Put a king or a ten on a trick that is your partner’s.")
_SPARE = later("Otherwise play low.")

_LEADING = {
    thumb.draw_with_a_winner: later(
        "Draw trump with a card that no opponent can beat, before they trump one of your winners."
    ),
    thumb.drive_out_a_high_trump: later(
        "A higher trump than yours is out. Drive it out with a low one, and keep your high ones."
    ),
    thumb.let_winners_wait: later(
        "Nobody can trump your winners now, so they can wait. Lose a cheap card first."
    ),
    thumb.cash_side_winners: later(
        "No opponent has a higher card of that suit, so cash it while you have the lead."
    ),
    thumb.lead_to_partners_ace: later(
        "{partner} has shown the {ace}. Lead small to it, and give your partner the lead."
    ),
    thumb.give_up_a_loser: later(
        "You have no side winner to cash. Give up your cheapest loser, and keep your trumps."
    ),
    thumb.cash_any_winner: later("You have only trumps left, and no opponent can beat that one."),
    thumb.play_low: later("You have only trumps left, and none is sure to win. Lead low."),
}
"""The rules of thumb in the order in which they are tried, each with what the hint says."""


@dataclass(frozen=True)
class Advice:
    cards: Cards
    """Any of them keeps to the plan. The hint gives the first."""
    reason: str


def plan_for(rules: Rules) -> tuple[list[str], list[str]]:
    """The rules for leading, and those for following, each in the order in which they are tried."""
    leading, following = [_DRAW, _CASH, _REACH, _LOSE], [_SURE, _FEED, _SPARE]
    if not rules.has_partners:
        leading.remove(_REACH)
        following.remove(_FEED)
    if rules.seats == 3:
        leading.insert(leading.index(_CASH), _WAIT)
    return list(map(tr, leading)), list(map(tr, following))


def advice_for(view: View) -> Advice:
    """The seat must be to play a card, with no stock left."""
    suits = [card.suit for card in view.cards]
    longest_first = sorted(playable_cards(view), key=lambda card: -suits.count(card.suit))
    turn = Reading(view, longest_first)
    if len(turn.cards) == 1:
        return Advice(turn.cards, tr("You have no other choice."))
    reasons = _following(turn) if view.table.trick else _LEADING
    rule, cards = thumb.first_to_apply(reasons, turn)
    partner, ace = names_for(view)[view.rules.partner_of(view.seat)], Card(cards[0].suit, Rank.ACE)
    return Advice(cards, tr(reasons[rule], partner=partner, ace=ace.spoken))


def _following(turn: Reading) -> dict[thumb.RuleOfThumb, str]:
    return {
        thumb.take_a_sure_trick: later(
            "That is your lowest card that the opponents cannot beat. Take the sure trick."
        )
        if turn.held(turn.led)
        else later("The smallest trump that will do takes it as well as a high one."),
        thumb.feed_a_sure_trick: later(
            "The trick is your partner’s. Put a counter on it, which might be captured later."
        ),
        thumb.play_low: later("You cannot be sure of this trick, so risk as little as you can.")
        if turn.takers
        else later("You cannot take this trick. Play low, and keep your better cards."),
    }
