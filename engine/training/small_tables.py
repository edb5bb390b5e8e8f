"""Fits what goes with a network: hand strength, bidding, and the cards kept."""

import math
import random
from collections import Counter
from pathlib import Path

from pinochle_engine.ai import weights
from pinochle_engine.ai.kernel import core, inputs
from pinochle_engine.rules import CARDS, Rank, Rules, make_rules
from training import practice
from training.loops import loops

# Hands to fit from, and the pace at first; it falls to nothing.
_STRENGTH_HANDS, _STRENGTH_PACE = 100_000, 0.03
_KEPT_HANDS = 20_000
_STRENGTH_PASSES = 3  # the table guides the trump and the burial on which it is fitted, so it is fitted again
_STRIDES = 4, 3, 2, 1, 1
"""The steps by which boldness and the suit bonus are varied. A step of boldness is 2% of the counters."""
_MOST_TIMID = -16  # steps of boldness
_RIVALS_SPREAD = 3  # the rivals bid from so many steps too low to twice as many too high
_FIRST_BOLDNESS, _FIRST_SUIT_BONUS = -5, 4


def _in_pairs(first: list[int], second: list[int]) -> list[int]:
    return [number for pair in zip(first, second, strict=True) for number in pair]


def _strength(dealer: loops.ContractDealer) -> list[int]:
    """Leaves the table in the dealer's terms too. One hand in three is played in any suit at all."""
    fitter, rows = loops.StrengthFitter(), inputs.HAND_STRENGTH.rows
    fitter.weights = [float(practice.EVEN_SHARE)] * 2 * rows
    for _ in range(_STRENGTH_PASSES):
        for hand in range(_STRENGTH_HANDS):
            dealer.deal(core.UNKNOWN if hand % 3 else hand // 3 % core.SUITS)
            fitter.watch(dealer, _STRENGTH_PACE * (1 - hand / _STRENGTH_HANDS) ** 2)
        dealer.terms.strength = fitted = [round(weight) for weight in fitter.weights]
    return _in_pairs(fitted[:rows], fitted[rows:])


def _auction(rules: Rules, dealer: loops.ContractDealer) -> list[int]:
    """Improve one situation at a time against the habits so far, held by opponents of varying boldness."""
    ours, theirs, unit = dealer.terms, practice.terms_for(rules), rules.total_counters // 50
    trials = loops.AuctionTrials(dealer, core.ClubBidder(theirs, dealer.bidder.auction))
    boldness, bonus = [_FIRST_BOLDNESS * unit] * inputs.SITUATIONS, [_FIRST_SUIT_BONUS] * inputs.SITUATIONS

    def margin() -> int:
        ours.boldness, ours.suit_bonus = list(boldness), list(bonus)
        return trials.margin(_RIVALS_SPREAD * unit)

    usual = [situation for situation in range(inputs.SITUATIONS) if situation != inputs.OPEN_OR_DEAL_AGAIN]
    for all_pass, situations in ((False, usual), (True, [inputs.OPEN_OR_DEAL_AGAIN])):
        ours.all_pass = theirs.all_pass = all_pass
        for stride in _STRIDES:
            theirs.boldness, theirs.suit_bonus = list(boldness), list(bonus)
            best = margin()
            for situation in situations:
                # A better suit is never a reason to bid less.
                for table, step, least in ((boldness, stride * unit, _MOST_TIMID * unit), (bonus, stride, 0)):
                    start = table[situation]
                    for table[situation] in (max(start - step, least), start + step):
                        if (tried := margin()) > best:
                            best = tried
                            break
                    else:
                        table[situation] = start
    return _in_pairs(boldness, bonus)


def _cards_kept(network: core.Network, rng: random.Random) -> list[int]:
    """For each rank, plain then trump, the cost of its being in hand and not in the stock at halfway."""
    dealer, sense = practice.stock_dealer(make_rules("two_handed"), rng), core.CardSense(network)
    stock, halfway = dealer.stock, core.STOCK_CARDS // 2
    in_hand: Counter[int] = Counter()
    in_stock: Counter[int] = Counter()
    for _ in range(_KEPT_HANDS):
        dealer.deal()
        dealer.play_stock(0, sense, sense, halfway)
        kinds = [card.rank + len(Rank) * (card.suit == stock.trump) for card in CARDS]
        in_stock.update(kinds[card] for card in stock.pile[1:halfway])
        for mask in (stock.once[0] & ~stock.laid[0], stock.twice[0] & ~stock.laid[core.MARKS]):
            in_hand.update(kind for card, kind in enumerate(kinds) if mask >> card & 1)
    ratios = (in_stock[kind] / in_hand[kind] for kind in range(inputs.CARDS_KEPT.rows))
    return [round(core.COST_SCALE * math.log(ratio)) for ratio in ratios]


def fit(name: str, seed: int, folder: Path, *, replace: bool) -> None:
    """No match guards these, so one that suits the present layout is written over only if told to."""
    network = core.Network(weights.read(f"network_{name}"))

    def write(table: str, numbers: list[int]) -> None:
        weights.write(table, numbers, f"python -m training tables {name} --seed {seed}", folder)
        print(f"{table} is written.", flush=True)

    def is_due(table: str) -> bool:
        try:
            weights.read(table, folder)
        except weights.WeightsError:
            return True
        if not replace:
            print(f"{table} stays; --replace fits it again.")
        return replace

    if name == "with_stock":
        if is_due("kept_with_stock"):
            write("kept_with_stock", _cards_kept(network, random.Random(seed)))
        return
    for settings in practice.exchanges(name):
        rules = make_rules(practice.GAMES[name], settings)
        tables, dealer = (
            weights.tables_name(rules),
            practice.contract_dealer(rules, network, random.Random(seed)),
        )
        if is_due(f"strength_{tables}") or is_due(f"auction_{tables}"):
            write(f"strength_{tables}", _strength(dealer))
            write(f"auction_{tables}", _auction(rules, dealer))
