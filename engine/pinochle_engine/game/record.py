"""The game record: rules, deals and actions as JSON. Loading is replaying. See docs/record.md."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from pinochle_engine.game.dealing import Deal, DealError
from pinochle_engine.game.hand import Hand
from pinochle_engine.game.match import Game
from pinochle_engine.language import tr
from pinochle_engine.rules import IllegalAction, NotationError, Rules, RulesError, make_rules, settings_of
from pinochle_engine.rules.cards import written
from pinochle_engine.rules.notation import parse_action, parse_cards, quoted

FORMAT = 1
MAX_BYTES = 50_000_000
"""Room for some 40,000 hands of double deck, more than any one game will see."""
MAX_DEBT = 10_000_000


class RecordError(ValueError):
    """A record that cannot be used. Its text names the hand, the action and the cause."""


@dataclass(frozen=True)
class Record:
    game: Game
    extras: Mapping[str, Any] = field(default_factory=dict)
    """The optional keys, such as names and dates, as they were read."""


class _HandShape(BaseModel):
    model_config = ConfigDict(strict=True)

    dealer: int
    cards: list[str]
    stock: str = ""
    actions: list[str] = []


class _Shape(BaseModel):
    model_config = ConfigDict(strict=True)

    format: int
    game: str
    rules: dict[str, Any] = {}
    start_scores: list[int] = []
    hands: list[_HandShape] = Field(min_length=1)


def parse_record(text: bytes | str) -> Record:
    """Read a record from a file's bytes (UTF-8, 16 or 32) or from text. Raises `RecordError`."""
    if len(text) > MAX_BYTES:
        raise RecordError(tr("the record is larger than {size} MB", size=MAX_BYTES // 1_000_000))
    if not text.strip():
        raise RecordError(tr("the record is empty"))
    try:
        data = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except json.JSONDecodeError as error:
        where = tr("line {line}, column {column}", line=error.lineno, column=error.colno)
        raise RecordError(tr("this is not JSON: {why} ({where})", why=error.msg, where=where)) from None
    except UnicodeDecodeError:
        raise RecordError(tr("this is not text in UTF-8 or UTF-16: save the record as UTF-8")) from None
    except (ValueError, RecursionError):
        raise RecordError(tr("the record holds an endless number, or is nested too deeply")) from None
    return read_record(data)


def read_record(data: object) -> Record:
    """Replay a record that has been decoded from JSON. Raises `RecordError`."""
    if not isinstance(data, dict):
        raise RecordError(tr("a record is a JSON object with the keys format, game and hands"))
    _check_format(data.get("format"))
    try:
        shape = _Shape.model_validate(data)
        rules = make_rules(shape.game.strip().lower(), shape.rules)
    except ValidationError as error:
        raise RecordError(_misshapen(error)) from None
    except RulesError as error:
        raise RecordError(str(error)) from None
    scores = _start_scores(rules, shape.start_scores)
    game: Game | None = None
    for number, hand in enumerate(shape.hands, 1):
        try:
            deal = Deal(hand.dealer, tuple(map(parse_cards, hand.cards)), parse_cards(hand.stock))
            game = game.next_hand(deal) if game else Game.begin(rules, deal, scores)
        except (NotationError, DealError) as error:
            raise RecordError(tr("hand {number}: {why}", number=number, why=error)) from None
        game = _replay(game, hand.actions)
    assert game is not None
    return Record(game, {key: value for key, value in data.items() if key not in _Shape.model_fields})


def _check_format(version: object) -> None:
    if type(version) is int and version > FORMAT:
        raise RecordError(
            tr("the record has format {version}, from a newer version of Pinochle", version=quoted(version))
        )
    if type(version) is not int or version != FORMAT:
        raise RecordError(tr('the record needs "format": {version}', version=FORMAT))


def _misshapen(error: ValidationError) -> str:
    first = error.errors(include_url=False)[0]
    match first["loc"]:
        case ("hands", int(hand), "actions", int(action)):
            where = tr("hand {hand}, action {action}", hand=hand + 1, action=action + 1)
        case ("hands", int(hand), *rest):
            where = ", ".join([tr("hand {number}", number=hand + 1), *map(str, rest[:1])])
        case path:
            where = str(path[0]) if path else "record"
    why = tr("it should be a JSON object") if first["type"] == "model_type" else first["msg"]
    return f"{where}: {why}"


def _start_scores(rules: Rules, scores: list[int]) -> list[int]:
    if scores and len(scores) != rules.sides:
        raise RecordError(tr("start_scores needs one score for each of {sides} sides", sides=rules.sides))
    low = -MAX_DEBT if rules.has_auction else 0
    if any(not low <= score < rules.target for score in scores):
        raise RecordError(tr("start_scores must be from {low} to {high}", low=low, high=rules.target - 1))
    return scores


def _replay(game: Game, actions: list[str]) -> Game:
    for number, text in enumerate(actions, 1):
        try:
            game = game.apply(parse_action(text))
        except (NotationError, IllegalAction) as error:
            where = tr("hand {hand}, action {action}", hand=len(game.hands), action=number)
            raise RecordError(f"{where} ({quoted(text)}): {error}") from None
    return game


def write_record(game: Game, extras: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """The record of a game, ready for `json.dumps`."""
    head = {
        "format": FORMAT,
        "game": game.rules.game,
        "rules": settings_of(game.rules),
        "start_scores": list(game.start_scores),
    }
    more = {key: value for key, value in (extras or {}).items() if key not in _Shape.model_fields}
    return head | more | {"hands": [_write_hand(hand) for hand in game.hands]}


def _write_hand(hand: Hand) -> dict[str, Any]:
    deal = hand.deal
    return {
        "dealer": deal.dealer,
        "cards": [written(cards) for cards in deal.cards],
        **({"stock": written(deal.stock)} if deal.stock else {}),
        "actions": [str(action) for action in hand.actions],
    }
