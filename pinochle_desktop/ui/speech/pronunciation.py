"""Turns a written sentence into plain words that every voice says rightly."""

import re

from pinochle_engine.language import later, tr, without_isolates

_SIGNS = {"&": later("and"), "+": later("plus"), "=": later("is"), "−": later("minus")}
_SOUNDS = {
    "dix": later("deece"),
    "dixes": later("deeces"),
    "pinochle": later("pee-nuckle"),
}
"""Words that voices get wrong, spelled as they are said."""
_MARKUP = re.compile(r"[<>\[\]\\]")
"""Windows obeys <tags> in what it is given to say, and macOS and eSpeak obey [[commands]]."""


def pronounced(text: str) -> str:
    text = _MARKUP.sub(" ", without_isolates(text)).replace(" ·", ",")
    for sign, word in _SIGNS.items():
        text = text.replace(sign, f" {tr(word)} ")
    for word, sound in _SOUNDS.items():
        text = re.sub(rf"\b{word}\b", tr(sound), text, flags=re.IGNORECASE)
    return " ".join(text.split())
