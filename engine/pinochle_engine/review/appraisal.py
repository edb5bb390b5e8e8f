"""Any cards that a player types in: their meld under each trump, and what a whole hand is worth bidding."""

import threading
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from pinochle_engine.ai import ContractChances
from pinochle_engine.language import tr
from pinochle_engine.review.commentary import why_chosen
from pinochle_engine.review.grading import hint_for
from pinochle_engine.review.odds import copy_values
from pinochle_engine.review.wording import action_name, chance_text
from pinochle_engine.rules import Action, Cards, Meld, Melds, Phase, Rules, Suit, count_melds
from pinochle_engine.rules.bidding import bids_above
from pinochle_engine.rules.events import Dealt, TurnBegan
from pinochle_engine.rules.melds import married_suits
from pinochle_engine.view import Table, View
from pinochle_engine.words.names import compass_names


class HandError(ValueError):
    """Cards that no hand can hold. Its text says why."""


def check_hand(cards: Cards, rules: Rules) -> None:
    for card, count in Counter(cards).items():
        if card.rank not in rules.ranks:
            raise HandError(tr("this game has no {card}", card=card.spoken))
        if count > rules.copies:
            raise HandError(
                tr(
                    "the {card} is there {count} times, and the pack has {copies}",
                    card=card.spoken,
                    count=count,
                    copies=rules.copies,
                )
            )
    if len(cards) > rules.hand_size:
        raise HandError(
            tr("that is {count} cards, and a hand has {size}", count=len(cards), size=rules.hand_size)
        )


def melds_under(cards: Cards, trump: Suit, rules: Rules) -> Melds:
    """Where a second copy of a meld has no value of its own, each copy is listed as a meld."""
    rows = {kind: copy_values(row, rules.copies) for kind, row in rules.meld_values.items()}
    melds: list[Meld] = []
    for meld in count_melds(cards, trump, replace(rules, meld_values=rows)):
        row = rules.meld_values[meld.kind]
        single = Meld(meld.kind, 1, tuple(dict.fromkeys(meld.cards)), row[0])
        melds += [meld] if meld.copies <= len(row) else [single] * meld.copies
    return tuple(melds)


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
    bids = bids_above(view.rules, table.bid)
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
