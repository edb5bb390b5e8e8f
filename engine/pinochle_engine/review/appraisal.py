"""Any cards that a player types in: their meld under each trump, and what a whole hand is worth bidding."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass

from pinochle_engine.ai import ContractChances
from pinochle_engine.language import plural, tr
from pinochle_engine.review.explanation import hint_for
from pinochle_engine.review.wording import action_name
from pinochle_engine.rules import Action, Cards, Phase, Rules, Suit
from pinochle_engine.rules.events import Dealt, TurnBegan
from pinochle_engine.rules.melds import check_in_pack, married_suits
from pinochle_engine.view import Table, View
from pinochle_engine.words.names import compass_names

_NEARLY_SURE, _SLIM = 0.9, 0.15  # the chances between which bids are worth a row
_FEWEST_ROWS = 3
_STRIDES = 1, 2, 3, 4, 5, 10, 20


class HandError(ValueError):
    """Cards that no hand can hold. Its text says why."""


def check_hand(cards: Cards, rules: Rules) -> None:
    check_in_pack(cards, rules, HandError)
    if len(cards) > rules.hand_size:
        text = plural(
            "that is {count} card, and a hand has {size}", "that is {count} cards, and a hand has {size}"
        )
        raise HandError(tr(text, count=len(cards), size=rules.hand_size))


def can_name(cards: Cards, trump: Suit, rules: Rules) -> bool:
    return not rules.marriage_needed or trump in married_suits(cards)


def can_bid_on(cards: Cards, rules: Rules) -> bool:
    return rules.has_auction and len(cards) == rules.hand_size


@dataclass(frozen=True)
class BidAdvice:
    """For the first to speak, at the start of a game."""

    action: Action
    headline: str
    lines: tuple[str, ...]
    chances: Mapping[Suit, ContractChances]


def bids_to_show(view: View, chances: Mapping[Suit, ContractChances], count: int) -> tuple[int, ...]:
    """The lowest bid that is open or standing, and others spread over where the best suit's chance falls."""
    table = view.table
    if table.phase is Phase.TRUMP and table.bid is not None:
        return (table.bid,)
    bids = table.open_bids

    def chance(bid: int) -> float:
        return max((each.chance(bid) for each in chances.values()), default=0)

    first = max((at for at, bid in enumerate(bids) if chance(bid) >= _NEARLY_SURE), default=0)
    last = max((at for at, bid in enumerate(bids) if chance(bid) >= _SLIM), default=0)
    rows = count - (first > 0)
    stride = next(size for size in (*_STRIDES, len(bids)) if size * rows > last - first)
    return (*bids[: first > 0], *bids[first : max(last + stride, _FEWEST_ROWS) : stride][:rows])


def opening_view(cards: Cards, rules: Rules) -> View:
    table = Table.before_deal(rules, rules.seats - 1, (0,) * rules.sides)
    return View(0, table).after([Dealt(0, tuple(sorted(cards))), TurnBegan(0, Phase.BIDDING)])


def advise_bid(cards: Cards, rules: Rules, cancel: threading.Event | None = None) -> BidAdvice:
    view = opening_view(cards, rules)
    hint, explanation = hint_for(view, cancel)
    lines = explanation.paragraphs(compass_names(rules))
    return BidAdvice(hint.action, action_name(view, hint.action), tuple(lines), hint.verdict.chances(cancel))
