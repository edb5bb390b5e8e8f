"""Deals, and the shuffle that makes them."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

from pinochle_engine.language import later, plural, tr
from pinochle_engine.rules.cards import Cards, Seat, as_cards, written
from pinochle_engine.rules.checks import as_count, as_seat, as_whole, is_list, quoted
from pinochle_engine.rules.ruleset import Rules, as_rules

T = TypeVar("T")

_WORD = 2**32
_LOWEST_SCORE = -10_000_000


class DealError(ValueError):
    """Cards that cannot have been dealt."""


@dataclass(frozen=True)
class Deal:
    dealer: Seat
    cards: tuple[Cards, ...]
    stock: Cards = ()
    """First the card turned for trump, then the others in drawing order."""
    widow: Cards = ()

    def __post_init__(self) -> None:
        if not is_list(self.cards):
            raise DealError(tr("a deal needs cards for each seat, not {value}", value=quoted(self.cards)))
        object.__setattr__(self, "dealer", as_count(self.dealer, "dealer", error=DealError))
        object.__setattr__(self, "cards", tuple(as_cards(cards, DealError) for cards in self.cards))
        object.__setattr__(self, "stock", as_cards(self.stock, DealError))
        object.__setattr__(self, "widow", as_cards(self.widow, DealError))


def _words(key: str) -> Iterator[int]:
    """An endless stream of 32-bit numbers that is the same on every machine and every Python."""
    for block in count():
        digest = hashlib.sha256(f"pinochle {key} {block}".encode()).digest()
        yield from (int.from_bytes(digest[at : at + 4], "big") for at in range(0, len(digest), 4))


class Dice:
    """Chance that follows from a key."""

    def __init__(self, key: str) -> None:
        self._words = _words(key)

    def below(self, limit: int) -> int:
        """Every number under `limit` is equally likely: words from the uneven tail are thrown away."""
        return next(word for word in self._words if word < _WORD - _WORD % limit) % limit

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """By Fisher and Yates."""
        mixed = list(items)
        for last in range(len(mixed) - 1, 0, -1):
            other = self.below(last + 1)
            mixed[last], mixed[other] = mixed[other], mixed[last]
        return mixed


def _spelled(seed: int | str) -> str:
    """A seed such as 7.0 is refused, since it would give other cards than 7."""
    return seed if isinstance(seed, str) else str(as_whole(seed, DealError))


def first_dealer(rules: Rules, seed: int) -> Seat:
    seats = as_rules(rules).seats
    return Dice(f"dealer {_spelled(seed)}").below(seats)


def shuffled_deal(rules: Rules, seed: int, number: int, dealer: Seat) -> Deal:
    """Hand `number` (from 0) of the game with this seed."""
    number = as_count(number, "number", error=DealError)
    pack = Dice(f"deal {_spelled(seed)} {number}").shuffled(as_rules(rules).pack)
    size = rules.hand_size
    cards = tuple(tuple(sorted(pack[seat * size : (seat + 1) * size])) for seat in range(rules.seats))
    rest = tuple(pack[rules.seats * size :])
    stock, widow = rest[: rules.stock_size], rest[rules.stock_size :]
    return Deal(as_seat(dealer, rules.seats), cards, stock, widow)


def starting_scores(rules: Rules, scores: Sequence[int] | None) -> tuple[int, ...]:
    """The scores with which a game may begin; none are zeros. Raises `DealError`."""
    if scores is None or (isinstance(scores, tuple | list) and not scores):
        return (0,) * rules.sides
    if not isinstance(scores, Sequence) or not is_list(scores) or len(scores) != rules.sides:
        text = later("start_scores needs one score for each of {sides} sides, not {value}")
        raise DealError(tr(text, sides=rules.sides, value=quoted(scores)))
    low = _LOWEST_SCORE if rules.has_auction else 0
    if any(not low <= as_whole(score, DealError) < rules.target for score in scores):
        text = later("start_scores must be from {low} to {high}, not {value}")
        raise DealError(tr(text, low=low, high=rules.target - 1, value=quoted(scores)))
    return tuple(map(as_whole, scores))


def check_deal(rules: Rules, deal: Deal) -> None:
    """Raise `DealError` unless the deal is exactly the game's pack."""
    if not isinstance(deal, Deal):
        raise DealError(tr("{value} is not a Deal", value=quoted(deal)))
    if deal.dealer not in range(rules.seats):
        text = later("the dealer must be a seat from 0 to {last}, not {seat}")
        raise DealError(tr(text, last=rules.seats - 1, seat=deal.dealer))
    if len(deal.cards) != rules.seats:
        text = plural(
            "there are cards for {count} seat, not {seats}", "there are cards for {count} seats, not {seats}"
        )
        raise DealError(tr(text, count=len(deal.cards), seats=rules.seats))
    piles = [(tr("seat {seat}", seat=seat), cards, rules.hand_size) for seat, cards in enumerate(deal.cards)]
    piles += [(tr("the stock"), deal.stock, rules.stock_size), (tr("the widow"), deal.widow, rules.widow)]
    for pile, cards, size in piles:
        if len(cards) != size:
            text = plural("{pile} has {count} card, not {size}", "{pile} has {count} cards, not {size}")
            raise DealError(tr(text, pile=pile, count=len(cards), size=size))
    dealt = Counter(card for cards in (*deal.cards, deal.stock, deal.widow) for card in cards)
    pack = Counter(rules.pack)
    if dealt != pack:
        extra, missing = written(sorted(dealt - pack)), written(sorted(pack - dealt))
        text = later("the cards are not one pack: too many {extra}, too few {missing}")
        raise DealError(tr(text, extra=extra, missing=missing))
