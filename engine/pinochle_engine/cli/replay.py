"""`pinochle-cli replay`: the state after a record's last action."""

import argparse
import json
from collections.abc import Iterator
from typing import Any

from pinochle_engine.cli.records import add_file_argument, answer_each
from pinochle_engine.game import Hand, Record
from pinochle_engine.game.record import summary_of
from pinochle_engine.language import isolated
from pinochle_engine.rules import VARIANTS, meld_points
from pinochle_engine.rules.cards import written
from pinochle_engine.rules.events import CardsPassed
from pinochle_engine.rules.variants import changed_options
from pinochle_engine.words.names import Names, names_in, side_name
from pinochle_engine.words.results import (
    agreed_ending,
    arithmetic,
    game_score_arithmetic,
    headline,
    victory,
    why_play_goes_on,
)

_ACTIONS_LISTED = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    return answer_each(arguments, _state, lambda record: "\n".join(_sheet(record)).replace("−", "-"))


def _state(record: Record) -> dict[str, Any]:
    game = record.game
    return {
        "phase": "game_over" if game.over else game.table.phase,
        "to_act": game.to_act,
        "legal": [str(action) for action in game.legal],
        "scores": game.scores,
        "winner": game.winner,
        "hands": [summary_of(hand) for hand in game.hands],
    }


def _sheet(record: Record) -> Iterator[str]:
    game, rules = record.game, record.game.rules
    names = [isolated(name) for name in names_in(record.extras, rules)]
    title = VARIANTS[rules.game].title
    yield f"{title} to {rules.show(rules.target)}" if rules.plays_to_target else title
    if house := [option for option in changed_options(rules) if option.key != "target"]:
        yield "Rules: " + ", ".join(f"{option.key} {json.dumps(option.write(rules))}" for option in house)
    for number, hand in enumerate(game.hands, 1):
        yield f"\nHand {number}, dealt by {names[hand.table.dealer]}"
        yield from (f"  {line}" for line in _breakdown(hand, names))
    if game.ended_by_agreement:
        yield "\n" + ". ".join(agreed_ending(game.table, names))
    elif game.winner is not None:
        yield "\n" + ". ".join(victory(game.table, names))
        for side in range(rules.sides if rules.has_stock else 0):
            yield f"Game score of {side_name(rules, names, side)}: {game_score_arithmetic(game.table, side)}"
    elif game.to_act is not None:
        legal = [str(action) for action in game.legal]
        more = ", ..." if len(legal) > _ACTIONS_LISTED else ""
        yield f"\n{names[game.to_act]} to act: {', '.join(legal[:_ACTIONS_LISTED])}{more}"


def _breakdown(hand: Hand, names: Names) -> Iterator[str]:
    table, rules, show = hand.table, hand.rules, hand.rules.show
    if table.calls:
        passes = [
            "pass with help" if seat in table.passed_with_help else "pass" for seat in range(rules.seats)
        ]
        calls = (f"{names[seat]} {passes[seat] if bid is None else show(bid)}" for seat, bid in table.calls)
        yield f"Auction: {', '.join(calls)}"
    if table.widow:
        yield f"Widow: {written(table.widow)}"
    if table.trump is not None:
        yield f"Trump: {table.trump.spoken}"
    if hand.buried:
        yield f"Buried: {written(hand.buried)}, with {show(sum(map(rules.value, hand.buried)))} in counters"
    for passed in (event for event in hand.events if isinstance(event, CardsPassed)):
        yield f"{names[passed.giver]} passed {written(passed.cards)}"
    for name, melds in zip(names, hand.melds or (), strict=False):
        parts = ", ".join(f"{meld.name} ({written(meld.cards)}) {show(meld.points)}" for meld in melds)
        yield f"Meld of {name}: {show(meld_points(melds))}" + (f" = {parts}" if parts else "")
    for number, trick in enumerate(table.tricks, 1):
        bonus = f" + {show(trick.bonus)} for the last trick" if trick.bonus else ""
        cards = written(play.card for play in trick.plays)
        yield f"Trick {number:2}: {cards}  {names[trick.winner]} took {show(trick.points)}{bonus}"
    sides = [side_name(rules, names, side) for side in range(rules.sides)]
    if table.result:
        yield headline(table, names)
        yield from (f"  {name}: {arithmetic(table, side)}" for side, name in enumerate(sides))
    yield "Score: " + ", ".join(
        f"{name} {show(score)}" for name, score in zip(sides, table.scores, strict=True)
    )
    if why := why_play_goes_on(table, names):
        yield why
