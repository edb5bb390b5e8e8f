"""Why one pass or burial is better than another."""

from collections import Counter
from collections.abc import Iterator

from pinochle_engine.language import later
from pinochle_engine.review.phrases import Phrase, listed, meld_phrase, phrase, several
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import Comparison
from pinochle_engine.rules import Bury, Cards, Give, Meld, Rank, Suit, count_melds, meld_points
from pinochle_engine.rules.cards import without
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.view import View

_EVERY_SO_MANY = 2  # deals, since counting meld is slow
_SHORT = 2  # cards of a side suit


def _named(cards: Cards) -> object:
    named = (
        phrase(later("the {card}"), card=card)
        if count == 1
        else phrase(later("{count} {cards}"), count=count, cards=several(card))
        for card, count in Counter(cards).items()
    )
    return listed(list(named))


def _length(cards: Cards, suit: Suit | None) -> int:
    return sum(card.suit == suit for card in cards)


def _aces(cards: Cards) -> int:
    return sum(card.rank is Rank.ACE for card in cards)


def what_it_does(view: View, action: Give | Bury) -> Phrase:
    """The whole of a pass or a burial, in the terms that a player chooses it by."""
    trump, rules, gone = view.table.trump, view.rules, action.cards
    left = without(view.cards, gone)
    if view.seat != view.table.bidder:
        if _length(gone, trump) == len(gone):
            return phrase(later("Send the bidder trumps, for length and a chance of the run."))
        strong = [card for card in view.cards if card.suit == trump or card.rank is Rank.ACE]
        if not without(gone, strong):
            return phrase(
                later(
                    "Send the bidder strength: trumps give length and control, and aces can be cashed on "
                    "lead."
                )
            )
        if strong and not without(strong, gone):
            return phrase(
                later(
                    "Send the bidder all that you have in trumps and aces, and fill up with what you can "
                    "best spare."
                )
            )
        return phrase(later("Send cards that may add to the bidder’s meld, or that you can spare."))
    gains = []
    if emptied := sorted({card.suit for card in gone} - {card.suit for card in left}):
        gains.append(phrase(later("leaves you no {suits}, which you can then trump"), suits=listed(emptied)))
    if isinstance(action, Bury) and (points := sum(map(rules.value, gone))):
        gains.append(phrase(later("puts {points} in counters safely away"), points=rules.show(points)))
    if 0 < meld_points(count_melds(view.cards, trump, rules)) == meld_points(count_melds(left, trump, rules)):
        gains.append(phrase(later("breaks no meld")))
    if not _length(gone, trump):
        gains.append(
            phrase(
                later("keeps all your trumps")
                if _aces(gone) or not _aces(left)
                else later("keeps your trumps and aces")
            )
        )
    return (
        phrase(later("This {gains}."), gains=listed(gains))
        if gains
        else phrase(later("These are the cards that you can best spare."))
    )


def _meld_for_partner(c: Comparison, good: Cards, bad: Cards) -> Meld | None:
    """The one in which the better pass gains most points."""
    gains: Counter[Meld] = Counter()
    for trial in c.trials[::_EVERY_SO_MANY]:
        held = trial.hands[c.rules.partner_of(c.view.seat)]
        for cards, sign in ((good, 1), (bad, -1)):
            for meld in count_melds((*held, *cards), c.table.trump, c.rules):
                gains[meld] += sign * meld.points
    return next((meld for meld, gain in gains.most_common(1) if gain > 0), None)


