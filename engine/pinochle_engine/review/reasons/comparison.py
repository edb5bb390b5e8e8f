"""Two choices of one seat, played out on the same deals."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from statistics import fmean

from pinochle_engine.ai.play_outs import Trial
from pinochle_engine.language import later, plural
from pinochle_engine.review.counting import HandCount
from pinochle_engine.review.phrases import (
    Choice,
    Phrase,
    Who,
    any_of,
    cards_phrase,
    meld_phrase,
    phrase,
    sentences,
    separately,
)
from pinochle_engine.review.reasons.claims import Claim, Measure, main_point
from pinochle_engine.review.reasons.conditions import conditions_of
from pinochle_engine.review.reasons.measures import Measures, ThisTrick
from pinochle_engine.review.wording import choice_name
from pinochle_engine.rules import Action, Bid, Bury, Card, Give, LayMeld, NameTrump, Play, Seat, Suit
from pinochle_engine.rules.cards import without
from pinochle_engine.tactics.ideas import Idea
from pinochle_engine.tactics.reading import Reading
from pinochle_engine.tactics.rules_of_thumb import win_cheaply
from pinochle_engine.view import View

# The share of the deals on which a thing must happen before it is spoken of so.
ALWAYS, MOSTLY, HALF, OFTEN, AT_TIMES, SELDOM = 0.995, 0.6, 0.5, 0.4, 0.25, 0.1


def by_chance(share: float, sure: str, likely: str, possible: str) -> str:
    """The one of three wordings that suits how often a thing happens."""
    return sure if share >= ALWAYS else likely if share >= MOSTLY else possible


class Comparison(Reading):
    """Its sentences may use `{good}` and `{bad}` for the two choices, and `{partner}` and `{bidder}`."""

    better: Action
    worse: Action
    count: HandCount | None
    bid: int
    """In the auction, the bid in question."""

    def __init__(
        self,
        view: View,
        better: Action,
        worse: Action,
        trials: Sequence[Trial],
        count: HandCount | None = None,
    ) -> None:
        super().__init__(view)
        self.better, self.worse, self.trials, self.count = better, worse, trials, count
        self.bid = next((each.amount for each in (better, worse) if isinstance(each, Bid)), 0)
        self.measure = Measures(view)
        self._words: dict[str, object] = {
            "good": Choice(better, self._name(better, worse)),
            "bad": Choice(worse, self._name(worse, better)),
            "partner": Who(view.rules.partner_of(view.seat)),
            "bidder": Who(view.table.bidder or 0),
        }

    def _name(self, action: Action, other: Action) -> object:
        """As much of a choice as tells it from the other."""
        match action, other:
            case Play(card), Play(rival):
                both_follow = (
                    self.table.trick and not self.table.stock and card.suit == rival.suit == self.led
                )
                return card.rank if both_follow else card
            case (Give(cards), Give(others)) | (Bury(cards), Bury(others)):
                return cards_phrase(without(cards, others))
            case Bid(amount), _:
                return self.rules.show(amount)
            case NameTrump(suit), _:
                return suit
            case LayMeld() as laying, _:
                return meld_phrase(self.view.meld_offers[laying])
        return choice_name(self.view, action)

    def after_better(self, measure: Measure) -> float:
        return fmean([measure.of(trial.play_outs[0]) for trial in self.trials])

    def after_worse(self, measure: Measure) -> float:
        return fmean([measure.of(trial.play_outs[1]) for trial in self.trials])

    def change_in(self, measure: Measure) -> float:
        return self.after_better(measure) - self.after_worse(measure)

    def gain(self) -> float:
        """What the better choice brings in counters and meld, whatever becomes of the contract."""
        parts = [self.measure.counters(), self.measure.meld_shown()]
        if self.rules.has_stock:
            parts += map(self.measure.meld_to_come, range(self.rules.seats))
        return sum(self.change_in(each) * each.worth for each in parts)

    def allows(self, words: Phrase) -> bool:
        return all(condition.holds(self) for condition in conditions_of(words))

    def say(self, wordings: str | Sequence[str], **values: object) -> Phrase:
        """Of several wordings, the first whose conditions hold, or else the last."""
        templates = [wordings] if isinstance(wordings, str) else wordings
        *choices, last = (phrase(template, **(self._words | values)) for template in templates)
        return next(filter(self.allows, choices), last)

    def claim(
        self, idea: Idea, wordings: str | Sequence[str], /, *measures: Measure, **values: object
    ) -> Claim:
        return Claim(idea, self.say(wordings, **values), measures)

    def as_far_as_true(self, claim: Claim) -> Claim | None:
        """Without any sentence whose conditions fail; None if that is the first."""
        first, *rest = separately(claim.advice)
        return (
            replace(claim, advice=reduce(sentences, filter(self.allows, rest), first))
            if self.allows(first)
            else None
        )

    def holds(self, claim: Claim) -> bool:
        return main_point([claim], self.trials) is not None


class CardComparison(Comparison):
    """Its sentences may also use the words that are listed here, unless a claim gives others."""

    better: Play
    worse: Play

    def __init__(
        self, view: View, better: Play, worse: Play, trials: Sequence[Trial], *, chosen: bool = False
    ) -> None:
        super().__init__(view, better, worse, trials)
        self.chosen = chosen
        """Whether the player chose the worse card. If not, it may never have crossed their mind."""
        rules = view.rules
        self.good, self.bad = better.card, worse.card
        self.with_good, self.with_bad = (
            ThisTrick(view, (trial.play_outs[line] for trial in trials)) for line in (0, 1)
        )
        self.friend = self._fellow_defender() if self.partner is None else self.partner
        self.opponents = [seat for seat in self.to_come if seat != self.friend]
        self.one_suit = self.good.suit == self.bad.suit
        self.good_counts_more = rules.value(self.good) > rules.value(self.bad)
        self.bad_counts_more = rules.value(self.good) < rules.value(self.bad)
        self.values_differ = self.good_counts_more or self.bad_counts_more
        self._words |= {
            "beaters": self._beaters(self.good),
            "bad_beaters": self._beaters(self.bad),
            "name": Who(rules.left_of(view.seat)),
            "suit": self.good.suit,
            "bad_suit": self.bad.suit,
            "nothing": phrase(later("little") if rules.value(self.good) else later("nothing")),
            "friend": phrase(
                later("{name} (defending with you)") if self.partner is None else later("{name}"),
                name=Who(self.friend or 0),
            ),
            "their": phrase(
                later("your opponent’s")
                if rules.seats == 2
                else later("the bidder’s")
                if self.partner is None and self.defending
                else later("their")
            ),
            "they": Who(rules.left_of(view.seat)) if rules.seats == 2 else phrase(later("the others")),
        }

    def _fellow_defender(self) -> Seat | None:
        """Where each plays for their own score, the other defender is a friend while a set is in doubt."""
        bidder, made = self.table.bidder, self.measure.they_make_it()
        if (
            bidder in (None, self.view.seat)
            or self.after_better(made) >= ALWAYS
            or not self.after_worse(made)
        ):
            return None
        return next(seat for seat in range(self.rules.seats) if seat not in (bidder, self.view.seat))

    def is_cheapest_winner(self, card: Card) -> bool:
        return win_cheaply.cards(self)[:1] == (card,)

    def counters_above(self, card: Card) -> list[Card]:
        """The seat's own in that suit, which the card may be guarding."""
        return sorted({other for other in self.held(card.suit) if self.is_counter(other) and other < card})

    def _beaters(self, card: Card) -> object:
        """“the ace”, “the ace or the ten”: what can beat a card in its own suit."""
        ranks = sorted({other.rank for other in self.above(card)})
        if not 0 < len(ranks) <= 2:
            return phrase(later("a higher card"))
        return any_of([phrase(later("the {card}"), card=rank) for rank in ranks])

    def lacks(self, seat: Seat, suit: Suit, share: float) -> Phrase:
        """What is known or likely of a seat that trumps a suit on that share of the deals."""
        if not self.might_hold(seat, suit):
            return phrase(later("{name} is out of {suit}"), name=Who(seat), suit=suit)
        text = by_chance(
            share,
            later("{name} is almost surely out of {suit}"),
            later("{name} is probably out of {suit}"),
            later("{name} may be out of {suit}"),
        )
        guess, left = phrase(text, name=Who(seat), suit=suit), self.left_in(suit)
        if left >= 2 * (self.rules.seats - 1):
            return guess
        return phrase(
            plural("{guess} (only one is left)", "{guess} (only {count} are left)"), guess=guess, count=left
        )

    def likeliest_to_trump(self, trick: ThisTrick) -> tuple[Seat, float]:
        """The opponent who most often takes this trick by trumping it, and how often any of them does."""
        shares = {seat: trick.trumped_and_won_by(seat) for seat in self.opponents}
        return max(shares, key=shares.__getitem__, default=self.view.seat), sum(shares.values())

    def bad_wins_later(self) -> float:
        """How often the worse card takes a later trick, when it is kept."""
        return self.after_better(self.measure.wins_with(self.bad)) / self.own.count(self.bad)
