"""A position as the seat whose turn it is reads it: whose trick it is, what is out, and what is safe."""

from collections.abc import Iterable
from functools import cached_property

from pinochle_engine.rules import Card, Cards, Play, Rank, Seat, Suit
from pinochle_engine.rules.tricks import Played, beats, winning
from pinochle_engine.tactics.knowledge import failed_to_follow, might_hold, of_suit, own_cards, still_out
from pinochle_engine.view import View


def playable_cards(view: View) -> Cards:
    return tuple(dict.fromkeys(action.card for action in view.legal if isinstance(action, Play)))


class Reading:
    """`among` narrows the cards to choose from. Unless it `recalls_pass`, it forgets what it sent partner."""

    def __init__(self, view: View, among: Iterable[Card] = (), *, recalls_pass: bool = True) -> None:
        self.view, self.table, self.rules, self.seat = view, view.table, view.rules, view.seat
        self._among, self._recalls_pass = tuple(among), recalls_pass
        self._might_hold: dict[Seat, Cards] = {}

    @property
    def trump(self) -> Suit:
        assert self.table.trump is not None
        return self.table.trump

    @property
    def partner(self) -> Seat | None:
        return self.rules.partner_of(self.seat) if self.rules.has_partners else None

    @property
    def defending(self) -> bool:
        return self.table.bidders not in (None, self.view.side)

    @cached_property
    def enemies(self) -> list[Seat]:
        """The seats to beat. Of three, the two defenders have only the bidder."""
        others = (seat for seat in range(self.rules.seats) if self.rules.side_of(seat) != self.view.side)
        return [
            seat for seat in others if not self.defending or self.rules.side_of(seat) == self.table.bidders
        ]

    @property
    def stock_just_ended(self) -> bool:
        return self.rules.has_stock and len(self.table.tricks) * self.rules.seats == self.rules.stock_size

    # The seat's own cards.

    @cached_property
    def cards(self) -> Cards:
        """Those that it may play, from the lowest to the highest, with trumps last."""
        cards = self._among or playable_cards(self.view)
        return tuple(sorted(cards, key=lambda card: (card.suit == self.trump, -card.rank)))

    @property
    def side_cards(self) -> Cards:
        return tuple(card for card in self.cards if card.suit != self.trump)

    @cached_property
    def own(self) -> Cards:
        return own_cards(self.view)

    def held(self, suit: Suit) -> Cards:
        return of_suit(suit, self.own)

    def is_counter(self, card: Card) -> bool:
        """A card worth more than a third of an ace: under 11-10-4-3-2 a king is one, and a queen is not."""
        return 3 * self.rules.value(card) > self.rules.card_values[Rank.ACE]

    # The other seats' cards.

    @cached_property
    def out(self) -> Cards:
        return still_out(self.view)

    def left_in(self, suit: Suit) -> int:
        return len(of_suit(suit, self.out))

    @property
    def trumps_out(self) -> int:
        """Those that another seat has buried do not count."""
        return self.left_in(self.trump) - (0 if self.view.buried else self.table.buried_trumps or 0)

    def above(self, card: Card) -> Cards:
        """The higher cards of its suit that are still out, the highest first."""
        return tuple(other for other in of_suit(card.suit, self.out) if other.rank < card.rank)

    def is_top(self, card: Card) -> bool:
        return not self.above(card)

    def might_hold(self, seat: Seat, suit: Suit) -> Cards:
        if seat not in self._might_hold:
            self._might_hold[seat] = might_hold(self.view, seat, recalls_pass=self._recalls_pass)
        return of_suit(suit, self._might_hold[seat])

    def must_trump(self, seat: Seat, suit: Suit) -> bool:
        """Whether the seat is known to be out of this side suit, and may have a trump."""
        return not self.might_hold(seat, suit) and bool(self.might_hold(seat, self.trump))

    @property
    def enemy_may_have_trump(self) -> bool:
        return any(self.might_hold(seat, self.trump) for seat in self.enemies)

    def shown_winners(self, seat: Seat, suit: Suit) -> Cards:
        return tuple(filter(self.is_top, of_suit(suit, self.table.exposed[seat])))

    def are_equals(self, one: Card, other: Card) -> bool:
        """They count the same, and no card out or on the trick is between them, or is the twin of either."""
        high, low = sorted((one.rank, other.rank))
        rivals = of_suit(one.suit, (*self.out, *(play.card for play in self.table.trick)))
        return self._count_alike(one, other) and not any(high <= card.rank <= low for card in rivals)

    def is_no_worse(self, card: Card, other: Card) -> bool:
        """It is the other's equal; or it counts the same and is lower, and neither can take the trick."""
        if self.table.trick and card.rank >= other.rank and not self.takes(other):
            return self._count_alike(card, other)
        return self.are_equals(card, other)

    def _count_alike(self, one: Card, other: Card) -> bool:
        return one.suit == other.suit and self.rules.value(one) == self.rules.value(other)

    # The trick.

    @cached_property
    def to_come(self) -> list[Seat]:
        """The seats that play to this trick after this one."""
        steps = range(1, self.rules.seats - len(self.table.trick))
        return [self.rules.left_of(self.seat, step) for step in steps]

    @cached_property
    def opponents(self) -> list[Seat]:
        """Those that have still to play to this trick."""
        return [seat for seat in self.to_come if seat != self.partner]

    @property
    def led(self) -> Suit:
        return self.table.trick[0].card.suit

    @cached_property
    def best(self) -> Played:
        """The card that is winning the trick so far, and who played it."""
        return winning(self.table.trick, self.trump)

    @property
    def is_partners_trick(self) -> bool:
        return self.best.seat == self.partner

    def takes(self, card: Card) -> bool:
        """Whether it beats all that has been played to the trick so far."""
        return beats(card, self.best.card, self.trump)

    @cached_property
    def takers(self) -> Cards:
        return tuple(filter(self.takes, self.cards))

    def opponent_may_play(self, card: Card) -> bool:
        return any(card in self.might_hold(seat, card.suit) for seat in self.opponents)

    @property
    def opponent_may_have_trump(self) -> bool:
        return any(self.might_hold(seat, self.trump) for seat in self.opponents)

    def is_sure(self, card: Card) -> bool:
        """Whether no opponent can beat the card, unless by a void that has not yet shown itself."""
        return self.holds_against(self.opponents, card)

    def holds_against(self, seats: Iterable[Seat], card: Card) -> bool:
        led = self.led if self.table.trick else card.suit
        replies = (self.might_hold(seat, led) or self.might_hold(seat, self.trump) for seat in seats)
        return not any(beats(reply, card, self.trump) for cards in replies for reply in cards)

    @property
    def next_seat_may_be_void(self) -> bool:
        """Whether it may well be out of the suit led."""
        left = self.rules.left_of(self.seat)
        if of_suit(self.led, self.table.exposed[left]):
            return False
        return self.is_short(self.led) or not self.might_hold(left, self.led)

    def is_short(self, suit: Suit) -> bool:
        """Whether so few of the suit are out that somebody is likely to trump it."""
        return self.left_in(suit) < 2 * self.rules.copies

    @property
    def is_decided(self) -> bool:
        """Whether the card that is winning should hold, allowing for voids that have not shown yet."""
        best, led, later = self.best.card, self.led, self.to_come
        if not later:
            return True
        if best.suit == led and any(
            self.takes(card) for seat in later for card in self.might_hold(seat, led)
        ):
            return False
        if best.suit == self.trump and (led == self.trump or self.is_top(best)):
            return True
        rounds = sum(trick.plays[0].card.suit == led for trick in self.table.tricks)
        known_void = failed_to_follow(led, self.table.tricks).intersection(later)
        return not known_void and rounds < self.rules.copies // 2 and not self.next_seat_may_be_void
