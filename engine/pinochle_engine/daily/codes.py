"""A daily result as a short code that can be checked by playing it again. See docs/dev/result-codes.md.

The deals follow from the date, so with every seat's moves the rules alone give the score.
"""

import struct
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from pinochle_engine.daily.deals import FIRST_DAY, Chooser, DailyDeals
from pinochle_engine.daily.envelope import (
    CodeError,
    Format,
    as_bytes,
    broken_code,
    codes_in,
    newer_code,
    spelt,
)
from pinochle_engine.daily.moves import MoveReader, pack_moves, was_played_against
from pinochle_engine.game import Game
from pinochle_engine.language import tr
from pinochle_engine.rules import VARIANTS
from pinochle_engine.words.names import tidy_name

GAME_IDS = {"partnership": 0, "double_deck": 1, "two_handed": 2, "three_handed": 3}
"""Codes that have been sent rely on these numbers, so none is ever changed or used again."""
MIXED_VERSIONS = 0
"""Stands for the computer's version in a game during which the program was updated."""

_HEAD = struct.Struct(">BHBhB")  # game, day, computer's version, score, bytes of name
_MAX_CHOICES = 500  # bytes: several times any game’s, and a code still has room for any name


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
        return spelt(Format.DAILY if self.every_seat else Format.FIRST_DAILY, data + as_bytes(self.choices))


def claim_of(daily: DailyDeals, game: Game, name: str, version: int) -> ClaimedResult:
    """The claim for a finished daily game."""
    return ClaimedResult(daily, tidy_name(name), daily.score(game.scores), version, pack_moves(game))


def replay(claim: ClaimedResult, computer: Chooser) -> Game | None:
    """The game in a code, or None if it does not give the score. `computer` makes any moves that it lacks."""
    moves, daily = MoveReader(claim.choices), claim.daily
    if claim.every_seat:
        game = daily.play(moves.move, moves.move)
    else:
        game = daily.play(moves.first_format_move, computer)
    return game if not moves.rest and daily.score(game.scores) == claim.score else None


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
    """The daily results in a pasted message. Raises `CodeError`."""
    return codes_in(text, {Format.FIRST_DAILY: partial(_read, every_seat=False), Format.DAILY: _read})


def _read(data: bytes, *, every_seat: bool = True) -> ClaimedResult:
    game, day, computer, score, size = _HEAD.unpack_from(data)
    name, choices = data[_HEAD.size : _HEAD.size + size].decode(), data[_HEAD.size + size :]
    if len(choices) > _MAX_CHOICES:
        raise broken_code()
    known = {GAME_IDS[name]: name for name in VARIANTS}
    if game not in known:
        raise newer_code()
    daily = DailyDeals(known[game], FIRST_DAY + timedelta(days=day))
    return ClaimedResult(daily, tidy_name(name), score, computer, int.from_bytes(choices, "big"), every_seat)
