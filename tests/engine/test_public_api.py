"""Each argument of everything that docs/dev/compatibility.md lists is given wrong values in turn."""

import inspect
import json
import re
import threading
from dataclasses import fields, is_dataclass
from enum import EnumType
from pathlib import Path

import pytest

from pinochle_engine import ai, game, rules, view
from pinochle_engine.ai import ContractChances, Estimate, Evaluation, Level
from pinochle_engine.game import Game, write_record
from pinochle_engine.rules import CARDS, Bid, Held, Pass, Suit, count_melds, make_rules, parse_cards
from pinochle_engine.rules.checks import quoted
from pinochle_engine.view import Agreements

PUBLIC = {name: getattr(package, name) for package in (rules, view, game, ai) for name in package.__all__}
RULES = make_rules("partnership")
FIRST = Game.from_seed(RULES, 1)
GAME = FIRST.apply(Bid(250))
VIEW = GAME.view(GAME.to_act)
OVER = GAME
while OVER.legal:
    OVER = OVER.apply(OVER.legal[0])
RUN = parse_cards("AS TS KS QS JS")
MELDS = count_melds(RUN, Suit.SPADES, RULES)
ESTIMATE = Estimate(Pass(), 1.0, 0.0, 0.5, 9.0)
EXAMPLES = {
    type(example).__name__: example
    for example in (
        *(
            RULES,
            GAME,
            GAME.hand,
            GAME.hand.deal,
            GAME.table,
            VIEW,
            Agreements(),
            MELDS[0],
            OVER.table.result,
        ),
        *(ESTIMATE, Evaluation((ESTIMATE,), Pass()), ContractChances(10, (1.0, 0.5))),
    )
}
"""Their methods are called, and their fields are their constructors' right arguments."""

RIGHT = {
    "Bid": {"amount": 250},
    "Bury": {"cards": RUN},
    "Card": {"suit": Suit.SPADES, "rank": 0},
    "Give": {"cards": RUN},
    "Held": {"card": CARDS[0], "place": 0},
    "LayMeld": {"cards": (Held(CARDS[0]),)},
    "NameTrump": {"suit": Suit.SPADES},
    "Play": {"card": CARDS[0], "place": 0},
    "count_melds": {"cards": RUN, "trump": None, "rules": RULES},
    "make_rules": {"game": "partnership", "settings": None},
    "meld_points": {"melds": MELDS},
    "parse_action": {"text": "pass"},
    "parse_cards": {"text": "AS"},
    "parse_suit": {"text": "S"},
    "settings_of": {"rules": RULES},
    "Rules.value": {"card": CARDS[0]},
    "Rules.side_of": {"seat": 0},
    "Rules.seats_of": {"side": 0},
    "Rules.left_of": {"seat": 0, "steps": 1},
    "Rules.partner_of": {"seat": 0},
    "Rules.show": {"points": 10},
    "Table.before_deal": {
        "rules": RULES,
        "dealer": 0,
        "scores": (0, 0),
        "hands_before": 0,
        "agreements": None,
    },
    "Table.take": {"side": 0},
    "View.after": {"events": GAME.hand.events[:1]},
    "View.refusal": {"action": Pass()},
    "Record": {"game": GAME, "extras": {}},
    "parse_record": {"text": json.dumps(write_record(GAME))},
    "read_record": {"data": write_record(GAME)},
    "write_record": {"game": GAME, "extras": None},
    "shuffled_deal": {"rules": RULES, "seed": 1, "number": 0, "dealer": 0},
    "Hand.after": {"events": GAME.hand.events[-1]},
    "Hand.view": {"seat": 0},
    "Game.begin": {"rules": RULES, "deal": GAME.hand.deal, "start_scores": None},
    "Game.from_seed": {"rules": RULES, "seed": 1},
    "Game.with_agreements": {"side": 0, "agreements": Agreements()},
    "Game.view": {"seat": 0},
    "Game.apply": {"action": Pass()},
    "Game.next_hand": {"deal": OVER.next_from_seed(1).hand.deal},
    "Game.next_from_seed": {"seed": 1},
    "Game.states": {"number": 0},
    "bid_meaning": {"table": GAME.table, "index": 0},
    "choose": {"view": VIEW, "level": Level.MEDIUM, "seed": 0, "cancel": None},
    "contract_chances": {"view": VIEW, "seed": 0, "cancel": None},
    "evaluate": {"view": VIEW, "seed": 0, "cancel": None, "also": None, "effort": 1},
    "Evaluation.of": {"action": Pass()},
    "ContractChances.chance": {"bid": 10},
    **{name: {"value": next(iter(kind))} for name, kind in PUBLIC.items() if isinstance(kind, EnumType)},
    **{name: {f.name: getattr(one, f.name) for f in fields(one)} for name, one in EXAMPLES.items()},
}

