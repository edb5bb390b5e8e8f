"""The manners of card play: what a good partner expects, and what would make one wince."""

from enum import IntEnum

from pinochle_engine.ai.search.positions import public_state
from pinochle_engine.rules import Card, Cards, Play, Rank, Seat
from pinochle_engine.rules.tricks import Played, winning
from pinochle_engine.tactics.knowledge import plays_of
from pinochle_engine.view import View


class Objection(IntEnum):
    """What Hard must find that a card gains before it plays it, in 50ths of all the counters."""

    SLIGHT = 1
    DOUBTFUL = 2
    BLUNDER = 20


def playable_cards(view: View) -> Cards:
    return tuple(dict.fromkeys(action.card for action in view.legal if isinstance(action, Play)))


def objections(view: View) -> dict[Card, Objection]:
    """Medium plays the card with the least. In the last tricks the count of the hand may excuse any."""
    if view.rules.stock_size or view.table.moon:
        return {}
    cards = playable_cards(view)
    if not view.rules.has_partners:
        return _against_the_bidder(view, cards)
    found = _bad_follows(view, cards) if view.table.trick else _bad_leads(view, cards)
    return found if 3 * len(view.cards) > view.rules.hand_size else dict.fromkeys(found, Objection.DOUBTFUL)


def _counters(view: View, cards: Cards) -> list[Card]:
    """The cards worth more than a third of an ace."""
    return [card for card in cards if view.rules.value(card) * 3 > view.rules.card_values[Rank.ACE]]


def _against_the_bidder(view: View, cards: Cards) -> dict[Card, Objection]:
    """Three-handed: while he may yet be set, a defender gives a counter to the other's sure trick."""
    table, rules = view.table, view.rules
    if not table.trick or view.seat == table.bidder or table.out_of_reach:
        return {}
    assert table.trump is not None and table.bidders is not None and table.needed is not None
    best, counters = winning(table.trick, table.trump), table.counters
    takes = any(winning((*table.trick, Played(view.seat, card)), table.trump) != best for card in cards)
    in_doubt = 2 * (table.needed - counters[table.bidders]) > rules.total_counters - sum(counters)
    if takes or best.seat == table.bidder or not in_doubt or not _safe(view, best.card):
        return {}
    gifts = [
        card for card in _counters(view, cards) if card.rank is not Rank.ACE and card.suit != table.trump
    ]
    return {card: Objection.SLIGHT for card in cards if gifts and card not in gifts}


def _bad_leads(view: View, cards: Cards) -> dict[Card, Objection]:
    table, rules = view.table, view.rules
    trumps = [card for card in view.cards if card.suit == table.trump]
    if len(trumps) == len(view.cards) or 2 * len(view.cards) <= rules.hand_size:
        return {}
    found = {
        card: Objection.DOUBTFUL
        for card in cards
        if card.rank is Rank.TEN and card not in trumps and _lurks(view, Card(card.suit, Rank.ACE))
    }
    if view.side != table.bidders:  # a guarded ace wins later, and leading it does the bidder's work
        aces = [card for card in trumps if card.rank is Rank.ACE]
        found |= dict.fromkeys(aces, Objection.BLUNDER if len(trumps) > len(aces) else Objection.DOUBTFUL)
    elif rules.copies > 2 and not table.tricks:  # twenty trumps cannot be drawn
        found |= dict.fromkeys(
            trumps, Objection.BLUNDER if 2 * len(trumps) < rules.hand_size else Objection.DOUBTFUL
        )
    return found


def _bad_follows(view: View, cards: Cards) -> dict[Card, Objection]:
    table, rules = view.table, view.rules
    assert table.trump is not None
    best = winning(table.trick, table.trump)
    takers = [card for card in cards if winning((*table.trick, Played(view.seat, card)), table.trump) != best]
    if takers:
        return _finesses(view, cards) if len(takers) == len(cards) else {}
    counters = _counters(view, cards)
    blanks = [card for card in cards if card not in counters]
    # A discard may be kept for its length, so only the choice within one suit is plain.
    gravity = Objection.BLUNDER if len({card.suit for card in cards}) == 1 else Objection.DOUBTFUL
    aces = [card for card in cards if card.rank is Rank.ACE]
    found = dict.fromkeys(aces if len(aces) < len(cards) else (), gravity)
    if rules.side_of(best.seat) != view.side:
        lost = rules.partner_of(view.seat) not in _still_to_play(view) or _safe(view, best.card)
        return found | dict.fromkeys(counters if lost and blanks else (), gravity)
    spare = [card for card in counters if card not in aces and card != Card(table.trump, Rank.TEN)]
    if not _safe(view, best.card):
        return found
    if not spare:  # whether an ace is better given or kept is for card sense to say
        return {}
    return found | dict.fromkeys(blanks, Objection.DOUBTFUL if cards[0].suit == table.trump else gravity)


