"""Feeds damaged records and rule sets to the readers. Each must be read, or refused with a reason.

python -m tests.storage.fuzz [--count 100000] [--seed 1]
"""

import argparse
import json
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from pinochle_desktop.storage import StorageError, Store
from pinochle_desktop.storage.files import export_record, import_rule_set, open_record
from pinochle_engine.rules import VARIANTS, make_rules
from tests.sittings import after, begun

ODD_VALUES: list[Any] = [
    None, True, False, 0, 1, -1, 2, 3, 4, 2**31, -(2**63), 10**400, 1.0, 0.5, float("nan"), float("inf"),
    "", " ", "\0", "\ud800", "{x}", "<b>", "²", "٣", "ß", "x" * 5000, "0001-01-01T00:00:00+23:59",
    "9999-12-31", [], [[]], [None], [0, 0], [{}], {}, {"": {}}, {"run": [1]}, {"run": None}, *VARIANTS,
    "pass", "bid 0", "bid -250", "bid ²⁵⁰", "bid " + "9" * 5000, "trump", "trump ♠", "play AS@0", "play AS@9",
    "play KH@1", "meld", "meld KH QH", "meld KH@1 KH@1", "dix", "draw", "give", "give AS AS AS", "moon",
    "redeal", "surrender", "play_on",
]  # fmt: skip


def _originals() -> list[str]:
    house = make_rules("partnership", {"passing": 3, "throw_in": True, "shoot_the_moon": True})
    games = [*map(make_rules, VARIANTS), house]
    sittings = [after(begun(rules), steps) for rules in games for steps in (0, 12, 60)]
    return [json.dumps(sitting.to_record()) for sitting in sittings]


def _slots(data: Any) -> Iterator[tuple[Any, Any]]:
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from _slots(data[key])


def _with_odd_value(text: str, chance: random.Random) -> bytes:
    data = json.loads(text)
    slots = list(_slots(data))
    (holder, key), (other, other_key) = chance.choice(slots), chance.choice(slots)
    if (move := chance.random()) < 0.15:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(other[other_key])) if move < 0.35 else chance.choice(ODD_VALUES)
    return json.dumps(data).encode()


def _with_odd_bytes(text: str, chance: random.Random) -> bytes:
    content = bytearray(text.encode(chance.choice(["utf-8"] * 5 + ["utf-8-sig", "utf-16", "utf-32"])))
    at, source = chance.randrange(len(content)), chance.randrange(len(content))
    spans = chance.choice([0, 1, 1, 3, 40, len(content)]), chance.choice([0, 1, 3, 40])
    content[at : at + spans[0]] = chance.choice([chance.randbytes(1), content[source : source + spans[1]]])
    return bytes(content)


def fuzz(folder: Path, count: int, seed: int) -> Counter[str]:
    """How many were read and refused. A record that is read must also survive being saved and exported."""
    chance, originals, tally = random.Random(seed), _originals(), Counter[str]()
    path, copy = folder / "case.json", folder / "copy.json"
    with closing(Store(folder / "data", lambda text: sys.exit(text))) as store:
        for _ in range(count):
            content = chance.choice([_with_odd_value, _with_odd_bytes])(chance.choice(originals), chance)
            path.write_bytes(content)
            try:
                try:
                    import_rule_set(path)
                except StorageError as error:
                    str(error).encode()  # it can be shown
                try:
                    sitting = open_record(path)
                except StorageError as error:
                    str(error).encode()
                    tally["refused"] += 1
                    continue
                store.autosave(sitting)
                export_record(copy, sitting)
                assert store.current() == sitting
                assert store.history.page(size=1)[0].id == sitting.id
                assert open_record(copy).game == sitting.game
                tally["read"] += 1
            except Exception as error:
                error.add_note(f"The file held {content[:3000]!r}")
                raise
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        tally = fuzz(Path(folder), arguments.count, arguments.seed)
    print(f"{tally['read']} read, {tally['refused']} refused with a reason, no other outcome")


if __name__ == "__main__":
    main()
