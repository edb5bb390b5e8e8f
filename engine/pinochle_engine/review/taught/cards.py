"""The plan: the taught rules for playing a card, once there is no stock. The first that applies decides."""

from pinochle_engine.language import later
from pinochle_engine.review.taught.advice import Advice, TaughtRule
from pinochle_engine.rules import Play, Rules
from pinochle_engine.tactics import rules_of_thumb as thumb
from pinochle_engine.tactics.reading import Reading, playable_cards
from pinochle_engine.tactics.rules_of_thumb import RuleOfThumb
from pinochle_engine.view import View

_WORDS = {
    thumb.draw_from_length: (
        later("Draw trump"),
        later("If you hold as many as are out, lead a top one, or else one that counts nothing."),
    ),
    thumb.draw_with_winners: (
        later("Draw trump"),
        later("If your top trumps can pull all that are out, lead them."),
    ),
    thumb.draw_with_your_share: (
        later("Lead trump"),
        later("With more than your share of those left, lead a queen or a jack; with half, a top one."),
    ),
    thumb.make_them_trump: (
        later("Make them trump"),
        later("As a defender, lead low in a suit that the bidder must trump."),
    ),
    thumb.cash_safe_winners: (
        later("Cash your side winners"),
        later("Begin with an ace whose twin is out, and leave a suit that they are likely to trump."),
    ),
    thumb.let_partner_trump: (
        later("Let your partner trump"),
        later("Lead a suit that only your partner is out of, with a counter if you can."),
    ),
    thumb.lead_a_loser: (
        later("Lead a loser"),
        later("Lead a side card that counts nothing if you can, from the suit with fewest cards out."),
    ),
    thumb.play_out_the_rest: (later("Play out your trumps"), later("Begin with the lowest.")),
    thumb.feed_our_trick: (
        later("Feed your side’s trick"),
        later("If it looks safe, put a king or a ten on it, but keep a top trump."),
    ),
    thumb.bring_a_counter_home: (
        later("Bring a counter home"),
        later("Trump, or take a sure trick, with a king or a ten that is not a winner."),
    ),
    thumb.take_a_sure_trick: (
        later("Take a sure trick"),
        later("Use the lowest card that only an unexpected trump could beat."),
    ),
    thumb.play_low: (later("Play low"), later("Keep your counters and your winners.")),
}


def _leading(rules: Rules) -> list[RuleOfThumb]:
    side_suits = thumb.make_them_trump, thumb.cash_safe_winners
    if not rules.has_partners:
        first = [thumb.draw_with_winners, *side_suits]
    elif rules.copies > 2:
        first = [thumb.let_partner_trump, *side_suits, thumb.draw_with_your_share]
    else:
        first = [thumb.draw_from_length, thumb.let_partner_trump, *side_suits]
    return [*first, thumb.lead_a_loser, thumb.play_out_the_rest]


def _following(rules: Rules) -> list[RuleOfThumb]:
    feeding = [thumb.feed_our_trick] if rules.seats > 2 else []
    return [*feeding, thumb.bring_a_counter_home, thumb.take_a_sure_trick, thumb.play_low]


def _taught(rule: RuleOfThumb, rules: Rules) -> TaughtRule:
    title, text = _WORDS[rule]
    if rule is thumb.make_them_trump and not rules.has_auction:
        text = later("Lead low in a suit that your opponent must trump.")
    if rule is thumb.feed_our_trick and not rules.has_partners:
        text = later("If it looks safe, put a side king or ten on it.")
    return TaughtRule(rule.idea, title, text)


def rules_in_words(rules: Rules, *, leading: bool) -> list[str]:
    """In the order in which they are tried."""
    return [_taught(rule, rules).in_full() for rule in (_leading if leading else _following)(rules)]


def advice_for(view: View) -> Advice:
    suits = [card.suit for card in view.cards]
    turn = Reading(view, sorted(playable_cards(view), key=lambda card: -suits.count(card.suit)))
    rule, cards = thumb.first_to_apply((_following if view.table.trick else _leading)(view.rules), turn)
    return _taught(rule, view.rules).picks(map(Play, cards))
