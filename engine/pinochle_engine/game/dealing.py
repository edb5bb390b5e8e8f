"""Deals, and the shuffle that makes them."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from pinochle_engine.language import tr
from pinochle_engine.rules.cards import Cards, Seat, written
from pinochle_engine.rules.ruleset import Rules

_WORD = 2**32


class DealError(ValueError):
    """Cards that cannot have been dealt."""


@dataclass(frozen=True)
class Deal:
    dealer: Seat
    cards: tuple[Cards, ...]
    stock: Cards = ()
    """First the card turned for trump, then the others in drawing order."""


def _words(key: str) -> Iterator[int]:
    """An endless stream of 32-bit numbers that is the same on every machine and every Python."""
    for block in count():
        digest = hashlib.sha256(f"pinochle {key} {block}".encode()).digest()
        yield from (int.from_bytes(digest[at : at + 4], "big") for at in range(0, len(digest), 4))


def _below(limit: int, words: Iterator[int]) -> int:
    """Every number under `limit` is equally likely: words from the uneven tail are thrown away."""
    return next(word for word in words if word < _WORD - _WORD % limit) % limit


def first_dealer(rules: Rules, seed: int) -> Seat:
    return _below(rules.seats, _words(f"dealer {seed}"))


def shuffled_deal(rules: Rules, seed: int, number: int, dealer: Seat) -> Deal:
    """Hand `number` (from 0) of the game with this seed, by a Fisher-Yates shuffle."""
    pack, words = list(rules.pack), _words(f"deal {seed} {number}")
    for last in range(len(pack) - 1, 0, -1):
        other = _below(last + 1, words)
        pack[last], pack[other] = pack[other], pack[last]
    size = rules.hand_size
    cards = tuple(tuple(sorted(pack[seat * size : (seat + 1) * size])) for seat in range(rules.seats))
    return Deal(dealer, cards, tuple(pack[rules.seats * size :]))


def check_deal(rules: Rules, deal: Deal) -> None:
    """Raise `DealError` unless the deal is exactly the game's pack."""
    if deal.dealer not in range(rules.seats):
        raise DealError(tr("the dealer must be a seat from 0 to {last}", last=rules.seats - 1))
    if len(deal.cards) != rules.seats:
        raise DealError(
            tr("there are cards for {count} seats, not {seats}", count=len(deal.cards), seats=rules.seats)
        )
    for seat, cards in enumerate(deal.cards):
        if len(cards) != rules.hand_size:
            size = rules.hand_size
            raise DealError(
                tr("seat {seat} has {count} cards, not {size}", seat=seat, count=len(cards), size=size)
            )
    if len(deal.stock) != rules.stock_size:
        raise DealError(
            tr("the stock has {count} cards, not {size}", count=len(deal.stock), size=rules.stock_size)
        )
    dealt, pack = Counter(card for cards in (*deal.cards, deal.stock) for card in cards), Counter(rules.pack)
    if dealt != pack:
        extra, missing = written(sorted(dealt - pack)), written(sorted(pack - dealt))
        raise DealError(
            tr(
                "the cards are not one pack: too many {extra}, too few {missing}",
                extra=extra,
                missing=missing,
            )
        )
