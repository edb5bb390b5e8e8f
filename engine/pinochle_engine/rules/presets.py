"""The standard games, and rule sets made from them. A game's name appears only here."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from pinochle_engine.language import later, tr
from pinochle_engine.rules import options
from pinochle_engine.rules.cards import Rank
from pinochle_engine.rules.notation import quoted
from pinochle_engine.rules.options import Option, RulesError
from pinochle_engine.rules.ruleset import MeldKind, Rules, Stage


@dataclass(frozen=True)
class Variant:
    """One of the games: its standard rules, and what may be changed in them."""

    title: str
    summary: str
    emblem: str
    """Cards that stand for it in a picture."""
    standard: Rules
    options: tuple[Option, ...]


_CONTRACT_STAGES = Stage.AUCTION, Stage.NAME_TRUMP, Stage.PASS_CARDS, Stage.SHOW_MELD, Stage.TRICKS
_CONTRACT_OPTIONS = options.PASSING, options.ALL_PASS, options.BID_TO_WIN
_COMMON_OPTIONS = options.BEAT_ONLY_IN_TRUMP, options.MELD_VALUES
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
        game="partnership",
        stages=_CONTRACT_STAGES,
        seats=4,
        sides=2,
        ranks=tuple(Rank),
        copies=2,
        hand_size=12,
        last_trick=10,
        bid_steps=((3000, 10),),
        defenders_need_trick=True,
        target=1500,
        min_bid=250,
        card_values=(10, 10, 10, 0, 0, 0),
        meld_values=_SINGLE_DECK_MELDS,
    ),
    (
        options.target(range(500, 2501, 100)),
        options.min_bid(range(150, 351, 10)),
        *_CONTRACT_OPTIONS,
        options.MARRIAGE_NEEDED,
        options.FIVE_NINES,
        options.RUN_EXTRAS,
        options.THROW_IN,
        options.SHOOT_THE_MOON,
        options.CARD_VALUES,
        options.SMALL_SCORES,
        *_COMMON_OPTIONS,
    ),
)

_DOUBLE_DECK = Variant(
    later("Double deck"),
    later("The big game for partners: 80 cards, twenty in your hand, no nines, and huge melds."),
    "AS AS AH AH AC AC AD AD",
    Rules(
        game="double_deck",
        stages=_CONTRACT_STAGES,
        seats=4,
        sides=2,
        ranks=tuple(rank for rank in Rank if rank is not Rank.NINE),
        copies=4,
        hand_size=20,
        last_trick=2,
        bid_steps=((60, 1), (500, 5)),
        min_meld=20,
        min_counters=20,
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
    (
        options.target(range(200, 1001, 50)),
        options.min_bid(range(30, 61)),
        *_CONTRACT_OPTIONS,
        options.TWENTY_TO_SAVE,
        *_COMMON_OPTIONS,
    ),
)

_TWO_HANDED = Variant(
    later("Two-handed"),
    later("Head to head, with no bidding: win a trick, lay a meld, and draw from the stock."),
    "QS JD",
    Rules(
        game="two_handed",
        stages=(Stage.TURN_TRUMP, Stage.TRICKS),
        seats=2,
        sides=2,
        ranks=tuple(Rank),
        copies=2,
        hand_size=12,
        last_trick=10,
        target=1000,
        card_values=(11, 10, 4, 3, 2, 0),
        meld_values={
            kind: row if kind is MeldKind.PINOCHLE else row[:1] for kind, row in _SINGLE_DECK_MELDS.items()
        },
    ),
    (options.target(range(500, 2501, 100)), options.CARD_VALUES, *_COMMON_OPTIONS),
)

VARIANTS: Mapping[str, Variant] = {v.standard.game: v for v in (_PARTNERSHIP, _DOUBLE_DECK, _TWO_HANDED)}
DEFAULT_GAME = _PARTNERSHIP.standard.game

PRESETS: Mapping[str, Rules] = {
    **{variant.title: variant.standard for variant in VARIANTS.values()},
    later("Partnership with passing"): replace(_PARTNERSHIP.standard, passing=3),
}


def make_rules(game: str, settings: Mapping[str, object] | None = None) -> Rules:
    """The standard rules of `game`, changed by `settings` (a record's `rules`). Raises `RulesError`."""
    if game not in VARIANTS:
        games = ", ".join(VARIANTS)
        raise RulesError(tr("unknown game {game}: the games are {games}", game=quoted(game), games=games))
    variant = VARIANTS[game]
    known = {option.key: option for option in variant.options}
    changes: dict[str, Any] = {}
    for key, value in (settings or {}).items():
        if key not in known:
            text = later("unknown rule {key}: the rules of {game} are {keys}")
            raise RulesError(tr(text, key=quoted(key), game=game, keys=", ".join(known)))
        changes[key] = known[key].read(value, variant.standard)
    rules = replace(variant.standard, **changes)
    _check_together(rules)
    return rules


def _check_together(rules: Rules) -> None:
    if not rules.small_scores:
        return
    if any(value % 10 for value in rules.card_values):
        raise RulesError(
            tr("small scores need every score to be a multiple of 10, and these card values are not")
        )
    if any(value % 10 for row in rules.meld_values.values() for value in row):
        raise RulesError(tr("small scores need every score to be a multiple of 10, and a meld value is not"))


def settings_of(rules: Rules) -> dict[str, Any]:
    """Every rule that can be set, as a record writes it."""
    return {option.key: option.write(rules) for option in VARIANTS[rules.game].options}


def changed_options(rules: Rules) -> list[Option]:
    """The options in which `rules` differ from the standard game."""
    variant = VARIANTS[rules.game]
    return [option for option in variant.options if option.write(rules) != option.write(variant.standard)]
