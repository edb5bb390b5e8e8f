"""How the bytes of any result code are spelt, and found again in a message. See docs/dev/result-codes.md."""

import base64
import hashlib
import re
import struct
import unicodedata
from collections.abc import Callable, Hashable, Mapping
from enum import StrEnum
from typing import TypeVar

from pinochle_engine.language import later, plural, tr

MAX_TEXT = 100_000
MAX_CODES = 20
PREFIX = "PNC"

_CHECK = 3  # bytes of checksum
_MAX_FAILURES = 100  # a text that spells the prefix over and over is given up on
_GROUP = 5  # digits between dashes
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U to misread
_STANDARD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_TO_DIGITS, _FROM_DIGITS = str.maketrans(_STANDARD, _DIGITS, "="), str.maketrans(_DIGITS, _STANDARD)
_MISREAD = str.maketrans("OIL", "011")

T = TypeVar("T", bound=Hashable)


class CodeError(ValueError):
    """A code, or a night's number, that cannot be used. Its text says why."""


class Format(StrEnum):
    """The digit that follows the prefix."""

    FIRST_DAILY = "1"
    DAILY = "2"
    NIGHT = "3"

    @property
    def length_digits(self) -> int:
        return 3 if self is Format.NIGHT else 2


_FOR_A_NIGHT = later("This code is for a club night. Add it in Club Night, not in the daily deals.")
_FOR_A_DAY = later("This code is for the daily deals. Add it in Daily Deals, not in a club night.")


def newer_code() -> CodeError:
    return CodeError(tr("This code is from a newer version of Pinochle."))


def broken_code() -> CodeError:
    return CodeError(tr("The code is cut short or mistyped. Copy all of it and paste it again."))


def as_bytes(number: int) -> bytes:
    return number.to_bytes((number.bit_length() + 7) // 8, "big")


def _checksum(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:_CHECK]


def spelt(form: Format, data: bytes) -> str:
    body = base64.b32encode(data + _checksum(data)).decode().translate(_TO_DIGITS)
    places = reversed(range(form.length_digits))
    text = "".join(_DIGITS[len(body) // len(_DIGITS) ** place % len(_DIGITS)] for place in places) + body
    return "-".join([PREFIX + form, *(text[at : at + _GROUP] for at in range(0, len(text), _GROUP))])


def codes_in(text: str, readers: Mapping[Format, Callable[[bytes], T]]) -> list[T]:
    """What the codes in a pasted message say, whatever its case, dashes, line breaks and other words.

    Codes of a format that has no reader are passed over, if there are others. Raises `CodeError`.
    """
    if len(text) > MAX_TEXT:
        raise CodeError(tr("That is too much text: paste only the message with the code."))
    text = unicodedata.normalize("NFKC", text).upper()
    plain = re.sub("[^0-9A-Z]", "", text).translate(_MISREAD)
    read: list[T] = []
    passed_over: list[Format] = []
    errors: list[CodeError] = []
    end = 0
    for found in re.finditer(f"{PREFIX}([0-9])", plain):
        if len(errors) > _MAX_FAILURES:
            raise errors[0]
        if found.start() < end:  # a code's own letters may spell the prefix
            continue
        try:
            form, data, after = _opened(found[1], plain, found.end())
            if form in readers:
                read.append(readers[form](data))
            else:
                passed_over.append(form)
            end = after
        except CodeError as error:
            errors.append(error)
        except (IndexError, ValueError, struct.error):
            errors.append(broken_code())
    meant = len(re.findall(rf"\b{PREFIX}[0-9]", text))  # elsewhere mere words spelt the prefix
    if errors and len(read) + len(passed_over) < meant:
        raise errors[0]
    if passed_over and not read:
        raise CodeError(tr(_FOR_A_NIGHT if Format.NIGHT in passed_over else _FOR_A_DAY))
    if not read:
        raise CodeError(tr("There is no whole result code here. A code begins with PNC."))
    if len(read := list(dict.fromkeys(read))) > MAX_CODES:
        text = plural("Paste at most {count} code at a time.", "Paste at most {count} codes at a time.")
        raise CodeError(tr(text, count=MAX_CODES))
    return read


def _opened(digit: str, plain: str, start: int) -> tuple[Format, bytes, int]:
    """The format and the bytes of the code whose length is spelt from `start`, and where the code ends."""
    if digit > max(Format):
        raise newer_code()
    form, length = Format(digit), 0
    for at in range(start, start + form.length_digits):
        length = length * len(_DIGITS) + _DIGITS.index(plain[at])
    start += form.length_digits
    whole = base64.b32decode(plain[start : start + length].translate(_FROM_DIGITS) + "=" * (-length % 8))
    if whole[-_CHECK:] != _checksum(whole[:-_CHECK]):
        raise broken_code()
    return form, whole[:-_CHECK], start + length
