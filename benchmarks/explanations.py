"""Measures the explanations of Easy's faults, and writes some drawn at random for a reader to judge.

python -m benchmarks.explanations [--faults 200] [--game GAME] [--rules JSON] [--seed 1] [--write N FILE]

Easy plays one seat and Medium the others. Without --game, the games take turns, partnership with and without
passing. Half of what --write draws are faults, and half are hints for the other decisions that had a choice.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, cycle
from pathlib import Path

from pinochle_engine.ai import Level, choose
from pinochle_engine.game import Game
from pinochle_engine.review import commentary, wording
from pinochle_engine.review.explanation import Explanation, explain
from pinochle_engine.review.grading import Grade, grade, hint_for
from pinochle_engine.rules import VARIANTS, Action, Phase, Rules, Suit, make_rules
from pinochle_engine.rules.cards import Cards, written
from pinochle_engine.tactics.knowledge import still_out
from pinochle_engine.view import View
from pinochle_engine.words.names import compass_names

_SEAT = 0
_DEALS_A_SEED = 10**6


def _decisions(rules: Rules, number: int) -> Iterator[tuple[View, Action]]:
    game = Game.from_seed(rules, number)
    while (seat := game.to_act) is not None:
        view = game.view(seat)
        action = choose(view, Level.EASY if seat == _SEAT else Level.MEDIUM)
        if seat == _SEAT and len(view.legal) > 1:
            yield view, action
        game = game.apply(action)


def _by_suit(cards: Cards) -> str:
    return " | ".join(written(card for card in cards if card.suit == suit) or "-" for suit in Suit)


def _position(view: View) -> Iterator[str]:
    """All that the seat has seen."""
    table, rules, names = view.table, view.rules, compass_names(view.rules)
    passing = f", passing {rules.passing}" if rules.passing else ""
    partner = f"; partner {names[rules.partner_of(view.seat)]}" if rules.has_partners else ""
    yield f"{rules.game}{passing}. You are {names[view.seat]}{partner}; play goes {', '.join(names)}."
    yield f"Card values, ace to nine: {rules.card_values}. Dealer: {names[table.dealer]}."
    if table.calls:
        yield "Auction: " + ", ".join(f"{names[seat]} {amount or 'pass'}" for seat, amount in table.calls)
    facts = {"Widow": table.widow, "You passed": view.gave, "You got": view.received, "Buried": view.buried}
    yield from (f"{title}: {written(cards)}" for title, cards in facts.items() if cards)
    if table.trump is not None:
        stock = f" Stock: {table.stock} cards, with {table.turned} turned." if table.stock else ""
        buried = f" Trumps buried: {table.buried_trumps}." if table.buried_trumps is not None else ""
        needed = f" The bidders need {table.needed} in counters." if table.needed is not None else ""
        so_far = f" Counters so far, by side (yours first): {table.counters}."
        yield f"Trump: {table.trump.spoken}.{stock}{buried}{needed}{so_far}"
    for name, melds, spread in zip(names, table.melds, table.spreads, strict=True):
        if melds:
            lying = f"; still on the table: {written(each.card for each in spread)}" if spread else ""
            yield (
                f"{name} melded "
                + ", ".join(f"{each.name} ({written(each.cards)})" for each in melds)
                + lying
            )
    for number, plays in enumerate((*(trick.plays for trick in table.tricks), table.trick), 1):
        if plays:
            taker = f"to {names[table.tricks[number - 1].winner]}" if number <= len(table.tricks) else "NOW"
            yield (
                f"  Trick {number}: "
                + ", ".join(f"{names[seat]} {card}" for seat, card in plays)
                + f" ({taker})"
            )
    yield f"Your hand: {_by_suit(view.cards)}"
    if rules.has_stock and not table.stock:
        yield f"The other hand, by elimination: {_by_suit(view.unseen)}"
    elif table.phase is Phase.PLAY:
        yield f"Cards that are neither played nor yours: {_by_suit(still_out(view))}"


def _told(found: Grade, explanation: Explanation) -> str:
    view = found.view
    action = f"{wording.moment_name(view)}: {wording.action_name(view, found.played.action)}"
    what = (
        f"{action}. {commentary.verdict(found)}. {commentary.better_choice(found)}."
        if found.loss
        else f"Hint. {action}."
    )
    heading = explanation.idea.heading if explanation.idea else "No idea"
    lines = (f"   {line}" for line in explanation.paragraphs(compass_names(view.rules)))
    return "\n".join([*_position(view), f">> {what}", f"   [{heading}]", *lines])


def _report(faults: Sequence[tuple[Grade, Explanation]]) -> None:
    print(f"{'':14}{'faults':>8}{'figures only':>14}{'by the total':>14}{'with example':>14}")
    for game in (*sorted({found.view.rules.game for found, _ in faults}), "all"):
        own = [each for found, each in faults if game in ("all", found.view.rules.game)]
        bare, shown = sum(each.idea is None for each in own), sum(bool(each.example) for each in own)
        total = sum(each.finding.claim.by_the_total for each in own if each.finding)
        print(f"{game:14}{len(own):8}{bare / len(own):14.1%}{total / len(own):14.1%}{shown / len(own):14.1%}")
    ideas = Counter(str(each.idea) for _, each in faults)
    print(", ".join(f"{idea} {times}" for idea, times in ideas.most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--faults", type=int, default=200, help="play hands until there are so many")
    parser.add_argument("--game", choices=VARIANTS)
    parser.add_argument("--rules", type=json.loads, help="house rules, as JSON")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--write", nargs=2, metavar=("N", "FILE"), help="write N explanations to FILE")
    arguments = parser.parse_args()
    games = [make_rules(game, arguments.rules) for game in ([arguments.game] if arguments.game else VARIANTS)]
    games += [] if arguments.game else [make_rules("partnership", {"passing": 3})]
    faults: list[tuple[Grade, Explanation]] = []
    sound: list[View] = []
    for rules, number in zip(cycle(games), count(arguments.seed * _DEALS_A_SEED), strict=False):
        if len(faults) >= arguments.faults:
            break
        if sum(found.view.rules == rules for found, _ in faults) * len(games) >= arguments.faults:
            continue
        for view, action in _decisions(rules, number):
            if (found := grade(view, action)).loss:
                faults.append((found, explain(found)))
            else:
                sound.append(view)
    _report(faults)
    if arguments.write:
        size, rng = int(arguments.write[0]), random.Random(arguments.seed)
        hints = map(hint_for, rng.sample(sound, min(size // 2, len(sound))))
        drawn = [
            *rng.sample(faults, min(size - size // 2, len(faults))),
            *((hint, explain(hint)) for hint in hints),
        ]
        rng.shuffle(drawn)
        texts = (f"=== {number} ===\n{_told(*each)}\n" for number, each in enumerate(drawn, 1))
        Path(arguments.write[1]).write_text("\n".join(texts), encoding="utf-8")


if __name__ == "__main__":
    main()
