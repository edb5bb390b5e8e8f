"""What a partner expects: the meld bids, and the manners of card play."""

from pinochle_engine.ai.kernel import core
from pinochle_engine.ai.knowledge import auction_of, plays_of
from pinochle_engine.ai.terms import has_meld_bids, terms_of
from pinochle_engine.language import tr
from pinochle_engine.rules import Card, Cards, Play, Rank
from pinochle_engine.rules.tricks import Played, winning
from pinochle_engine.view import Table, View


def bid_meaning(table: Table, index: int) -> str | None:
    """What call number `index` shows by the meld-bid convention, or None if it has no such meaning."""
    if not has_meld_bids(table.rules):
        return None
    index = range(len(table.calls))[index]
    amount = table.calls[index].amount
    if amount is None:
        return None
    auction = auction_of(table, terms_of(table.rules), index)
    shows = auction.meaning(amount)
    if shows > core.SAVES_DEALER:
        return tr(
            "A meld bid: the jump of {jump} shows about {meld} in meld, and asks partner to name trump.",
            jump=shows // 10,
            meld=shows,
        )
    if shows == core.SAVES_DEALER:
        return tr("The minimum from the dealer’s partner: it may only be saving the dealer from being stuck.")
    if shows == core.WANTS_CONTRACT:
        return tr("Wants the contract: it shows a good suit for trump, and says nothing about meld.")
    return tr("The dealer was stuck, so this bid shows nothing.")


def playable_cards(view: View) -> Cards:
    return tuple(dict.fromkeys(action.card for action in view.legal if isinstance(action, Play)))


def frowned_on(view: View) -> dict[Card, int]:
    """The cards that would make a good partner wince, and how much, in 50ths of all the counters.

    Medium never plays one if it has another. Hard must find that it gains that much.
    """
    table, rules = view.table, view.rules
    if rules.stock_size:
        return {}
    cards = playable_cards(view)
    if not table.trick:
        return _bad_leads(view, cards)
    assert table.trump is not None
    best = winning(table.trick, table.trump)
    takers = [card for card in cards if winning((*table.trick, Played(view.seat, card)), table.trump) != best]
    last = len(table.trick) == rules.seats - 1
    if len(takers) == len(cards):
        return {} if last else _finesses(view, cards)
    if takers:
        return {}
    counters = [card for card in cards if rules.value(card) * 3 > rules.card_values[Rank.ACE]]
    blanks = [card for card in cards if card not in counters]
    if not blanks:
        return {}
    if rules.side_of(best.seat) != view.side:
        return dict.fromkeys(counters, 1) if last or _safe(view, best.card) else {}
    spare = [card for card in counters if card.rank is not Rank.ACE and card.suit != table.trump]
    return dict.fromkeys(blanks, 1) if spare and (last or _safe(view, best.card)) else {}


def _bad_leads(view: View, cards: Cards) -> dict[Card, int]:
    table, rules = view.table, view.rules
    trumps = [card for card in cards if card.suit == table.trump]
    if len(trumps) == len(cards) or 2 * len(view.cards) <= rules.hand_size:
        return {}
    if view.side != table.bidders:  # the ace will take a trick later, and leading it does the bidder's work
        return {card: 1 for card in trumps if card.rank is Rank.ACE}
    if rules.copies > 2 and not table.tricks and not table.moon:  # twenty trumps cannot be drawn
        return dict.fromkeys(trumps, 1)
    return {}


def _finesses(view: View, cards: Cards) -> dict[Card, int]:
    """With an opponent still to play who may hold the ace, a ten that must win is better left at home."""
    led = view.table.trick[0].card.suit
    ace, ten = Card(led, Rank.ACE), Card(led, Rank.TEN)
    exposed = ace in cards and ten in cards and ace in view.unseen and led != view.table.trump
    return {ten: 1} if exposed else {}


def _safe(view: View, best: Card) -> bool:
    """Whether the trick is as good as decided: the top card of its suit, and a ruff is unlikely."""
    if any(card.suit == best.suit and card.rank < best.rank for card in view.unseen):
        return False
    if best.suit == view.table.trump:
        return True
    rounds = sum(trick.plays[0].card.suit == best.suit for trick in view.table.tricks)
    ruffed = any(
        play.card.suit != best.suit
        for trick in view.table.tricks
        if trick.plays[0].card.suit == best.suit
        for play in trick.plays
    )
    out = sum(card.suit == best.suit for card in view.unseen)
    return not ruffed and rounds < view.rules.copies // 2 and out >= 4


def expected_of(view: View, card: Card) -> Card:
    """Of cards that come to the same thing, the one that a good partner expects: the lowest.

    So kings go to partner's trick before tens. On lead it is the highest, which tells partner more.
    """
    rules, cards = view.rules, playable_cards(view)
    rivals = {
        *view.unseen,
        *(play.card for play in plays_of(view.table)[len(view.table.tricks) * rules.seats :]),
    }
    step = 1 if view.table.trick else -1
    if card in rivals:
        return card
    choice = card
    for rank in range(card.rank + step, len(Rank) if step > 0 else -1, step):
        other = Card(card.suit, Rank(rank))
        if other in rivals:
            break
        if other in cards and rules.value(other) == rules.value(card):
            choice = other
    return _king_first(view, choice, cards)


def _king_first(view: View, card: Card, cards: Cards) -> Card:
    """A ten that does not take the trick gives no more than the king, and is the better card to keep."""
    table, king = view.table, Card(card.suit, Rank.KING)
    if not table.trick or card.rank is not Rank.TEN or king not in cards:
        return card
    assert table.trump is not None
    takes = winning((*table.trick, Played(view.seat, card)), table.trump).seat == view.seat
    return king if not takes and view.rules.value(king) == view.rules.value(card) else card
