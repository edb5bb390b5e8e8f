"""The one door through which every text for a player passes, so that it can be translated."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def use_translator(translate: Callable[[str], str]) -> None:
    """Send all texts through `translate` from now on."""
    global _translate
    _translate = translate


def tr(template: str, /, **values: object) -> str:
    """Translate `template`, then fill its `{fields}`. The values are never read as templates."""
    text = _translate(template)
    return text.format(**values) if values else text


def later(template: str) -> str:
    """Mark a text in a table of constants; `tr` translates it when it is shown."""
    return template
