"""Why one pass or burial is better than another."""

from collections import Counter
from collections.abc import Iterator

from pinochle_engine.language import later, plural
from pinochle_engine.review.phrases import (
    Phrase,
    best_gained,
    cards_phrase,
    listed,
    meld_phrase,
    phrase,
    sentences,
)
from pinochle_engine.review.reasons.claims import Claim
from pinochle_engine.review.reasons.comparison import Comparison
from pinochle_engine.review.reasons.conditions import If, given
from pinochle_engine.rules import Bury, Cards, Give, Meld, Rank, Suit, count_melds, meld_points
from pinochle_engine.rules.cards import without
from pinochle_engine.rules.melds import meld_cards
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.tactics.knowledge import of_suit
from pinochle_engine.view import View

_EVERY_SO_MANY = 2  # deals, since counting meld is slow
_FEW = 2  # cards; to set more against as many others takes too many words
_SHORT = 2  # cards of a side suit


def _length(cards: Cards, suit: Suit | None) -> int:
    return len(of_suit(suit, cards))


def _aces(cards: Cards) -> int:
    return sum(card.rank is Rank.ACE for card in cards)


def what_it_does(view: View, action: Give | Bury) -> Phrase:
    """The whole of a pass or a burial, in the terms that a player chooses it by. Any surprise comes first."""
    if view.seat != view.table.bidder:
        return _for_the_bidder(view, action.cards)
    trump, rules, gone = view.table.trump, view.rules, action.cards
    left = without(view.cards, gone)
    before, after = (count_melds(cards, trump, rules) for cards in (view.cards, left))
    gains = []
    if emptied := sorted({card.suit for card in gone} - {card.suit for card in left}):
        gains.append(phrase(later("leaves you no {suits}, which you can then trump"), suits=listed(emptied)))
    if isinstance(action, Bury) and (points := sum(map(rules.value, gone))):
        gains.append(phrase(later("puts {points} in counters safely away"), points=rules.show(points)))
    if 0 < meld_points(before) == meld_points(after):
        gains.append(phrase(later("breaks no meld")))
    if not _length(gone, trump) and len(gains) < 2:
        keeps_aces = _aces(left) and not _aces(gone)
        gains.append(
            phrase(later("keeps your trumps and aces") if keeps_aces else later("keeps all your trumps"))
        )
    does = phrase(later("This {gains}."), gains=listed(gains[:2])) if gains else None
    if trumps := of_suit(trump, gone):
        text = plural("Even a trump goes, {cards}: {why}.", "Even trumps go, {cards}: {why}.")
        surprise = phrase(
            text, count=len(trumps), cards=cards_phrase(trumps), why=_why_spare(view, left, trumps)
        )
    elif aces := tuple(card for card in gone if card.rank is Rank.ACE):
        text = plural("Even an ace goes, {cards}: {why}.", "Even aces go, {cards}: {why}.")
        surprise = phrase(text, count=len(aces), cards=cards_phrase(aces), why=_why_spare(view, left, aces))
    elif meld_points(after) < meld_points(before):
        lost = max((meld for meld in before if meld not in after), key=lambda meld: meld.points)
        text = later("Give up {meld}: the hand plays better for it.")
        if isinstance(action, Give) and not without(lost.cards, gone):
            text = later("Send {meld} over whole: it scores just the same in your partner’s hand.")
        surprise = phrase(text, meld=meld_phrase(lost))
    else:
        surprise = phrase(later("Part with spare cards."))
    return sentences(surprise, does)


def _why_spare(view: View, left: Cards, strong: Cards) -> Phrase:
    """Why the bidder parts with trumps or aces."""
    trump = view.table.trump
    loose = without(left, meld_cards(count_melds(left, trump, view.rules)))
    if all(card.suit == trump or card.rank is Rank.ACE for card in loose):
        return phrase(later("all that you keep is trump, aces or meld"))
    if strong[0].suit == trump:
        return phrase(plural("you still hold one", "you still hold {count}"), count=_length(left, trump))
    if view.rules.has_partners:
        return phrase(later("an ace can win from your partner’s hand too"))
    return phrase(later("buried, an ace cannot be trumped"))


def _for_the_bidder(view: View, gone: Cards) -> Phrase:
    trump = view.table.trump
    strong = [card for card in view.cards if card.suit == trump or card.rank is Rank.ACE]
    if _length(gone, trump) == len(gone):
        return phrase(later("Send the bidder trumps, for length and a chance of the run."))
    if not without(gone, strong):
        if _length(gone, trump):
            return phrase(later("Send the bidder strength: trumps for length, and aces to cash."))
        return phrase(later("Send the bidder aces, to cash on lead."))
    if kept := without(strong, gone):
        text = later("Keep {cards}, and send cards that may add to the bidder’s meld, or that you can spare.")
        return phrase(text, cards=cards_phrase(kept))
    if strong:
        return phrase(
            later("Send the bidder all your trumps and aces, and fill up with what you can best spare.")
        )
    return phrase(later("With no trump or ace to send, pass what may add to the bidder’s meld."))


def _meld_for_partner(turn: Comparison, good: Cards, bad: Cards) -> Meld | None:
    """The one in which the better pass gains most points."""
    gains: Counter[Meld] = Counter()
    for trial in turn.trials[::_EVERY_SO_MANY]:
        held = trial.hands[turn.rules.partner_of(turn.seat)]
        for cards, sign in ((good, 1), (bad, -1)):
            for meld in count_melds((*held, *cards), turn.table.trump, turn.rules):
                gains[meld] += sign * meld.points
    return next((meld for meld, gain in gains.most_common(1) if gain > 0), None)


