"""The one door through which every text for a player passes, so that it can be translated."""

from collections.abc import Callable
from unicodedata import bidirectional

_BEGIN_ISOLATE, _END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_RIGHT_TO_LEFT = frozenset({"R", "AL", "AN"})
"""Unicode's classes for Hebrew letters, Arabic letters and Arabic digits, and for scripts like them."""

Translator = Callable[[str, int | None], str]
"""Takes an English text, and the count if the text has plural forms. An unknown text comes back unchanged."""


class _Plural(str):
    """The English singular, by which a translation is looked up, carrying the English plural."""

    many: str


def untranslated(text: str, count: int | None) -> str:
    return text


_translate: Translator = untranslated


def use_translator(translate: Translator) -> None:
    """Send all texts through `translate` from now on."""
    global _translate
    _translate = translate


def tr(template: str, /, **values: object) -> str:
    """Translate `template`, then fill its `{fields}`. Values are `isolated`, and never read as templates."""
    if isinstance(template, _Plural):
        count = values["count"]
        assert isinstance(count, int)
        text = _translate(str(template), count)
        if text == template and count != 1:
            text = template.many
    else:
        text = _translate(template, None)
    if not values:
        return text
    return text.format(**{key: isolated(v) if isinstance(v, str) else v for key, v in values.items()})


def later(template: str) -> str:
    """Mark a text in a table of constants; `tr` translates it when it is shown."""
    return template


def plural(one: str, many: str) -> str:
    """Mark a text whose form depends on a number: `tr(plural("{count} card", "{count} cards"), count=3)`.

    The value named `count` chooses the form, among as many as the player's language has.
    """
    template = _Plural(one)
    template.many = many
    return template


def isolated(text: str) -> str:
    """A player's text, ready to stand in a sentence.

    A right-to-left name would pull the words and numbers beside it into its own direction, so it is put
    between two invisible marks that keep it apart. Any other text comes back unchanged.
    """
    if text.isascii() or _BEGIN_ISOLATE in text or _RIGHT_TO_LEFT.isdisjoint(map(bidirectional, text)):
        return text
    return _BEGIN_ISOLATE + text + _END_ISOLATE


def without_isolates(text: str) -> str:
    """A sentence for a file or another program, which wants the names exactly as they were typed."""
    return text.replace(_BEGIN_ISOLATE, "").replace(_END_ISOLATE, "")
