"""What a player with a perfect memory knows for certain about where the cards are."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from pinochle_engine.rules import CARDS, Card, Cards, Seat, Suit
from pinochle_engine.rules.cards import joined, without
from pinochle_engine.rules.tricks import Played, Trick, playable, winning
from pinochle_engine.view import Table, View


def of_suit(suit: Suit | None, cards: Iterable[Card]) -> Cards:
    return tuple(card for card in cards if card.suit == suit)


def plays_of(table: Table) -> list[Played]:
    return [*(play for trick in table.tricks for play in trick.plays), *table.trick]


def played_by(table: Table, seat: Seat) -> Cards:
    return tuple(play.card for play in plays_of(table) if play.seat == seat)


def passed_to_partner(view: View) -> Cards:
    """The cards that partner holds, or has played, because this seat passed them."""
    return view.gave if view.seat == view.table.bidder else without(view.gave, view.received)


def own_cards(view: View) -> Cards:
    """The seat's hand and its cards on the table."""
    return joined(view.cards, (laid.card for laid in view.table.spreads[view.seat]))


def still_out(view: View) -> Cards:
    """The cards that are neither played, nor this seat's own, nor buried by it."""
    gone = (play.card for play in plays_of(view.table))
    return without(view.rules.pack, [*gone, *own_cards(view), *view.buried])


def failed_to_follow(suit: Suit, tricks: Iterable[Trick]) -> set[Seat]:
    """The seats that trumped or discarded when the suit was led to one of these tricks."""
    rounds = (trick.plays for trick in tricks if trick.plays[0].card.suit == suit)
    return {seat for plays in rounds for seat, card in plays if card.suit != suit}


def ruled_out(table: Table, seat: Seat) -> set[Card]:
    """The cards that a seat cannot hold, because the rules would have made it play one of them."""
    rules, trump, lacking = table.rules, table.trump, set[Card]()
    if trump is None:
        return lacking
    tricks = [*(trick.plays for trick in table.tricks), table.trick]
    for leader, lead in tricks[0][:1] if rules.lead_trump else ():
        if leader == seat and lead.suit != trump:
            lacking.update(of_suit(trump, CARDS))
    for plays in tricks[rules.stock_size // rules.seats :]:  # while a stock lasts, nobody has to follow
        for place, (player, card) in enumerate(plays):
            if place and player == seat:
                so_far = plays[0], winning(plays[:place], trump)
                lacking.update(_owed_before(card, so_far, trump, rules.beat_only_in_trump, rules.never_beat))
    return lacking


@cache
def _owed_before(
    card: Card, trick: tuple[Played, ...], trump: Suit, beat_only_in_trump: bool, never_beat: bool
) -> Cards:
    """The cards with any of which in the hand it would be illegal to play `card` to the trick."""
    duties = {"beat_only_in_trump": beat_only_in_trump, "never_beat": never_beat}
    return tuple(other for other in CARDS if card not in playable((card, other), trick, trump, **duties)[0])


def might_hold(view: View, seat: Seat, *, recalls_pass: bool = True) -> Cards:
    """Every card that another seat could play: not ruled out, nor shown by a third seat or passed to it."""
    table, partner = view.table, view.rules.partner_of(view.seat)
    placed = list(map(Counter, table.exposed))
    if recalls_pass:
        placed[partner] |= Counter(without(passed_to_partner(view), played_by(table, partner)))
    thirds = (cards for other, cards in enumerate(placed) if other not in (seat, view.seat))
    loose, lacking = without(view.unseen, sum(thirds, Counter[Card]()).elements()), ruled_out(table, seat)
    return (*(card for card in loose if card not in lacking), *(laid.card for laid in table.spreads[seat]))


@dataclass(frozen=True)
class Memory:
    """What everybody at the table knows. Tuples of tuples are by seat."""

    gone: Cards
    """Played, the trick on the table included."""
    shown: tuple[Cards, ...]
    """Seen by everybody in a hand or in its meld, and not played since."""
    voids: tuple[frozenset[Suit], ...]
    """The suits that a seat has proved itself out of."""


def remember(table: Table) -> Memory:
    seats = range(table.rules.seats)
    lacking = [ruled_out(table, seat) for seat in seats]
    return Memory(
        tuple(sorted(play.card for play in plays_of(table))),
        tuple(joined(table.exposed[seat], (laid.card for laid in table.spreads[seat])) for seat in seats),
        tuple(frozenset(suit for suit in Suit if cards >= set(of_suit(suit, CARDS))) for cards in lacking),
    )