def claims(c: Comparison, good: Cards, bad: Cards) -> Iterator[Claim]:
    m, trump, hand, bidding = c.measures, c.table.trump, c.view.cards, c.view.seat == c.table.bidder
    sent, kept = without(good, bad), without(bad, good)
    verb = (
        later("Bury {sent} rather than {kept}")
        if isinstance(c.better, Bury)
        else later("Pass {sent} rather than {kept}")
    )
    swap = phrase(verb, sent=_named(sent), kept=_named(kept))
    if not bidding and _length(sent, trump) > _length(kept, trump):
        text = later(
            "Trumps first, and only then aces. {swap}: every trump gives {partner} length and control, and "
            "the high ones may fill a run."
        )
        yield c.claim(Idea.PASS_STRENGTH, text, m.meld_shown(), m.counters(), m.our_points(), swap=swap)
    if not bidding and _aces(sent) > _aces(kept):
        text = later(
            "{swap}: {partner} has the lead, and can cash an ace before it is trumped; it may also "
            "complete aces around."
        )
        yield c.claim(Idea.PASS_STRENGTH, text, m.counters(), m.meld_shown(), swap=swap)
    melds, fewer = (count_melds(without(hand, cards), trump, c.rules) for cards in (good, bad))
    if meld_points(melds) > meld_points(fewer):
        broken = max((meld for meld in melds if meld not in fewer), key=lambda meld: meld.points)
        text = later("Do not break up your meld. {swap}, and you keep {meld}.")
        yield c.claim(Idea.MIND_THE_MELD, text, m.meld_shown(), meld=meld_phrase(broken), swap=swap)
    if bidding:
        yield from _shaping_the_hand(c, good, bad, swap)
    if isinstance(c.better, Give) and (hoped := _meld_for_partner(c, good, bad)):
        text = later("{swap}. That has a better chance to make {meld} in your partner’s hand.")
        if not without(hoped.cards, good):
            text = later("{swap}. That sends {meld} over whole, so it scores in your partner’s hand.")
        yield c.claim(Idea.MIND_THE_MELD, text, m.meld_shown(), meld=meld_phrase(hoped), swap=swap)
    if bidding:
        text = later("{swap}. What you keep is likelier to take a trick, or cheaper to lose.")
        yield c.claim(Idea.KEEP_STRENGTH, text, m.counters(), swap=swap)
    else:
        text = later(
            "{swap}. The bidder gets fewer counters to lose, and you keep them to put on your side’s tricks."
        )
        if len({card.suit for card in good}) < len({card.suit for card in bad}):
            text = later(
                "{swap}. Cards of one suit work together, and leave the bidder fewer suits with losers in "
                "them."
            )
        elif sum(map(c.rules.value, sent)) >= sum(map(c.rules.value, kept)):
            text = later("{swap}. What you keep is of more use in your hand than in the bidder’s.")
        yield c.claim(Idea.PASS_STRENGTH, text, m.counters(), swap=swap)


def _shaping_the_hand(c: Comparison, good: Cards, bad: Cards, swap: Phrase) -> Iterator[Claim]:
    m, trump = c.measures, c.table.trump
    sent, kept = without(good, bad), without(bad, good)
    left, otherwise = (without(c.view.cards, cards) for cards in (good, bad))
    if _length(kept, trump) > _length(sent, trump):
        yield c.claim(
            Idea.KEEP_STRENGTH,
            later("Keep every trump, and part with losers. {swap}."),
            m.counters(),
            swap=swap,
        )
    shortened = [suit for suit in Suit if suit != trump and _length(left, suit) < _length(otherwise, suit)]
    for suit in (suit for suit in shortened if not _length(left, suit)):
        text = later("{swap}. That leaves you no {suit}, so you can trump them from the first round.")
        yield c.claim(Idea.SHORTEN_A_SUIT, text, m.won_by_trumping(suit), suit=suit, swap=swap)
    if _aces(kept) > _aces(sent):
        yield c.claim(
            Idea.KEEP_STRENGTH,
            later("Keep your aces, and part with losers. {swap}."),
            m.counters(),
            swap=swap,
        )
    if sum(map(c.rules.value, sent)) > sum(map(c.rules.value, kept)):
        if isinstance(c.better, Bury):
            text = later("{swap}. Buried counters are yours for certain; in the hand they may be captured.")
            yield c.claim(Idea.BURY_COUNTERS, text, m.buried(), swap=swap)
        elif not _aces(sent):
            text = later(
                "{swap}. In your hand such a counter would be lost; your partner can put it on one of your "
                "tricks."
            )
            yield c.claim(Idea.KEEP_STRENGTH, text, m.counters(), swap=swap)
    for suit in (suit for suit in shortened if 0 < _length(left, suit) <= _SHORT):
        text = later("{swap}. That leaves you short in {suit}, with fewer to lose before you can trump them.")
        yield c.claim(Idea.SHORTEN_A_SUIT, text, m.won_by_trumping(suit), suit=suit, swap=swap)
