"""The standard games, and rule sets made from them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from pinochle_engine.language import later, tr
from pinochle_engine.rules import games
from pinochle_engine.rules.cards import Rank
from pinochle_engine.rules.checks import quoted
from pinochle_engine.rules.house_rules import ALL_OPTIONS
from pinochle_engine.rules.meld_kinds import MeldKind
from pinochle_engine.rules.options import Option, RulesError
from pinochle_engine.rules.ruleset import Rules, Stage, as_rules


@dataclass(frozen=True)
class Variant:
    """One of the games: its standard rules, and what may be changed in them."""

    title: str
    summary: str
    emblem: str
    """Cards that stand for it in a picture."""
    standard: Rules

    @cached_property
    def options(self) -> tuple[Option, ...]:
        return tuple(option for option in ALL_OPTIONS if self.standard.game in option.games)


_CONTRACT_STAGES = (
    Stage.AUCTION,
    Stage.TAKE_WIDOW,
    Stage.NAME_TRUMP,
    Stage.BURY,
    Stage.PASS_CARDS,
    Stage.SHOW_MELD,
    Stage.TRICKS,
)
_SINGLE_DECK_MELDS = {
    MeldKind.RUN: (150, 1500),
    MeldKind.ROYAL_MARRIAGE: (40, 80),
    MeldKind.MARRIAGE: (20, 40),
    MeldKind.DIX: (10, 20),
    MeldKind.ACES: (100, 1000),
    MeldKind.KINGS: (80, 800),
    MeldKind.QUEENS: (60, 600),
    MeldKind.JACKS: (40, 400),
    MeldKind.PINOCHLE: (40, 300),
}

_PARTNERSHIP = Variant(
    later("Partnership"),
    later("The classic: you and a partner bid, meld and take tricks against two others, with 48 cards."),
    "AH TH KH QH JH",
    Rules(
        game=games.PARTNERSHIP,
        stages=_CONTRACT_STAGES,
        seats=4,
        sides=2,
        ranks=tuple(Rank),
        copies=2,
        hand_size=12,
        last_trick=10,
        bid_step=10,
        max_bid=3000,
        defenders_need_trick=True,
        target=1500,
        min_bid=250,
        card_values=(10, 10, 10, 0, 0, 0),
        meld_values=_SINGLE_DECK_MELDS,
    ),
)

_DOUBLE_DECK = Variant(
    later("Double deck"),
    later("The big game for partners: 80 cards, twenty in your hand, no nines, and huge melds."),
    "AS AS AH AH AC AC AD AD",
    Rules(
        game=games.DOUBLE_DECK,
        stages=_CONTRACT_STAGES,
        seats=4,
        sides=2,
        ranks=tuple(rank for rank in Rank if rank is not Rank.NINE),
        copies=4,
        hand_size=20,
        last_trick=2,
        bid_step=1,
        fives_from=60,
        max_bid=500,
        need_meld=True,
        meld_threshold=20,
        need_counters=True,
        counter_threshold=20,
        marriage_needed=True,
        throw_in=True,
        target=500,
        min_bid=50,
        card_values=(1, 1, 1, 0, 0, 0),
        meld_values={
            MeldKind.RUN: (15, 150, 225, 300),
            MeldKind.ROYAL_MARRIAGE: (4, 8, 12, 16),
            MeldKind.MARRIAGE: (2, 4, 6, 8),
            MeldKind.ACES: (10, 100, 150, 200),
            MeldKind.KINGS: (8, 80, 120, 160),
            MeldKind.QUEENS: (6, 60, 90, 120),
            MeldKind.JACKS: (4, 40, 60, 80),
            MeldKind.PINOCHLE: (4, 30, 60, 90),
        },
    ),
)

_TWO_HANDED = Variant(
    later("Two-handed"),
    later("Head to head, with no bidding: win a trick, lay a meld, and draw from the stock."),
    "QS JD",
    Rules(
        game=games.TWO_HANDED,
        stages=(Stage.TURN_TRUMP, Stage.TRICKS),
        seats=2,
        sides=2,
        ranks=tuple(Rank),
        copies=2,
        hand_size=12,
        stock_size=24,
        last_trick=10,
        target=1000,
        card_values=(11, 10, 4, 3, 2, 0),
        meld_values={
            kind: row if kind is MeldKind.PINOCHLE else row[:1] for kind, row in _SINGLE_DECK_MELDS.items()
        },
    ),
)

_THREE_HANDED = Variant(
    later("Three-handed"),
    later("Each for themselves: bid for the widow, bury three cards, and play against the other two."),
    "KC KD KS",
    replace(
        _PARTNERSHIP.standard,
        game=games.THREE_HANDED,
        seats=3,
        sides=3,
        hand_size=15,
        widow=3,
        throw_in=True,
        bidders_need_trick=True,
    ),
)

VARIANTS: Mapping[str, Variant] = {
    v.standard.game: v for v in (_PARTNERSHIP, _DOUBLE_DECK, _TWO_HANDED, _THREE_HANDED)
}
DEFAULT_GAME = _PARTNERSHIP.standard.game


def make_rules(game: str, settings: Mapping[str, object] | None = None) -> Rules:
    """The standard rules of `game`, changed by `settings` (a record's `rules`). Raises `RulesError`."""
    if not isinstance(game, str) or game not in VARIANTS:
        text = later("unknown game {game}: the games are {games}")
        raise RulesError(tr(text, game=quoted(game), games=", ".join(VARIANTS)), game)
    if not isinstance(settings, Mapping | None):
        raise RulesError(tr("the rules must be given by name, not as {value}", value=quoted(settings)))
    standard, known = VARIANTS[game].standard, {option.key: option for option in VARIANTS[game].options}
    changes: dict[str, Any] = {}
    for key, value in (settings or {}).items():
        if (option := known.get(key)) is None:
            text = later("unknown rule {key}: the rules of {game} are {keys}")
            raise RulesError(tr(text, key=quoted(key), game=game, keys=", ".join(known)), game, key)
        try:
            changes[key] = option.read(value, getattr(standard, key))
        except RulesError as error:
            raise RulesError(str(error), game, key) from None
    if "widow" in changes:  # its cards come out of the hands
        changes["hand_size"] = (len(standard.pack) - changes["widow"]) // standard.seats
    rules = replace(standard, **changes)
    _check_together(rules)
    return rules


def _check_together(rules: Rules) -> None:
    on = {option.key: option for option in VARIANTS[rules.game].options if option.write(rules)}
    for option in on.values():
        if other := next((on[key] for key in option.excludes if key in on), None):
            text = later("“{one}” and “{other}” cannot go together")
            raise RulesError(tr(text, one=tr(option.title), other=tr(other.title)), rules.game, other.key)
    if 0 < rules.fives_from < rules.min_bid:
        text = later("“Fives from” is {fives}, and may not be under the minimum bid of {least}")
        raise RulesError(tr(text, fives=rules.fives_from, least=rules.min_bid), rules.game, "fives_from")
    if rules.small_scores and any(value % 10 for value in rules.card_values):
        text = later("small scores need every score to be a multiple of 10, and these card values are not")
        raise RulesError(tr(text), rules.game, "small_scores")
    if rules.small_scores and any(value % 10 for row in rules.meld_values.values() for value in row):
        text = later("small scores need every score to be a multiple of 10, and a meld value is not")
        raise RulesError(tr(text), rules.game, "small_scores")


def settings_of(rules: Rules) -> dict[str, Any]:
    """Every rule that can be set, as a record writes it."""
    return {option.key: option.write(rules) for option in VARIANTS[as_rules(rules).game].options}


def changed_options(rules: Rules) -> list[Option]:
    """The options in which `rules` differ from the standard game."""
    variant = VARIANTS[rules.game]
    return [option for option in variant.options if option.write(rules) != option.write(variant.standard)]
