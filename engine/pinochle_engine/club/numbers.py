"""A night's number, which carries its game, length, rules and cards. See docs/dev/result-codes.md."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from pinochle_engine.club.night import ROUNDS, SEEDS, Night, club_rules
from pinochle_engine.daily.codes import GAME_IDS
from pinochle_engine.daily.envelope import MAX_TEXT, CodeError
from pinochle_engine.language import tr
from pinochle_engine.rules import VARIANTS, Rules, make_rules, settings_of
from pinochle_engine.rules.options import CardValues

RULE_IDS = (
    "target", "min_bid", "all_pass", "five_nines", "marriage_needed", "one_round", "stuck_under",
    "pass_with_help", "widow", "passing", "run_extras", "throw_in", "need_meld", "beat_only_in_trump",
    "shoot_the_moon", "never_beat", "lead_trump", "card_values", "small_scores", "twenty_to_save",
    "need_counters", "bidders_need_trick", "counter_to_save", "set_to_opponents",
    "run", "royal_marriage", "marriage", "dix", "aces", "kings", "queens", "jacks", "pinochle",
    "fives_from", "tens_from_100", "meld_threshold", "counter_threshold", "no_aces", "all_tricks_bonus",
    "double_set",
)  # fmt: skip
"""Each rule, and each row of the meld table, has its place here as its id. A new one is added at the end."""

_FORMAT = "1"
_KINDS = list(product(sorted(GAME_IDS, key=GAME_IDS.__getitem__), ROUNDS, (False, True)))
"""Each game, length and way of scoring. Its place here is its id."""
_SEED_DIGITS = len(str(SEEDS[-1]))
_PRIME, _CHECK_DIGITS = 997, 3
"""The remainder by this prime changes with any one digit, and when two neighbours are swapped."""
_SHORTEST, _LONGEST = 12, 400
_GROUP = 4


def _settings(rules: Rules) -> dict[str, Any]:
    """With the rows of the meld table as rules of their own."""
    settings = settings_of(rules)
    melds: dict[str, Any] = settings.pop("meld_values")
    return settings | melds


def _card_values(game: str) -> list[int | str]:
    option = next(option for option in VARIANTS[game].options if isinstance(option, CardValues))
    return [value for value, _ in option.choices]


def _rule_digits(rules: Rules) -> Iterator[str]:
    """Each rule that is not standard: its id, and then each of its numbers after its length."""
    standard, own = _settings(make_rules(rules.game)), _settings(rules)
    for key in sorted((key for key in own if own[key] != standard[key]), key=RULE_IDS.index):
        yield f"{RULE_IDS.index(key):02}"
        match own[key]:
            case bool():
                numbers = []
            case str(choice):
                numbers = [_card_values(rules.game).index(choice)]
            case value:
                numbers = value if isinstance(value, list) else [value]
        yield from (f"{len(str(number))}{number}" for number in numbers)


def _check(digits: str) -> str:
    return f"{int(digits) % _PRIME:0{_CHECK_DIGITS}}"


def number_of(night: Night) -> str:
    kind = _KINDS.index((night.rules.game, night.rounds, night.duplicate))
    digits = f"{_FORMAT}{kind:02}{night.seed:0{_SEED_DIGITS}}{''.join(_rule_digits(night.rules))}"
    return digits + _check(digits)


def spaced(number: str) -> str:
    """In groups that can be read out over the telephone."""
    return " ".join(number[at : at + _GROUP] for at in range(0, len(number), _GROUP))


def read_number(text: str) -> Night:
    """The night whose number was typed, or is in a pasted message. Raises `CodeError`."""
    if len(text) > MAX_TEXT:
        raise CodeError(tr("That is too much text: type only the night’s number."))
    runs = re.findall(r"[0-9][0-9\s,.\-\u2010-\u2015]*", unicodedata.normalize("NFKC", text))
    digits = max((re.sub("[^0-9]", "", run) for run in runs), key=len, default="")
    if re.search(r"[0-9][^\W\d]|[^\W\d][0-9]", text) and len(digits) < _SHORTEST:
        raise CodeError(tr("A night’s number has only digits, and no letters."))
    if len(digits) < _SHORTEST:
        text = tr(
            "A night’s number has at least {least} digits, and this has {count}.",
            least=_SHORTEST,
            count=len(digits),
        )
        raise CodeError(text)
    mistyped = CodeError(
        tr("That is not a night’s number. A digit is wrong or missing: check it against your friend’s.")
    )
    body, check = digits[:-_CHECK_DIGITS], digits[-_CHECK_DIGITS:]
    if len(digits) > _LONGEST or _check(body) != check:
        raise mistyped
    try:
        night = _night(iter(body))
    except LookupError:
        raise CodeError(tr("This night was made by a newer version of Pinochle.")) from None
    except ValueError:
        raise mistyped from None
    if number_of(night) != digits:
        raise mistyped
    return night


def _night(digits: Iterator[str]) -> Night:
    """Raises `LookupError` for an id that is not known yet, and `ValueError` for any other fault."""

    def take(count: int) -> int:
        return int("".join(islice(digits, count)))

    if next(digits) != _FORMAT:
        raise LookupError
    game, rounds, duplicate = _KINDS[take(2)]
    seed, standard = take(_SEED_DIGITS), _settings(make_rules(game))
    settings: dict[str, Any] = {"meld_values": {}}
    while rule_id := "".join(islice(digits, 2)):
        key = RULE_IDS[int(rule_id)]
        match standard[key]:
            case bool(on):
                settings[key] = not on
            case str():
                settings[key] = _card_values(game)[take(take(1))]
            case list(row):
                settings["meld_values"][key] = [take(take(1)) for _ in row]
            case _:
                settings[key] = take(take(1))
    return Night(club_rules(make_rules(game, settings)), rounds, duplicate, seed)
