"""Fits the small tables: counters by hand, how boldly to bid, and which cards a two-handed player keeps."""

import math
import textwrap
from collections import Counter
from dataclasses import replace

from benchmarks.training.build import LEARNED, load_net, new_search, new_stock, new_terms, packed, trainer
from pinochle_engine.ai.learned import judgement
from pinochle_engine.ai.search.terms import habits_key
from pinochle_engine.rules import Rules, make_rules

_NETS = {"partnership": "single_pack", "double_deck": "double_pack"}


def _strength(rules: Rules, hands: int = 150000) -> tuple[list[int], list[int]]:
    """The tables for the hand as dealt and as played. One hand in three is played in any suit at all."""
    kernel = trainer()
    search = new_search(rules, load_net(_NETS[rules.game]), 5)
    dealt, played = kernel.Fitter(), kernel.Fitter()
    dealt.weights = played.weights = [64.0] * 128
    for hand in range(hands):
        bidder = kernel.deal_contract(search)
        trump = search.auction.trump[bidder] if hand % 3 else hand // 3 % 4
        kernel.set_table(search, bidder, trump)
        kernel.play_out(search.policy, search.table, 0)
        share = 1024 * search.table.won[bidder & 1] / rules.total_counters
        pace = 0.03 * (1 - hand / hands) ** 2
        dealt.fit(search.sampler.deal, bidder, trump, share, pace)
        played.fit(search.deal, bidder, trump, share, pace)
    return [round(w) for w in dealt.weights], [round(w) for w in played.weights]


def _learn_to_bid(rules: Rules, situations: range) -> None:
    """Improve one situation at a time against the habits so far, held by opponents of varying nerve."""
    kernel, key, unit = trainer(), habits_key(rules), rules.total_counters // 50
    search = new_search(rules, load_net(_NETS[rules.game]), 6)
    club = kernel.Club(search, kernel.Auction(new_terms(rules)))
    club.fill()
    daring, pride = judgement.DARING[key], judgement.PRIDE[key]

    def margin(table: list[int], situation: int, value: int) -> int:
        table[situation] = value
        search.terms.daring, search.terms.pride = daring, pride
        return int(club.margin(3 * unit))

    for step in (4, 3, 2, 1, 1):
        club.rival.terms.daring, club.rival.terms.pride = daring, pride
        best = margin(daring, 0, daring[0])
        for situation in situations:
            # A better suit is never a reason to bid less.
            for table, stride, least in ((daring, step * unit, -16 * unit), (pride, step, 0)):
                start = kept = table[situation]
                for value in (max(start - stride, least), start + stride):
                    if value != start and (tried := margin(table, situation, value)) > best:
                        best, kept = tried, value
                        break
                table[situation] = kept


def _maxims(game: str, hands: int = 100000) -> list[int]:
    kernel, net = trainer(), load_net(_NETS[game])
    searches = [new_search(make_rules(game, {"passing": passing}), net, 7) for passing in (0, 0, 3)]
    distiller = kernel.Distiller()
    for hand in range(hands):
        search = searches[hand % 3]
        bidder = kernel.deal_contract(search)
        kernel.set_table(search, bidder, search.auction.trump[bidder])
        distiller.watch(search.policy, search.table, 0.1 * (1 - hand / hands) ** 2)
    return [min(max(round(12 * rating), -127), 127) for rating in distiller.rating]


def _keeping(hands: int = 20000) -> list[int]:
    """For each rank, plain then trump, the cost of its being in hand and not in the stock at halfway."""
    kernel, rules = trainer(), make_rules("two_handed")
    stock, policy, dice = new_stock(rules), kernel.Policy(load_net("with_stock")), kernel.Dice(2**57 // 5)
    in_hand: Counter[int] = Counter()
    in_stock: Counter[int] = Counter()
    for _ in range(hands):
        kernel.deal_stock(stock, dice)
        kernel.play_stock(stock, policy, policy, 12)
        kinds = [card % 6 + 6 * (card // 6 == stock.trump) for card in range(24)]
        in_stock.update(kinds[card] for card in stock.pile[1:12])
        once, twice, first, second = stock.once[0], stock.twice[0], stock.laid[0], stock.laid[kernel.MARKS]
        for mask in (once & ~first, twice & ~second):
            in_hand.update(kinds[card] for card in range(24) if mask >> card & 1)
    return [round(kernel.NAT * math.log(in_stock[kind] / in_hand[kind])) for kind in range(12)]


def _rows(name: str, note: str, table: dict[tuple[int, bool], list[int]]) -> str:
    def row(numbers: list[int]) -> str:
        return textwrap.fill(str(numbers), 108, initial_indent=" " * 16, subsequent_indent=" " * 8).lstrip()

    lines = "".join(f"    {key}: {row(numbers)},\n" for key, numbers in table.items())
    return f"# {note}\n{name} = {{\n{lines}}}  # fmt: skip\n"


def fit() -> None:
    situations = trainer().SITUATIONS  # the last arises only where all may pass
    for game in _NETS:
        for passing in (0, 3):
            rules = make_rules(game, {"passing": passing})
            key = habits_key(rules)
            judgement.STRENGTH[key], judgement.STRENGTH_AS_PLAYED[key] = _strength(rules)
            judgement.DARING[key], judgement.PRIDE[key] = (
                [-rules.total_counters // 10] * situations,
                [4] * situations,
            )
            _learn_to_bid(rules, range(situations - 1))
            _learn_to_bid(replace(rules, all_pass=True), range(situations - 1, situations))
            print(game, passing, judgement.DARING[key], judgement.PRIDE[key], flush=True)
    judgement.KEEPING = _keeping()
    write()


def distil() -> None:
    lines = "".join(
        f'    {make_rules(game).copies}: "{packed(_maxims(game))}",  # noqa: E501\n' for game in _NETS
    )
    origin = '"""Generated by `python -m benchmarks.training maxims`; do not edit. Key: copies of a card."""'
    (LEARNED / "maxims.py").write_text(f"{origin}\n\nRATINGS = {{\n{lines}}}\n", encoding="utf-8")


def write() -> None:
    parts = [
        '"""Generated by `python -m benchmarks.training judgement`; do not edit. Keys: copies, passing."""\n',
        _rows(
            "STRENGTH", "1024ths of the counters, by row of the bidder's hand as dealt", judgement.STRENGTH
        ),
        _rows("STRENGTH_AS_PLAYED", "The same, for the hand after any passing", judgement.STRENGTH_AS_PLAYED),
        _rows("DARING", "Points bid past a hand's worth, by situation", judgement.DARING),
        _rows("PRIDE", "16ths of a point more, for each point of a better suit", judgement.PRIDE),
        "# Two-handed: the cost of each rank, plain then trump, being in hand",
        f"KEEPING = {judgement.KEEPING}\n",
    ]
    (LEARNED / "judgement.py").write_text("\n".join(parts), encoding="utf-8")
