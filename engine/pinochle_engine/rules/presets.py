"""Ready-made rules for each game, each described in a sentence."""

from collections.abc import Mapping
from dataclasses import dataclass

from pinochle_engine.language import later, tr
from pinochle_engine.rules import games
from pinochle_engine.rules.house_rules import TARGET_AND_MINIMUM
from pinochle_engine.rules.ruleset import Rules
from pinochle_engine.rules.variants import make_rules, settings_of


@dataclass(frozen=True)
class Preset:
    """Ready-made rules, as New Game offers them."""

    title: str
    sentence: str
    rules: Rules


def _preset(game: str, title: str, sentence: str, **settings: object) -> Preset:
    return Preset(title, sentence, make_rules(game, settings))


_STANDARD, _FAMILY = later("Standard"), later("Family game")
_PRESETS = (
    _preset(
        games.PARTNERSHIP,
        _STANDARD,
        later("Game to {target}, minimum bid {min_bid}; you play the cards you are dealt."),
    ),
    _preset(
        games.PARTNERSHIP,
        later("With passing"),
        later("Racehorse: the bidder and partner pass three cards each way."),
        passing=3,
    ),
    _preset(
        games.PARTNERSHIP,
        _FAMILY,
        later("Pass four, throw in a lost hand, score 15 for 150; a stuck dealer bids one under."),
        passing=4,
        throw_in=True,
        small_scores=True,
        stuck_under=True,
    ),
    _preset(
        games.PARTNERSHIP,
        later("With a kitty"),
        later("The bidder takes a kitty of four, and buries four."),
        widow=4,
    ),
    _preset(
        games.DOUBLE_DECK,
        _STANDARD,
        later(
            "Game to {target}, minimum bid {min_bid}; bidders need {meld_threshold} in meld and "
            "{counter_threshold} in counters."
        ),
    ),
    _preset(
        games.DOUBLE_DECK,
        later("Tournament style"),
        later(
            "Four hands; defenders need {counter_threshold} to save their meld, and a set scores for the "
            "others."
        ),
        fixed_hands=4,
        twenty_to_save=True,
        set_to_opponents=True,
    ),
    _preset(games.TWO_HANDED, _STANDARD, later("Game to {target}; cards count 11, 10, 4, 3 and 2.")),
    _preset(
        games.TWO_HANDED,
        later("Simple counting"),
        later("Aces, tens and kings count 10 each, and the rest nothing."),
        card_values="10-10-10-0-0",
    ),
    _preset(
        games.THREE_HANDED,
        _STANDARD,
        later("Game to {target}, minimum bid {min_bid}, with a widow of three."),
    ),
    _preset(
        games.THREE_HANDED,
        _FAMILY,
        later("Score 15 for 150; a stuck dealer bids one under."),
        small_scores=True,
        stuck_under=True,
    ),
    _preset(
        games.THREE_HANDED, later("No widow"), later("Sixteen cards each, and nothing to bury."), widow=0
    ),
)


def presets_of(game: str, present: Mapping[str, object] | None = None) -> list[Preset]:
    """The standard rules first. Each keeps the target and the minimum bid of the `present` settings."""
    kept = {key: value for key, value in (present or {}).items() if key in TARGET_AND_MINIMUM}

    def offered(preset: Preset) -> Preset:
        settings = settings_of(preset.rules) | kept
        return Preset(preset.title, tr(preset.sentence, **settings), make_rules(game, settings))

    return [offered(preset) for preset in _PRESETS if preset.rules.game == game]
