"""What a player with a perfect memory would know for certain, from public facts and their own cards."""

from dataclasses import dataclass

from pinochle_engine.rules import Cards, Seat, Suit
from pinochle_engine.rules.cards import without
from pinochle_engine.view import Table, View


@dataclass(frozen=True)
class Memory:
    """The same for every seat. Tuples of tuples are by seat."""

    gone: Cards
    """Played, the trick on the table included."""
    shown: tuple[Cards, ...]
    """Seen by everybody in a hand or in its meld, and not played since."""
    voids: tuple[frozenset[Suit], ...]
    """The suits that a seat has proved itself out of, by failing to follow or to trump."""


def remember(table: Table) -> Memory:
    rules = table.rules
    tricks = [*(trick.plays for trick in table.tricks), table.trick]
    voids: list[set[Suit]] = [set() for _ in range(rules.seats)]
    for plays in tricks[rules.stock_size // rules.seats :]:  # while a stock lasts, nobody has to follow
        for seat, card in plays[1:]:
            if card.suit != plays[0].card.suit:
                voids[seat].add(plays[0].card.suit)
                if table.trump is not None and card.suit != table.trump:
                    voids[seat].add(table.trump)
    shown = (
        tuple(sorted([*cards, *(laid.card for laid in spread)]))
        for cards, spread in zip(table.exposed, table.spreads, strict=True)
    )
    gone = tuple(sorted(play.card for plays in tricks for play in plays))
    return Memory(gone, tuple(shown), tuple(map(frozenset, voids)))


def own_cards(view: View) -> Cards:
    """The seat's hand and its cards on the table."""
    return tuple(sorted([*view.cards, *(laid.card for laid in view.table.spreads[view.seat])]))


def still_out(view: View) -> Cards:
    """The cards that are neither played, nor this seat's own, nor buried by it."""
    return without(view.rules.pack, [*remember(view.table).gone, *own_cards(view), *view.buried])


def might_hold(view: View, seat: Seat, memory: Memory) -> Cards:
    """Every card that another seat could play, for all that this seat knows."""
    table = view.table
    elsewhere = (
        card for other, cards in enumerate(table.exposed) if other not in (seat, view.seat) for card in cards
    )
    hidden = (card for card in without(view.unseen, elsewhere) if card.suit not in memory.voids[seat])
    return (*hidden, *(laid.card for laid in table.spreads[seat]))
