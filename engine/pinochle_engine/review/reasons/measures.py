"""What can be counted in a play-out, from the deciding seat's side."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

from pinochle_engine.ai.play_outs import Contract, PlayOut
from pinochle_engine.language import later, plural
from pinochle_engine.review.phrases import Phrase, Who, meld_phrase, phrase, several
from pinochle_engine.review.reasons.claims import BEFORE_PLAY, Events, Measure, Unit
from pinochle_engine.rules import CARDS, Card, Meld, Seat, Suit
from pinochle_engine.rules.tricks import Played, Trick
from pinochle_engine.tactics.knowledge import of_suit, own_cards
from pinochle_engine.view import View

Count = Callable[[Trick], float]


def was_trumped(trick: Trick) -> bool:
    return trick.winning_card.suit != trick.plays[0].card.suit


def played_a_trump(seat: Seat | None, trick: Trick, trump: Suit | None) -> bool:
    """On a side suit, whether or not that took the trick."""
    return any(by == seat and trick.plays[0].card.suit != card.suit == trump for by, card in trick.plays)


class ThisTrick:
    """How the trick in progress goes after one card. Every figure is a share of the deals."""

    def __init__(self, view: View, play_outs: Iterable[PlayOut]) -> None:
        self._trump = view.table.trump
        self._tricks = Counter(trick for each in play_outs for trick in each.tricks[:1])
        self.mine = self.won_by(view.seat)
        self.ours = sum(map(self.won_by, view.rules.seats_of(view.side)))

    def _share(self, test: Callable[[Trick], bool]) -> float:
        return sum(count for trick, count in self._tricks.items() if test(trick)) / (
            self._tricks.total() or 1
        )

    def won_by(self, seat: Seat | None) -> float:
        return self._share(lambda trick: trick.winner == seat)

    def trumped_and_won_by(self, seat: Seat | None) -> float:
        return self._share(lambda trick: trick.winner == seat and was_trumped(trick))

    def trumped_by(self, seat: Seat | None) -> float:
        return self._share(lambda trick: played_a_trump(seat, trick, self._trump))


class Measures:
    def __init__(self, view: View) -> None:
        rules = self._rules = view.rules
        self._view, self._me = view, view.seat
        self._ours = frozenset(rules.seats_of(view.side))
        self._held = own_cards(view)
        self._a_trick = rules.total_counters * rules.seats / len(rules.pack)
        self._we = phrase(later("your side") if rules.has_partners else later("you"))

    def _by_trick(self, clause: Phrase, unit: Unit, count: Count, worth: float, first: int = 0) -> Measure:
        return Measure(clause, unit, lambda each: enumerate(map(count, each.tricks[first:]), first), worth)

    def _points_of(self, clause: Phrase, test: Count, worth: float = 1, first: int = 0) -> Measure:
        """What the tricks that pass the test are worth, with the bonus for the last."""
        return self._by_trick(
            clause, Unit.POINTS, lambda each: (each.points + each.bonus) * test(each), worth, first
        )

    def _won_with(self, *cards: Card) -> Count:
        return lambda trick: trick.winner == self._me and trick.winning_card in cards

    def _now(self, clause: Phrase, unit: Unit, count: Count, worth: float) -> Measure:
        return Measure(clause, unit, lambda play_out: enumerate(map(count, play_out.tricks[:1])), worth)

    def _once(self, clause: Phrase, unit: Unit, count: Callable[[PlayOut], float], worth: float) -> Measure:
        return Measure(clause, unit, lambda play_out: [(BEFORE_PLAY, count(play_out))], worth)

    def _side(self, alone: str, with_partner: str, **values: object) -> Phrase:
        return phrase(with_partner if self._rules.has_partners else alone, **values)

    def this_trick(self) -> Measure:
        clause = self._side(
            later("You take this trick {amount}"), later("Your side takes this trick {amount}")
        )
        return self._now(clause, Unit.CHANCE, lambda trick: trick.winner in self._ours, self._a_trick)

    def taken_by(self, seat: Seat, *, welcome: bool = True) -> Measure:
        clause = phrase(later("{name} takes this trick {amount}"), name=Who(seat))
        worth = self._a_trick / 2 if welcome else -self._a_trick
        return self._now(clause, Unit.CHANCE, lambda trick: trick.winner == seat, worth)

    def overtaken_by(self, partner: Seat) -> Measure:
        clause = phrase(later("{name} has to overtake {amount}"), name=Who(partner))
        return self._now(clause, Unit.CHANCE, lambda trick: trick.winner == partner, -self._a_trick / 2)

    def trumped_by(self, seat: Seat) -> Measure:
        clause = phrase(later("{name} trumps this trick {amount}"), name=Who(seat))
        count = partial(played_a_trump, seat, trump=self._view.table.trump)
        return self._now(clause, Unit.CHANCE, count, self._a_trick / 2)

    def lost_to_a_trump_now(self) -> Measure:
        clause = phrase(later("The trick is lost to a trump {amount}"))
        return self._now(clause, Unit.CHANCE, self._lost_to_a_trump, -self._a_trick)

    def _lost_to_a_trump(self, trick: Trick) -> bool:
        return trick.winner not in self._ours and was_trumped(trick)

    def given_now(self) -> Measure:
        clause = phrase(later("This trick gives away {amount}"))
        return self._now(
            clause, Unit.POINTS, lambda trick: trick.points * (trick.winner not in self._ours), -1
        )

    def taken_now(self) -> Measure:
        clause = self._side(
            later("This trick brings you {amount}"), later("This trick brings your side {amount}")
        )
        return self._now(clause, Unit.POINTS, lambda trick: trick.points * (trick.winner in self._ours), 1)

    def taken_now_by(self, seat: Seat) -> Measure:
        clause = phrase(later("This trick brings {name} {amount}"), name=Who(seat))
        return self._now(clause, Unit.POINTS, lambda trick: trick.points * (trick.winner == seat), 1)

    def driven_out_by(self, card: Card) -> Measure:
        """Whether an opponent plays a higher card of the suit to this trick."""

        def count(trick: Trick) -> bool:
            theirs = (other for seat, other in trick.plays if seat not in self._ours)
            return any(other.rank < card.rank for other in of_suit(card.suit, theirs))

        clause = phrase(later("A card above the {rank} is driven out {amount}"), rank=card.rank)
        return self._now(clause, Unit.CHANCE, count, self._a_trick / 2)

    def wins_with(self, card: Card) -> Measure:
        count = self._won_with(card)
        if self._held.count(card) > 1:
            text = plural("Your {cards} take {amount} trick", "Your {cards} take {amount} tricks")
            return self._by_trick(phrase(text, cards=several(card)), Unit.COUNT, count, self._a_trick)
        clause = phrase(later("Your {card} takes a trick {amount}"), card=card)
        return self._by_trick(clause, Unit.CHANCE, count, self._a_trick)

    def kept_card_wins(self, one: Card, other: Card) -> Measure:
        """Later tricks with whichever of two cards is not played now."""
        count = self._won_with(one, other)
        if self._held.count(one) + self._held.count(other) > 2:
            text = plural(
                "The cards that you keep take {amount} later trick",
                "The cards that you keep take {amount} later tricks",
            )
            return self._by_trick(phrase(text), Unit.COUNT, count, self._a_trick, first=1)
        clause = phrase(later("The card that you keep takes a later trick {amount}"))
        return self._by_trick(clause, Unit.CHANCE, count, self._a_trick, first=1)

    def captured_with(self, card: Card) -> Measure:
        clause = phrase(later("Your {card} wins tricks worth {amount}"), card=card)
        return self._points_of(clause, self._won_with(card))

    def brought_home(self, card: Card) -> Measure:
        """Whether a counter of the seat's ends in its own side's tricks."""
        mine, value = Played(self._me, card), self._rules.value(card)

        def count(trick: Trick) -> bool:
            return trick.winner in self._ours and mine in trick.plays

        if self._held.count(card) > 1:
            clause = phrase(later("Of your {cards} you save {amount}"), cards=several(card))
            return self._by_trick(clause, Unit.POINTS, lambda trick: value * count(trick), 1)
        clause = phrase(later("Your {card} ends up with {us} {amount}"), card=card, us=self._we)
        return self._by_trick(clause, Unit.CHANCE, count, value)

    def lost_in_its_suit(self, card: Card, *, trumped: bool) -> Measure:
        """Whether a card of the seat's is lost on a trick of its own suit, to a trump or else to its twin."""
        mine = Played(self._me, card)

        def count(trick: Trick) -> bool:
            if mine not in trick.plays or trick.winner == self._me or trick.plays[0].card.suit != card.suit:
                return False
            return was_trumped(trick) == trumped

        return self._by_trick(phrase(later("It is lost so {amount}")), Unit.CHANCE, count, -self._a_trick)

    def lost_to_trumps(self) -> Measure:
        clause = phrase(later("You lose {amount} to trumping"))
        return self._by_trick(
            clause, Unit.POINTS, lambda trick: trick.points * self._lost_to_a_trump(trick), -1
        )

    def won_by_trumping(self, suit: Suit | None = None) -> Measure:
        def count(trick: Trick) -> int:
            fits = suit is None or trick.plays[0].card.suit == suit
            return trick.points * (fits and trick.winner == self._me and was_trumped(trick))

        text = (
            later("Trumping brings you {amount}")
            if suit is None
            else later("Trumping {suit} brings you {amount}")
        )
        return self._by_trick(phrase(text, suit=suit), Unit.POINTS, count, 1)

    def taken_with(self, suit: Suit) -> Measure:
        """The counters that the side takes with cards of one suit."""
        clause = self._side(
            later("Your {suit} bring in {amount}"), later("Your side’s {suit} bring in {amount}"), suit=suit
        )
        return self._points_of(clause, lambda t: t.winner in self._ours and t.winning_card.suit == suit)

    def tricks_in(self, suit: Suit) -> Measure:
        clause = phrase(
            plural("Your {suit} take {amount} trick", "Your {suit} take {amount} tricks"), suit=suit
        )
        return self._by_trick(clause, Unit.COUNT, self._won_with(*of_suit(suit, CARDS)), self._a_trick)

    def last_trick(self) -> Measure:
        clause = self._side(
            later("You take the last trick {amount}"), later("Your side takes the last trick {amount}")
        )
        worth = self._rules.last_trick + self._a_trick / 2
        return self._by_trick(clause, Unit.CHANCE, lambda t: t.bonus > 0 and t.winner in self._ours, worth)

    def counters_of(self, seat: Seat) -> Measure:
        """Those of an opponent who plays alone."""
        clause = phrase(later("{name} takes {amount} from here on"), name=Who(seat))
        return self._points_of(clause, lambda trick: trick.winner == seat, -1)

    def counters(self) -> Measure:
        clause = self._side(later("You take {amount} in tricks"), later("Your side takes {amount} in tricks"))
        return self._points_of(clause, lambda trick: trick.winner in self._ours)

    def after_the_stock(self) -> Measure:
        clause = phrase(later("Once the stock is gone you take {amount}"))
        first = self._view.table.stock // self._rules.seats
        return self._points_of(clause, lambda trick: trick.winner == self._me, first=first)

    def lays(self, meld: Meld) -> Measure:
        def events(play_out: PlayOut) -> Events:
            laid = play_out.melded
            return [
                (each.after, 1) for each in laid if each.seat == self._me and each.meld.cards == meld.cards
            ]

        clause = phrase(later("You go on to meld {meld} {amount}"), meld=meld_phrase(meld))
        return Measure(clause, Unit.CHANCE, events, meld.points / 2)

    def meld_to_come(self, seat: Seat) -> Measure:
        """A point of meld counts once in the margin, and a counter that changes sides twice."""

        def events(play_out: PlayOut) -> Events:
            return [(each.after, each.meld.points) for each in play_out.melded if each.seat == seat]

        if seat == self._me:
            return Measure(phrase(later("From here on you meld {amount}")), Unit.POINTS, events, 1 / 2)
        clause = phrase(later("From here on {name} melds {amount}"), name=Who(seat))
        return Measure(clause, Unit.POINTS, events, -1 / 2)

    def meld_shown(self) -> Measure:
        def count(play_out: PlayOut) -> int:
            return sum(points for seat, points in enumerate(play_out.melds) if seat in self._ours)

        clause = self._side(later("You meld {amount}"), later("Your side melds {amount}"))
        return self._once(clause, Unit.POINTS, count, 1 / 2)

    def buried(self) -> Measure:
        def count(play_out: PlayOut) -> int:
            won = sum(trick.points + trick.bonus for trick in play_out.tricks if trick.winner == self._me)
            return play_out.counters[self._view.side] - won

        return self._once(phrase(later("The buried cards count {amount}")), Unit.POINTS, count, 1 / 2)

    def _contract(self, clause: Phrase, test: Callable[[Contract], bool], worth: float) -> Measure:
        def count(play_out: PlayOut) -> bool:
            return play_out.contract is not None and test(play_out.contract)

        return self._once(clause, Unit.CHANCE, count, worth * self._rules.total_counters)

    def names_trump(self, seat: Seat) -> Measure:
        mine = seat == self._me
        text = later("You get the bid and make it {amount}") if mine else later("{name} names trump {amount}")
        clause = phrase(text, name=Who(seat))
        return self._contract(clause, lambda bid: bid.bidder == seat and (bid.made or not mine), 1)

    def we_are_set(self) -> Measure:
        clause = self._side(later("You are set {amount}"), later("Your side is set {amount}"))
        return self._contract(clause, lambda bid: bid.bidder in self._ours and not bid.made, -1)

    def we_make_it(self) -> Measure:
        clause = self._side(later("You make the bid {amount}"), later("Your side makes the bid {amount}"))
        return self._contract(clause, lambda bid: bid.bidder in self._ours and bid.made, 1)

    def they_make_it(self) -> Measure:
        clause = phrase(later("An opponent gets the bid and makes it {amount}"))
        return self._contract(clause, lambda bid: bid.bidder not in self._ours and bid.made, -1)

    def they_are_set(self) -> Measure:
        clause = phrase(later("An opponent is set {amount}"))
        return self._contract(clause, lambda bid: bid.bidder not in self._ours and not bid.made, 1)

    def their_points(self) -> Measure:
        def count(play_out: PlayOut) -> int:
            return sum(play_out.points) - play_out.points[self._view.side]

        return self._once(phrase(later("Your opponents score {amount}")), Unit.POINTS, count, -1 / 2)

    def our_points(self) -> Measure:
        clause = self._side(later("You score {amount}"), later("Your side scores {amount}"))
        return self._once(clause, Unit.POINTS, lambda play_out: play_out.points[self._view.side], 1 / 2)

    def margin(self) -> Measure:
        clause = phrase(later("On balance the hand brings {us} {amount}"), us=self._we)
        return self._once(clause, Unit.POINTS, lambda play_out: play_out.margin(self._view.side), 1 / 2)

    def game_won(self) -> Measure:
        clause = phrase(later("This hand wins {us} the game {amount}"), us=self._we)
        return self._once(
            clause, Unit.CHANCE, lambda each: each.winner == self._view.side, self._rules.target
        )

    def game_lost(self) -> Measure:
        def count(play_out: PlayOut) -> bool:
            return play_out.winner not in (None, self._view.side)

        clause = phrase(later("This hand loses {us} the game {amount}"), us=self._we)
        return self._once(clause, Unit.CHANCE, count, -self._rules.target)
