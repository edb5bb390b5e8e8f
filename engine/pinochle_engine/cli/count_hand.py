"""`pinochle-cli meld`: the meld in some cards, and for a whole hand what to bid."""

import argparse
from collections.abc import Iterator
from typing import Any

from pinochle_engine.cli.arguments import add_game_and_rules
from pinochle_engine.cli.records import json_line, print_error
from pinochle_engine.language import tr
from pinochle_engine.review import appraisal
from pinochle_engine.rules import (
    Cards,
    NotationError,
    Rules,
    RulesError,
    Suit,
    count_melds,
    make_rules,
    meld_points,
    parse_cards,
    parse_suit,
)
from pinochle_engine.rules.cards import written
from pinochle_engine.words.events import not_laid

_BIDS_SHOWN = 6


def _suit(text: str) -> Suit:
    try:
        return parse_suit(text)
    except NotationError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cards", metavar="CARDS", nargs="+", help='such as "AS TS KS QS JS JD"')
    parser.add_argument("--trump", type=_suit, help="S, H, D or C (default: each in turn)")
    add_game_and_rules(parser)


def run(arguments: argparse.Namespace) -> int:
    try:
        rules = make_rules(arguments.game, arguments.rules)
        cards = tuple(sorted(parse_cards(" ".join(arguments.cards))))
        if not cards:
            raise appraisal.HandError(tr("there are no cards to count"))
        appraisal.check_hand(cards, rules)
    except (NotationError, RulesError, appraisal.HandError) as error:
        print_error(error, arguments)
        return 1
    report = _report(cards, list(Suit) if arguments.trump is None else [arguments.trump], rules)
    print(json_line(report) if arguments.json else "\n".join(_lines(report, rules)).replace("−", "-"))
    return 0


def _report(cards: Cards, suits: list[Suit], rules: Rules) -> dict[str, Any]:
    advice = appraisal.advise_bid(cards, rules) if appraisal.can_bid_on(cards, rules) else None
    chances = advice.chances if advice else {}
    bids = (
        appraisal.bids_to_show(appraisal.opening_view(cards, rules), chances, _BIDS_SHOWN) if chances else ()
    )
    trumps = []
    for suit in suits:
        melds = count_melds(cards, suit, rules)
        trumps.append(
            {
                "trump": suit.letter,
                "can_name": appraisal.can_name(cards, suit, rules),
                "meld": meld_points(melds),
                "melds": [{"name": m.name, "cards": written(m.cards), "points": m.points} for m in melds],
                "chances": [
                    {"bid": bid, "made": round(chances[suit].chance(bid), 3)}
                    for bid in bids
                    if suit in chances
                ],
            }
        )
    told = advice and {"action": str(advice.action), "text": advice.headline, "reasons": advice.lines}
    return {"cards": written(cards), "trumps": trumps, "advice": told}


def _lines(report: dict[str, Any], rules: Rules) -> Iterator[str]:
    for trump in report["trumps"]:
        barred = "" if trump["can_name"] else " (no marriage, so only another player could name it)"
        suit = parse_suit(trump["trump"]).spoken.capitalize()
        how = (
            ", laid in this order, one after each trick won" if rules.has_stock and trump["melds"][1:] else ""
        )
        yield f"{suit} as trump: {rules.show(trump['meld'])}{barred}{how}"
        yield from (
            f"  {meld['name']} ({meld['cards']}) {rules.show(meld['points'])}" for meld in trump["melds"]
        )
        if why := not_laid(parse_cards(report["cards"]), parse_suit(trump["trump"]), rules):
            yield f"  {why}"
        if trump["chances"]:
            made = (f"{rules.show(each['bid'])}: {each['made']:.0%}" for each in trump["chances"])
            yield f"  Chance of making {', '.join(made)}"
    if advice := report["advice"]:
        yield f"\nFirst to speak: {advice['text']}"
        yield from (f"  {line}" for line in advice["reasons"])
