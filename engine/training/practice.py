"""The rules under which each network practises, and dealers for them."""

import random
from itertools import product

from pinochle_engine.ai import weights
from pinochle_engine.ai.kernel import core, inputs
from pinochle_engine.ai.search.terms import bare_terms, codes, new_play_state, new_stock, set_habits
from pinochle_engine.rules import Rules, make_rules, settings_of
from training.loops import loops

GAMES = {
    "single_pack": "partnership",
    "double_pack": "double_deck",
    "three_handed": "three_handed",
    "open_hands": "two_handed",
    "with_stock": "two_handed",
}
_CARD_VALUES = "10-10-10-0-0", "11-10-4-3-2", "10-10-5-5-0"
EVEN_SHARE = 64  # eight rows of this are half the counters


def exchanges(name: str) -> list[dict[str, object]]:
    """The settings for the standard game, and for each other way in which its cards may change hands."""
    others: dict[str, list[dict[str, object]]] = {
        "partnership": [{"passing": 3}, {"widow": 4}],
        "double_deck": [{"passing": 3}],
        "three_handed": [{"widow": 0}],
    }
    return [{}, *others.get(GAMES[name], [])]


def rule_sets(name: str) -> list[Rules]:
    """Each mix of card values, duty to beat and exchange once, and the standard rules twice for each."""
    game = GAMES[name]
    has_values = "card_values" in settings_of(make_rules(game))
    values: list[dict[str, object]] = [{"card_values": row} for row in _CARD_VALUES] if has_values else [{}]
    mixes = [
        make_rules(game, {**row, **exchange, "beat_only_in_trump": lenient})
        for row, exchange, lenient in product(values, exchanges(name), (False, True))
    ]
    return [rules for mix in mixes for rules in (mix, make_rules(game), make_rules(game))]


def seed_from(rng: random.Random) -> int:
    return rng.getrandbits(core.SEED_BITS)


def terms_for(rules: Rules) -> core.Terms:
    """With the shipped habits or, where there are none for the present layout, with blank ones."""
    terms, name = bare_terms(rules), weights.tables_name(rules)
    try:
        strength, auction = weights.read(f"strength_{name}"), weights.read(f"auction_{name}")
    except weights.WeightsError:
        strength, auction = [EVEN_SHARE] * inputs.HAND_STRENGTH.numbers, [0] * inputs.AUCTION_HABITS.numbers
    set_habits(terms, rules, strength, auction)
    return terms


def contract_dealer(rules: Rules, network: core.Network, rng: random.Random) -> loops.ContractDealer:
    contract = core.ContractPlay(terms_for(rules), network, new_play_state(rules))
    return loops.ContractDealer(contract, codes(rules.pack), seed_from(rng))


def stock_dealer(rules: Rules, rng: random.Random) -> loops.StockDealer:
    return loops.StockDealer(new_stock(rules), new_stock(rules), new_play_state(rules), seed_from(rng))
