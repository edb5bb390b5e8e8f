"""The game record: rules, deals and actions as JSON. Loading is replaying. See docs/dev/record.md."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from pydantic import BaseModel, Field

from pinochle_engine.game.dealing import Deal, DealError, starting_scores
from pinochle_engine.game.hand import Hand
from pinochle_engine.game.match import Game
from pinochle_engine.json_files import Unreadable, checked, decoded
from pinochle_engine.language import tr
from pinochle_engine.rules import (
    VARIANTS,
    IllegalAction,
    NotationError,
    Rules,
    RulesError,
    make_rules,
    meld_points,
    settings_of,
)
from pinochle_engine.rules.cards import written
from pinochle_engine.rules.checks import check_fields, quoted
from pinochle_engine.rules.notation import parse_action, parse_cards
from pinochle_engine.view.agreements import STANDARD_AGREEMENTS, Agreements

FORMAT = 1
MAX_BYTES = 5_000_000
"""Room for some 2,500 hands of double deck as the program writes them. A long game has 30."""


class _WrittenHand(BaseModel, strict=True):
    dealer: int
    cards: list[str] = Field(fail_fast=True)
    stock: str = ""
    widow: str = ""
    actions: list[str] = Field([], fail_fast=True)


class _WrittenGame(BaseModel, strict=True):
    """A record's own keys, and their types. What the values mean is checked by replaying them."""

    format: int
    game: str
    rules: dict[str, Any] = {}
    start_scores: list[int] = Field([], fail_fast=True)
    agreements: list[dict[str, Any]] = Field([], fail_fast=True)
    ended_by_agreement: bool = False
    round_of: int = Field(0, ge=0)
    hands: list[_WrittenHand] = Field(min_length=1, fail_fast=True)


class RecordError(ValueError):
    """A record that cannot be used. Its text names the hand, the action and the cause."""


@dataclass(frozen=True)
class Record:
    game: Game
    extras: Mapping[str, Any] = field(default_factory=dict)
    """The optional keys, such as names and dates, as they were read."""

    def __post_init__(self) -> None:
        check_fields(self, RecordError)


