"""A daily result as a short code that can be checked by playing it again. See docs/dev/result-codes.md.

The deals follow from the date, so with every seat's moves the rules alone give the score.
"""

import base64
import hashlib
import re
import struct
import unicodedata
from dataclasses import dataclass, replace
from datetime import timedelta

from pinochle_engine.daily.deals import FIRST_DAY, Chooser, DailyDeals
from pinochle_engine.daily.moves import MoveReader, pack_moves, was_played_against
from pinochle_engine.game import Game
from pinochle_engine.language import plural, tr
from pinochle_engine.rules import VARIANTS
from pinochle_engine.words.names import tidy_name

MAX_TEXT = 100_000
MAX_CODES = 20
GAME_IDS = {"partnership": 0, "double_deck": 1, "two_handed": 2, "three_handed": 3}
"""Codes that have been sent rely on these numbers, so none is ever changed or used again."""
MIXED_VERSIONS = 0
"""Stands for the computer's version in a game during which the program was updated."""

_PREFIX, _FIRST_FORMAT, _FORMAT = "PNC", "1", "2"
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
    """What a code says, which `check` has yet to confirm."""

    daily: DailyDeals
    name: str
    score: int
    version: int
    """Of the computer that was played against."""
    choices: int
    every_seat: bool = True
    """Whether `choices` has the computers' moves too. The first format has only the person's."""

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
        prefix = _PREFIX + (_FORMAT if self.every_seat else _FIRST_FORMAT)
        return "-".join([prefix, *(text[at : at + _GROUP] for at in range(0, len(text), _GROUP))])


def _checksum(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:_CHECK]


def claim_of(daily: DailyDeals, game: Game, name: str, version: int) -> ClaimedResult:
    """The claim for a finished daily game."""
    return ClaimedResult(daily, tidy_name(name), daily.score(game), version, pack_moves(game))


def replay(claim: ClaimedResult, computer: Chooser) -> Game | None:
    """The game in a code, or None if it does not give the score. `computer` makes any moves that it lacks."""
    moves, daily = MoveReader(claim.choices), claim.daily
    if claim.every_seat:
        game = daily.play(moves.move, moves.move)
    else:
        game = daily.play(moves.first_format_move, computer)
    return game if not moves.rest and daily.score(game) == claim.score else None


def check(claim: ClaimedResult, medium: Chooser, version: int) -> str:
    """Nothing if the claim is verified against `medium`, of that `version`; else the note to rank it with.

    Raises `CodeError` for a claim that is shown to be false.
    """
    game = replay(claim, medium)
    if game and (not claim.every_seat or was_played_against(game, medium)):
        return ""
    if not game and (claim.every_seat or claim.version == version):
        raise CodeError(tr("Played again, the moves in this code do not give the score that it claims."))
    if claim.version == version:
        raise CodeError(tr("The other players’ moves in this code are not the ones that Medium makes."))
    if not game:
        return tr(
            "Played against another version of Medium. This older code lacks the computers’ moves, so its "
            "score is taken on trust."
        )
    if claim.version == MIXED_VERSIONS:
        return tr("The score is right by the rules, but Medium was updated in the middle of that game.")
    return tr("The score is right by the rules, but another version of Medium played the other seats.")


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
        raise CodeError(tr("There is no whole result code here. A code begins with PNC."))
    if len(claims := list(dict.fromkeys(claims))) > MAX_CODES:
        text = plural("Paste at most {count} code at a time.", "Paste at most {count} codes at a time.")
        raise CodeError(tr(text, count=MAX_CODES))
    return claims


def _read(version: str, text: str) -> tuple[ClaimedResult, int]:
    newer = CodeError(tr("This code is from a newer version of Pinochle."))
    cut = CodeError(tr("The code is cut short or mistyped. Copy all of it and paste it again."))
    if version not in (_FIRST_FORMAT, _FORMAT):
        raise newer if version > _FORMAT else cut
    try:
        length = _DIGITS.index(text[0]) * len(_DIGITS) + _DIGITS.index(text[1])
        body = text[2 : 2 + length]
        whole = base64.b32decode(body.translate(_FROM_DIGITS) + "=" * (-length % 8))
        data, checksum = whole[:-_CHECK], whole[-_CHECK:]
        game, day, computer, score, size = _HEAD.unpack_from(data)
        name = data[_HEAD.size : _HEAD.size + size].decode()
    except (IndexError, ValueError, struct.error):
        raise cut from None
    if checksum != _checksum(data) or len(data) - _HEAD.size - size > _MAX_CHOICES:
        raise cut
    known = {GAME_IDS[name]: name for name in VARIANTS}
    if game not in known:
        raise newer
    choices = int.from_bytes(data[_HEAD.size + size :], "big")
    daily = DailyDeals(known[game], FIRST_DAY + timedelta(days=day))
    claim = ClaimedResult(daily, tidy_name(name), score, computer, choices, version != _FIRST_FORMAT)
    return claim, 2 + length
