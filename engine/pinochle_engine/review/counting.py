"""A hand counted for the auction as players count it: meld, tricks, partner, and the pass or the widow."""

import threading
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from pinochle_engine.ai import ContractChances
from pinochle_engine.ai.play_outs import Trial
from pinochle_engine.ai.players.trials import as_bidder
from pinochle_engine.language import later, plural
from pinochle_engine.review.phrases import Phrase, any_of, listed, meld_phrase, phrase
from pinochle_engine.review.wording import chance_text
from pinochle_engine.rules import (
    Action,
    Bid,
    Card,
    Cards,
    Give,
    Meld,
    Rank,
    Rules,
    Suit,
    count_melds,
    meld_points,
)
from pinochle_engine.rules.bidding import bids_above
from pinochle_engine.rules.cards import joined
from pinochle_engine.tactics.knowledge import of_suit
from pinochle_engine.view import View

_DEALS, _SEED = 120, 3
_PERCENT_LEFT_OUT = 10  # of the deals, the best and the worst alike: nobody counts on a double run
_HOPES_NAMED = 3
_LEAST_HOPE = 0.04  # the chance of a card; a partner seldom passes a side king or jack
_WORTH_HOPING = 1 / 7  # of all the counters: a pinochle is, and a common marriage is not


@dataclass(frozen=True)
class HandCount:
    """What the hand can expect as the bidder's. All figures are points."""

    trump: Suit
    meld: int
    exchange: int
    """What the pass or the widow adds to the hand's own meld."""
    partner: int
    tricks: int
    chances: ContractChances
    hopes: tuple[tuple[Card, Meld], ...]
    """Single cards that would each complete a meld."""
    hope_chance: float
    """That the pass or the widow brings at least one of them."""

    @property
    def total(self) -> int:
        return self.meld + self.exchange + self.partner + self.tricks


def _highest_sound_bid(chances: ContractChances, rules: Rules) -> int | None:
    """The highest bid that is made at least half the time."""
    return max((bid for bid in bids_above(rules, None) if chances.chance(bid) >= 0.5), default=None)


def _natural_suit(view: View, chances: Mapping[Suit, ContractChances]) -> Suit:
    """Of those that can be bid about as high as the best, the longest, which a player would count.

    Of equals, it is the one that can be bid highest, and then the one that scores most.
    """
    limits = {suit: _highest_sound_bid(each, view.rules) or 0 for suit, each in chances.items()}
    enough = max(limits.values()) - view.rules.bid_steps[0][1]

    def promise(suit: Suit) -> tuple[int, int, float]:
        length = len(of_suit(suit, view.cards)) if enough > 0 else 0
        return length, limits[suit], sum(chances[suit].at_least)

    return max((suit for suit in chances if limits[suit] >= enough), key=promise)


def count_hand(
    view: View, chances: Mapping[Suit, ContractChances], cancel: threading.Event | None
) -> HandCount | None:
    """In its best suit; None if it could name none."""
    if not chances:
        return None
    rules, trump = view.rules, _natural_suit(view, chances)
    trials = as_bidder(view, trump, _DEALS, _SEED, cancel)
    melded = [each for trial in trials if (each := trial.play_outs[0]).melds]
    played = [each for each in melded if each.tricks]
    step, held = rules.bid_steps[0][1], meld_points(count_melds(view.cards, trump, rules))

    def usual(figures: Sequence[int]) -> int:
        cut = len(figures) * _PERCENT_LEFT_OUT // 100
        return round(fmean(sorted(figures)[cut : len(figures) - cut] or [0]) / step) * step

    received = [_received(trial) for trial in trials]
    likely = [card for card in set(view.unseen) if fmean(card in each for each in received) >= _LEAST_HOPE]
    hopes = tuple(_hopes(view, trump, likely)) if rules.passing or rules.widow else ()
    return HandCount(
        trump,
        held,
        max(usual([each.melds[view.seat] - held for each in melded]), 0),
        usual([each.melds[rules.partner_of(view.seat)] for each in melded]) if rules.has_partners else 0,
        usual([each.counters[view.side] for each in played]),
        chances[trump],
        hopes,
        fmean([any(card in each for card, _ in hopes) for each in received]),
    )


def _received(trial: Trial) -> Cards:
    passes = (turn.action.cards for turn in trial.play_outs[0].turns if isinstance(turn.action, Give))
    return next(passes, trial.aside)


def _hopes(view: View, trump: Suit, likely: Sequence[Card]) -> list[tuple[Card, Meld]]:
    rules, held = view.rules, count_melds(view.cards, trump, view.rules)
    gains: Counter[tuple[Card, Meld]] = Counter()
    for card in sorted(likely):
        melds = count_melds(joined(view.cards, [card]), trump, rules)
        if (gain := meld_points(melds) - meld_points(held)) >= _WORTH_HOPING * rules.total_counters:
            best = max((meld for meld in melds if meld not in held), key=lambda meld: meld.points)
            gains[card, best] = gain
    return [hope for hope, _ in gains.most_common(_HOPES_NAMED)]


def count_in_words(view: View, count: HandCount, *calls: Action | None) -> Iterator[Phrase]:
    """It ends with the chance of each bid among the `calls`, or else of the lowest that is open."""
    rules, show = view.rules, view.rules.show
    trumps = len(of_suit(count.trump, view.cards))
    aces = sum(card.rank is Rank.ACE for card in view.cards)
    parts = [
        phrase(
            later("{points} in meld") if count.meld else later("no meld of its own"), points=show(count.meld)
        )
    ]
    if count.exchange:
        text = (
            later("about {points} more from the widow")
            if rules.widow
            else later("about {points} more from the pass")
        )
        parts.append(phrase(text, points=show(count.exchange)))
    if rules.has_partners:
        parts.append(phrase(later("about {points} from your partner’s meld"), points=show(count.partner)))
    text = later("about {points} in tricks (you hold {trumps} and {aces})")
    held = {
        "trumps": phrase(plural("one trump", "{count} trumps"), count=trumps),
        "aces": phrase(plural("one ace", "{count} aces") if aces else later("no ace"), count=aces),
    }
    parts.append(phrase(text, points=show(count.tricks), **held))
    text = later("With {suit} as trump it usually brings {parts}. That makes about {total}.")
    yield phrase(text, suit=count.trump, parts=listed(parts), total=show(count.total))
    if count.hopes:
        cards = [
            phrase(later("the {card} (for {meld})"), card=card, meld=meld_phrase(meld))
            for card, meld in count.hopes
        ]
        text = (
            later("You hope for {cards}: the chance that the widow obliges is {chance}.")
            if rules.widow
            else later("You hope for {cards}: the chance that your partner obliges is {chance}.")
        )
        yield phrase(text, cards=any_of(cards), chance=chance_text(count.hope_chance))
    for bid in [call.amount for call in calls if isinstance(call, Bid)] or view.table.open_bids[:1]:
        text = later("Left with the bid at {bid}, you would make it {chance} of the time.")
        yield phrase(text, bid=show(bid), chance=chance_text(count.chances.chance(bid)))
