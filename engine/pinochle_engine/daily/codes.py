"""A daily result as a short code that can be checked by playing it again. See docs/daily.md.

The deals follow from the date and the computers' choices from their views, so a code holds only the person's
choices: one number, with a digit for each decision in the base of how many actions were open.
"""

import base64
import hashlib
import re
import struct
import unicodedata
from dataclasses import dataclass, replace
from datetime import timedelta

from pinochle_engine.daily.deals import FIRST_DAY, SEAT, Chooser, DailyDeals
from pinochle_engine.game import Game
from pinochle_engine.language import tr
from pinochle_engine.rules import VARIANTS, Action
from pinochle_engine.view import View
from pinochle_engine.words.names import tidy_name

MAX_TEXT = 100_000
MAX_CODES = 20
GAME_IDS = {"partnership": 0, "double_deck": 1, "two_handed": 2, "three_handed": 3}
"""Codes that have been sent rely on these numbers, so none is ever changed or used again."""
MIXED_VERSIONS = 0
"""Stands for the computer's version in a game during which the program was updated."""

_PREFIX, _FORMAT = "PNC", "1"
_HEAD = struct.Struct(">BHBhB")  # game, day, computer's version, score, bytes of name
_CHECK = 3  # bytes of checksum
_MAX_CHOICES = 500  # bytes: several times any game’s, and a code still has room for any name
_MAX_FAILURES = 100  # a text that spells the prefix over and over is given up on
_GROUP = 5  # digits between dashes
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U to misread
_STANDARD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_TO_DIGITS, _FROM_DIGITS = str.maketrans(_STANDARD, _DIGITS, "="), str.maketrans(_DIGITS, _STANDARD)
_MISREAD = str.maketrans("OIL", "011")


class CodeError(ValueError):
    """A code that cannot be used. Its text says why."""


@dataclass(frozen=True)
class ClaimedResult:
    """What a code says, which `verify` has yet to confirm."""

    daily: DailyDeals
    name: str
    score: int
    version: int
    """Of the computer that was played against."""
    choices: int

    def signed(self, name: str) -> "ClaimedResult":
        return replace(self, name=tidy_name(name))

    @property
    def code(self) -> str:
        name, daily = self.name.encode(), self.daily
        day = (daily.day - FIRST_DAY).days
        data = _HEAD.pack(GAME_IDS[daily.game], day, self.version, self.score, len(name)) + name
        data += self.choices.to_bytes((self.choices.bit_length() + 7) // 8, "big")
        body = base64.b32encode(data + _checksum(data)).decode().translate(_TO_DIGITS)
        text = "".join(_DIGITS[digit] for digit in divmod(len(body), len(_DIGITS))) + body
        return "-".join([_PREFIX + _FORMAT, *(text[at : at + _GROUP] for at in range(0, len(text), _GROUP))])


def _checksum(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:_CHECK]


def _open_actions(actions: tuple[Action, ...]) -> list[Action]:
    return sorted(actions, key=str)


def claim_of(daily: DailyDeals, game: Game, name: str, version: int) -> ClaimedResult:
    """The claim for a finished daily game."""
    choices, base = 0, 1
    for number, hand in enumerate(game.hands):
        for state, action in zip(game.states(number), hand.actions, strict=False):
            if state.to_act == SEAT:
                legal = _open_actions(state.legal)
                choices, base = choices + base * legal.index(action), base * len(legal)
    return ClaimedResult(daily, tidy_name(name), daily.score(game), version, choices)


def was_played_against(game: Game, computer: Chooser) -> bool:
    """Whether `computer` would have made every move that was not the person's."""
    return all(
        state.to_act is None or state.to_act == SEAT or computer(state.view(state.to_act)) == action
        for number, hand in enumerate(game.hands)
        for state, action in zip(game.states(number), hand.actions, strict=False)
    )


def verify(claim: ClaimedResult, computer: Chooser) -> Game:
    """Play the claim's choices against `computer`. Raises `CodeError` unless that gives its score."""
    rest = claim.choices

    def person(view: View) -> Action:
        nonlocal rest
        rest, index = divmod(rest, len(view.legal))
        return _open_actions(view.legal)[index]

    game = claim.daily.play(person, computer)
    if rest or claim.daily.score(game) != claim.score:
        raise CodeError(tr("Played again, the moves in this code do not give the score that it claims."))
    return game


def read_claims(text: str) -> list[ClaimedResult]:
    """The codes in a pasted message, whatever its case, dashes, line breaks and other words."""
    if len(text) > MAX_TEXT:
        raise CodeError(tr("That is too much text: paste only the message with the code."))
    text = unicodedata.normalize("NFKC", text).upper()
    plain = re.sub("[^0-9A-Z]", "", text).translate(_MISREAD)
    claims: list[ClaimedResult] = []
    errors: list[CodeError] = []
    end = 0
    for found in re.finditer(f"{_PREFIX}([0-9])", plain):
        if len(errors) > _MAX_FAILURES:
            raise errors[0]
        if found.start() >= end:  # a code's own letters may spell the prefix
            try:
                claim, length = _read(found[1], plain[found.end() : found.end() + len(_DIGITS) ** 2 + 2])
            except CodeError as error:
                errors.append(error)
            else:
                claims.append(claim)
                end = found.end() + length
    meant = len(re.findall(rf"\b{_PREFIX}[0-9]", text))  # elsewhere mere words spelt the prefix
    if errors and len(claims) < meant:
        raise errors[0]
    if not claims:
        raise CodeError(tr("There is no whole result code here. A code begins with PNC1."))
    if len(claims := list(dict.fromkeys(claims))) > MAX_CODES:
        raise CodeError(tr("Paste at most {count} codes at a time.", count=MAX_CODES))
    return claims


def _read(version: str, text: str) -> tuple[ClaimedResult, int]:
    newer = CodeError(tr("This code is from a newer version of Pinochle."))
    cut = CodeError(tr("The code is cut short or mistyped. Copy all of it and paste it again."))
    if version != _FORMAT:
        raise newer if version > _FORMAT else cut
    try:
        length = _DIGITS.index(text[0]) * len(_DIGITS) + _DIGITS.index(text[1])
        body = text[2 : 2 + length]
        whole = base64.b32decode(body.translate(_FROM_DIGITS) + "=" * (-length % 8))
        data, check = whole[:-_CHECK], whole[-_CHECK:]
        game, day, computer, score, size = _HEAD.unpack_from(data)
        name = data[_HEAD.size : _HEAD.size + size].decode()
    except (IndexError, ValueError, struct.error):
        raise cut from None
    if check != _checksum(data) or len(data) - _HEAD.size - size > _MAX_CHOICES:
        raise cut
    known = {GAME_IDS[name]: name for name in VARIANTS}
    if game not in known:
        raise newer
    choices = int.from_bytes(data[_HEAD.size + size :], "big")
    daily = DailyDeals(known[game], FIRST_DAY + timedelta(days=day))
    return ClaimedResult(daily, tidy_name(name), score, computer, choices), 2 + length
