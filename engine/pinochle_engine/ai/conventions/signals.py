"""The one signal in the play: a jack on partner's ace shows an ace, and asks for the suit again."""

from collections.abc import Sequence

from pinochle_engine.ai.conventions.bids import JACK_ASKS
from pinochle_engine.rules import Card, Cards, Rank, Seat, Suit
from pinochle_engine.rules.tricks import Played
from pinochle_engine.tactics.knowledge import failed_to_follow
from pinochle_engine.view import Table, View


def _is_agreed(table: Table, seat: Seat) -> bool:
    return JACK_ASKS.is_in_force(table.rules, table.agreements[table.rules.side_of(seat)])


def _asking_card(table: Table, plays: Sequence[Played], seat: Seat) -> Card | None:
    """The jack by which the seat would ask, if its partner led a plain ace that has not been trumped."""
    if not plays or not _is_agreed(table, seat) or plays[0].seat != table.rules.partner_of(seat):
        return None
    led = plays[0].card
    if led.rank is not Rank.ACE or any(play.card.suit == table.trump for play in plays):
        return None
    return Card(led.suit, Rank.JACK)


def suits_asked_for(table: Table, seat: Seat) -> set[Suit]:
    """The suits in which the seat has shown an ace by its jack, and has played none since."""
    asked: set[Suit] = set()
    for plays in (*(trick.plays for trick in table.tricks), table.trick) if _is_agreed(table, seat) else ():
        for place, (player, card) in enumerate(plays):
            if player == seat and card.rank is Rank.ACE:
                asked.discard(card.suit)
            elif player == seat and card == _asking_card(table, plays[:place], seat):
                asked.add(card.suit)
    return asked


def _was_led_back(table: Table, seat: Seat, suit: Suit) -> bool:
    """Whether the seat's last lead of the suit was a low one. If no ace came, the jack was forced."""
    leads = [trick.plays[0] for trick in table.tricks]
    ranks = [lead.card.rank for lead in leads if lead.seat == seat and lead.card.suit == suit]
    return ranks[-1] is not Rank.ACE


def cards_as_agreed(view: View, cards: Cards) -> Cards:
    """Of the playable cards, those that keep to the signal: all of them, where it has nothing to say."""
    if not _is_agreed(view.table, view.seat):
        return cards
    return (_follows(view, cards) if view.table.trick else _leads(view, cards)) or cards


def _follows(view: View, cards: Cards) -> Cards:
    """The jack is played with an ace behind it, and otherwise only when nothing else but an ace is left."""
    jack = _asking_card(view.table, view.table.trick, view.seat)
    if jack is None or jack not in cards:
        return cards
    has_ace = Card(jack.suit, Rank.ACE) in cards
    if has_ace and not failed_to_follow(jack.suit, view.table.tricks):
        return (jack,)
    return cards if has_ace else tuple(card for card in cards if card != jack)


def _leads(view: View, cards: Cards) -> Cards:
    """Plain aces may be cashed first. A jack is not believed once all the aces are accounted for."""
    table = view.table
    wanted = [
        suit
        for suit in suits_asked_for(table, view.rules.partner_of(view.seat))
        if Card(suit, Rank.ACE) in view.unseen
        and not failed_to_follow(suit, table.tricks)
        and not _was_led_back(table, view.seat, suit)
    ]
    if not any(card.suit in wanted for card in cards):
        return cards
    return tuple(
        card for card in cards if card.suit in wanted or (card.rank is Rank.ACE and card.suit != table.trump)
    )
