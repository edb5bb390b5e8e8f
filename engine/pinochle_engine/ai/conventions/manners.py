"""The manners of card play: what a good partner expects, and how much each lapse is held against a card."""

from enum import IntEnum

from pinochle_engine.rules import Card, Cards, Rank
from pinochle_engine.tactics import lapses
from pinochle_engine.tactics.reading import Reading
from pinochle_engine.tactics.rules_of_thumb import RuleOfThumb, cash_aces_in_time
from pinochle_engine.view import View


class Objection(IntEnum):
    """What Hard must find that a card gains before it plays it, in percent of all the counters."""

    SLIGHT = 2
    DOUBTFUL = 4
    BLUNDER = 60


def objections(view: View) -> dict[Card, Objection]:
    """Medium plays the card with the least."""
    if view.rules.has_stock or view.table.moon:
        return {}
    turn = Reading(view, recalls_pass=False)
    if view.rules.has_partners:
        watched = _in_following(turn) if view.table.trick else _in_leading(turn)
    else:
        watched = {lapses.starving_the_other_defender: Objection.SLIGHT} if view.table.trick else {}
    if not view.table.trick:
        watched[lapses.risking_a_counter_that_is_needed] = Objection.DOUBTFUL
    return {card: objection for lapse, objection in watched.items() for card in lapse.cards(turn)}


def _blunder_if(is_plain: bool) -> Objection:
    return Objection.BLUNDER if is_plain else Objection.DOUBTFUL


def _in_leading(turn: Reading) -> dict[RuleOfThumb, Objection]:
    """Only in the first half of the hand, and with a side card to lead."""
    trumps, hand_size = turn.held(turn.trump), turn.rules.hand_size
    if trumps == turn.own or 2 * len(turn.own) <= hand_size:
        return {}
    return {
        lapses.leading_a_ten_to_the_ace: Objection.DOUBTFUL,
        lapses.drawing_trump_for_the_bidder: _blunder_if(any(card.rank is not Rank.ACE for card in trumps)),
        lapses.opening_trump_in_a_double_deck: _blunder_if(2 * len(trumps) < hand_size),
    }


def _in_following(turn: Reading) -> dict[RuleOfThumb, Objection]:
    """In the last third of the hand the count may excuse any lapse, and a discard may be kept for length."""
    early = 3 * len(turn.own) > turn.rules.hand_size
    plain = early and len({card.suit for card in turn.cards}) == 1
    return {
        lapses.finessing: _blunder_if(early and len(turn.to_come) == 1),
        lapses.throwing_an_ace: _blunder_if(plain),
        lapses.feeding_the_opponents: _blunder_if(plain),
        lapses.starving_partner: _blunder_if(plain and bool(turn.side_cards)),
    }


def aces_to_cash(view: View) -> Cards:
    return () if view.table.trick or view.rules.has_stock else cash_aces_in_time.cards(Reading(view))


def expected_of(view: View, card: Card) -> Card:
    """Of cards that come to the same thing, the one that a good partner expects: the lowest.

    So kings go to partner's trick before tens. On lead it is the highest, which tells partner more.
    """
    turn = Reading(view)
    equals = [card, *(other for other in turn.cards if turn.are_equals(card, other))]
    if not view.table.trick:
        return min(equals)
    lowest, king = max(equals), Card(card.suit, Rank.KING)
    return (
        king if lowest.rank is Rank.TEN and king in turn.cards and turn.is_no_worse(king, lowest) else lowest
    )