def _finesses(view: View, cards: Cards) -> dict[Card, Objection]:
    """With an opponent still to play who may hold an ace, take with our own and risk no other counter."""
    table = view.table
    ace = Card(table.trick[0].card.suit, Rank.ACE)
    if ace not in cards or ace.suit == table.trump or not _lurks(view, ace) or _ruff_likely(view):
        return {}
    if len(_still_to_play(view)) > 1:
        return {card: Objection.DOUBTFUL for card in cards if card.rank is Rank.TEN}
    return {card: Objection.BLUNDER for card in cards if card.rank in (Rank.TEN, Rank.KING)}


def _still_to_play(view: View) -> list[Seat]:
    return [
        view.rules.left_of(view.seat, step) for step in range(1, view.rules.seats - len(view.table.trick))
    ]


def _may_hold(view: View, seat: Seat, card: Card) -> bool:
    exposed = view.table.exposed
    placed = sum(cards.count(card) for other, cards in enumerate(exposed) if other != view.seat)
    loose = view.unseen.count(card) > placed and bool(public_state(view).possible[seat] >> card.code & 1)
    return loose or card in exposed[seat]


def _lurks(view: View, card: Card) -> bool:
    """Whether an opponent who is still to play may hold this card."""
    opponents = (seat for seat in _still_to_play(view) if view.rules.side_of(seat) != view.side)
    return any(_may_hold(view, seat, card) for seat in opponents)


def _ruff_likely(view: View) -> bool:
    """Whether the next seat may well be out of the suit led. It is on the other side."""
    table, left = view.table, view.rules.left_of(view.seat)
    led = table.trick[0].card.suit
    if any(card.suit == led for card in table.exposed[left]):
        return False
    out = [card for card in view.unseen if card.suit == led]
    return len(out) < 2 * view.rules.copies or not any(_may_hold(view, left, card) for card in set(out))


def _safe(view: View, best: Card) -> bool:
    """Whether the trick is as good as decided: nobody is left to play, or none is likely to beat `best`."""
    table, later = view.table, _still_to_play(view)
    if not later:
        return True
    higher = {card for card in view.unseen if card.suit == best.suit and card.rank < best.rank}
    led = table.trick[0].card.suit
    if best.suit == led and any(_may_hold(view, seat, card) for seat in later for card in higher):
        return False
    if best.suit == table.trump and (led == table.trump or not higher):
        return True
    rounds = sum(trick.plays[0].card.suit == led for trick in table.tricks)
    ruffed = any(
        play.card.suit != led and play.seat in later
        for trick in table.tricks
        if trick.plays[0].card.suit == led
        for play in trick.plays
    )
    return not ruffed and rounds < view.rules.copies // 2 and not _ruff_likely(view)


def aces_to_cash(view: View) -> list[Card]:
    """The plain aces that a good player expects to see led now, before their suits can be trumped."""
    table = view.table
    if table.trick or view.rules.has_stock:
        return []
    spoilt = {
        trick.plays[0].card.suit
        for trick in table.tricks
        for play in trick.plays
        if play.card.suit != trick.plays[0].card.suit
    }
    return [
        card
        for card in playable_cards(view)
        if card.rank is Rank.ACE
        and card.suit not in (table.trump, *spoilt)
        and sum(other.suit == card.suit for other in view.unseen) >= 2 * view.rules.copies
    ]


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
    choice = card
    for rank in range(card.rank + step, len(Rank) if step > 0 else -1, step):
        other = Card(card.suit, Rank(rank))
        if card in rivals or other in rivals:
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
