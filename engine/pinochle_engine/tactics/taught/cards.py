"""The taught rules for playing a card, in the order in which they are tried."""

from pinochle_engine.language import later, tr
from pinochle_engine.rules import Play
from pinochle_engine.tactics import rules_of_thumb as thumb
from pinochle_engine.tactics.reading import Reading, playable_cards
from pinochle_engine.tactics.taught.advice import Advice, TaughtRule
from pinochle_engine.view import View

_LEADING = {
    thumb.draw_with_a_winner: (later("Draw trump"), later("No opponent can beat that trump.")),
    thumb.drive_out_a_high_trump: (later("Draw trump"), later("A low trump drives out a high one.")),
    thumb.cash_side_winners: (later("Cash your side winners"), later("No opponent has a higher card.")),
    thumb.lead_to_partners_ace: (later("Put your partner in"), later("Your partner has shown that ace.")),
    thumb.play_low: (later("Give up a loser"), later("You have no side winner to cash.")),
}
_FOLLOWING = {
    thumb.take_a_sure_trick: (later("Take a sure trick"), later("The opponents cannot beat that card.")),
    thumb.feed_a_sure_trick: (later("Feed your partner"), later("The trick is your partner’s.")),
    thumb.play_low: (later("Play low"), later("You cannot be sure of this trick.")),
}


def advice_for(view: View) -> Advice:
    suits = [card.suit for card in view.cards]
    turn = Reading(view, sorted(playable_cards(view), key=lambda card: -suits.count(card.suit)))
    rules = _FOLLOWING if view.table.trick else _LEADING
    rule, cards = thumb.first_to_apply(rules, turn)
    title, reason = rules[rule]
    return Advice(TaughtRule(title, rule.idea), tuple(map(Play, cards)), tr(reason))