def claims(turn: Comparison, good: Cards, bad: Cards) -> Iterator[Claim]:
    measure, trump, hand = turn.measure, turn.table.trump, turn.view.cards
    bidding = turn.seat == turn.table.bidder
    sent, kept = without(good, bad), without(bad, good)
    burying = isinstance(turn.better, Bury)
    swap = turn.say(
        later("Bury {good} rather than {bad}") if burying else later("Pass {good} rather than {bad}")
    )
    if len(sent) > _FEW:
        swap = turn.say(later("Bury {good} instead") if burying else later("Pass {good} instead"))
    if bidding and _length(sent, trump) > _length(kept, trump):
        swap = turn.say(later("{swap}, though that costs a trump"), swap=swap)
    if not bidding and _length(sent, trump) > _length(kept, trump):
        text = later("Trumps first. {swap}: every trump gives {partner} length, and may fill a run.")
        measures = measure.meld_shown(), measure.counters(), measure.our_points()
        yield turn.claim(Idea.PASS_STRENGTH, text, *measures, swap=swap)
    if not bidding and _aces(sent) > _aces(kept):
        text = later("{swap}: {partner} has the lead, and can cash an ace before it is trumped.")
        yield turn.claim(Idea.PASS_STRENGTH, text, measure.counters(), measure.meld_shown(), swap=swap)
    melds, fewer = (count_melds(without(hand, cards), trump, turn.rules) for cards in (good, bad))
    if meld_points(melds) > meld_points(fewer):
        text = later("Do not break up your meld. {swap}, and you keep {meld}.")
        yield turn.claim(
            Idea.MIND_THE_MELD, text, measure.meld_shown(), meld=best_gained(melds, fewer), swap=swap
        )
    if bidding:
        yield from _shaping_the_hand(turn, good, bad, swap)
    if isinstance(turn.better, Give) and (hoped := _meld_for_partner(turn, good, bad)):
        text = later("{swap}. That has a better chance to make {meld} in your partner’s hand.")
        if not without(hoped.cards, good):
            text = later("{swap}. That sends {meld} over whole, so it scores in your partner’s hand.")
        yield turn.claim(Idea.MIND_THE_MELD, text, measure.meld_shown(), meld=meld_phrase(hoped), swap=swap)
    if bidding:
        text = later("{swap}. What you keep is likelier to take a trick, or cheaper to lose.")
        yield turn.claim(Idea.KEEP_STRENGTH, text, measure.counters(), swap=swap)
    else:
        text = later("{swap}. Keep your counters to put on your side’s tricks.")
        if len({card.suit for card in good}) < len({card.suit for card in bad}):
            text = later("{swap}. That leaves the bidder fewer suits with losers in them.")
        elif sum(map(turn.rules.value, sent)) >= sum(map(turn.rules.value, kept)):
            text = later("{swap}. What you keep is of more use in your hand than in the bidder’s.")
        yield turn.claim(Idea.PASS_STRENGTH, text, measure.counters(), swap=swap)


def _shaping_the_hand(turn: Comparison, good: Cards, bad: Cards, swap: Phrase) -> Iterator[Claim]:
    measure, trump = turn.measure, turn.table.trump
    sent, kept = without(good, bad), without(bad, good)
    left, otherwise = (without(turn.view.cards, cards) for cards in (good, bad))
    if _length(kept, trump) > _length(sent, trump):
        text = later("Keep every trump, and part with losers. {swap}.")
        yield turn.claim(Idea.KEEP_STRENGTH, text, measure.counters(), swap=swap)
    shortened = [suit for suit in Suit if suit != trump and _length(left, suit) < _length(otherwise, suit)]
    for suit in (suit for suit in shortened if not _length(left, suit)):
        text = later("{swap}. That leaves you no {suit}, so you can trump them from the first round.")
        trumping = measure.won_by_trumping(suit)
        yield turn.claim(Idea.SHORTEN_A_SUIT, text, trumping, suit=suit, swap=swap).promising(trumping)
    if _aces(kept) > _aces(sent):
        text = later("Keep your aces, and part with losers. {swap}.")
        yield turn.claim(Idea.KEEP_STRENGTH, text, measure.counters(), swap=swap)
    if sum(map(turn.rules.value, sent)) > sum(map(turn.rules.value, kept)):
        if isinstance(turn.better, Bury):
            text = later("{swap}. Buried counters are yours for certain; in the hand they may be captured.")
            yield turn.claim(Idea.BURY_COUNTERS, text, measure.buried(), swap=swap)
        elif not _aces(sent):
            text = given(
                later("{swap}. Your partner can put such a counter on one of your tricks."), If.PARTNER
            )
            yield turn.claim(Idea.KEEP_STRENGTH, text, measure.counters(), swap=swap)
    for suit in (suit for suit in shortened if 0 < _length(left, suit) <= _SHORT):
        text = later("{swap}. That leaves you short in {suit}, so you can soon trump them.")
        trumping = measure.won_by_trumping(suit)
        yield turn.claim(Idea.SHORTEN_A_SUIT, text, trumping, suit=suit, swap=swap).promising(trumping)
