"""Any cards that a player types in: their meld under each trump, and what a whole hand is worth bidding."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass

from pinochle_engine.ai import ContractChances
from pinochle_engine.language import tr
from pinochle_engine.review.commentary import why_chosen
from pinochle_engine.review.grading import hint_for
from pinochle_engine.review.wording import action_name, chance_text
from pinochle_engine.rules import Action, Cards, Phase, Rules, Suit
from pinochle_engine.rules.bidding import bids_above
from pinochle_engine.rules.events import Dealt, TurnBegan
from pinochle_engine.rules.melds import check_in_pack, married_suits
from pinochle_engine.view import Table, View
from pinochle_engine.words.names import compass_names


class HandError(ValueError):
    """Cards that no hand can hold. Its text says why."""


def check_hand(cards: Cards, rules: Rules) -> None:
    check_in_pack(cards, rules, HandError)
    if len(cards) > rules.hand_size:
        raise HandError(
            tr("that is {count} cards, and a hand has {size}", count=len(cards), size=rules.hand_size)
        )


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


def even_money(chances: ContractChances, rules: Rules) -> int | None:
    """The highest bid that is made at least half the time."""
    return max((bid for bid in bids_above(rules, None) if chances.chance(bid) >= 0.5), default=None)


def bids_to_show(view: View, chances: Mapping[Suit, ContractChances], count: int) -> tuple[int, ...]:
    """The lowest bid that is open or standing, and others up to where the best suit's chance runs out."""
    table = view.table
    if table.phase is Phase.TRUMP and table.bid is not None:
        return (table.bid,)
    bids = table.open_bids
    hopeful = [bid for bid in bids if any(each.chance(bid) >= 0.1 for each in chances.values())]
    step, span = view.rules.bid_steps[0][1], hopeful[-1] - bids[0] if hopeful else 0
    stride = next((step * size for size in (1, 2, 5, 10, 20) if step * size * count > span), step * 50)
    return (*bids[:1], *(bid for bid in bids[1:] if not bid % stride))[:count]


def opening_view(cards: Cards, rules: Rules) -> View:
    table = Table.before_deal(rules, rules.seats - 1, (0,) * rules.sides)
    return View(0, table).after([Dealt(0, tuple(sorted(cards))), TurnBegan(0, Phase.BIDDING)])


def advise_bid(cards: Cards, rules: Rules, cancel: threading.Event | None = None) -> BidAdvice:
    view = opening_view(cards, rules)
    hint = hint_for(view, cancel)
    action, chances = hint.played.action, hint.chances
    lines = why_chosen(hint, compass_names(rules), with_chance=False)
    if chances:
        suit = max(
            chances,
            key=lambda suit: (even_money(chances[suit], rules) or 0, chances[suit].chance(rules.min_bid)),
        )
        if limit := even_money(chances[suit], rules):
            text = tr(
                "In {suit}, bids up to {bid} are made at least half the time.",
                suit=suit.spoken,
                bid=rules.show(limit),
            )
        else:
            chance = chance_text(chances[suit].chance(rules.min_bid))
            text = tr(
                "Even in {suit}, the lowest bid is made only {chance} of the time.",
                suit=suit.spoken,
                chance=chance,
            )
        lines.insert(0, text)
    return BidAdvice(action, action_name(view, action), tuple(lines), chances)