def parse_record(text: bytes | str) -> Record:
    """Read a record from a file's bytes (UTF-8, 16 or 32) or from text. Raises `RecordError`."""
    if not isinstance(text, bytes | bytearray | str):
        raise RecordError(tr("a record is read from text or bytes, not from {value}", value=quoted(text)))
    if len(text) > MAX_BYTES:
        raise RecordError(tr("the record is larger than {size} MB", size=MAX_BYTES // 1_000_000))
    try:
        return read_record(decoded(text))
    except Unreadable as error:
        raise RecordError(str(error)) from None


def read_record(data: object) -> Record:
    """Replay a record that has been decoded from JSON. Raises `RecordError`."""
    if not isinstance(data, dict):
        raise RecordError(tr("a record is a JSON object with the keys format, game and hands"))
    _check_format(data.get("format"))
    try:
        shape = checked(_WrittenGame, data)
        rules = make_rules(shape.game.strip().lower(), shape.rules)
        rules = replace(rules, round_of=shape.round_of * rules.has_auction)
        scores = starting_scores(rules, shape.start_scores)
    except (Unreadable, RulesError, DealError) as error:
        raise RecordError(str(error)) from None
    hands: list[Hand] = []
    for number, hand in enumerate(shape.hands, 1):
        try:
            cards = tuple(map(parse_cards, hand.cards))
            deal = Deal(hand.dealer, cards, parse_cards(hand.stock), parse_cards(hand.widow))
            # Without the earlier hands, which every action would copy.
            game = Game((hands[-1],)).next_hand(deal) if hands else Game.begin(rules, deal, scores)
        except (NotationError, DealError) as error:
            raise RecordError(tr("hand {number}: {why}", number=number, why=error)) from None
        hands.append(_replay(game, number, hand.actions).hand)
    game = _with_agreements(Game(tuple(hands)), shape.agreements)
    if shape.ended_by_agreement:
        if game.over:
            raise RecordError(tr("ended_by_agreement: the game was already won"))
        game = game.end_by_agreement()
    return Record(game, _optional_keys(data))


def _optional_keys(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key not in _WrittenGame.model_fields}


def _with_agreements(game: Game, by_side: list[dict[str, Any]]) -> Game:
    if by_side and len(by_side) != game.rules.sides:
        raise RecordError(
            tr("agreements: there should be {sides}, one for each side", sides=game.rules.sides)
        )
    for side, written_out in enumerate(by_side):
        try:
            game = game.with_agreements(side, Agreements.read(written_out))
        except ValueError as error:
            raise RecordError(tr("agreements of side {side}: {why}", side=side, why=error)) from None
    return game


def _check_format(version: object) -> None:
    if type(version) is int and version > FORMAT:
        raise RecordError(
            tr("the record has format {version}, from a newer version of Pinochle", version=quoted(version))
        )
    if type(version) is not int or version != FORMAT:
        raise RecordError(tr('the record needs "format": {version}', version=FORMAT))


def _replay(game: Game, hand: int, actions: list[str]) -> Game:
    for number, text in enumerate(actions, 1):
        try:
            game = game.apply(parse_action(text))
        except (NotationError, IllegalAction) as error:
            where = tr("hand {hand}, action {action}", hand=hand, action=number)
            raise RecordError(f"{where} ({quoted(text)}): {error}") from None
    return game


def _check_rules(rules: Rules) -> None:
    """Rules that were not made by `make_rules` may differ in ways that a record cannot state."""
    try:
        stated = make_rules(rules.game, settings_of(rules) if rules.game in VARIANTS else {})
    except RulesError as error:
        raise RecordError(str(error)) from None
    if replace(stated, round_of=rules.round_of * rules.has_auction) != rules:
        raise RecordError(tr("a record cannot state these rules: make them with make_rules"))


def write_record(game: Game, extras: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """The record of a game, ready for `json.dumps`. Raises `RecordError` if it could not be read back."""
    if not isinstance(game, Game):
        raise RecordError(tr("a record is written from a Game, not from {value}", value=quoted(game)))
    if not isinstance(extras, Mapping | None) or not all(isinstance(key, str) for key in extras or {}):
        raise RecordError(tr("extras are given by name, not as {value}", value=quoted(extras)))
    _check_rules(game.rules)
    agreed = game.table.agreements
    head = {
        "format": FORMAT,
        "game": game.rules.game,
        "rules": settings_of(game.rules),
        "start_scores": list(game.start_scores),
        **({"agreements": [*map(asdict, agreed)]} if set(agreed) != {STANDARD_AGREEMENTS} else {}),
        **({"ended_by_agreement": True} if game.ended_by_agreement else {}),
        **({"round_of": game.rules.round_of} if game.rules.round_of else {}),
    }
    return head | _optional_keys(extras or {}) | {"hands": [_write_hand(hand) for hand in game.hands]}


def _write_hand(hand: Hand) -> dict[str, Any]:
    deal = hand.deal
    return {
        "dealer": deal.dealer,
        "cards": [written(cards) for cards in deal.cards],
        **({"stock": written(deal.stock)} if deal.stock else {}),
        **({"widow": written(deal.widow)} if deal.widow else {}),
        "actions": [str(action) for action in hand.actions],
    }


def summary_of(hand: Hand) -> dict[str, Any]:
    """How a hand stands, ready for `json.dumps`."""
    table, result = hand.table, hand.table.result
    melds = result.melds if result else hand.melds
    return {
        "bidder": table.bidder,
        "bid": table.bid,
        "trump": None if table.trump is None else table.trump.letter,
        "meld": None if melds is None else [meld_points(own) for own in melds],
        "counters": table.counters,
        "outcome": result.outcome if result else None,
        "points": result.points if result else None,
    }
