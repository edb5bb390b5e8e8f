"""Two choices of one seat, played out on the same deals."""

from collections.abc import Sequence
from statistics import fmean

from pinochle_engine.ai.play_outs import Trial
from pinochle_engine.language import later
from pinochle_engine.review.ideas import Idea
from pinochle_engine.review.memory import might_hold, own_cards, remember, still_out
from pinochle_engine.review.phrases import Phrase, Who, any_of, phrase
from pinochle_engine.review.reasons.claims import PLAIN, Claim, Measure
from pinochle_engine.review.reasons.measures import Measures
from pinochle_engine.rules import Action, Card, Cards, Play, Seat, Suit
from pinochle_engine.view import View

MOSTLY = 0.6
"""The share of the deals on which a thing must happen before it is spoken of as likely."""


class Comparison:
    def __init__(self, view: View, better: Action, worse: Action, trials: Sequence[Trial]) -> None:
        self.view, self.table, self.rules, self.trials = view, view.table, view.rules, trials
        self.better, self.worse = better, worse
        self.measures = Measures(view)
        self.partner = view.rules.partner_of(view.seat) if view.rules.has_partners else None
        self._words: dict[str, object] = {"partner": Who(view.rules.partner_of(view.seat))}

    def after_better(self, measure: Measure) -> float:
        return fmean([measure.of(trial.play_outs[0]) for trial in self.trials])

    def after_worse(self, measure: Measure) -> float:
        return fmean([measure.of(trial.play_outs[1]) for trial in self.trials])

    def say(self, template: str, **values: object) -> Phrase:
        return phrase(template, **(self._words | values))

    def claim(
        self, idea: Idea, template: str, measure: Measure, aptness: float = PLAIN, /, **values: object
    ) -> Claim:
        return Claim(idea, self.say(template, **values), measure, aptness)


class CardComparison(Comparison):
    """Its sentences may name the cards as `{good}` and `{bad}`, their suits as `{suit}` and `{bad_suit}`."""

    def __init__(self, view: View, better: Play, worse: Play, trials: Sequence[Trial]) -> None:
        super().__init__(view, better, worse, trials)
        assert view.table.trump is not None
        self.good, self.bad, self.trump = better.card, worse.card, view.table.trump
        self.memory, self.own, self.out = remember(view.table), own_cards(view), still_out(view)
        self.to_come = [
            view.rules.left_of(view.seat, n) for n in range(1, view.rules.seats - len(view.table.trick))
        ]
        self.opponents = [seat for seat in self.to_come if seat not in (self.partner, self.measures.ally)]
        """Those who have still to play to the trick."""
        self.one_suit = self.good.suit == self.bad.suit
        following = (
            self.one_suit and bool(view.table.trick) and view.table.trick[0].card.suit == self.good.suit
        )
        self._words |= {
            "good": self.good.rank.spoken if following else self.good,
            "bad": self.bad.rank.spoken if following else self.bad,
            "suit": self.good.suit,
            "bad_suit": self.bad.suit,
        }

    def held(self, suit: Suit) -> Cards:
        return tuple(card for card in self.own if card.suit == suit)

    def above(self, card: Card) -> Cards:
        """The higher cards of its suit that are still out, the highest first."""
        return tuple(
            sorted(other for other in self.out if other.suit == card.suit and other.rank < card.rank)
        )

    def is_top(self, card: Card) -> bool:
        return not self.above(card)

    def could_hold(self, seat: Seat, suit: Suit) -> bool:
        return any(card.suit == suit for card in might_hold(self.view, seat, self.memory))

    def beaters(self, card: Card) -> object:
        """“the ace”, “the ace or the ten”: what can beat a card in its own suit."""
        ranks = sorted({other.rank for other in self.above(card)})
        if len(ranks) > 2:
            return phrase(later("a high card"))
        return any_of([phrase(later("the {card}"), card=rank.spoken) for rank in ranks])

    def likeliest_to_trump(self, line: int) -> tuple[Seat, float]:
        """Who most often trumps this trick against the better card (0) or the worse, and how often."""
        after = self.after_worse if line else self.after_better
        shares = {seat: after(self.measures.trumped_by(seat)) for seat in self.opponents}
        return max(shares.items(), key=lambda item: item[1], default=(self.view.seat, 0.0))