WRONG = (None, "wrong", b"\0", 2.5, ..., threading.Event, ["wrong"], [None], {"wrong": 1})
OUT_OF_RANGE = {
    **dict.fromkeys(
        ("seat", "side", "suit", "rank", "place", "trump", "winner", "to_act", "bidder"), (-1, 99, True)
    ),
    **dict.fromkeys(("amount", "hands_before", "step", "dealer", "effort"), (-1, True)),
    **dict.fromkeys(("scores", "scores_before", "start_scores", "held", "sizes"), (0, (0,) * 9)),
    **dict.fromkeys(("hands", "estimates"), ((),)),
    "index": (-99, 99),
    "Game.states.number": (-99, 99),
    "shuffled_deal.number": (-1,),
    "shuffled_deal.dealer": (-1, 99),
    "Table.before_deal.dealer": (-1, 99),
    "ContractChances.chance.bid": (-1,),
    "Meld.copies": (0,),
}
"""By the argument's name, or for one callable by both names."""


def is_right_after_all(name, parameter, value):
    annotation = str(parameter.annotation)
    return {
        type(None): "None" in annotation or RIGHT[name][parameter.name] is None,
        float: annotation in ("<class 'float'>", "float | None"),
        str: (name, parameter.name) == ("Rules", "game") or (parameter.name == "seed" and name[0] in "Gs"),
        dict: parameter.name == "extras",
    }.get(type(value), False)


def callables():
    """All that is public and takes an argument, errors aside."""
    found = dict(PUBLIC)
    page = (Path(__file__).parents[2] / "docs/dev/compatibility.md").read_text(encoding="utf-8")
    for classes, members in re.findall(r"^\| (`[A-Z].*?) \| (.*) \|$", page, re.MULTILINE):
        for name in re.findall(r"`(\w+)`", classes):
            for member in re.findall(r"`(\w+)`", members):
                if inspect.isroutine(getattr(PUBLIC[name], member, None)):
                    owner = OVER if member.startswith("next_") else EXAMPLES[name]
                    found[f"{name}.{member}"] = getattr(owner, member)
    return {
        name: one
        for name, one in found.items()
        if inspect.isroutine(one) or is_dataclass(one) or isinstance(one, EnumType) or hasattr(one, "_fields")
        if parameters(one)
    }


def parameters(function):
    return inspect.signature((lambda value: None) if isinstance(function, EnumType) else function).parameters


def call(function, arguments):
    kinds = {name: parameter.kind for name, parameter in parameters(function).items()}
    named = {name: arguments[name] for name in kinds if kinds[name] is inspect.Parameter.KEYWORD_ONLY}
    return function(*(arguments[name] for name in kinds if name not in named), **named)


CALLABLES = callables()


def test_the_table_has_every_argument_of_every_public_name():
    assert {name: set(parameters(one)) for name, one in CALLABLES.items()} == {
        name: set(arguments) for name, arguments in RIGHT.items()
    }


@pytest.mark.parametrize("name", CALLABLES)
def test_a_wrong_argument_raises_a_value_error_that_names_it(name):
    function, faults = CALLABLES[name], []
    call(function, RIGHT[name])
    for key, parameter in parameters(function).items():
        for value in (*WRONG, *OUT_OF_RANGE.get(f"{name}.{key}", OUT_OF_RANGE.get(key, ()))):
            if is_right_after_all(name, parameter, value):
                continue
            try:
                faults.append((key, value, "gave", call(function, RIGHT[name] | {key: value})))
            except ValueError as error:
                shown = [value, *value] if isinstance(value, list | dict) else [value]
                of_content = name in ("parse_record", "read_record")  # these say what a record should be
                if not of_content and not any(word in str(error) for word in (key, *map(quoted, shown))):
                    faults.append((key, value, error))
            except Exception as error:
                faults.append((key, value, error))
    assert faults == []
